import { type Unit, unitNamed } from "@denotate/english";
import { dateIn, numberIn, writtenDate } from "../executor/cell-text.js";
import type { Column, TextColumn } from "../relational/table.js";

export type Reading = "number" | "date" | "text";

/** What a sample of a column's cells shows. */
export interface ColumnFacts {
  /** How a person would order the cells, and reckon with them. */
  readonly reading: Reading;
  readonly hasNumbers: boolean;
  /** Most cells have a year in them. */
  readonly hasYears: boolean;
  readonly hasMonths: boolean;
  /** The cells name months, and nothing more. */
  readonly onlyMonths: boolean;
  /** The cells are names or addresses that happen to have numbers in them. */
  readonly wordy?: boolean;
  /** Which number in a cell counts, if not the first: the total in "70-68=138". */
  readonly nth?: number;
  /** For durations such as "3:45": a typical one, in seconds. */
  readonly seconds?: number;
  /** The units that follow the cells' first numbers, as in "5 kg (11 lb)". */
  readonly units?: readonly Unit[];
  /** For days with no year that follow the order of the rows, as in a season's games: the month that they start in. */
  readonly seasonStart?: number;
}

const SAMPLE_ROWS = 200;
const known = new WeakMap<Column, ColumnFacts>();

/** Cells from evenly spaced rows, in their order. */
function sampleCells({ codes, dictionary }: TextColumn): string[] {
  const cells: string[] = [];
  const step = Math.max(1, codes.length / SAMPLE_ROWS);
  for (let row = 0; row < codes.length; row += step) {
    const code = codes[Math.floor(row)];
    if (code >= 0) cells.push(dictionary[code]);
  }
  return cells.length > 0 ? cells : dictionary.slice(0, SAMPLE_ROWS);
}

function middle(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1];
}

function factsOfNumbers(cells: readonly string[]): Pick<ColumnFacts, "wordy" | "nth" | "seconds" | "units"> {
  const isMost = (some: readonly unknown[]): boolean => 2 * some.length > cells.length;
  const sums = cells.filter((cell) => /^\d+(?:[-–+]\d+)+ ?= ?\d+/.test(cell));
  if (isMost(sums)) return { nth: middle(sums.map((cell) => cell.split("=")[0].split(/[-–+]/).length + 1)) };
  const durations = cells.filter((cell) => /^\d+:\d\d(?![\d:]* ?[ap]\.?m\b)/i.test(cell));
  if (isMost(durations)) return { seconds: middle(durations.map((cell) => numberIn(cell) ?? 0)) };
  const words = new Set(cells.map((cell) => cell.match(/\p{L}{3,}/gu)?.join()));
  const units = cells.flatMap((cell) => unitNamed(/^\D*[\d.,]+\s?(\p{L}+)/u.exec(cell)?.[1] ?? "") ?? []);
  return { wordy: words.size > 3 && isMost([...words]), units: isMost(units) ? [...new Set(units)] : undefined };
}

function factsOfText(column: TextColumn): ColumnFacts {
  // Dashes and question marks stand for nothing, so they do not count against a reading.
  const cells = sampleCells(column).filter((cell) => /[\p{L}\p{N}]/u.test(cell));
  const isMost = (some: readonly unknown[]): boolean => some.length > 0 && 2 * some.length >= cells.length;
  const dates = cells.flatMap((cell) => writtenDate(cell) ?? []);
  const numbered = cells.filter((cell) => numberIn(cell) !== undefined);
  const hasYears = isMost(dates.filter(({ year }) => year !== undefined));
  const hasMonths = isMost(dates.filter(({ month }) => month !== undefined));
  const reading = hasMonths ? "date" : isMost(numbered) ? "number" : "text";
  const onlyMonths = hasMonths && numbered.length === 0;
  const facts = { reading, hasNumbers: numbered.length > 0, hasYears, hasMonths, onlyMonths } as const;
  if (reading === "number") return { ...facts, ...factsOfNumbers(numbered) };
  if (!hasMonths || hasYears || onlyMonths) return facts;
  const days = cells.flatMap((cell) => dateIn(cell) ?? []);
  const setbacks = days.filter((day, i) => day < days[i - 1]).length;
  return setbacks <= 1 + days.length / 20 ? { ...facts, seasonStart: dates[0].month } : facts;
}

export function factsOf(column: Column): ColumnFacts {
  let facts = known.get(column);
  if (facts !== undefined) return facts;
  if (column.kind === "text") facts = factsOfText(column);
  else {
    const isDate = column.kind === "date";
    const reading = isDate || column.kind === "time" ? "date" : column.kind === "number" ? "number" : "text";
    facts = { reading, hasNumbers: reading === "number", hasYears: isDate, hasMonths: isDate, onlyMonths: false };
  }
  known.set(column, facts);
  return facts;
}

/** How order and arithmetic read a column. Text is read by the dates or numbers in it, if most cells have one. */
export function readingOf(column: Column | { readonly data: Column }): Reading {
  return factsOf("data" in column ? column.data : column).reading;
}
