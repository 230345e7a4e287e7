import { argumentsIn, type Condition, type Drs, layOut } from "@denotate/discourse";
import { type ReactNode, useState } from "react";
import "./boxes.css";

interface Pointing {
  /** The referent under the pointer or the focus. */
  readonly pointed: string | undefined;
  point(name: string | undefined): void;
}

const SPOKEN: Readonly<Record<string, string>> = { "¬": "not", "⇒": "implies", "∨": "or" };

function Row({ condition, ...pointing }: { readonly condition: Condition } & Pointing): ReactNode {
  const parts = layOut(condition).map((part, position) => ({ part, position }));
  const isMarked = parts.length === 1 && argumentsIn(condition).includes(pointing.pointed ?? "");
  const kind = condition.kind === "predicate" ? condition.class : parts.length > 1 ? "complex" : condition.kind;
  return (
    <li data-kind={kind} className={isMarked ? "marked" : undefined}>
      {parts.map(({ part, position }) => {
        if (typeof part !== "string") return <Box key={position} drs={part} {...pointing} />;
        if (!Object.hasOwn(SPOKEN, part)) return <span key={position}>{part}</span>;
        return (
          <span key={position} className="connective" role="img" aria-label={SPOKEN[part]}>
            {part}
          </span>
        );
      })}
    </li>
  );
}

function Box({ drs: { referents, conditions }, ...pointing }: { readonly drs: Drs } & Pointing): ReactNode {
  const rows = conditions.map((condition, position) => ({ condition, position }));
  return (
    <div className="drs">
      <div className="referents">
        {referents.map(({ name, kind }) => (
          <button
            key={name}
            type="button"
            title={kind}
            aria-label={`${name}, ${kind}`}
            onPointerEnter={() => pointing.point(name)}
            onPointerLeave={() => pointing.point(undefined)}
            onFocus={() => pointing.point(name)}
            onBlur={() => pointing.point(undefined)}
          >
            {name}
          </button>
        ))}
      </div>
      <ul>
        {rows.map(({ condition, position }) => (
          <Row key={position} condition={condition} {...pointing} />
        ))}
      </ul>
    </div>
  );
}

/** A DRS as nested boxes. Pointing at a referent marks all that is said of it. */
export function DrsBoxes({ drs }: { readonly drs: Drs }): ReactNode {
  const [pointed, point] = useState<string>();
  return <Box drs={drs} pointed={pointed} point={point} />;
}
