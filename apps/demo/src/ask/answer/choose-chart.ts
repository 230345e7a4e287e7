import type { Cell } from "@denotate/core";
import { isAmount, showCell } from "../format.js";
import type { Field, Preview, Result } from "../protocol.js";

export interface Series {
  readonly name: string;
  /** One for each label. Null leaves a gap. */
  readonly values: readonly (number | null)[];
}

export interface SeriesChart {
  readonly kind: "bars" | "lines";
  readonly labels: readonly string[];
  /** For lines, where each label lies in time. */
  readonly places: readonly number[];
  readonly series: readonly Series[];
  readonly measure: Field;
}

export interface ScatterChart {
  readonly kind: "scatter";
  readonly points: readonly (readonly [number, number])[];
  readonly across: Field;
  readonly up: Field;
}

export type Chart = SeriesChart | ScatterChart;

type Charted = Preview & Pick<Result, "isSorted">;

const MAX_BARS = 30;
const MAX_SERIES = 6;
const MIN_LINE_POINTS = 4;
const MIN_SCATTER_POINTS = 12;

/** NaN for what is no year, quarter, month or day. */
function placeInTime(cell: Cell, field: Field): number {
  if (typeof cell === "number") return field.standsFor === "time" ? cell : Number.NaN;
  const [, year, quarter] = /^(\d{4})-Q([1-4])$/.exec(String(cell)) ?? [];
  if (year !== undefined) return Number(year) * 4 + Number(quarter);
  return /^\d{4}-\d\d(?:-\d\d(?:T[\d:.]+)?)?$/.test(String(cell))
    ? Date.parse(`${cell}${String(cell).includes("T") ? "Z" : ""}`)
    : Number.NaN;
}

function isMonotonic(values: readonly number[]): boolean {
  const steps = values.slice(1).map((value, at) => value - values[at]);
  return steps.every((step) => step >= 0) || steps.every((step) => step <= 0);
}

/** Rows of a label, perhaps a second label, and an amount. Undefined if a label repeats, since a chart would hide it. */
function seriesChart(
  { fields, rows, isSorted }: Charted,
  labelAt: number,
  seriesAt: number | undefined,
): Chart | undefined {
  const measure = fields.at(-1) as Field;
  const distinct = (at: number): Cell[] => [...new Set(rows.map((row) => row[at]))];
  const names = seriesAt === undefined ? [measure.title] : distinct(seriesAt);
  if (names.length > MAX_SERIES) return undefined;
  const amounts = names.map(() => new Map<Cell, number | null>());
  for (const row of rows) {
    const own = amounts[seriesAt === undefined ? 0 : names.indexOf(row[seriesAt])];
    if (own.has(row[labelAt])) return undefined;
    own.set(row[labelAt], row.at(-1) as number | null);
  }

  const labels = distinct(labelAt);
  const placeOf = (label: Cell): number => placeInTime(label, fields[labelAt]);
  // "The top five months" are a ranking, and no trend.
  const isRanking = isSorted && !isMonotonic(labels.map(placeOf)) && isMonotonic(rows.map((row) => Number(row.at(-1))));
  const isTrend = labels.length >= MIN_LINE_POINTS && !labels.map(placeOf).some(Number.isNaN) && !isRanking;
  if (isTrend) labels.sort((a, b) => placeOf(a) - placeOf(b));
  else if (labels.length * names.length > MAX_BARS) return undefined;
  else if (!isSorted) {
    // Unless an order was asked for, numbers and dates go in theirs, and names from the longest bar down.
    const total = (label: Cell): number => amounts.reduce((sum, own) => sum + (own.get(label) ?? 0), 0);
    const rank = (label: Cell): number => (typeof label === "number" ? label : placeOf(label));
    labels.sort(labels.map(rank).some(Number.isNaN) ? (a, b) => total(b) - total(a) : (a, b) => rank(a) - rank(b));
  }
  return {
    kind: isTrend ? "lines" : "bars",
    labels: labels.map((label) => showCell(label, fields[labelAt])),
    places: labels.map(placeOf),
    series: names.map((name, at) => ({
      name: seriesAt === undefined ? measure.title : showCell(name, fields[seriesAt]),
      values: labels.map((label) => amounts[at].get(label) ?? null),
    })),
    measure,
  };
}

/** The chart that fits an answer, if one can show all of it. */
export function chooseChart(answer: Charted): Chart | undefined {
  const { fields, rows, rowCount } = answer;
  const isWhole = rows.length === rowCount && rowCount >= 2;
  if (!isWhole || fields.length < 2 || fields.length > 3 || !isAmount(fields.at(-1) as Field)) return undefined;
  // A doubtful cell comes as the text that was written.
  const hasText = fields.some((field, at) => isAmount(field) && rows.some((row) => typeof row[at] === "string"));
  if (hasText || rows.every((row) => row.at(-1) === null)) return undefined;

  if (fields.length === 3) {
    if (isAmount(fields[0]) || isAmount(fields[1])) return undefined;
    const charts = [seriesChart(answer, 0, 1), seriesChart(answer, 1, 0)].filter((chart) => chart !== undefined);
    return charts.find(({ kind }) => kind === "lines") ?? charts[0];
  }
  if (!isAmount(fields[0]) || rowCount < MIN_SCATTER_POINTS) return seriesChart(answer, 0, undefined);
  const points = rows.filter((row) => !row.includes(null)) as [number, number][];
  return points.length === 0 ? undefined : { kind: "scatter", points, across: fields[0], up: fields[1] };
}

/** Round numbers that span some values, about five of them. */
export function ticksFor(values: readonly number[]): number[] {
  const [least, most] = [Math.min(...values), Math.max(...values)];
  const rough = (most - least || Math.abs(most) || 1) / 5;
  const power = 10 ** Math.floor(Math.log10(rough));
  const step = ([1, 2, 5].find((factor) => factor * power >= rough) ?? 10) * power;
  const first = Math.floor(least / step);
  const steps = Math.max(Math.ceil(most / step) - first, 1);
  return Array.from({ length: steps + 1 }, (_, at) => Number(((first + at) * step).toPrecision(15)));
}
