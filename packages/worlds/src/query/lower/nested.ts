import { call, numberLiteral, type Term } from "@denotate/logic";
import type { Operation, Query } from "../grammar.js";
import { aligned } from "./readings.js";
import { lowerSelect, type Result, type Wanted } from "./select.js";
import { current, type Items, mapped, refuse } from "./terms.js";
import type { Lowering, Value } from "./value.js";

/** A value of the result, as the current member of its collection. */
function asMember({ kind, column, unit, table, isItem }: Value): Value {
  return { term: current("value"), kind, column, unit, table, isItem };
}

function itemsOf({ term, single }: Result): Items {
  return { set: single ? call("list", term) : term, loop: "value" };
}

function setOperation({ op, args }: Operation, lowering: Lowering, wanted: Wanted): Result {
  const results = args.map((arg) => lowerResult(arg, lowering, { ...wanted, flat: true }));
  const [left, right] = results.map(({ values }) => values.map(asMember));
  if (left.length !== right.length) refuse(`Both sides of "${op}" need the same number of columns.`);
  const sides = left.length === 1 ? aligned(left[0], right[0]) : undefined;
  const sets = results.map(itemsOf).map((items, i) => (sides ? mapped(items, sides[i].term) : items.set));
  // Cells of two columns may be spelled in ways that the first alone does not have.
  const shared = op !== "union" || left[0].column === right[0].column;
  const values = sides ? [{ ...sides[0], part: undefined, column: shared ? sides[0].column : undefined }] : left;
  return { term: call(op as "union" | "intersect" | "except", ...sets), values };
}

/** A `select` or a set operation. */
export function lowerResult(query: Query, lowering: Lowering, wanted: Wanted = {}): Result {
  if (query.kind !== "operation" || query.op !== "select") {
    const isSet = query.kind === "operation" && /^(?:union|intersect|except)$/.test(query.op);
    return isSet ? setOperation(query, lowering, wanted) : refuse("A query is needed here.");
  }
  return lowerSelect(query, lowering, wanted);
}

/** The values of a nested query. `single` is set if it is a figure, and not a list. */
export function membersOf(
  query: Query,
  lowering: Lowering,
  anyWidth = false,
  wanted: Wanted = {},
): { items: Items; value: Value; single?: Value } {
  const result = lowerResult(query, lowering, wanted);
  const { term, values, single } = result;
  if (values.length > 1 && !anyWidth) refuse("A query that is used as a value may select only one.");
  const value = values.length > 1 ? { term: current("value"), kind: "row" as const } : asMember(values[0]);
  return { items: itemsOf(result), value, single: single ? { ...values[0], term } : undefined };
}

/** The one value of a nested query, after `read`. */
export function oneValue(query: Query, lowering: Lowering, read?: Wanted["read"]): Value {
  const { term, values, single, takesFirst } = lowerResult(query, lowering, { read });
  if (values.length > 1) refuse("A query that is used as a value may select only one.");
  const value = { ...asMember(values[0]), term };
  return single ? value : { ...value, term: call("the", takesFirst ? call("take", term, numberLiteral(1)) : term) };
}

/** Whether a value is one of a nested query's. */
export function isAmong(value: Value, query: Query, lowering: Lowering): Term {
  const { items, value: member, single } = membersOf(query, lowering);
  const [left, right] = aligned(value, single ?? member);
  return single ? call("eq", left.term, right.term) : call("member", left.term, mapped(items, right.term));
}
