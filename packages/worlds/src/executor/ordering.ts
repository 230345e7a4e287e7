import { bucket, type Indices, pickInts } from "./indices.js";
import { keysOf } from "./keys.js";
import { gather, gatherOrMissing, type Numbers, numbers, texts, type Vector } from "./vectors.js";

/** Numbers that order as the values do, with NaN for a missing one. */
export function ordinals(vector: Vector): Float64Array {
  if (vector.kind === "numbers") return vector.values;
  if (vector.kind === "entities") return new Float64Array(vector.codes);
  const { ids, firsts, find } = keysOf(vector);
  if (vector.kind !== "texts") return new Float64Array(ids);
  const { codes, dictionary } = vector;
  const used = Array.from(pickInts(codes, firsts)).filter((code) => code >= 0);
  used.sort((left, right) => (dictionary[left] < dictionary[right] ? -1 : 1));
  const ranks = new Float64Array(firsts.length).fill(Number.NaN);
  find(texts(new Int32Array(used), dictionary)).forEach((id, rank) => {
    ranks[id] = rank;
  });
  return (gatherOrMissing(numbers(ranks), ids) as Numbers).values;
}

export function negated(values: Float64Array): Float64Array {
  const result = new Float64Array(values.length);
  for (let i = 0; i < values.length; i++) result[i] = -values[i];
  return result;
}

/** The positions from least to greatest value: stable, with NaN last. Only the distinct values are compared. */
export function ascending(values: Float64Array): Indices {
  const vector = numbers(values);
  const { ids, firsts, find } = keysOf(vector);
  const sorted = find(numbers((gather(vector, firsts) as Numbers).values.sort()));
  const ranks = new Int32Array(sorted.length);
  for (let rank = 0; rank < sorted.length; rank++) ranks[sorted[rank]] = rank;
  return bucket(pickInts(ranks, ids), ranks.length).order;
}

/** The positions of values that are among the `count` least once multiplied by `sign`, ties included; and a few more. */
export function contenders(values: Float64Array, sign: number, count: number): Indices | undefined {
  // The best so far are cut back whenever their buffer fills, and from then on most values fail one comparison.
  const best = new Float64Array(2 * count + 14);
  let held = 0;
  let bar = Number.POSITIVE_INFINITY;
  for (let i = 0; i < values.length; i++) {
    if (!(sign * values[i] < bar)) continue;
    best[held++] = sign * values[i];
    if (held < best.length) continue;
    bar = best.sort()[count - 1];
    held = count;
  }
  if (bar === Number.POSITIVE_INFINITY) return undefined;
  const kept: number[] = [];
  for (let i = 0; i < values.length; i++) if (sign * values[i] <= bar) kept.push(i);
  return new Int32Array(kept);
}
