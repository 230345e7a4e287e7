import {
  allOf,
  anyOf,
  argumentsOf,
  call,
  constant,
  freeVariables,
  numberLiteral,
  sameTerm,
  type Term,
  textLiteral,
} from "@denotate/logic";
import { cellsNamed, noCellContains } from "../cells-named.js";
import type { Comparison } from "../compare-period.js";
import { type Operation, operation, type Query, type Said } from "../grammar.js";
import { hasAny, itemsIn } from "./aggregates.js";
import { isAmong, membersOf, oneValue } from "./nested.js";
import { aligned, ordered } from "./readings.js";
import { compareSaid } from "./said.js";
import { current, filtered, type Items, isFilled, mapped, over, refuse } from "./terms.js";
import { hasAggregate, isNested, isOperation, isSaid, mayLack, type Scope, titleOf, type Value } from "./value.js";
import { lowerValue, positionOf } from "./values.js";

const MIRRORED: Readonly<Record<Comparison, Comparison>> = { eq: "eq", lt: "gt", le: "ge", gt: "lt", ge: "le" };

/** "Ann Lee" against a first or a last name tests both. */
function fullNameTest(left: Query, right: Query, scope: Scope): Term | undefined {
  if (left.kind !== "column" || right.kind !== "text" || !right.value.includes(" ")) return undefined;
  const { names, world } = scope.lowering;
  const { table, column } = names.get(left);
  if (!column || !table.nameParts.includes(column) || cellsNamed(column, right.value, world).length > 0)
    return undefined;
  const found = table.values.find(right.value, { typos: true }).find(({ columns }) => columns.length === 2);
  const parts = found?.columns.map(({ name }) => lowerValue({ kind: "column", name }, scope).term) ?? [];
  const isNamed = (cells: readonly string[]): Term =>
    allOf(cells.map((cell, i) => call("eq", parts[i], textLiteral(cell))));
  return found && anyOf(found.values.map(isNamed));
}

function compare(comparison: Comparison, left: Query, right: Query, scope: Scope): Term {
  const { lowering } = scope;
  const isEquality = comparison === "eq";
  if (isEquality && isOperation(right, "either"))
    return anyOf(right.args.map((one) => compare("eq", left, one, scope)));
  if (isSaid(left) && isSaid(right)) refuse("The comparison names nothing in the tables.");
  if (isSaid(left) || (isEquality && isNested(left) && !isSaid(right) && !isNested(right))) {
    return compare(MIRRORED[comparison], right, left, scope);
  }
  if (isEquality && isNested(left)) {
    const { items, value, single } = membersOf(left, lowering);
    const test = (one: Value): Term =>
      isSaid(right) ? compareSaid("eq", one, right, lowering) : isAmong(one, right, lowering);
    return single ? test(single) : somePass(items, test(value));
  }
  if (isSaid(right)) {
    const fullName = isEquality ? fullNameTest(left, right, scope) : undefined;
    return fullName ?? compareSaid(comparison, lowerValue(left, scope), right, lowering);
  }
  if (isEquality && isNested(right)) return isAmong(lowerValue(left, scope), right, lowering);
  const side = (query: Query): Value => {
    if (isEquality) return lowerValue(query, scope);
    return ordered(isNested(query) ? oneValue(query, lowering, ordered) : lowerValue(query, scope));
  };
  const [one, other] = aligned(side(left), side(right));
  return call(comparison, one.term, other.term);
}

/** As in SQL, a missing value is not known to differ. */
function differs(left: Query, right: Query, scope: Scope): Term {
  const sides = [left, right].filter(
    (side) => !isSaid(side) && !isNested(side) && !isOperation(side, "either", "item"),
  );
  const lacking = sides.map((side) => lowerValue(side, scope)).filter(mayLack);
  const same = lowerTest(operation("is", left, right), scope);
  return allOf([...lacking.map(({ term }) => isFilled(term)), call("not", same)]);
}

/** Where a time or a day of the year falls, for ranges that may run over midnight or the year's end. */
function cyclicPlace(query: Query): string | undefined {
  if (query.kind !== "period" || query.value.kind === "range") return undefined;
  if (query.value.kind === "clock") return query.value.time;
  const { year, quarter = 0, month = 3 * quarter, day = 0 } = query.value;
  return year === undefined ? String(10_000 + 100 * month + day) : undefined;
}

function between([value, first, second]: readonly Query[], scope: Scope): Term {
  const isReversed =
    first.kind === "number" && second.kind === "number" && first.unit === second.unit && first.value > second.value;
  const [low, high] = isReversed ? [second, first] : [first, second];
  const ends = [compare("ge", value, low, scope), compare("le", value, high, scope)];
  const [from, to] = [low, high].map(cyclicPlace);
  // A season's own order has already settled the year's end.
  const wraps = from !== undefined && to !== undefined && from > to && lowerValue(value, scope).place === undefined;
  return wraps ? anyOf(ends) : allOf(ends);
}

function matches({ op, args: [left, right] }: Operation, scope: Scope): Term {
  const name = op === "contains" ? "textContains" : op === "startsWith" ? op : "endsWith";
  const value = lowerValue(left, scope);
  const asEquality = (said: Said): Term => compareSaid("eq", value, said, scope.lowering);
  if (!isSaid(right)) {
    const sought = lowerValue(right, scope);
    return value.kind === "text" && sought.kind === "text"
      ? call(name, value.term, sought.term)
      : refuse("Only text has parts.");
  }
  if (value.kind === "date" || right.kind === "period" || right.kind === "truth") return asEquality(right);
  if (value.kind !== "text") refuse(`${titleOf(value)} is not text.`);
  const text = String(right.value);
  // The text may still name cells, with other marks or by an alias. If not, this notes that it is absent.
  if (op === "contains" && value.column && noCellContains(value.column, text))
    return asEquality({ kind: "text", value: text });
  return call(name, value.term, textLiteral(text));
}

function rowOrder({ op, args: [test] }: Operation, outer: Scope): Term {
  const scope = { ...outer, ofGroup: undefined };
  const place = positionOf(scope);
  const table: Items = { set: constant(scope.root?.name as string), loop: "row" };
  const marks = filtered(table, [lowerTest(test, { ...scope, range: table })]);
  if (freeVariables(marks.set).length > 0) refuse("Rows come before or after only the rows of their own table.");
  if (op === "after" || op === "before") return call(op === "after" ? "gt" : "lt", place, over("min", marks, place));
  return call("member", call(op === "next" ? "subtract" : "add", place, numberLiteral(1)), mapped(marks, place));
}

function isMissing(query: Query, scope: Scope): Term {
  if (!isNested(query)) return call("missing", lowerValue(query, scope).term);
  const { items, single } = membersOf(query, scope.lowering, true);
  return single ? call("missing", single.term) : call("not", hasAny(items));
}

/** Whether some member passes a test. */
function somePass(items: Items, test: Term): Term {
  const [left, right] = argumentsOf(test, "eq") ?? [];
  const isSought = right?.kind === "literal" && sameTerm(left, current(items.loop));
  return isSought ? call("member", right, items.set) : hasAny(filtered(items, [test]));
}

/** A test of one value. Any item that it speaks of is left as a variable. */
export function lowerComparison(query: Operation, scope: Scope): Term {
  const { op, args } = query;
  switch (op) {
    case "is":
    case "lt":
    case "le":
    case "gt":
    case "ge":
      return compare(op === "is" ? "eq" : op, args[0], args[1], scope);
    case "between":
      return between(args, scope);
    case "contains":
    case "startsWith":
    case "endsWith":
      return matches(query, scope);
    case "missing":
      return isMissing(args[0], scope);
    case "present":
      return call("not", isMissing(args[0], scope));
    default:
      return refuse(`"${op}" is not a test.`);
  }
}

/** A test of the current row or group. */
export function lowerTest(query: Query, scope: Scope): Term {
  if (query.kind !== "operation") return refuse("A test is needed here.");
  const { op, args } = query;
  if (op === "and" || op === "or" || op === "not") return call(op, ...args.map((arg) => lowerTest(arg, scope)));
  if (op === "isNot") return differs(args[0], args[1], scope);
  if (op === "next" || op === "previous" || op === "after" || op === "before") return rowOrder(query, scope);
  const test = lowerComparison(query, scope);
  const list = scope.ofGroup || hasAggregate(query) ? undefined : itemsIn(query, scope);
  return list ? somePass({ set: list, loop: "item" }, test) : test;
}
