import "./logic.css";
import { type ReactNode, useCallback, useState } from "react";
import { Busy, Chips, Segments, SentenceBox } from "../shell/controls.js";
import { TextEditor } from "../shell/text-editor.js";
import { useAsync } from "../shell/use-async.js";
import { startWorker, useWorkerFailure } from "../shell/worker.js";
import type { analyse } from "./analyse.js";
import { DerivationView } from "./derivation-view.js";
import address from "./logic-worker.ts?worker&url";
import { PRESETS, type Preset } from "./presets.js";
import type { Inputs } from "./protocol.js";
import { ReadingList } from "./reading-list.js";
import { WorldDrawing } from "./world-drawing.js";

const worker = startWorker<typeof analyse>(address);
const TYPING_PAUSE_MS = 120;

function inputsOf({ world, lexicon, sentences }: Preset): Inputs {
  return { world, lexicon, sentence: sentences[0] };
}

export default function LogicPage(): ReactNode {
  useWorkerFailure(worker.failure);
  const [presetAt, setPresetAt] = useState(0);
  // Each example keeps its own edits.
  const [drafts, setDrafts] = useState(() => PRESETS.map(inputsOf));
  const [picked, setPicked] = useState(0);
  const inputs = drafts[presetAt];
  const edit = (changed: Partial<Inputs>): void => {
    setDrafts(drafts.with(presetAt, { ...inputs, ...changed }));
    if (changed.sentence !== undefined) setPicked(0);
  };
  const { value: analysis, error } = useAsync(
    useCallback(() => worker.api(inputs), [inputs]),
    TYPING_PAUSE_MS,
  );
  const { faults = {}, readings = [], picture, more = 0 } = analysis ?? {};
  const at = picked < readings.length ? picked : 0;
  const broken = faults.world !== undefined ? "world" : faults.lexicon !== undefined ? "lexicon" : undefined;

  return (
    <div className="desk logic">
      <h1 className="unseen">Logic</h1>
      <div className="desk-main">
        <SentenceBox
          label="Sentence"
          placeholder="Type a sentence about this world"
          value={inputs.sentence}
          onText={(text) => edit({ sentence: text })}
        />
        <Chips
          label="Example sentences"
          items={PRESETS[presetAt].sentences}
          onPick={(sentence) => edit({ sentence })}
        />
        <div className="logic-pair">
          <section className="card" aria-label="Readings">
            {readings.length > 0 ? (
              <ReadingList readings={readings} more={more} picked={at} onPick={setPicked} />
            ) : (
              <div className="blank">
                {analysis === undefined && error === undefined ? (
                  <Busy>Reading…</Busy>
                ) : (
                  <p role="status">
                    <strong>{inputs.sentence.trim() === "" ? "No sentence yet" : "No reading"}</strong>
                    {broken
                      ? `Correct the ${broken} first.`
                      : (faults.sentence ?? error ?? "Type one, or pick an example.")}
                  </p>
                )}
              </div>
            )}
          </section>
          <section className="card" aria-label="Drawing of the world">
            {picture ? (
              <WorldDrawing picture={picture} reading={readings.at(at)} />
            ) : (
              <p className="blank">{broken && "The world cannot be drawn as it stands."}</p>
            )}
          </section>
        </div>
        {readings.length > 0 && <DerivationView reading={readings[at]} />}
      </div>
      <section className="desk-side" aria-label="World and lexicon">
        <Segments
          label="Example"
          options={PRESETS.map(({ title }, index) => [index, title])}
          value={presetAt}
          onChange={setPresetAt}
        />
        <TextEditor
          label="World"
          hint="Who there is, and what is true of them."
          text={inputs.world}
          fault={faults.world}
          onText={(world) => edit({ world })}
        />
        <TextEditor
          label="Lexicon"
          hint="word := category : meaning"
          text={inputs.lexicon}
          fault={faults.lexicon}
          onText={(lexicon) => edit({ lexicon })}
        />
      </section>
    </div>
  );
}
