import type { ReactNode } from "react";
import { Busy } from "../shell/controls.js";
import { Icon } from "../shell/icon.js";
import { FilePicker } from "./data/file-picker.js";
import { SAMPLES } from "./samples/catalog.js";
import type { DataState } from "./use-data.js";

interface Props {
  readonly state: DataState;
  readonly fault: ReactNode;
}

export function Welcome({ state, fault }: Props): ReactNode {
  return (
    <div className="welcome">
      <h1>Ask your data a question.</h1>
      <p className="lede">
        Open a spreadsheet and ask in plain English. You get the answer, how your words were read and the rows behind
        it, or an honest “I can’t”. Nothing is uploaded.
      </p>
      {fault}
      <div className="drop-zone">
        {state.isReading ? (
          <Busy>Reading…</Busy>
        ) : (
          <>
            <FilePicker className="primary" onFiles={state.addFiles}>
              <Icon name="upload" /> Choose files
            </FilePicker>
            <p>
              or drop them here
              <small>CSV, Excel or JSON. Related files are joined by their keys.</small>
            </p>
          </>
        )}
      </div>
      <h2 className="eyebrow">Or try a sample</h2>
      <ul className="samples">
        {SAMPLES.map((sample) => (
          <li key={sample.id}>
            <button type="button" onClick={() => state.openSample(sample)}>
              <small>
                <Icon name="table" /> {sample.size}
              </small>
              <strong>{sample.title}</strong>
              <span>{sample.about}</span>
              <q>{sample.questions[0]}</q>
            </button>
          </li>
        ))}
      </ul>
    </div>
  );
}
