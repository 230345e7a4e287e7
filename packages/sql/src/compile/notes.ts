import { type Expr, fill, isNull } from "../query/expr.js";
import type { Select } from "../query/select.js";
import type { Relation } from "./relation.js";

/** Something that the user should know if its count is not zero, such as how many missing values were skipped. */
export interface Note {
  write(count: number): string;
  /** Counts it on its own, for when the count cannot come along with the answer. */
  readonly count: Select;
}

export function oneIfMissing(value: Expr): Expr {
  return fill("case when {0} then 1 else 0 end", isNull(value));
}

/** A note whose count is the total of an expression over a relation. */
export function noteOver({ from, where }: Relation, each: Expr, write: Note["write"]): Note {
  return { write, count: { from, where, groupBy: [], outputs: [{ name: "", expr: fill("sum({0})", each) }] } };
}
