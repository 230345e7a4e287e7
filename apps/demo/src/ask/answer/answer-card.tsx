import "./answer.css";
import { type ReactNode, useId } from "react";
import { Badge, Chips } from "../../shell/controls.js";
import { StatusBadge } from "../../shell/status-badge.js";
import { summarise } from "../format.js";
import type { Result, Stretch } from "../protocol.js";
import type { Turn } from "../use-thread.js";
import { Findings } from "./findings.js";

const MOST_SUGGESTIONS = 12;

/** The question, with what each linked word was taken for written under it. */
function Glossed({ stretches }: { readonly stretches: readonly Stretch[] }): ReactNode {
  return (
    <h2 className="glossed">
      {stretches.map(({ start, text, role, gloss }) =>
        gloss === undefined ? (
          text
        ) : (
          <span key={start} className={`linked ${role}`}>
            <span>{text}</span>
            <small>{gloss}</small>
          </span>
        ),
      )}
    </h2>
  );
}

interface ReadingsProps {
  readonly turn: Turn;
  onPick(reading: number): void;
}

function Readings({ turn: { asked, picked }, onPick }: ReadingsProps): ReactNode {
  const name = useId();
  return (
    <fieldset className="readings">
      <legend>
        {asked.reason} {asked.rivals.length > 0 ? "Which did you mean?" : "Is this what you meant?"}
      </legend>
      {[asked, ...asked.rivals].map((option, at) => (
        // biome-ignore lint/suspicious/noArrayIndexKey: two forms may read alike, and the list never changes
        <label key={at}>
          <input type="radio" name={name} checked={picked === at} onChange={() => onPick(at)} />
          <span>
            <span className="sentence">{option.reading}</span>
            <small>{summarise(option)}</small>
          </span>
          <small title="Confidence">{Math.round(100 * option.confidence)}%</small>
        </label>
      ))}
    </fieldset>
  );
}

interface RefusalProps {
  readonly result: Result;
  onAsk(question: string): void;
}

function Refusal({ result: { question, reason, reading, stretches, suggestions }, onAsk }: RefusalProps): ReactNode {
  const unplaced = stretches.filter(({ role }) => role === "unplaced");
  const nearest = suggestions.slice(0, MOST_SUGGESTIONS);
  const [{ start, text } = { start: 0, text: "" }] = unplaced;
  return (
    <div className="refusal">
      <p className="reason">{reason}</p>
      {reading !== null && <p className="note">It was read as {reading}.</p>}
      {nearest.length > 0 && unplaced.length === 1 ? (
        <>
          <p className="note">In place of “{text}”, try:</p>
          <Chips
            label="Nearest names and values"
            items={nearest}
            onPick={(name) => onAsk(question.slice(0, start) + name + question.slice(start + text.length))}
          />
        </>
      ) : (
        nearest.length > 0 && <p className="note">The data has: {nearest.join(", ")}.</p>
      )}
    </div>
  );
}

interface Props extends ReadingsProps {
  readonly isStale: boolean;
  /** The model has loaded since this was asked. */
  readonly canRetry: boolean;
  onAsk(question: string): void;
  onClarify(meaning: string): void;
}

export function AnswerCard({ turn, isStale, canRetry, onPick, onAsk, onClarify }: Props): ReactNode {
  const { asked, shown, picked } = turn;
  const isChosen = picked !== undefined && shown.status !== "declined";
  return (
    <section className="card answer" aria-label="Answer" aria-busy={isStale}>
      <header>
        <Glossed stretches={shown.stretches} />
        {asked.followsUp && <span className="eyebrow">Follow-up</span>}
        {isChosen ? <Badge tone="good">Your reading</Badge> : <StatusBadge status={shown.status} />}
      </header>
      {asked.clarification && picked === undefined && (
        <fieldset className="readings">
          <legend>What does “{asked.clarification.word}” mean? Your choice will be remembered.</legend>
          <div className="row">
            {asked.clarification.choices.map(({ label, meaning }) => (
              <button key={meaning} type="button" onClick={() => onClarify(meaning)}>
                {label}
              </button>
            ))}
          </div>
        </fieldset>
      )}
      {asked.status === "unsure" && <Readings turn={turn} onPick={onPick} />}
      {canRetry && asked.status !== "answered" && (
        <p className="row retry">
          The model has loaded since this was asked.
          <button type="button" onClick={() => onAsk(asked.question)}>
            Ask again with it
          </button>
        </p>
      )}
      {shown.status === "declined" ? (
        <Refusal result={asked.clarification ? { ...shown, suggestions: [] } : shown} onAsk={onAsk} />
      ) : (
        <Findings result={shown} />
      )}
    </section>
  );
}
