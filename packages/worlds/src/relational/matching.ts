import { dateValue, timeValue } from "../executor/cells.js";
import type { Column, NumericColumn, TextColumn } from "./table.js";

/** The row that holds each value of a column, or the first of them. */
interface RowIndex {
  readonly unique: boolean;
  rowOfNumber(value: number, kind: NumericColumn["kind"]): number;
  rowOfText(text: string): number;
}

const PLAIN_NUMBER = /^\s*[-+]?\d+(?:\.\d+)?\s*$/;

/** A text as a column of that kind would store it, or NaN. */
function stored(text: string, kind: NumericColumn["kind"]): number {
  if (kind === "date") return dateValue(text);
  if (kind === "time") return timeValue(text);
  return PLAIN_NUMBER.test(text) ? Number(text) : Number.NaN;
}

/** Maps each text's key to its row, or to -1 if several texts share the key. */
function rowsByKey<Key>(texts: ReadonlyMap<string, number>, keyOf: (text: string) => Key): Map<Key, number> {
  const rows = new Map<Key, number>();
  for (const [text, row] of texts) {
    const key = keyOf(text);
    rows.set(key, rows.has(key) ? -1 : row);
  }
  return rows;
}

const loosely = (text: string): string => text.trim().toLowerCase();

function indexTexts({ dictionary, codes }: TextColumn): RowIndex {
  const exact = new Map<string, number>();
  let present = 0;
  for (let row = codes.length - 1; row >= 0; row--) {
    if (codes[row] < 0) continue;
    present++;
    exact.set(dictionary[codes[row]], row);
  }
  let loose: Map<string, number> | undefined;
  const byKind = new Map<string, Map<number, number>>();
  return {
    unique: exact.size === present,
    rowOfText(text) {
      const row = exact.get(text);
      if (row !== undefined) return row;
      loose ??= rowsByKey(exact, loosely);
      return loose.get(loosely(text)) ?? -1;
    },
    rowOfNumber(value, kind) {
      const rows = byKind.get(kind) ?? rowsByKey(exact, (text) => stored(text, kind));
      byKind.set(kind, rows);
      return rows.get(value) ?? -1;
    },
  };
}

function indexNumbers({ values, kind }: NumericColumn): RowIndex {
  const first = values[0];
  let rowOf: (value: number) => number;
  let unique = true;
  // Most keys count the rows off, and need no table.
  if (Number.isInteger(first) && values.every((value, row) => value === first + row)) {
    rowOf = (value) => (values[value - first] === value ? value - first : -1);
  } else {
    const rows = new Map<number, number>();
    for (let row = 0; row < values.length; row++) {
      if (rows.has(values[row])) unique = false;
      else if (!Number.isNaN(values[row])) rows.set(values[row], row);
    }
    rowOf = (value) => rows.get(value) ?? -1;
  }
  return { unique, rowOfNumber: rowOf, rowOfText: (text) => rowOf(stored(text, kind)) };
}

const indexes = new WeakMap<Column, RowIndex>();

function indexOf(column: Column): RowIndex {
  const index = indexes.get(column) ?? (column.kind === "text" ? indexTexts(column) : indexNumbers(column));
  indexes.set(column, index);
  return index;
}

/** No value occurs twice, so a value picks one row. */
export function isUnique(column: Column): boolean {
  return indexOf(column).unique;
}

/** How the cells of one column find the rows of another. */
export interface Matching {
  /** For each row, the target's row, or -1 if there is none. */
  readonly rows: Int32Array;
  /** How many cells are not missing, and how many of those find a row. */
  readonly present: number;
  readonly found: number;
}

function match(column: Column, target: RowIndex): Matching {
  const rows = new Int32Array(column.kind === "text" ? column.codes.length : column.values.length).fill(-1);
  let [present, found] = [0, 0];
  const byCode = column.kind === "text" ? Int32Array.from(column.dictionary, target.rowOfText) : undefined;
  for (let row = 0; row < rows.length; row++) {
    if (column.kind === "text" ? column.codes[row] < 0 : Number.isNaN(column.values[row])) continue;
    rows[row] =
      column.kind === "text"
        ? (byCode as Int32Array)[column.codes[row]]
        : target.rowOfNumber(column.values[row], column.kind);
    present++;
    if (rows[row] >= 0) found++;
  }
  return { rows, present, found };
}

const matchings = new WeakMap<Column, WeakMap<Column, Matching>>();

/** Equal values match. So do 5 and "5", and texts that differ only in case or in the space around them. */
export function matchRows(column: Column, target: Column): Matching {
  const known = matchings.get(column) ?? new WeakMap<Column, Matching>();
  const matching = known.get(target) ?? match(column, indexOf(target));
  matchings.set(column, known.set(target, matching));
  return matching;
}
