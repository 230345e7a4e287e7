import { unitNamed } from "@denotate/english";
import { isoDay } from "@denotate/english/internal";
import {
  apply,
  call,
  constant,
  dateLiteral,
  numberLiteral,
  type Term,
  textLiteral,
  timeLiteral,
  truthLiteral,
} from "@denotate/logic";
import { factsOf } from "../column-facts.js";
import { type Name, type Operation, QUERY_RULES, type Query, type Said } from "../grammar.js";
import { lowerAggregate } from "./aggregates.js";
import { oneValue } from "./nested.js";
import { aligned, datePart, measured, number, numberIn, numeric } from "./readings.js";
import { amountSaid } from "./said.js";
import { current, refuse } from "./terms.js";
import { isNested, isPlain, type Scope, titleOf, type Value } from "./value.js";

function saidValue(said: Said): Value {
  if (said.kind === "number") return number(numberLiteral(said.value));
  if (said.kind === "text") return { term: textLiteral(said.value), kind: "text" };
  if (said.kind === "truth") return { term: truthLiteral(said.value), kind: "truth" };
  const period = said.value;
  if (period.kind === "clock") return { term: timeLiteral(period.time), kind: "time" };
  if (period.kind === "range") return { term: dateLiteral(period.since), kind: "date" };
  const { year = refuse("This date needs a year."), quarter, month, day = 1 } = period;
  if (!quarter && !month) return number(numberLiteral(year));
  return { term: dateLiteral(isoDay(year, month ?? 3 * (quarter as number) - 2, day)), kind: "date" };
}

function namedValue(name: Name, { lowering, rows }: Scope): Value {
  const { table, column } = lowering.names.get(name);
  const row = rows.get(table) ?? refuse(`There is no row of ${table.data.name} here.`);
  if (column === undefined) return { term: row, kind: "row", table };
  const { data } = column;
  const isSeason = data.kind === "text" && factsOf(data).seasonStart !== undefined;
  const place = isSeason ? call("rowNumber", row) : undefined;
  return { term: apply(constant(column.name), [row]), kind: data.kind, column, place };
}

export function positionOf({ root, rows }: Scope): Term {
  return call("rowNumber", (root && rows.get(root)) ?? refuse("There are no rows to have an order."));
}

export function textValue(query: Query, scope: Scope): Value {
  const value = lowerValue(query, scope);
  return value.kind === "text" ? value : refuse(`${titleOf(value)} is not text.`);
}

/** One side of a sum or a product. */
function operand(query: Query, scope: Scope): Value {
  const said = query.kind === "text" ? (amountSaid(query.value) ?? query) : query;
  return measured(lowerValue(said, scope));
}

/** A step back of this many milliseconds, among steps forward, is more likely a step over midnight. */
const OVERNIGHT = 6 * 3_600_000;
const ENDING = /^(?:end|finish|stop|clos|arriv|wake|until)/;

/** Whether two columns of times are far apart in some row, in the opposite of their usual order. */
function crossesMidnight(first: Value, second: Value): boolean {
  const [a, b] = [first, second].map(({ column }) => (column?.data.kind === "time" ? column.data.values : undefined));
  if (a === undefined || b?.length !== a.length) return false;
  const steps = a.map((time, row) => time - b[row]);
  const [isLater, isEarlier] = [first, second].map(({ column }) =>
    column?.profile.words.some((word) => ENDING.test(word)),
  );
  const mostlyLater = steps.reduce((sum, step) => sum + (Math.sign(step) || 0), 0) > 0;
  const usual = (isLater === isEarlier ? mostlyLater : isLater) ? 1 : -1;
  return steps.some((step) => step * usual < -OVERNIGHT);
}

/** The first less the second. */
function difference(first: Value, second: Value): Value {
  const [left, right] = aligned(first, second);
  if (left.kind === "date") return { ...number(call("daysBetween", right.term, left.term)), unit: unitNamed("day") };
  if (left.kind === "time") {
    if (crossesMidnight(left, right))
      refuse(`Midnight seems to fall between ${titleOf(right)} and ${titleOf(left)} in some rows.`);
    return { ...number(call("minutesBetween", right.term, left.term)), unit: unitNamed("minute") };
  }
  const term = call("subtract", numeric(left).term, right.term);
  return { ...number(term), column: left.column ?? right.column, unit: left.unit };
}

function arithmetic({ op, args }: Operation, scope: Scope): Value {
  const [left, right] = args.map((arg) => operand(arg, scope));
  if (op === "subtract") return difference(left, right);
  if (op === "gap") {
    const signed = difference(left, right);
    return { ...signed, term: call("abs", signed.term) };
  }
  const [a, b] = [numeric(left), numeric(right)];
  const percent = (part: Term, whole: Term): Value =>
    number(call("multiply", numberLiteral(100), call("divide", part, whole)));
  if (op === "add") return { ...number(call(op, a.term, aligned(a, b)[1].term)), column: a.column ?? b.column };
  if (op === "percentOf") return percent(a.term, b.term);
  if (op === "percentChange") return percent(difference(b, a).term, aligned(b, a)[1].term);
  // "20% of the price" multiplies by a fifth.
  const [first, second] = [a, b].map(({ term }, i) => {
    const arg = args[i];
    return arg.kind === "number" && arg.unit === "%" ? numberLiteral(arg.value / 100) : term;
  });
  return number(call(op === "multiply" ? op : "divide", first, second));
}

function operationValue(query: Operation, scope: Scope): Value {
  const { op, args } = query;
  switch (op) {
    case "position":
      return number(positionOf(scope));
    case "length":
      return number(call("textLength", textValue(args[0], scope).term));
    case "firstNumber": {
      const value = lowerValue(args[0], scope);
      return value.kind === "text" ? numberIn(value, 1) : numeric(value);
    }
    case "secondNumber":
      return number(numberIn(textValue(args[0], scope), 2).term);
    case "item":
      return { term: current("item"), kind: "text", column: textValue(args[0], scope).column, isItem: true };
    case "itemCount":
      return number(call("count", call("itemsOf", textValue(args[0], scope).term)));
    case "either":
      return refuse('"either" belongs on the right of "is" or "isNot".');
    default:
      return args.length === 2 ? arithmetic(query, scope) : datePart(op, lowerValue(args[0], scope));
  }
}

/** A value of the current row or group. */
export function lowerValue(query: Query, scope: Scope): Value {
  if (scope.ofGroup && isPlain(query)) return scope.ofGroup(lowerValue(query, { ...scope, ofGroup: undefined }));
  if (query.kind === "column" || query.kind === "table") return namedValue(query, scope);
  if (query.kind !== "operation") return saidValue(query as Said);
  if (isNested(query)) return oneValue(query, scope.lowering);
  const { gives } = QUERY_RULES[query.op];
  if (gives === "aggregate") return lowerAggregate(query, scope);
  return gives === "value" ? operationValue(query, scope) : refuse(`"${query.op}" gives no value.`);
}
