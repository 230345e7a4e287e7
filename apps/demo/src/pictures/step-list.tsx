import type { AnswerStep, Picture } from "denotate/pictures";
import { type ReactNode, useId } from "react";
import { AttentionView } from "./attention-view.js";
import type { Finding } from "./service.js";

const MOST_CHANCES = 3;

export const wordFor = (value: unknown): string =>
  typeof value === "boolean" ? (value ? "Yes" : "No") : String(value);

/** What a step came to, in words. */
export function summaryOf({ attention, chances }: AnswerStep): string {
  if (attention === undefined) return wordFor(chances[0]?.value);
  const lit = attention.filter((weight) => weight > 0.5).length;
  return `${lit} of ${attention.length} regions`;
}

function Chances({ step: { chances = [] } }: { readonly step: AnswerStep }): ReactNode {
  return (
    <span className="chances">
      {chances.slice(0, MOST_CHANCES).map(({ value, probability }) => (
        <span key={String(value)}>
          <b>{wordFor(value)}</b>
          <span className="bar">
            <span style={{ width: `${100 * probability}%` }} />
          </span>
          <small>{Math.round(100 * probability)}%</small>
        </span>
      ))}
    </span>
  );
}

interface Props {
  readonly picture: Picture;
  readonly finding: Finding;
  readonly picked: number;
  onPick(step: number): void;
}

export function StepList({ picture, finding: { steps, regions }, picked, onPick }: Props): ReactNode {
  const name = useId();
  return (
    <fieldset className="choices picture-steps">
      <legend className="eyebrow">The network, step by step</legend>
      {steps.map((step, i) => (
        <label key={step.form} className="card">
          <input type="radio" className="cover" name={name} checked={i === picked} onChange={() => onPick(i)} />
          {step.attention ? (
            <AttentionView picture={picture} regions={regions} attention={step.attention} label={summaryOf(step)} />
          ) : (
            <Chances step={step} />
          )}
          <code>
            {i + 1}. {step.form}
          </code>
        </label>
      ))}
    </fieldset>
  );
}
