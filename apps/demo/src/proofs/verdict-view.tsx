import type { Countermodel } from "@denotate/core";
import type { ReactNode } from "react";
import { Badge, type Tone } from "../shell/controls.js";
import type { ShownVerdict } from "./protocol.js";

const HEADLINES: Readonly<Record<ShownVerdict["label"], string>> = {
  entailment: "It follows",
  contradiction: "It contradicts the premises",
  neutral: "It does not follow",
};

const STATUSES: Readonly<Record<ShownVerdict["status"], readonly [Tone, badge: string, headline?: string]>> = {
  proved: ["good", "Proved"],
  likely: ["doubt", "Likely, not proved"],
  countermodel: ["bad", "Countermodel"],
  inconsistent: ["bad", "Inconsistent", "The premises contradict each other"],
  unknown: ["doubt", "Unknown", "The prover did not finish"],
};

/** Each individual, with what is true of it: its properties, then the relations that it comes first in. */
function ModelView({ model: { individuals, relations, functions } }: { readonly model: Countermodel }): ReactNode {
  const factsOf = (individual: string): string[] => [
    ...Object.entries(functions).flatMap(([name, [row]]) =>
      row.length === 1 && row[0] === individual ? `= ${name}` : [],
    ),
    ...Object.entries(relations)
      .flatMap(([name, rows]) => (typeof rows === "boolean" ? [] : rows.map((row) => ({ name, row }))))
      .filter(({ row }) => row[0] === individual)
      .sort((one, other) => one.row.length - other.row.length)
      .map(({ name, row }) => (row.length === 1 ? name : `${name} → ${row.slice(1).join(", ")}`)),
  ];
  return (
    <ul className="countermodel" aria-label="Countermodel">
      {individuals.map((individual) => (
        <li key={individual}>
          <b>{individual}</b>
          {factsOf(individual).map((fact) => (
            <code key={fact}>{fact}</code>
          ))}
        </li>
      ))}
    </ul>
  );
}

interface Props {
  readonly verdict: ShownVerdict;
  onLearn(line: string): void;
}

export function VerdictView({ verdict, onLearn }: Props): ReactNode {
  const { label, status, used, axioms, missing, countermodel, partial } = verdict;
  const [tone, badge, headline = HEADLINES[label]] = STATUSES[status];
  return (
    <>
      <div className="proof-headline" role="status">
        <h2>{headline}</h2>
        <Badge tone={tone}>{badge}</Badge>
      </div>
      {partial && <p className="note">A sentence was read only in fragments.</p>}
      {used.length + axioms.length > 0 && (
        <ul className="grounds" aria-label="What the proof uses">
          {[...new Set(used)].map((premise) => (
            <li key={premise}>
              <span className="eyebrow">premise</span>
              <span>{premise}</span>
            </li>
          ))}
          {axioms.map(({ name, source, formula }) => (
            <li key={name + formula}>
              <span className="eyebrow">{source}</span>
              <span>
                <span className="sentence">{name}</span>
                <code>{formula}</code>
              </span>
            </li>
          ))}
        </ul>
      )}
      {missing.length > 0 && (
        <ul className="grounds" aria-label="Facts that would complete the proof">
          {missing.map(({ text, line }) => (
            <li key={line}>
              <span className="eyebrow">missing</span>
              <span>{text}</span>
              <button type="button" onClick={() => onLearn(line)}>
                Add to knowledge
              </button>
            </li>
          ))}
        </ul>
      )}
      {countermodel !== undefined && (
        <>
          <p className="note">
            In this world the premises are true and the hypothesis is false. The executor has checked it.
          </p>
          <ModelView model={countermodel} />
        </>
      )}
    </>
  );
}
