import type { Cell } from "@denotate/core";

export type Row = readonly Cell[];

export interface MatchRules {
  /** One spelling for each value, applied to both sides. */
  readonly canonical: (cell: Cell) => Cell;
  /** How many columns a prediction may have beyond the gold's. */
  readonly extraColumns: number;
  /** A rank for each gold row. Rows must come in rank order, but may swap within a rank. Absent: any order. */
  readonly ranks?: readonly number[];
}

/** Bounds the search among look-alike columns, which is otherwise factorial. */
const MAX_CHOICES = 10_000;

function sameCell(predicted: Cell, gold: Cell): boolean {
  if (predicted === gold) return true;
  if (typeof predicted !== "number" || typeof gold !== "number") return false;
  return !Number.isInteger(gold) && Math.abs(predicted - gold) <= 1e-6 * Math.abs(gold);
}

/** Removes the noise of floating-point sums, so that equal values sort together. */
function denoise(cell: Cell): Cell {
  return typeof cell === "number" && !Number.isInteger(cell) ? Number(cell.toPrecision(12)) : cell;
}

function compareRows(left: Row, right: Row): number {
  for (let i = 0; i < left.length; i++) {
    const [a, b] = [left[i], right[i]];
    if (a === b) continue;
    if (typeof a !== typeof b) return typeof a < typeof b ? -1 : 1;
    return (a as string) < (b as string) ? -1 : 1;
  }
  return 0;
}

/** Whether some choice of the predicted columns, in any order, gives the gold rows, duplicates and all. */
export function matchRows(predicted: readonly Row[], gold: readonly Row[], rules: MatchRules): boolean {
  if (predicted.length !== gold.length) return false;
  if (gold.length === 0) return true;
  const [width, goldWidth] = [predicted[0].length, gold[0].length];
  if (width < goldWidth || width > goldWidth + rules.extraColumns) return false;

  const [ours, theirs] = [predicted, gold].map((rows) =>
    rows.map((row) => row.map((cell) => denoise(rules.canonical(cell)))),
  );
  const project = (rows: readonly Row[], columns: readonly number[]): Row[] =>
    rows.map((row, i) => [rules.ranks?.[i] ?? 0, ...columns.map((column) => row[column])]).sort(compareRows);
  const agree = (chosen: readonly number[]): boolean => {
    const expected = project(theirs, [...chosen.keys()]);
    return project(ours, chosen).every((row, i) => row.every((cell, j) => sameCell(cell, expected[i][j])));
  };

  let choices = 0;
  const extend = (chosen: readonly number[]): boolean => {
    if (chosen.length === goldWidth) return true;
    for (let column = 0; column < width && choices++ < MAX_CHOICES; column++) {
      if (!chosen.includes(column) && agree([...chosen, column]) && extend([...chosen, column])) return true;
    }
    return false;
  };
  return extend([]);
}

/** An ISO date or time in its shortest spelling: `2021-03-01 00:00:00.000` is `2021-03-01`. Other text is kept. */
export function shortIso(text: string): string {
  const match = /^(?:(\d{4}-\d\d-\d\d)[T ])?(\d\d?:\d\d)(:\d\d)?(\.\d+)?Z?$/.exec(text);
  if (!match) return text;
  const [, date, minutes, seconds = ":00", fraction = ""] = match;
  const time = minutes.padStart(5, "0") + (seconds + fraction.replace(/\.?0*$/, "")).replace(/^:00$/, "");
  return date === undefined ? time : time === "00:00" ? date : `${date}T${time}`;
}

/** A share in percent, to two places; 0 of 0 is 0. */
export function percent(part: number, whole: number): number {
  return whole === 0 ? 0 : Math.round((10_000 * part) / whole) / 100;
}

export function percentRight(marks: readonly { readonly right?: boolean | null }[]): number {
  return percent(marks.filter(({ right }) => right).length, marks.length);
}
