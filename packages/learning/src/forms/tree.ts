import type { Head } from "./grammar.js";
import type { Range } from "./ranges.js";

/**
 * The rules, in the manner of lambda DCS.
 *
 * | rule      | head  | operation        | parts              | example                              |
 * | --------- | ----- | ---------------- | ------------------ | ------------------------------------ |
 * | value     | value |                  |                    | alice                                |
 * | either    |       | or               | two values         | alice or bob                         |
 * | things    | noun  |                  | tests              | meetings that…                       |
 * | flag      | flag  | not, or none     |                    | that are important                   |
 * | compare   | role  | a comparison     | an object          | whose length is at least 3           |
 * | tally     | role  | a comparison     | a number           | that have at least 2 attendees       |
 * | best      | role  | max, min         | things, or either  | the meeting with the highest length  |
 * | most      | role  | max, min         | things, or either  | the meeting with the most attendees  |
 * | values    | role  |                  | individuals        | the length of…                       |
 * | list      |       |                  | what to show       | (a whole form)                       |
 * | count     |       | count            | things             | the number of… (a whole form)        |
 * | aggregate | role  | a statistic      | things             | the total length of… (a whole form)  |
 * | whether   |       |                  | a value and a test | whether alice… (a whole form)        |
 */
export type FormRule =
  | "value"
  | "either"
  | "things"
  | "flag"
  | "compare"
  | "tally"
  | "best"
  | "most"
  | "values"
  | "list"
  | "count"
  | "aggregate"
  | "whether";

export const EQUALITIES = ["eq", "ne"] as const;
export const ORDERINGS = ["lt", "le", "gt", "ge"] as const;
export const EXTREMES = ["max", "min"] as const;
/** The last two count each different value once, as SEMPRE does. */
export const STATISTICS = ["sum", "mean", "sumOfDistinct", "meanOfDistinct"] as const;

export type Comparison = (typeof EQUALITIES)[number] | (typeof ORDERINGS)[number];
export type FormOperation =
  Comparison | (typeof EXTREMES)[number] | (typeof STATISTICS)[number] | "not" | "or" | "count";

/** How a form is derived. It has no variables, and each of its parts has words of its own in the canonical English. */
export interface FormTree {
  readonly rule: FormRule;
  readonly head: Head | undefined;
  readonly operation: FormOperation | undefined;
  readonly parts: readonly FormTree[];
  /** What it denotes or, for a test, what it is a test of. */
  readonly range: Range;
}

export function rangeOf(rule: FormRule, head: Head | undefined, parts: readonly FormTree[]): Range {
  if (rule === "either") return (parts[0].range.unit === undefined ? parts[1] : parts[0]).range;
  if (head?.kind === "role" && (rule === "values" || rule === "aggregate")) return head.object;
  const isAnything = parts[0]?.head?.name === "" && parts[0].parts.length === 0;
  const isOwn = ((rule === "best" || rule === "most") && !isAnything) || (head?.name === "" && parts.length > 0);
  return (head === undefined || isOwn ? parts[0] : head).range;
}

export function formTree(
  rule: FormRule,
  head: Head | undefined,
  operation: FormOperation | undefined,
  parts: readonly FormTree[] = [],
): FormTree {
  return { rule, head, operation, parts, range: rangeOf(rule, head, parts) };
}

/** The tree and everything inside it, parents first. */
export function subtrees<Tree extends { readonly parts: readonly Tree[] }>(tree: Tree, found: Tree[] = []): Tree[] {
  found.push(tree);
  for (const part of tree.parts) subtrees(part, found);
  return found;
}

/** Equal for trees that differ only in the order of their tests. */
export function treeKey({ rule, head, operation = "eq", parts }: FormTree): string {
  const keys = parts.map(treeKey);
  const detail = head?.kind === "role" ? head.reversed : head?.kind === "value" && head.range.unit;
  return `${rule} ${head?.name} ${detail} ${operation}(${rule === "things" ? keys.sort() : keys})`;
}
