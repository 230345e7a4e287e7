import { type Period, unitNamed } from "@denotate/english";
import { allOf, anyOf, call, numberLiteral, type Term, textLiteral, timeLiteral } from "@denotate/logic";
import { amountIn, comparePeriod, type PeriodTest, type TableSchema, truthNamed } from "@denotate/worlds";
import { GUESS } from "../linking/proposal.js";
import type { Comparison, Value } from "../sketch.js";
import { holdsNumber, isNearYear } from "./implied.js";
import type { Operand } from "./operands.js";
import type { Resolution } from "./resolution.js";

/** A comparison with a written value. */
export interface Compared {
  readonly term: Term;
  /** For equality, what tells this value from its alternatives: the city for "Pune", the month for "March". */
  readonly key?: Operand;
  /** The value lies outside the data. */
  readonly absent?: string;
}

/** The number in the column's own unit and scale, if the column may be in that unit. */
export function inUnitsOf({ column }: Operand, value: number, symbol: string, resolution: Resolution): number {
  if (column === undefined) return value;
  const { unit: own, money, role, max } = column.profile;
  const header = column.phrases[0];
  const amount = amountIn(column.profile, value, symbol);
  if (amount.unit !== undefined) {
    const isPercent = unitNamed(symbol)?.dimension === "percent";
    if (money || role !== "measure") resolution.reject();
    // Values around 1 may be fractions or percentage points.
    if (isPercent && max < 10) resolution.charge(0, GUESS);
    if (amount.unit === "assumed")
      resolution.charge(
        isPercent ? 0.2 : 0.6,
        amount.doubtful ? GUESS : 0.2,
        `${header} has no unit; it was taken to be in ${symbol}.`,
      );
  }
  return (
    amount.value ?? resolution.reject(own && `${header} is in ${own.symbol}, which cannot be compared with ${symbol}.`)
  );
}

function periodOf(value: Value, resolution: Resolution): Exclude<Period, { kind: "clock" }> {
  if (value[0] === "range") return { kind: "range", since: value[1], until: value[2] };
  if (value[0] !== "calendar") return resolution.reject();
  const [, year, quarter, month, day] = value;
  return { kind: "calendar", year, quarter, month, day };
}

function partOf(operand: Operand, part: NonNullable<PeriodTest["part"]>): Operand {
  if (part === "date") return operand;
  const kind = part.endsWith("Of") ? "number" : part === "calendarDay" ? "date" : "text";
  return { term: call(part, operand.term), kind, role: "time", additive: false };
}

function compareDates(comparison: Comparison, operand: Operand, value: Value, resolution: Resolution): Compared {
  const { profile, phrases } = operand.column ?? {};
  const { term, part, outside, lacksYear } = comparePeriod(
    comparison,
    operand.term,
    periodOf(value, resolution),
    profile,
  );
  if (lacksYear) resolution.reject("The dates span several years, so the question needs to say which year it means.");
  // "Orders over 2000" is about an amount, if the dates are nowhere near that year.
  if (value[0] === "calendar" && value[1] > 0 && operand.column && !isNearYear(operand.column, value[1]))
    resolution.charge(value[1] < 1900 ? 3 : 1.2);
  const ends =
    outside && profile && Number.isFinite(profile.min)
      ? [profile.min, profile.max].map((time) => new Date(time).toISOString().slice(0, 10))
      : undefined;
  return {
    term,
    key: part && partOf(operand, part),
    absent: ends && `${phrases?.[0]} runs from ${ends.join(" to ")}.`,
  };
}

/** Whether a number is the code of a row. A round one is not, nor one of those that only count the rows from 1. */
function isRowCode(number: number, { columns }: TableSchema): boolean {
  return (
    number % 50 !== 0 &&
    columns.some(({ profile }, i) => {
      const { role, unique, min } = profile;
      return role === "identifier" && unique && min >= 200 && holdsNumber(columns[i], number);
    })
  );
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
  const { min = NaN, max = NaN } = column?.profile ?? {};
  // "Heavier than 88101" compares with the row of that number.
  if (role === "measure" && value[2] === "" && isRowCode(value[1], resolution.table))
    resolution.charge(number >= min && number <= max ? 1.4 : 2.5);
  if (comparison !== "eq") {
    if (role === "identifier") resolution.charge(0.5, 0.3);
    // "Wards with over 300 trees" is not about ward numbers, if none is near 300.
    if (role !== "measure" && (number > 2 * max || number < min / 2)) resolution.charge(1.5, GUESS);
    else if (number > max || number < min) resolution.charge(0.3);
    // A bound far beyond every value was probably meant for another column, or in another unit.
    if (role === "measure" && number > 50 * Math.abs(max)) resolution.charge(0.5, GUESS);
    return { term };
  }
  if (column === undefined || holdsNumber(column, number)) return { term, key: operand };
  if (role === "identifier") resolution.reject(`No row has ${number} as its ${column.phrases[0]}.`);
  if (role === "time" && !isNearYear(column, number)) resolution.charge(1.5);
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
    const cell = (truthNamed(value[1]) ?? resolution.reject()) ? flag.yes : flag.no;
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
