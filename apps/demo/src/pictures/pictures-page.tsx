import "./pictures.css";
import { type ReactNode, useCallback, useRef, useState } from "react";
import { Badge, Busy, Chips, Notice, Segments, SentenceBox } from "../shell/controls.js";
import { Icon } from "../shell/icon.js";
import { messageOf } from "../shell/messages.js";
import { useAsync } from "../shell/use-async.js";
import { startWorker, useWorkerFailure } from "../shell/worker.js";
import { AttentionView } from "./attention-view.js";
import address from "./pictures-worker.ts?worker&url";
import { drawSample, SAMPLES } from "./samples.js";
import type { Exhibit, Finding, Kind, service } from "./service.js";
import { StepList, summaryOf, wordFor } from "./step-list.js";

const worker = startWorker<typeof service>(address);
const TYPING_PAUSE_MS = 150;
const FIRST_SEED = 3;

function Verdict({ answer: { status, rows, reading, reason, confidence } }: Pick<Finding, "answer">): ReactNode {
  if (status === "declined") {
    return (
      <>
        <Badge tone="bad">No answer</Badge>
        <p>{reason}</p>
      </>
    );
  }
  return (
    <>
      <Badge tone={status === "answered" ? "good" : "doubt"}>
        {status === "answered" ? "Answered" : "Not sure"}, {Math.round(100 * confidence)}%
      </Badge>
      <strong>{rows.length === 1 && rows[0].length === 1 ? wordFor(rows[0][0]) : `${rows.length} found`}</strong>
      <p className="sentence">{reading}</p>
      {reason && <p className="note">{reason}</p>}
    </>
  );
}

export default function PicturesPage(): ReactNode {
  useWorkerFailure(worker.failure);
  const [seed, setSeed] = useState(FIRST_SEED);
  const [exhibit, setExhibit] = useState(() => drawSample("shapes", FIRST_SEED));
  const [question, setQuestion] = useState(SAMPLES.shapes.questions[0]);
  const [picked, setPicked] = useState<number>();
  const [fault, setFault] = useState<string>();
  const picker = useRef<HTMLInputElement>(null);
  const ask = (text: string): void => {
    setQuestion(text);
    setPicked(undefined);
  };
  const show = (next: Exhibit): void => {
    if (next.kind !== exhibit.kind) ask(SAMPLES[next.kind].questions[0]);
    setExhibit(next);
    setFault(undefined);
  };
  const { value, error } = useAsync(
    useCallback(async () => ({ exhibit, finding: await worker.api.ask(exhibit, question) }), [exhibit, question]),
    TYPING_PAUSE_MS,
  );
  // Attention is never drawn over a picture that it was not computed on.
  const finding = value?.exhibit === exhibit ? value.finding : undefined;
  const steps = finding?.steps ?? [];
  const at = picked !== undefined && picked < steps.length ? picked : steps.findLastIndex(({ attention }) => attention);
  const step = steps.at(at);
  const { kind, picture } = exhibit;

  return (
    <div className={`desk pictures ${kind}`}>
      <h1 className="unseen">Pictures</h1>
      <div className="desk-main">
        <SentenceBox label="Question" placeholder="Ask about the picture" value={question} onText={ask} />
        <Chips label="Example questions" items={SAMPLES[kind].questions} onPick={ask} />
        <div className="card picture-stage">
          <figure>
            <AttentionView
              picture={picture}
              regions={finding?.regions ?? []}
              attention={step?.attention}
              label={step?.attention ? `The picture, with ${summaryOf(step)} lit` : "The picture"}
            />
            <figcaption>
              {step?.attention ? `Step ${at + 1} attends to ${summaryOf(step)}.` : "The picture as it is."}
            </figcaption>
          </figure>
          <section aria-label="Answer" aria-live="polite">
            {finding ? <Verdict answer={finding.answer} /> : error ? <p>{error}</p> : <Busy>Looking…</Busy>}
          </section>
        </div>
        {finding && steps.length > 0 && <StepList picture={picture} finding={finding} picked={at} onPick={setPicked} />}
      </div>
      <section className="desk-side" aria-label="Picture">
        <Segments<Kind>
          label="Kind of picture"
          options={(["shapes", "cnlvr"] as const).map((one) => [one, SAMPLES[one].title])}
          value={kind}
          onChange={(one) => show(drawSample(one, seed))}
        />
        <p className="note">{SAMPLES[kind].about}</p>
        <p className="note">
          They saw only questions, pictures and answers. No object was ever labelled, and they cannot read photographs.
        </p>
        <div className="row">
          <button
            type="button"
            onClick={() => {
              setSeed(seed + 1);
              show(drawSample(kind, seed + 1));
            }}
          >
            <Icon name="plus" /> Draw another
          </button>
          <button type="button" onClick={() => picker.current?.click()}>
            <Icon name="upload" /> Open a file
          </button>
          <input
            ref={picker}
            type="file"
            accept=".png,.jpg,.jpeg"
            hidden
            onChange={({ target }) => {
              const file = target.files?.[0];
              if (file) worker.api.open(file).then(show, (cause: unknown) => setFault(messageOf(cause)));
              target.value = "";
            }}
          />
        </div>
        {fault !== undefined && (
          <Notice tone="bad" title="That file cannot be read">
            <p>{fault}</p>
          </Notice>
        )}
      </section>
    </div>
  );
}
