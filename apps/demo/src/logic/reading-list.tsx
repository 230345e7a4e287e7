import type { Reason } from "@denotate/worlds";
import { type ReactNode, useId } from "react";
import { Badge } from "../shell/controls.js";
import { counted } from "../shell/messages.js";
import type { ShownReading } from "./protocol.js";

function Verdict({ value }: Pick<ShownReading, "value">): ReactNode {
  if (typeof value === "string") return <strong className="denotation">{value}</strong>;
  if (value === null) return <Badge tone="doubt">No value</Badge>;
  return <Badge tone={value ? "good" : "bad"}>{value ? "True" : "False"}</Badge>;
}

function Why({ reason: { formula, value, instance, because } }: { readonly reason: Reason }): ReactNode {
  return (
    <li>
      <code>{formula}</code> is <b className={value ? "good" : "bad"}>{String(value)}</b>
      {instance !== undefined && `, with ${instance} as ${value ? "witness" : "counterexample"}`}
      {because.length > 0 && (
        <ul>
          {because.map((part) => (
            <Why key={part.formula} reason={part} />
          ))}
        </ul>
      )}
    </li>
  );
}

interface Props {
  readonly readings: readonly ShownReading[];
  readonly more: number;
  readonly picked: number;
  onPick(reading: number): void;
}

export function ReadingList({ readings, more, picked, onPick }: Props): ReactNode {
  const name = useId();
  const { reason, remark } = readings[picked];
  const isExplained = reason !== undefined && reason.because.length > 0;
  return (
    <>
      <fieldset className="choices meanings">
        <legend className="eyebrow">
          <span role="status">{counted(readings.length + more, "reading")}</span>
          {more > 0 && `, the best ${readings.length} shown`}
        </legend>
        {readings.map(({ form, english, share, value }, at) => (
          <label key={form}>
            <input type="radio" name={name} checked={at === picked} onChange={() => onPick(at)} />
            <span>
              <code>{form}</code>
              <small className="sentence">{english}</small>
            </span>
            <span className="verdict">
              <Verdict value={value} />
              {readings.length > 1 && <small>{share < 0.005 ? "<1" : Math.round(100 * share)}% likely</small>}
            </span>
          </label>
        ))}
      </fieldset>
      {(isExplained || remark !== undefined) && (
        <div className="why">
          <h2 className="eyebrow">Why</h2>
          {isExplained ? (
            <ul>
              <Why reason={reason} />
            </ul>
          ) : (
            <p>{remark}</p>
          )}
        </div>
      )}
    </>
  );
}
