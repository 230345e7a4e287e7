import { proxy } from "comlink";
import type { TrainingReport } from "denotate/domain";
import { type ReactNode, useState } from "react";
import { Busy, Notice, Scroller } from "../shell/controls.js";
import { counted, messageOf } from "../shell/messages.js";
import { Table } from "./answer-view.js";
import { worker } from "./client.js";

function Bar({
  label,
  percent,
  hue,
}: {
  readonly label: string;
  readonly percent: number;
  readonly hue: number;
}): ReactNode {
  return (
    <p className={`accuracy hue-${hue}`}>
      <small>{label}</small>
      <span>
        <span style={{ width: `${percent}%` }} />
      </span>
      <strong>{Math.round(percent)}%</strong>
    </p>
  );
}

function Report({ report: { learned, heldOut, weakest, seconds } }: { readonly report: TrainingReport }): ReactNode {
  const { people, automatic } = heldOut;
  const measured = people ?? automatic;
  return (
    <>
      <p role="status">
        Learned from {counted(learned.people, "question")} of yours and{" "}
        {counted(learned.automatic, "automatic rewording")}, in {seconds} s.
      </p>
      {measured && (
        <div>
          <Bar label="Before" percent={measured.before} hue={1} />
          <Bar label="After" percent={measured.after} hue={0} />
          <p className="note">
            Right answers to {measured.n} held-out questions.{" "}
            {people
              ? "They are your own."
              : "They are automatic rewordings, like those that it learned from, so they flatter it."}
          </p>
        </div>
      )}
      {weakest.length > 0 && (
        <Scroller label="Weakest properties">
          <Table
            columns={["Weakest property", "Right", "A question that it missed"]}
            rows={weakest.slice(0, 3).map(({ name, n, right, example }) => [name, `${right} of ${n}`, example])}
          />
        </Scroller>
      )}
    </>
  );
}

export function TrainStep({ onTrained }: { onTrained(): void }): ReactNode {
  const [progress, setProgress] = useState<string>();
  const [isBusy, setBusy] = useState(false);
  const [outcome, setOutcome] = useState<TrainingReport | string>();
  const train = async (): Promise<void> => {
    setProgress("generating questions");
    setBusy(true);
    setOutcome(await worker.api.train(proxy(setProgress)).catch(messageOf));
    setBusy(false);
    onTrained();
  };
  return (
    <section className="card domain-step" aria-label="Training">
      <header>
        <div>
          <h2>Train a parser</h2>
          <p className="note">It learns from automatic rewordings of the forms below, and from any of yours.</p>
        </div>
        <button type="button" className="primary" aria-disabled={isBusy} onClick={isBusy ? undefined : train}>
          {outcome === undefined ? "Train" : "Train again"}
        </button>
      </header>
      {isBusy && <Busy>Training: {progress}…</Busy>}
      {!isBusy && typeof outcome === "object" && <Report report={outcome} />}
      {!isBusy && typeof outcome === "string" && (
        <Notice tone="bad" title="Training failed">
          <p>{outcome}</p>
        </Notice>
      )}
    </section>
  );
}
