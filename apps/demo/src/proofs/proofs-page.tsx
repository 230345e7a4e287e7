import "./proofs.css";
import { type ReactNode, useCallback, useState } from "react";
import { DrsBoxes } from "../boxes/DrsBoxes.js";
import { Busy, Chips, Scroller } from "../shell/controls.js";
import { TextEditor } from "../shell/text-editor.js";
import { useAsync } from "../shell/use-async.js";
import { startWorker, useWorkerFailure } from "../shell/worker.js";
import type { judge } from "./judge.js";
import { PRESETS } from "./presets.js";
import address from "./proofs-worker.ts?worker&url";
import type { Inputs } from "./protocol.js";
import { VerdictView } from "./verdict-view.js";

const worker = startWorker<typeof judge>(address);
const TYPING_PAUSE_MS = 250;

export default function ProofsPage(): ReactNode {
  useWorkerFailure(worker.failure);
  const [inputs, setInputs] = useState(Object.values(PRESETS)[0]);
  const edit = (changed: Partial<Inputs>): void => setInputs({ ...inputs, ...changed });
  const { value, error, pending } = useAsync(
    useCallback(() => worker.api(inputs), [inputs]),
    TYPING_PAUSE_MS,
  );
  const { verdict, knowledgeFault } = value ?? {};

  return (
    <div className="desk proofs">
      <h1 className="unseen">Proofs</h1>
      <div className="desk-main">
        <div className="card argument">
          <label>
            <span className="eyebrow">Premises</span>
            <textarea
              value={inputs.premises}
              rows={inputs.premises.split("\n").length}
              placeholder="One a line"
              onChange={({ target }) => edit({ premises: target.value })}
            />
          </label>
          <label>
            <span className="eyebrow">Hypothesis</span>
            <input
              value={inputs.hypothesis}
              placeholder="A statement, or a yes-no question"
              autoComplete="off"
              onChange={({ target }) => edit({ hypothesis: target.value })}
            />
          </label>
        </div>
        <Chips label="Examples" items={Object.keys(PRESETS)} onPick={(title) => setInputs(PRESETS[title])} />
        <section className="card proof" aria-label="Verdict" aria-busy={pending}>
          {verdict !== undefined ? (
            <VerdictView
              verdict={verdict}
              onLearn={(line) => edit({ knowledge: `${inputs.knowledge.trimEnd()}\n${line}\n` })}
            />
          ) : (
            <div className="blank">
              {value === undefined && error === undefined ? (
                <Busy>Reading…</Busy>
              ) : (
                <p role="status">
                  <strong>No verdict</strong>
                  {error ??
                    (knowledgeFault ? "Correct the knowledge first." : "Type a hypothesis, or pick an example.")}
                </p>
              )}
            </div>
          )}
        </section>
        <div className="proof-readings">
          {verdict?.readings.map(({ title, drs, formulas }) => (
            <Scroller key={title} label={`Reading of the ${title.toLowerCase()}`} className="card">
              <h2 className="eyebrow">{title}</h2>
              <DrsBoxes drs={drs} />
              <code>{formulas.join("\n")}</code>
            </Scroller>
          ))}
        </div>
      </div>
      <section className="desk-side" aria-label="World knowledge">
        <TextEditor
          label="Knowledge"
          hint="No facts about the world are built in."
          text={inputs.knowledge}
          fault={knowledgeFault}
          onText={(knowledge) => edit({ knowledge })}
        />
        <p className="note">
          This page proves with Denotate’s own tableau prover, in your browser. <code>denotate entail</code> also has Z3
          for harder problems, and WordNet, which knows that a poodle is a dog.
        </p>
      </section>
    </div>
  );
}
