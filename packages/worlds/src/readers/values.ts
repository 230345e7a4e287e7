import { convert, readDates, readNumbers, tokenize, type Unit, unitNamed } from "@denotate/english";
import { isoDay } from "@denotate/english/internal";
import { DenotateError } from "@denotate/logic";
import { dateValue, timeValue } from "../executor/cells.js";
import type { ModelValue } from "../models/spec.js";

/** What was written in one position of a tuple. */
export interface Written {
  readonly text: string;
  /** A "doubtful" date could have its day or its month first. */
  readonly kind: "e" | "text" | "number" | "date" | "time" | "t" | "doubtful";
  readonly value: ModelValue;
  readonly unit?: string;
  /** The other reading of a doubtful date. `value` has the month first. */
  readonly dayFirst?: string;
  /** Which came first, in a date of numerals that can be read only one way. */
  readonly order?: "day" | "month";
}

const PLAIN_NUMBER = /^[+-]?(?:(?:0|[1-9]\d*)(?:\.\d+)?|\.\d+)(?:e[+-]?\d+)?$/i;
const ISO_DATE = /^(\d{4}-\d\d(?:-\d\d(?:[T ]\d\d:\d\d(?::\d\d(?:\.\d+)?)?)?)?)(?:Z|[+-]\d\d:\d\d)?$/;
const NUMERAL_DATE = /^(\d\d?)([/.-])(\d\d?)\2(\d{4})$/;
const DECIMAL_COMMA =
  /^([^\d]{0,2})(\d{1,3}(?:[. \u00a0\u202f]\d{3})+|\d+),(\d\d?|\d{4,}|(?<=^\D*0,|[\d. ]{4},)\d{3})(?![\d,])/;

/** Longer text is a name or a sentence, whatever digits it holds. */
const MAX_VALUE_LENGTH = 40;

export function nameOf(text: string): Written {
  return { text, kind: "e", value: text };
}

export function unitSymbol(spelling: string): string {
  return unitNamed(spelling)?.symbol ?? spelling;
}

function numeralDate(text: string, first: number, second: number, year: string): Written {
  const [monthFirst, dayFirst] = [
    [first, second],
    [second, first],
  ]
    .map((parts) => [year, ...parts.map((part) => String(part).padStart(2, "0"))].join("-"))
    .map((iso) => (Number.isNaN(dateValue(iso)) ? undefined : iso));
  if (monthFirst === undefined)
    return dayFirst === undefined ? nameOf(text) : { text, kind: "date", value: dayFirst, order: "day" };
  if (dayFirst === undefined) return { text, kind: "date", value: monthFirst, order: "month" };
  return first === second
    ? { text, kind: "date", value: monthFirst }
    : { text, kind: "doubtful", value: monthFirst, dayFirst };
}

/** Brings signs, thousands marks and decimal commas to the spelling that English has. */
function plainSpelling(text: string): string {
  return text
    .replace(/^[–−]/, "-")
    .replace(/^\((.*)\)$|^(.*\d)-$/, "-$1$2")
    .replace(/^-([$£€¥₹])/, "$1-")
    .replace(DECIMAL_COMMA, (_, sign, whole, fraction) => `${sign}${whole.replace(/\D/g, "")}.${fraction}`)
    .replace(/(?<![\d.,])\d{1,3}(?:(?:\.\d{3}){2,}(?![\d.])|(?:[ '’]\d{3})+(?!\d))/, (digits) =>
      digits.replace(/\D/g, ""),
    )
    .replace(/^(\d{4})[/.](\d\d?)[/.](\d\d?)$/, "$1-$2-$3");
}

function spelledValue(text: string): Written {
  const plain = plainSpelling(text);
  const tokens = tokenize(plain);
  // The tokenizer passes over dashes and quotation marks, which at either end may change the meaning.
  if (tokens[0]?.start !== 0 || tokens.at(-1)?.end !== plain.length) return nameOf(text);
  const whole = ({ from, to }: { from: number; to: number }): boolean => from === 0 && to === tokens.length;
  const readings = /^\W*0\d/.test(plain)
    ? []
    : readNumbers(tokens).filter((number) => whole(number) && !number.ordinal);
  const number = readings.find(({ unit }) => unit !== undefined) ?? readings[0];
  if (number !== undefined) return { text, kind: "number", value: number.value, unit: number.unit?.symbol };
  for (const { period } of readDates(plain, tokens).filter(whole)) {
    if (period.kind === "clock") return { text, kind: "time", value: period.time };
    if (period.kind === "calendar" && period.year !== undefined && period.month !== undefined) {
      return { text, kind: "date", value: isoDay(period.year, period.month, period.day ?? 1) };
    }
  }
  return nameOf(text);
}

/** Reads `12`, `3.5 km`, `$1,200`, `2021-03-05`, `5 March 2021`, `14:30` and `true`. Anything else is a name. */
export function readValue(text: string): Written {
  if (/^(?:true|false|yes|no)$/i.test(text)) return { text, kind: "t", value: /^[ty]/i.test(text) };
  if (text.length > MAX_VALUE_LENGTH || !/^(?:\P{L}{0,3}|\p{L}+\.? )\d/u.test(text)) return nameOf(text);
  // A numeral too long to hold exactly is an identifier.
  if (/^\d{16}/.test(text) && !Number.isSafeInteger(Number(text))) return nameOf(text);
  if (PLAIN_NUMBER.test(text))
    return Number.isFinite(Number(text)) ? { text, kind: "number", value: Number(text) } : nameOf(text);
  const iso = ISO_DATE.exec(text)?.[1];
  if (iso !== undefined) return Number.isNaN(dateValue(iso)) ? nameOf(text) : { text, kind: "date", value: iso };
  if (!Number.isNaN(timeValue(text))) return { text, kind: "time", value: text };
  const [, first, , second, year] = NUMERAL_DATE.exec(text) ?? [];
  return year === undefined ? spelledValue(text) : numeralDate(text, Number(first), Number(second), year);
}

/** One position of a relation, with one type. */
export interface TypedColumn {
  readonly type: string;
  readonly values: readonly ModelValue[];
}

const KIND_NAMES = { number: "numbers", date: "dates", time: "times", t: "true or false", text: "text", e: "names" };

/** "1,234" and "1.234" mean the opposite once another number in the position has shown a decimal comma. */
function withOneDecimalMark(cells: readonly Written[]): readonly Written[] {
  if (!cells.some(({ text }) => DECIMAL_COMMA.test(text) || /\d\.\d{3}\.\d/.test(text))) return cells;
  return cells.map((cell) => {
    if (!/^\D{0,2}[1-9]\d{0,2}[.,]\d{3}(?![\d.,])/.test(cell.text)) return cell;
    return { ...cell, value: readValue(cell.text.replace(/[.,]/, (mark) => (mark === "," ? "." : ""))).value };
  });
}

function inOneUnit(cells: readonly Written[], refuse: (at: number, problem: string) => never): TypedColumn {
  const { unit } = cells.find((cell) => cell.unit !== undefined) ?? {};
  const values = cells.map((cell, at) => {
    if (cell.unit === unit) return cell.value;
    const [from, to] = [cell.unit, unit].map((symbol) => unitNamed(symbol ?? "")) as (Unit | undefined)[];
    const converted = from && to && convert(cell.value as number, from, to);
    return (
      converted ??
      refuse(
        at,
        cell.unit === undefined ? `has no unit, where others are in ${unit}` : `cannot be converted to ${unit}`,
      )
    );
  });
  return { type: unit === undefined ? "number" : `number[${unit}]`, values };
}

/** Settles the dates whose day and month could be swapped by those that could not. */
function inOneOrder(cells: readonly Written[], refuse: (at: number, problem: string) => never): TypedColumn {
  const orders = new Set(cells.flatMap(({ order }) => order ?? []));
  const values = cells.map(({ kind, value, dayFirst }, at) => {
    if (kind === "doubtful" && orders.size !== 1)
      refuse(at, "could have its day or its month first. Write dates as 2024-03-05");
    return orders.has("day") ? (dayFirst ?? value) : value;
  });
  return { type: "date", values };
}

/**
 * Gives one type to the values in a position. If most are names, all are, so "1984" can be a book among books.
 * Otherwise they must agree, since one stray cell would silently turn quantities into names.
 */
export function typeColumn(relation: string, cells: readonly Written[], placeOf: (at: number) => string): TypedColumn {
  const refuse = (at: number, problem: string): never => {
    throw new DenotateError(
      cells[at].kind === "doubtful" ? "ambiguous" : "input",
      `${placeOf(at)}: ${JSON.stringify(cells[at].text)} in "${relation}" ${problem}.`,
    );
  };
  const kindOf = ({ kind }: Written): keyof typeof KIND_NAMES => (kind === "doubtful" ? "date" : kind);
  const counts = new Map<keyof typeof KIND_NAMES, number>([["e", 0]]);
  for (const cell of cells) counts.set(kindOf(cell), (counts.get(kindOf(cell)) ?? 0) + 1);
  // A bare year among dates is a date.
  const isYear = ({ text }: Written): boolean => counts.has("date") && /^\d{4}$/.test(text);
  if (counts.has("date") && cells.some(isYear)) {
    const dated = cells.map(
      (cell): Written => (isYear(cell) && cell.kind !== "date" ? { ...cell, kind: "date", value: cell.text } : cell),
    );
    if (dated.some((cell, at) => cell !== cells[at])) return typeColumn(relation, dated, placeOf);
  }
  const [kind] = [...counts].reduce((most, next) => (next[1] >= most[1] ? next : most));
  if (kind === "e" || kind === "text") return { type: kind, values: cells.map(({ text }) => text) };
  const stray = cells.findIndex((cell) => kindOf(cell) !== kind);
  if (stray >= 0) refuse(stray, `is not like the others, which are ${KIND_NAMES[kind]}`);
  if (kind === "number") return inOneUnit(withOneDecimalMark(cells), refuse);
  return kind === "date" ? inOneOrder(cells, refuse) : { type: kind, values: cells.map(({ value }) => value) };
}
