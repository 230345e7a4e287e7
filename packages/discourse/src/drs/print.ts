import { DenotateError } from "@denotate/logic";
import { boxesOf, type Condition, type Drs } from "./types.js";

/** Referents go on to a new line past this, unless a condition is wider. */
const WIDE = 120;
/** Every row is padded to the widest, so a drawing can be far larger than its DRS. */
const MAX_DRAWING = 50_000_000;

function checkArea(width: number, height: number): void {
  if (width * height > MAX_DRAWING)
    throw new DenotateError("limit", `Boxes may take at most ${MAX_DRAWING} characters. Print this DRS on one line.`);
}

const largest = (sizes: readonly number[]): number => sizes.reduce((most, size) => Math.max(most, size), 0);

/** A condition as a row of text and boxes, in the order in which they are drawn. */
export function layOut(condition: Condition): (string | Drs)[] {
  switch (condition.kind) {
    case "predicate":
      return [`${condition.lemma}${condition.degree ? `_${condition.degree}` : ""}(${condition.args.join(", ")})`];
    case "named":
      return [`named(${condition.referent}, ${condition.name})`];
    case "equal":
      return [`${condition.left} = ${condition.right}`];
    case "count":
      return [
        typeof condition.count === "number"
          ? `|${condition.referent}| ≥ ${condition.count}`
          : `${condition.count}(${condition.referent})`,
      ];
    case "not":
      return ["¬", condition.drs];
    case "proposition":
      return [`${condition.referent}:`, condition.drs];
    case "duplex": {
      const { restrictor, quantifier, count, referent, scope } = condition;
      return [restrictor, `⟨${quantifier}${count === undefined ? "" : ` ${count}`} ${referent}⟩`, scope];
    }
    default:
      return boxesOf(condition).flatMap((box, index) =>
        index === 0 ? [box] : [condition.kind === "or" ? "∨" : "⇒", box],
      );
  }
}

function sideBySide(blocks: readonly (readonly string[])[]): string[] {
  const height = largest(blocks.map(({ length }) => length));
  checkArea(
    blocks.reduce((width, [row]) => width + row.length, 0),
    height,
  );
  return Array.from({ length: height }, (_, row) =>
    blocks.map((block) => block[row - ((height - block.length) >> 1)] ?? " ".repeat(block[0].length)).join(" "),
  );
}

function wrapped([first = "", ...rest]: readonly string[], width: number): string[] {
  const lines = [first];
  for (const word of rest) {
    if (lines[lines.length - 1].length + word.length < width) lines[lines.length - 1] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}

function draw({ referents, conditions }: Drs): string[] {
  const rows = conditions.flatMap((condition) =>
    sideBySide(
      layOut(condition).map((part) => (typeof part === "string" ? [part.replace(/\p{Cc}/gu, " ")] : draw(part))),
    ),
  );
  const widest = largest(rows.map(({ length }) => length));
  const top = wrapped(
    referents.map(({ name }) => name),
    Math.max(widest, WIDE),
  );
  const width = Math.max(widest, largest(top.map(({ length }) => length)));
  checkArea(width, top.length + rows.length);
  const [rule, line] = ["─".repeat(width + 2), (text: string): string => `│ ${text.padEnd(width)} │`];
  return [`┌${rule}┐`, ...top.map(line), `├${rule}┤`, ...rows.map(line), `└${rule}┘`];
}

function inline({ referents, conditions }: Drs): string {
  const written = conditions.map((condition) =>
    layOut(condition)
      .map((part) => (typeof part === "string" ? part : inline(part)))
      .join(" "),
  );
  return `[${referents.map(({ name }) => name).join(" ")} | ${written.join(", ")}]`;
}

/** A DRS as nested boxes, or on one line as `[x1 | dog(x1)]`. */
export function printDrs(drs: Drs, { style = "boxes" }: { readonly style?: "boxes" | "line" } = {}): string {
  return style === "line" ? inline(drs) : draw(drs).join("\n");
}
