import type { ReactNode } from "react";
import { Badge, Notice, type Tone } from "../shell/controls.js";
import type { Trip } from "./protocol.js";

interface Props {
  readonly trip: Trip;
  /** How many actions have been done. */
  readonly step: number;
  onSeek(step: number): void;
}

const STATUSES: Readonly<Record<Trip["status"], readonly [Tone, string]>> = {
  followed: ["good", "Followed"],
  unsure: ["doubt", "A guess"],
  declined: ["bad", "Declined"],
};

export function TripView({ trip: { status, sentences, reason }, step, onSeek }: Props): ReactNode {
  const [tone, verdict] = STATUSES[status];
  let count = 0;
  const numbered = sentences.map((sentence, index) => ({
    ...sentence,
    key: index,
    actions: sentence.actions.map((action) => ({ ...action, number: ++count })),
  }));
  return (
    <>
      <div className="row trip-head">
        <h2>How it was read</h2>
        <Badge tone={tone}>{verdict}</Badge>
      </div>
      <ol className="legs">
        {numbered.map(({ key, text, form, actions, doubts }) => (
          <li key={key} className={actions.some(({ number }) => number === step) ? "current" : undefined}>
            <span className="sentence">{text}</span>
            <code>{form}</code>
            <div className="row">
              {actions.map(({ kind, implicit, number }) => (
                <button
                  key={number}
                  type="button"
                  className={implicit ? "implied" : undefined}
                  aria-current={number === step}
                  aria-label={implicit ? `${kind}, implied` : kind}
                  onClick={() => onSeek(number)}
                >
                  {kind}
                </button>
              ))}
              {actions.length === 0 && <small>No action is needed.</small>}
            </div>
            {doubts.length > 0 && <p className="note">{doubts.join(" ")}</p>}
          </li>
        ))}
      </ol>
      {numbered.some(({ actions }) => actions.some(({ implicit }) => implicit)) && (
        <small>A dashed action was not asked for, but the instruction needs it.</small>
      )}
      {reason !== undefined && (
        <Notice tone="bad" title="I cannot follow that">
          <p>{reason}</p>
        </Notice>
      )}
    </>
  );
}
