import type { OperatorName } from "@denotate/logic";
import { DAY, monthText } from "./cells.js";
import { needsDays } from "./failure.js";
import { rangeOf } from "./indices.js";
import { isLasting, keysOf, lasting } from "./keys.js";
import { encodeTexts, gatherOrMissing, type Numbers, numbers, type Texts, type Vector } from "./vectors.js";

/** Whole numbers up to here are exact, with room for the error of the operation that made them. */
const EXACT = 2 ** 50;

/** The nearest number with the decimal places that `scale`, a power of ten, stands for. */
export function roundTo(value: number, scale: number): number {
  const scaled = value * scale;
  return Math.abs(scaled) < EXACT ? Math.round(scaled) / scale : value;
}

/** The quotient of two numbers with those decimal places, with only the one rounding of the division itself. */
export function quotient(dividend: number, divisor: number, scale: number): number {
  const [top, bottom] = [dividend * scale, divisor * scale];
  return Math.abs(top) < EXACT && Math.abs(bottom) < EXACT ? Math.round(top) / Math.round(bottom) : dividend / divisor;
}

/** Ten to the power of the decimal places, or NaN, which rounds nothing, if they are not known. */
export function scaleOf(decimals: number | undefined): number {
  return decimals === undefined ? Number.NaN : 10 ** decimals;
}

/** Either side may hold one value that stands for all `length` cases. */
export function arithmetic(name: OperatorName, left: Numbers, right: Numbers, length: number): Numbers {
  const [a, b] = [left.values, right.values];
  const [maskA, maskB] = [a.length === length ? -1 : 0, b.length === length ? -1 : 0];
  const [placesA, placesB] = [left.decimals ?? Number.NaN, right.decimals ?? Number.NaN];
  const places = name === "multiply" ? placesA + placesB : Math.max(placesA, placesB);
  const decimals = places <= 15 && name !== "daysBetween" && name !== "minutesBetween" ? places : undefined;
  const scale = scaleOf(decimals);
  const values = new Float64Array(length);
  if (name === "multiply") {
    for (let i = 0; i < length; i++) values[i] = roundTo(a[i & maskA] * b[i & maskB], scale);
  } else if (name === "divide") {
    for (let i = 0; i < length; i++) values[i] = quotient(a[i & maskA], b[i & maskB], scale);
  } else if (name === "daysBetween" || name === "minutesBetween") {
    const unit = name === "daysBetween" ? DAY : 60_000;
    for (let i = 0; i < length; i++) values[i] = (b[i & maskB] - a[i & maskA]) / unit;
  } else {
    const sign = name === "add" ? 1 : -1;
    for (let i = 0; i < length; i++) values[i] = roundTo(a[i & maskA] + sign * b[i & maskB], scale);
  }
  for (let i = 0; i < length; i++) if (!Number.isFinite(values[i])) values[i] = Number.NaN;
  return numbers(values, "number", name === "divide" ? undefined : decimals);
}

const WEEKDAYS = ["Sunday", "Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday"];

const quarter = (date: Date): number => Math.floor(date.getUTCMonth() / 3) + 1;

/** The functions of a date that ignore its time of day. */
const OF_DAY: Partial<Record<OperatorName, readonly [Numbers["type"] | "text", (day: Date) => number | string]>> = {
  yearOf: ["number", (day) => day.getUTCFullYear()],
  quarterOf: ["number", quarter],
  monthOf: ["number", (day) => day.getUTCMonth() + 1],
  dayOf: ["number", (day) => day.getUTCDate()],
  weekdayOf: ["text", (day) => WEEKDAYS[day.getUTCDay()]],
  calendarQuarter: ["text", (day) => `${day.toISOString().slice(0, -20)}-Q${quarter(day)}`],
  calendarMonth: ["text", (day) => monthText(day.getTime())],
  calendarWeek: ["date", (day) => day.getTime() - ((day.getUTCDay() + 6) % 7) * DAY],
  calendarDay: ["date", (day) => day.getTime()],
};

export function isOfDay(name: OperatorName): boolean {
  return name in OF_DAY;
}

/** The distinct days of some dates, and each date's position among them, or -1. */
function daysOf({ values }: Numbers): { days: number[]; codes: Int32Array } {
  const [least, most] = rangeOf(values);
  const first = Math.floor(least / DAY);
  const table = new Int32Array(least <= most ? Math.floor(most / DAY) - first + 1 : 0);
  const days: number[] = [];
  const codes = new Int32Array(values.length);
  for (let i = 0; i < values.length; i++) {
    if (Number.isNaN(values[i])) {
      codes[i] = -1;
      continue;
    }
    const place = (Math.floor(values[i] / DAY) - first) | 0;
    if (table[place] === 0) table[place] = days.push(first + place);
    codes[i] = table[place] - 1;
  }
  return { days, codes };
}

function timeOfDay({ values }: Numbers, unit: number): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++)
    result[i] = Math.floor((values[i] - Math.floor(values[i] / DAY) * DAY) / unit);
  return result;
}

function textLengths(vector: Texts): Vector {
  const { ids, firsts } = keysOf(vector);
  const lengthAt = (at: number): number =>
    vector.codes[at] < 0 ? Number.NaN : [...vector.dictionary[vector.codes[at]]].length;
  return gatherOrMissing(numbers(Float64Array.from(firsts, lengthAt), "number", 0), ids);
}

function computeUnary(name: OperatorName, vector: Vector): Vector {
  if (name === "textLength") return textLengths(vector as Texts);
  const argument = vector as Numbers;
  if (argument.type === "month" && /^(?:dayOf|weekdayOf|calendarWeek|calendarDay)$/.test(name)) throw needsDays();
  const ofDay = OF_DAY[name];
  if (ofDay !== undefined) {
    const [type, compute] = ofDay;
    const { days, codes } = daysOf(argument);
    const results = days.map((day) => compute(new Date(day * DAY)));
    return gatherOrMissing(
      type === "text" ? encodeTexts(results as string[]) : numbers(new Float64Array(results as number[]), type, 0),
      codes,
    );
  }
  if (name === "hourOf") return numbers(timeOfDay(argument, 3_600_000), "number", 0);
  if (name === "timeOf") return numbers(timeOfDay(argument, 1), "time");
  return numbers(argument.values.map(Math.abs), "number", argument.decimals);
}

const derivedColumns = new WeakMap<Vector, Map<OperatorName, Vector>>();

/** A built-in function of one value. That of a whole column, such as its years, is kept for the next question. */
export function unary(name: OperatorName, vector: Vector): Vector {
  if (!isLasting(vector)) return computeUnary(name, vector);
  const derived = derivedColumns.get(vector) ?? new Map<OperatorName, Vector>();
  const result = derived.get(name) ?? lasting(computeUnary(name, vector));
  derivedColumns.set(vector, derived.set(name, result));
  return result;
}
