import { convert, fold, isoDay, tidy, unitNamed } from "@denotate/english";
import { call, dateLiteral, numberLiteral, type Term, textLiteral, timeLiteral } from "@denotate/logic";
import { GUESS } from "../linking/proposal.js";
import type { Comparison, Value } from "../sketch.js";
import { holdsNumber } from "./implied.js";
import { allOf, anyOf, type Operand } from "./operands.js";
import type { Resolution } from "./resolution.js";

/** A comparison with a written value. */
export interface Compared {
  readonly term: Term;
  /** For equality, what tells this value from its alternatives: the city for "Pune", the month for "March". */
  readonly key?: Operand;
  /** The value lies outside the data. */
  readonly absent?: string;
}

type Calendar = Extract<Value, readonly ["calendar", ...number[]]>;

/** The number in the column's own unit and scale: 6 kg is 6000 in grams, and 75% is 0.75 in a column of fractions. */
export function inUnitsOf({ column }: Operand, value: number, symbol: string, resolution: Resolution): number {
  const unit = unitNamed(symbol);
  if (column === undefined) return value;
  const { unit: own, fraction, scale, money, max, head } = column.profile;
  const header = column.phrases[0];
  if (fraction && (unit?.dimension === "percent" || (unit === undefined && own !== undefined && value > 1)))
    return tidy(value / 100);
  if (unit !== undefined && own !== undefined) {
    return tidy(
      (convert(value, unit, own) ??
        resolution.reject(`${header} is in ${own.symbol}, which cannot be compared with ${symbol}.`)) / scale,
    );
  }
  if (unit !== undefined && !(unit.dimension === "money" && money) && !(head === "age" && symbol === "year")) {
    if (money || column.profile.role !== "measure") resolution.reject();
    // Values around 1 may be fractions or percentage points.
    if (unit.dimension === "percent" && max < 10) resolution.charge(0, GUESS);
    const named = unitNamed(head);
    if (named !== undefined) return convert(value, unit, named) ?? resolution.reject();
    resolution.charge(
      unit.dimension === "percent" ? 0.2 : 0.6,
      0.2,
      `${header} has no unit; it was taken to be in ${symbol}.`,
    );
  }
  // "over 2 million" and "over 2" are the same in a column of millions.
  return scale > 1 && Math.abs(value) >= Math.min(scale, 10 * max) ? tidy(value / scale) : value;
}

function dayBounds(
  value: Calendar | Extract<Value, readonly ["range", string, string]>,
): [since: string, until: string] {
  if (value[0] === "range") return [value[1], value[2]];
  const [, year, quarter, month, day] = value;
  if (day > 0) return [isoDay(year, month, day), isoDay(year, month, day + 1)];
  const [first, length] = month > 0 ? [month, 1] : quarter > 0 ? [3 * quarter - 2, 3] : [1, 12];
  return [isoDay(year, first, 1), isoDay(year, first + length, 1)];
}

function partOf(
  operand: Operand,
  operator: "yearOf" | "quarterOf" | "monthOf" | "calendarMonth" | "calendarQuarter" | "calendarDay",
): Operand {
  const kind = operator.endsWith("Of") ? "number" : operator === "calendarDay" ? "date" : "text";
  return { term: call(operator, operand.term), kind, role: "time", additive: false };
}

function compareDates(comparison: Comparison, operand: Operand, value: Value, resolution: Resolution): Compared {
  const { min = NaN, max = NaN, hasClock = true } = operand.column?.profile ?? {};
  if (value[0] !== "calendar" && value[0] !== "range") return resolution.reject();
  let period = value;
  if (period[0] === "calendar" && period[1] === 0) {
    const [, , quarter, month, day] = period;
    const key = partOf(operand, month > 0 ? "monthOf" : "quarterOf");
    if (day === 0) return { term: call(comparison, key.term, numberLiteral(month || quarter)), key };
    const year = new Date(min).getUTCFullYear();
    if (year !== new Date(max).getUTCFullYear()) {
      if (comparison !== "eq")
        resolution.reject("The dates span several years, so the question needs to say which year it means.");
      return {
        term: allOf([
          call("eq", key.term, numberLiteral(month)),
          call("eq", call("dayOf", operand.term), numberLiteral(day)),
        ]),
      };
    }
    period = ["calendar", year, 0, month, day];
  }

  const [since, until] = dayBounds(period);
  const outside = comparison === "eq" && (Date.parse(until) <= min || Date.parse(since) > max);
  const absent = outside
    ? `${operand.column?.phrases[0]} runs from ${[min, max].map((time) => new Date(time).toISOString().slice(0, 10)).join(" to ")}.`
    : undefined;
  const [, year, quarter, month, day] = period[0] === "calendar" ? period : [0, 0, 0, 0, 0];
  if (year > 0 && quarter + month === 0) {
    const key = partOf(operand, "yearOf");
    return { term: call(comparison, key.term, numberLiteral(year)), key, absent };
  }
  const key =
    day > 0
      ? hasClock
        ? partOf(operand, "calendarDay")
        : operand
      : year > 0
        ? partOf(operand, month > 0 ? "calendarMonth" : "calendarQuarter")
        : undefined;
  if (day > 0 && !hasClock) return { term: call(comparison, operand.term, dateLiteral(since)), key, absent };
  const from = (iso: string): Term => call("ge", operand.term, dateLiteral(iso));
  const before = (iso: string): Term => call("lt", operand.term, dateLiteral(iso));
  const terms = {
    eq: [from(since), before(until)],
    lt: [before(since)],
    le: [before(until)],
    gt: [from(until)],
    ge: [from(since)],
  };
  return { term: allOf(terms[comparison]), key, absent };
}

function compareNumbers(comparison: Comparison, operand: Operand, value: Value, resolution: Resolution): Compared {
  const { column, role } = operand;
  if (
    value[0] === "range" &&
    role === "time" &&
    comparison === "eq" &&
    value.slice(1).every((iso) => iso.endsWith("-01-01"))
  ) {
    const [since, until] = [value[1], value[2]].map((iso) => numberLiteral(Number(iso.slice(0, 4))));
    return { term: allOf([call("ge", operand.term, since), call("lt", operand.term, until)]) };
  }
  if (value[0] === "calendar") {
    const parts = { year: value[1], quarter: value[2], month: value[3], day: value[4] };
    const given = Object.entries(parts).filter(([, number]) => number > 0);
    const fits =
      given.length === 1 && (given[0][0] === "year" ? role === "time" : column?.profile.head === given[0][0]);
    return fits ? compareNumbers(comparison, operand, ["amount", given[0][1], ""], resolution) : resolution.reject();
  }
  if (value[0] !== "amount" || (value[2] !== "" && role === "time")) return resolution.reject();
  const number = inUnitsOf(operand, value[1], value[2], resolution);
  const term = call(comparison, operand.term, numberLiteral(number));
  if (comparison !== "eq") {
    if (role === "identifier") resolution.charge(0.5, 0.3);
    // "Wards with over 300 trees" is not about ward numbers, if none is near 300.
    const { min = NaN, max = NaN } = column?.profile ?? {};
    if (role !== "measure" && (number > 2 * max || number < min / 2)) resolution.charge(1.5, GUESS);
    else if (number > max || number < min) resolution.charge(0.3);
    // A bound far beyond every value was probably meant for another column, or in another unit.
    if (role === "measure" && number > 50 * Math.abs(max)) resolution.charge(0.5, GUESS);
    return { term };
  }
  if (column === undefined || holdsNumber(column, number)) return { term, key: operand };
  if (role === "identifier") resolution.reject(`No row has ${number} as its ${column.phrases[0]}.`);
  // "sales 2019" is about the year, unless some sale really is 2019.
  if (role === "measure") resolution.charge(number >= 1900 && number <= 2100 ? 2.5 : 0.3);
  return { term, key: operand, absent: `No row has ${number} as its ${column.phrases[0]}.` };
}

/** The cells of a text column that are written this way, in any letter case. */
function cellsSpelled(text: string, { column }: Operand, resolution: Resolution): readonly string[] {
  if (column === undefined) return /day$/.test(text) ? [text] : resolution.reject();
  const found = resolution.table.values
    .find(text, { typos: false })
    .find(({ columns, match }) => columns[0] === column && match === "whole");
  return found?.values.map(([cell]) => cell) ?? resolution.reject();
}

function compareText(comparison: Comparison, operand: Operand, value: Value, resolution: Resolution): Compared {
  if (comparison !== "eq") resolution.reject();
  const cells =
    value[0] === "cells" && value[1] === operand.column?.name
      ? value[2].slice(1)
      : value[0] === "words" || (value[0] === "amount" && value[2] === "")
        ? cellsSpelled(String(value[1]), operand, resolution)
        : resolution.reject();
  return { term: anyOf(cells.map((cell) => call("eq", operand.term, textLiteral(cell)))), key: operand };
}

/** Compares an operand with a value written in the question, in the operand's own type and unit. */
export function compareWritten(
  comparison: Comparison,
  operand: Operand,
  value: Value,
  resolution: Resolution,
): Compared {
  const flag = operand.column?.profile.flag;
  if (flag !== undefined && value[0] === "words" && comparison === "eq" && operand.role === "flag") {
    const cell = /^(?:yes|y|true|t)$/.test(fold(value[1]))
      ? flag.yes
      : /^(?:no|n|false|f)$/.test(fold(value[1]))
        ? flag.no
        : undefined;
    return { term: call("eq", operand.term, cell ?? resolution.reject()), key: operand };
  }
  if (value[0] === "clock") {
    if (!operand.column?.profile.hasClock) resolution.reject();
    const time = operand.kind === "time" ? operand.term : call("timeOf", operand.term);
    return { term: call(comparison, time, timeLiteral(value[1])) };
  }
  switch (operand.kind) {
    case "date": {
      const isYear =
        value[0] === "amount" && value[2] === "" && Number.isInteger(value[1]) && value[1] >= 1000 && value[1] < 3000;
      return compareDates(comparison, operand, isYear ? ["calendar", value[1], 0, 0, 0] : value, resolution);
    }
    case "number":
      return compareNumbers(comparison, operand, value, resolution);
    case "text":
      return compareText(comparison, operand, value, resolution);
    default:
      return resolution.reject();
  }
}

/** An answer about a value that the data lacks is only a guess, unless the question is whether it is there, or how often. */
export function doubtAbsent(absent: string | undefined, askingWhether: boolean, resolution: Resolution): void {
  if (absent !== undefined) resolution.charge(0, askingWhether ? 0 : GUESS, absent);
}
