import { convert } from "@denotate/english";
import { call, numberLiteral, type OperatorName, type Term } from "@denotate/logic";
import { type ColumnFacts, factsOf } from "../column-facts.js";
import type { QueryOperator } from "../grammar.js";
import { refuse } from "./terms.js";
import { titleOf, type Value } from "./value.js";

/** What is known of the cells that a text value comes from. */
export function textFacts({ kind, column }: Value): ColumnFacts | undefined {
  return kind === "text" && column?.data.kind === "text" ? factsOf(column.data) : undefined;
}

export function number(term: Term): Value {
  return { term, kind: "number" };
}

export function numberIn(value: Value, nth = textFacts(value)?.nth ?? 1): Value {
  return { term: call("numberIn", value.term, numberLiteral(nth)), kind: "number", column: value.column };
}

/** The value as a date. Text must have dates or years in it. */
export function dated(value: Value): Value {
  if (value.kind === "date") return value;
  const facts = textFacts(value);
  if (!facts?.hasMonths && !facts?.hasYears) refuse(`There is no date in ${titleOf(value)}.`);
  return { term: call("dateIn", value.term), kind: "date", column: value.column };
}

/** The value as something to reckon with: a number, a date or a time. */
export function measured(value: Value): Value {
  if (value.kind === "number" || value.kind === "date" || value.kind === "time") return value;
  const facts = textFacts(value);
  if (facts?.reading === "date") return dated(value);
  return facts?.hasNumbers ? numberIn(value) : refuse(`There is no number in ${titleOf(value)}.`);
}

export function numeric(value: Value): Value {
  const read = measured(value);
  return read.kind === "number" ? read : refuse(`A ${read.kind} is not a number.`);
}

/** The value as a person would order it. `toList` is for a whole listing, in which names go by the alphabet. */
export function ordered(value: Value, toList = false): Value {
  if (value.kind === "row" || value.kind === "truth") refuse(`There is no order to ${titleOf(value)}.`);
  const facts = textFacts(value);
  if (facts?.seasonStart !== undefined && value.place !== undefined) return number(value.place);
  return facts === undefined || facts.reading === "text" || (toList && facts.wordy) ? value : measured(value);
}

const PARTS: Partial<Record<QueryOperator, readonly [OperatorName, Value["kind"]]>> = {
  year: ["yearOf", "number"],
  quarter: ["quarterOf", "number"],
  month: ["monthOf", "number"],
  day: ["dayOf", "number"],
  weekday: ["weekdayOf", "text"],
  hour: ["hourOf", "number"],
  calendarQuarter: ["calendarQuarter", "text"],
  calendarMonth: ["calendarMonth", "text"],
  calendarWeek: ["calendarWeek", "date"],
  calendarDay: ["calendarDay", "date"],
};

/** Whether the value is already that part of a date, as a column of years or of month names is. */
function isPartAlready(op: QueryOperator, value: Value): boolean {
  const { head, min = NaN, max = NaN, hasClock } = value.column?.profile ?? {};
  if (value.part !== undefined) return value.part.op === op;
  if (value.kind === "number") return op === "year" ? head === op || (min >= 1000 && max < 3000) : head === op;
  if (value.kind === "date") return op === "calendarDay" && hasClock === false;
  const facts = textFacts(value);
  if (facts?.onlyMonths) return op === "month" || op === "calendarMonth";
  return facts?.reading === "text" && (head === op || (op === "weekday" && head === "day"));
}

/** A part of a date, such as its year. */
export function datePart(op: QueryOperator, value: Value): Value {
  if (isPartAlready(op, value)) return value;
  const [name, kind] = PARTS[op] ?? refuse(`"${op}" gives no value.`);
  if (op === "hour" && value.kind === "time") return { term: call(name, value.term), kind, part: { op, of: value } };
  const facts = textFacts(value);
  const needsYear = op !== "quarter" && op !== "month" && op !== "day";
  if (op === "calendarMonth" && facts?.hasMonths && !facts.hasYears) return datePart("month", value);
  if (op === "year" && facts?.reading === "number" && !facts.hasYears) return numberIn(value);
  const isLacking = facts && ((needsYear && !facts.hasYears) || (op !== "year" && !facts.hasMonths));
  if (isLacking || (op === "hour" && value.column?.profile.hasClock === false)) {
    refuse(`There is no ${op} in ${titleOf(value)}.`);
  }
  return { term: call(name, dated(value).term), kind, part: { op, of: value } };
}

/** The second number in the first one's unit, where both come from columns that have one. */
function inUnitOf(model: Value, value: Value): Value {
  const [to, from] = [model, value].map(({ column }) => (column?.data.kind === "number" ? column.profile : undefined));
  if (to?.unit === undefined || from?.unit === undefined || (to.unit === from.unit && to.scale === from.scale)) {
    return value;
  }
  const [zero, one] = [convert(0, from.unit, to.unit), convert(from.scale / to.scale, from.unit, to.unit)];
  if (zero !== 0 || one === undefined) return refuse(`${titleOf(model)} and ${titleOf(value)} are in different units.`);
  return { ...model, term: call("multiply", value.term, numberLiteral(one)) };
}

/** Which of two kinds is read as the other: text as anything, and a date as its year or its time. */
const YIELDING: readonly Value["kind"][] = ["text", "date", "time", "number"];

function asKind(kind: Value["kind"], value: Value): Value {
  if (kind === "date") return dated(value);
  if (kind === "time" && value.kind === "date") return { term: call("timeOf", value.term), kind };
  const read = kind === "number" ? measured(value) : value;
  if (kind === "number" && read.kind === "date") return datePart("year", value);
  return read.kind === kind ? read : refuse(`${titleOf(value)} cannot be compared with a ${kind}.`);
}

/** Two values in one type and unit, so that they can be compared or added. */
export function aligned(left: Value, right: Value): [Value, Value] {
  if (left.kind === right.kind) {
    if (left.table !== right.table) refuse("Rows of different tables are never the same.");
    return [left, left.kind === "number" ? inUnitOf(left, right) : right];
  }
  const yields = YIELDING.indexOf(left.kind) < YIELDING.indexOf(right.kind);
  return yields ? [asKind(right.kind, left), right] : [left, asKind(left.kind, right)];
}
