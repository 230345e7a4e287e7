import type { FormGrammar, FormOperation, FormTree, Role } from "@denotate/learning";
import { covers, formTree } from "@denotate/learning/internal";

const ORDERINGS: readonly FormOperation[] = ["lt", "gt", "lt", "gt", "le", "ge"];
const STATISTICS: readonly FormOperation[] = ["sum", "mean"];
const EXTREMES: readonly FormOperation[] = ["min", "max"];

function isOrdered({ kind }: Role["object"]): boolean {
  return kind !== "entity" && kind !== "text";
}

/**
 * A form like this one with other operations. People seldom ask for a length of exactly 26 km, and often for more or
 * less, for a count, a total or the best of some, so a parser should see those as often.
 */
export function varied(
  tree: FormTree,
  grammar: FormGrammar,
  skipped: ReadonlySet<string>,
  random: () => number,
): FormTree {
  const { rule, head, operation } = tree;
  const pick = <Item>(items: readonly Item[]): Item => items[Math.floor(random() * items.length)];
  const parts = tree.parts.map((part) => varied(part, grammar, skipped, random));
  const [first] = parts;
  if ((rule === "tally" || (rule === "compare" && isOrdered((head as Role).object))) && first.rule !== "either")
    return formTree(rule, head, pick(ORDERINGS), parts);
  const chance = rule === "list" && first.rule === "things" ? random() : 1;
  if (chance < 0.25) return formTree("count", undefined, "count", parts);
  const isMeasure = ({ name, range, object }: Role): boolean =>
    isOrdered(object) && covers(range, first.range) && !skipped.has(name);
  const measure = chance < 0.55 ? pick(grammar.rolesFrom(first.range).filter(isMeasure)) : undefined;
  if (measure !== undefined)
    return formTree("list", undefined, operation, [formTree("best", measure, pick(EXTREMES), parts)]);
  const isFigures =
    rule === "list" &&
    first.rule === "values" &&
    (first.head as Role).object.kind === "number" &&
    first.parts[0].rule === "things";
  return isFigures
    ? formTree("aggregate", first.head, pick(STATISTICS), first.parts)
    : formTree(rule, head, operation, parts);
}
