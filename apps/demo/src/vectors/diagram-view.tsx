import type { Diagram } from "@denotate/vectors";
import type { ReactNode } from "react";

const LEG_GAP = 22;
const BOX_HEIGHT = 34;
const LEG_LENGTH = 24;
const CUP_STEP = 13;
const LETTER_WIDTH = 8.5;

/** Words as boxes, each space as a wire, and each contraction as a cup. */
export function DiagramView({ diagram: { boxes, spaces, cups, result } }: { readonly diagram: Diagram }): ReactNode {
  const places: number[] = [];
  let width = 2;
  const frames = boxes.map(({ word, legs }) => {
    const [left, size] = [width, Math.max(word.length * LETTER_WIDTH + 20, legs.length * LEG_GAP + 8)];
    for (const [at, leg] of legs.entries()) places[leg] = left + size / 2 + (at - (legs.length - 1) / 2) * LEG_GAP;
    width += size + 12;
    return { left, size };
  });
  // A cup hangs just below the deepest one inside it.
  const depths = new Map<number, number>();
  for (const [from, to] of cups.toSorted((one, other) => one[1] - one[0] - (other[1] - other[0]))) {
    depths.set(
      from,
      1 + Math.max(0, ...[...depths].filter(([leg]) => from < leg && leg < to).map(([, depth]) => depth)),
    );
  }
  const top = BOX_HEIGHT + LEG_LENGTH;
  const height = top + (Math.max(0, ...depths.values()) + 1) * CUP_STEP;
  const description = boxes
    .map(({ word, legs }) => `${word} in ${legs.map((leg) => spaces[leg]).join("⊗")}`)
    .join(", ");
  return (
    <svg
      className="contraction"
      width={width}
      height={height + 2}
      role="img"
      aria-label={`Contraction of ${description}`}
    >
      {cups.map(([from, to]) => {
        const [left, right, drop] = [places[from], places[to], (depths.get(from) ?? 1) * CUP_STEP];
        const bend = Math.min(drop, (right - left) / 2);
        const path = `M${left} ${BOX_HEIGHT}V${top}q0 ${drop} ${bend} ${drop}H${right - bend}q${bend} 0 ${bend} ${-drop}V${BOX_HEIGHT}`;
        return <path key={from} d={path} className={spaces[from]} />;
      })}
      <path d={`M${places[result]} ${BOX_HEIGHT}V${height}`} className={`${spaces[result]} result`} />
      {boxes.map(({ word, legs, opaque }, at) => (
        <g key={legs[0]}>
          <rect
            x={frames[at].left}
            y={1}
            width={frames[at].size}
            height={BOX_HEIGHT - 1}
            rx={8}
            className={opaque ? "" : "plain"}
          />
          <text x={frames[at].left + frames[at].size / 2} y={22}>
            {word}
          </text>
          {legs.map((leg) => (
            <text key={leg} x={places[leg] + 7} y={BOX_HEIGHT + 15} className="space">
              {spaces[leg]}
            </text>
          ))}
        </g>
      ))}
    </svg>
  );
}
