import { boxesOf, type Condition, type Drs } from "./types.js";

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
  const height = Math.max(...blocks.map(({ length }) => length));
  return Array.from({ length: height }, (_, row) =>
    blocks.map((block) => block[row - ((height - block.length) >> 1)] ?? " ".repeat(block[0].length)).join(" "),
  );
}

function draw({ referents, conditions }: Drs): string[] {
  const top = referents.map(({ name }) => name).join(" ");
  const rows = conditions.flatMap((condition) =>
    sideBySide(
      layOut(condition).map((part) => (typeof part === "string" ? [part.replace(/\p{Cc}/gu, " ")] : draw(part))),
    ),
  );
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), top.length);
  const [rule, line] = ["─".repeat(width + 2), (text: string): string => `│ ${text.padEnd(width)} │`];
  return [`┌${rule}┐`, line(top), `├${rule}┤`, ...rows.map(line), `└${rule}┘`];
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
