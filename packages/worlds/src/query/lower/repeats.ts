import { wordSet } from "@denotate/english/internal";
import { matchRows } from "../../relational/matching.js";
import type { TableSchema } from "../../relational/schema.js";
import type { Query, QueryOperator } from "../grammar.js";
import type { Clauses } from "./clauses.js";
import type { Edge } from "./joins.js";
import { refuse } from "./terms.js";
import { isAggregate, isOperation, type Lowering, ownParts } from "./value.js";

// The mean age of the pupils who play the drums counts each pupil once, however many drums each has. But the length of
// the trails that someone walked counts a trail for each walk.

/** The aggregates that change if a row is repeated. */
const WEIGHING: readonly QueryOperator[] = ["count", "sum", "mean", "median", "stdev", "percent", "fraction"];
/** What is paid, spent or gained again each time that a thing is used. */
const PER_USE = wordSet(
  "price cost fee fare charge toll length distance km mile duration runtime minute hour calorie kcal point credit",
);
/** Rows that say something about a thing, and are no use of it. */
const REMARKS = wordSet("review rating comment note tag label feature photo image award vote like");

/** Whether the parts of a query have an aggregate that repeated rows would change. */
export function weighsRows(parts: readonly Query[]): boolean {
  return parts.some((part) => isAggregate(part) && isOperation(part, ...WEIGHING));
}

/** The tables whose rows are uses of a thing, if the query adds up what each use of it comes to. */
export function usesAddedUp(parts: readonly Query[], tree: readonly Edge[], lowering: Lowering): Edge[] {
  const summed = parts.flatMap((part) => (isOperation(part, "sum") ? ownParts(part) : []));
  const things = summed.flatMap((part): TableSchema[] => {
    const { table, column } = part.kind === "column" ? lowering.names.get(part) : {};
    return table && column?.profile.words.some((word) => PER_USE.has(word)) ? [table] : [];
  });
  return tree.filter(({ child, parent }) => things.includes(parent) && !child.words.some((word) => REMARKS.has(word)));
}

function hasChildless({ child, parent, reference }: Edge): boolean {
  const from = child.columns.find(({ name }) => name === reference.column);
  const to = parent.columns.find(({ name }) => name === reference.targetColumn);
  if (from === undefined || to === undefined) return false;
  return new Set(matchRows(from.data, to.data).rows).add(-1).size - 1 < parent.data.rowCount;
}

/** A join has no group for a customer with no orders, which matters when the fewest are wanted, or none. */
export function checkEmptyGroups(clauses: Clauses, edges: readonly Edge[], { notes }: Lowering): void {
  const counts = (test: Query, ...ops: QueryOperator[]): boolean =>
    isOperation(test, ...ops) && isOperation(test.args[0], "count");
  const isNone = (test: Query): boolean => {
    const limit = isOperation(test, "is", "le", "lt") ? test.args[1] : undefined;
    return limit?.kind === "number" && limit.value === (counts(test, "lt") ? 1 : 0) && counts(test, "is", "le", "lt");
  };
  const { having, ranking, sorts } = clauses;
  const wantsFew =
    having.some((test) => counts(test, "lt", "le") || isNone(test)) ||
    [...ranking, ...sorts].some(({ value, high, lists }) => !high && !lists && isOperation(value, "count"));
  for (const { child, parent } of wantsFew ? edges.filter(hasChildless) : []) {
    const note = `Rows of ${parent.data.name} that have none in ${child.data.name} are left out.`;
    notes.add(having.some(isNone) ? refuse(note) : note);
  }
}
