import type { OperatorName } from "@denotate/logic";
import { bucket, type Indices, pickFloats, tally } from "./indices.js";
import { ordinals } from "./ordering.js";
import { quotient, roundTo, scaleOf } from "./scalars.js";
import type { Scalars } from "./store.js";
import { gather, gatherOrMissing, type Numbers, numbers, type Vector } from "./vectors.js";

/** One value for each collection, and how many missing values were passed over to get them. */
export interface Aggregate<Value = Vector> {
  readonly value: Value;
  readonly skipped: number;
}

/**
 * Each collection's total and the number of values in it. The rounding error of each addition is added back.
 * With `rows`, a member's value is at its row.
 */
function totals(
  values: Float64Array,
  owners: Indices,
  length: number,
  rows?: Indices,
): { sums: Float64Array; counts: Int32Array } {
  const sums = new Float64Array(length);
  const errors = new Float64Array(length);
  const counts = new Int32Array(length);
  for (let i = 0; i < owners.length; i++) {
    const value = values[rows === undefined ? i : rows[i]];
    if (Number.isNaN(value)) continue;
    const owner = owners[i];
    const before = sums[owner];
    const after = before + value;
    const added = after - before;
    errors[owner] += before - (after - added) + (value - added);
    sums[owner] = after;
    counts[owner]++;
  }
  for (let owner = 0; owner < length; owner++)
    sums[owner] = counts[owner] === 0 ? Number.NaN : sums[owner] + errors[owner];
  return { sums, counts };
}

/** Quickselect: puts the value of the given rank in its place, with none greater before it. */
function placeRank(values: Float64Array, start: number, end: number, rank: number): void {
  let [low, high] = [start, end - 1];
  for (let rounds = 0; low < high; rounds++) {
    if (rounds > 64) return void values.subarray(low, high + 1).sort();
    const pivot = values[(low + high) >>> 1];
    let [i, j] = [low, high];
    while (i <= j) {
      while (values[i] < pivot) i++;
      while (values[j] > pivot) j--;
      if (i > j) break;
      const held = values[i];
      values[i++] = values[j];
      values[j--] = held;
    }
    if (rank <= j) high = j;
    else if (rank >= i) low = i;
    else return;
  }
}

function medians({ values, decimals }: Numbers, owners: Indices, length: number): Aggregate {
  const { starts, order } = length === 1 ? { starts: [0, values.length], order: undefined } : bucket(owners, length);
  const sorted = order === undefined ? values.slice() : pickFloats(values, order);
  const places = decimals === undefined ? undefined : decimals + 1;
  const result = new Float64Array(length).fill(Number.NaN);
  let skipped = 0;
  for (let owner = 0; owner < length; owner++) {
    const start = starts[owner];
    let end = start;
    for (let i = start; i < starts[owner + 1]; i++) if (!Number.isNaN(sorted[i])) sorted[end++] = sorted[i];
    skipped += starts[owner + 1] - end;
    if (end === start) continue;
    const middle = (start + end) >>> 1;
    placeRank(sorted, start, end, middle);
    let below = (end - start) % 2 === 1 ? sorted[middle] : sorted[start];
    for (let i = start; i < middle; i++) if (sorted[i] > below) below = sorted[i];
    result[owner] = roundTo(below / 2 + sorted[middle] / 2, scaleOf(places));
  }
  return { value: numbers(result, "number", places), skipped };
}

function statistic(
  name: OperatorName,
  { values, decimals }: Numbers,
  owners: Indices,
  length: number,
  rows?: Indices,
): Aggregate {
  const { sums, counts } = totals(values, owners, length, rows);
  const scale = scaleOf(decimals);
  let skipped = owners.length;
  for (let owner = 0; owner < length; owner++) {
    skipped -= counts[owner];
    sums[owner] = name === "sum" ? roundTo(sums[owner], scale) : quotient(sums[owner], counts[owner], scale);
  }
  if (name !== "stdev") return { value: numbers(sums, "number", name === "sum" ? decimals : undefined), skipped };
  const means = sums;
  const squares = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) squares[i] = (values[i] - means[owners[i]]) ** 2;
  const spread = (sum: number, owner: number): number =>
    counts[owner] < 2 ? Number.NaN : Math.sqrt(sum / (counts[owner] - 1));
  return { value: numbers(totals(squares, owners, length).sums.map(spread)), skipped };
}

/** For each collection, its least value once multiplied by `sign`, and the first position that has it, or -1. */
function extremes(
  values: Float64Array,
  sign: number,
  owners: Indices,
  length: number,
): Aggregate<{ best: Float64Array; at: Int32Array }> {
  const best = new Float64Array(length).fill(Number.POSITIVE_INFINITY);
  const at = new Int32Array(length).fill(-1);
  let skipped = 0;
  for (let i = 0; i < values.length; i++) {
    const value = sign * values[i];
    if (value < best[owners[i]]) {
      best[owners[i]] = value;
      at[owners[i]] = i;
    } else if (Number.isNaN(value)) skipped++;
  }
  return { value: { best, at }, skipped };
}

/**
 * Sum, mean, median, stdev, min or max of the values that each of `length` collections owns.
 * With `rows`, the vector is a whole column, and a member's value is at its row.
 */
export function aggregate(
  name: OperatorName,
  vector: Vector,
  owners: Indices,
  length: number,
  rows?: Indices,
): Aggregate {
  if (name === "sum" || name === "mean") return statistic(name, vector as Numbers, owners, length, rows);
  const values = rows === undefined ? vector : gather(vector, rows);
  if (name === "median") return medians(values as Numbers, owners, length);
  if (name === "stdev") return statistic(name, values as Numbers, owners, length);
  const { value, skipped } = extremes(ordinals(values), name === "min" ? 1 : -1, owners, length);
  return { value: gatherOrMissing(values as Scalars, value.at), skipped };
}

/** The positions of every member that has its collection's least value, or with a `sign` of -1 its greatest. */
export function winners(vector: Vector, sign: number, owners: Indices, length: number): Aggregate<Indices> {
  const values = ordinals(vector);
  const { value, skipped } = extremes(values, sign, owners, length);
  const { best } = value;
  const found: number[] = [];
  for (let i = 0; i < values.length; i++) if (sign * values[i] === best[owners[i]]) found.push(i);
  return { value: new Int32Array(found), skipped };
}

/** How many members each collection has, apart from those at the `missing` positions. */
export function sizes(owners: Indices, length: number, missing: Indices): Numbers {
  const counts = new Float64Array(tally(owners, length));
  for (const at of missing) counts[owners[at]]--;
  return numbers(counts, "number", 0);
}
