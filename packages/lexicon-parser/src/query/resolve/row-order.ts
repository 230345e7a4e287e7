import { call, lambda, numberLiteral, type Term } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Clause, Placing } from "../sketch.js";
import { suitabilityFor } from "./implied.js";
import { describedRows } from "./nested.js";
import { item, mapped } from "./operands.js";
import type { Scope } from "./scope.js";

/** Unless the question speaks of the list itself, "first" and "after" are about time where a table has dates. */
export function assumeRowOrder({ frame, resolution }: Scope): void {
  const { columns } = resolution.table;
  const asDate = suitabilityFor("date", columns);
  if (columns.some((column) => asDate(column) !== undefined)) resolution.reject();
  const ofRows = frame.fields.some(({ field }) => field[0] === "rows" && field[1] === "whole");
  resolution.charge(0, ofRows ? 0 : GUESS, "This goes by the order of the rows.");
}

/** The test that a row comes next to, or anywhere beyond, the rows that `anchor` describes. */
export function placedTest(placing: Placing, anchor: Clause, scope: Scope): Term {
  const isPlain = placing === "after" || placing === "before";
  if (isPlain) assumeRowOrder(scope);
  const isLater = placing === "next" || placing === "after" || placing === "below";
  const isCounted = scope.frame.fields.some(({ field }) => field[0] === "number");
  const [rows, place] = [describedRows(anchor, scope), call("rowNumber", item())];
  if (isCounted && placing !== "next" && placing !== "previous")
    return call(isLater ? "gt" : "lt", place, call("min", rows, lambda(place)));
  return call("member", place, mapped(rows, call(isLater ? "add" : "subtract", place, numberLiteral(1))));
}
