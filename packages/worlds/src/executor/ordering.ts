import { type Indices, pickInts, sequence } from "./indices.js";
import { keysOf } from "./keys.js";
import { gatherOrMissing, type Numbers, numbers, texts, type Vector } from "./vectors.js";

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

/** Below this many values, comparing them costs less than counting their digits. */
const FEW = 48;
const DIGIT_BITS = 11;

/** Each value's nearest 32-bit float, as bits that order as the values do when read without a sign. NaN is last. */
function roughKeys(values: Float64Array): Int32Array {
  const floats = new Float32Array(values.length);
  const keys = new Int32Array(floats.buffer);
  for (let i = 0; i < values.length; i++) {
    floats[i] = Math.fround(values[i]) + 0;
    keys[i] = Number.isNaN(values[i]) ? -1 : keys[i] ^ ((keys[i] >> 31) | (1 << 31));
  }
  return keys;
}

/** One stable pass of a radix sort, which moves the keys along with their positions. */
function sortByDigit(keys: Int32Array, order: Indices, shift: number): [Int32Array, Indices] {
  const mask = (1 << DIGIT_BITS) - 1;
  const next = new Int32Array(mask + 2);
  for (let i = 0; i < keys.length; i++) next[((keys[i] >>> shift) & mask) + 1]++;
  if (next.includes(keys.length)) return [keys, order];
  for (let digit = 0; digit < mask; digit++) next[digit + 1] += next[digit];
  const [movedKeys, moved] = [new Int32Array(keys.length), new Int32Array(keys.length)];
  for (let i = 0; i < keys.length; i++) {
    const at = next[(keys[i] >>> shift) & mask]++;
    movedKeys[at] = keys[i];
    moved[at] = order[i];
  }
  return [movedKeys, moved];
}

/** The positions from least to greatest value: stable, with NaN last. */
export function ascending(values: Float64Array): Indices {
  const compare = (a: number, b: number): number =>
    values[a] - values[b] || +Number.isNaN(values[a]) - +Number.isNaN(values[b]) || a - b;
  let order = sequence(values.length);
  if (values.length < FEW) return order.sort(compare);
  let keys = roughKeys(values);
  for (let shift = 0; shift < 32; shift += DIGIT_BITS) [keys, order] = sortByDigit(keys, order, shift);
  // Values too close for 32 bits to tell apart now lie together, and are compared in full.
  for (let start = 0, end = 1; start < keys.length; start = end++) {
    let sorted = true;
    for (; end < keys.length && keys[end] === keys[start]; end++)
      sorted &&= !(values[order[end]] < values[order[end - 1]]);
    if (!sorted) order.subarray(start, end).sort(compare);
  }
  return order;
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
