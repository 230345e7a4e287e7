import { wordSet } from "@denotate/english";
import type { TableSchema } from "../../relational/schema.js";
import type { Query, QueryOperator } from "../grammar.js";
import type { Edge } from "./joins.js";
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
