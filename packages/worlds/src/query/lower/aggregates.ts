import { abstract, allOf, call, numberLiteral, operatorOf, type Term } from "@denotate/logic";
import type { Operation, Query, QueryOperator } from "../grammar.js";
import { membersOf } from "./nested.js";
import { number, numeric, ordered, textFacts } from "./readings.js";
import { current, filtered, type Items, mapped, over, refuse } from "./terms.js";
import { lowerTest } from "./tests.js";
import { isNested, isOperation, ownParts, readsRow, type Scope, type Value } from "./value.js";
import { lowerValue, textValue } from "./values.js";

/** Whether a set is a table under some filters, which logic can quantify over. */
function isPredicate(set: Term): boolean {
  return set.kind === "application"
    ? operatorOf(set) === "filter" && isPredicate(set.args[0])
    : set.kind === "constant";
}

export function hasAny({ set }: Items): Term {
  if (isPredicate(set)) return call("exists", abstract("value", call("member", current("value"), set)));
  return call("gt", call("count", set), numberLiteral(0));
}

function share(op: QueryOperator, rows: Items, test: Term): Value {
  const passing = filtered(rows, [test]);
  if (op === "some") return { term: hasAny(passing), kind: "truth" };
  if (op === "every") {
    const holds = isPredicate(rows.set)
      ? call("forall", abstract(rows.loop, call("implies", call("member", current(rows.loop), rows.set), test)))
      : call("eq", call("count", passing.set), call("count", rows.set));
    // Nobody says that all of no rows pass. A whole table and a group always have rows.
    const mayBeEmpty = rows.set.kind !== "constant" && operatorOf(rows.set) !== "membersOf";
    return { term: mayBeEmpty ? allOf([hasAny(rows), holds]) : holds, kind: "truth" };
  }
  const fraction = call("divide", call("count", passing.set), call("count", rows.set));
  return number(op === "percent" ? call("multiply", numberLiteral(100), fraction) : fraction);
}

/** `isOwn` says that the value is a cell of the very rows that are counted. */
function count(op: QueryOperator, rows: Items, value: Value, isOwn: boolean): Value {
  const { hasMissing = true, unique = false } = value.column?.profile ?? {};
  const isEach = op === "count" ? value.kind === "row" || (isOwn && !hasMissing) : isOwn && unique && !hasMissing;
  if (isEach) return number(call("count", rows.set));
  const values = mapped(rows, value.term);
  return number(call("count", op === "count" ? values : call("distinct", values)));
}

function statistic(op: QueryOperator, rows: Items, value: Value): Value {
  if (op === "min" || op === "max") {
    const key = ordered(value);
    const facts = textFacts(value);
    const isAsWritten = facts?.seconds !== undefined || (facts?.hasMonths && !facts.hasYears);
    if (!isAsWritten) return { ...key, place: undefined, term: over(op, rows, key.term) };
    // A duration, or a date with no year, is best shown as it is written.
    const best = { ...rows, set: over(op === "min" ? "argmin" : "argmax", rows, key.term) };
    return { ...value, place: undefined, term: over("min", best, value.term) };
  }
  const flag = value.column?.profile.flag;
  if (flag !== undefined && flag.yes.type.kind === value.kind && value.kind !== "number") {
    const isYes = call("eq", value.term, flag.yes);
    if (op === "sum") return number(call("count", filtered(rows, [isYes]).set));
    if (op === "mean") return share("fraction", rows, isYes);
  }
  const { term, column, unit } = numeric(value);
  return { term: over(op as "sum" | "mean" | "median" | "stdev", rows, term), kind: "number", column, unit };
}

/** The items of the current row's list, if the query speaks of them. */
export function itemsIn(query: Query, scope: Scope): Term | undefined {
  const item = ownParts(query).find((part): part is Operation => isOperation(part, "item"));
  return item && (scope.items ?? call("itemsOf", textValue(item.args[0], scope).term));
}

export function lowerAggregate({ op, args: [arg] }: Operation, outer: Scope): Value {
  const counts = op === "count" || op === "countDistinct";
  if (isNested(arg)) {
    const { items, value } = membersOf(arg, outer.lowering, counts, { weighed: true });
    return counts ? count(op, items, value, false) : statistic(op, items, value);
  }
  const rows = outer.range ?? refuse(`There are no rows to take the ${op} of.`);
  const scope = { ...outer, ofGroup: undefined };
  if (op === "percent" || op === "fraction" || op === "some" || op === "every") {
    return share(op, rows, lowerTest(arg, scope));
  }
  if (!readsRow(arg)) refuse(`The ${op} needs a value of each row.`);
  const value = lowerValue(arg, scope);
  const list = rows.loop === "item" ? undefined : itemsIn(arg, scope);
  const range: Items = list ? { set: over("flatMap", rows, list), loop: "item" } : rows;
  if (!counts) return statistic(op, range, value);
  // Two orders by one customer are one customer.
  if (value.kind === "row" && value.table !== scope.root && (op === "countDistinct" || !scope.repeats))
    return count("countDistinct", range, value, false);
  const isOwn = arg.kind === "column" && (op === "count" || scope.lowering.names.get(arg).table === scope.root);
  return count(op, range, value, isOwn);
}
