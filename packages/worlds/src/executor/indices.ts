/** Positions in a vector. Never changed once made, so they are shared freely. */
export type Indices = Int32Array;

/** 0, 1, ... or, with a start, start, start + 1, ... */
export function sequence(length: number, start = 0): Indices {
  const result = new Int32Array(length);
  for (let i = 0; i < length; i++) result[i] = start + i;
  return result;
}

/** Fresh memory costs more than a pass over it, so runs of zeros share one array, which nothing writes to. */
let sharedZeros = new Int32Array(0);

export function zeros(length: number): Indices {
  if (length <= 16) return new Int32Array(length);
  if (length > sharedZeros.length) sharedZeros = new Int32Array(length);
  return sharedZeros.subarray(0, length);
}

export function pickInts(source: Int32Array, pick: Indices): Int32Array {
  const result = new Int32Array(pick.length);
  for (let i = 0; i < pick.length; i++) result[i] = source[pick[i]];
  return result;
}

export function pickFloats(source: Float64Array, pick: Indices): Float64Array {
  const result = new Float64Array(pick.length);
  for (let i = 0; i < pick.length; i++) result[i] = source[pick[i]];
  return result;
}

/** The least and the greatest value that is not missing. */
export function rangeOf(values: Float64Array): [least: number, most: number] {
  let least = Number.POSITIVE_INFINITY;
  let most = Number.NEGATIVE_INFINITY;
  for (let i = 0; i < values.length; i++) {
    if (values[i] < least) least = values[i];
    if (values[i] > most) most = values[i];
  }
  return [least, most];
}

/** The positions of the marks that equal `wanted`, which is 0 or 1. */
export function marked(marks: Uint8Array, wanted: number): Indices {
  const result = new Int32Array(marks.length);
  let count = 0;
  for (let i = 0; i < marks.length; i++) {
    result[count] = i;
    count += 1 ^ marks[i] ^ wanted;
  }
  return result.subarray(0, count);
}

export function marksOf(positions: Indices, length: number): Uint8Array {
  const marks = new Uint8Array(length);
  for (let i = 0; i < positions.length; i++) marks[positions[i]] = 1;
  return marks;
}

export function complement(positions: Indices, length: number): Indices {
  return marked(marksOf(positions, length), 0);
}

/** The positions whose code is marked. A code of -1 never is. */
export function withMarkedCode(codes: Int32Array, marks: Uint8Array): Indices {
  const result = new Int32Array(codes.length);
  let count = 0;
  for (let i = 0; i < codes.length; i++) {
    result[count] = i;
    if (codes[i] >= 0) count += marks[codes[i]];
  }
  return result.subarray(0, count);
}

/** The positions whose code is at least `start` and below `end`. */
export function withCodeBetween(codes: Int32Array, start: number, end: number): Indices {
  const result = new Int32Array(codes.length);
  const width = end - start;
  let count = 0;
  for (let i = 0; i < codes.length; i++) {
    result[count] = i;
    count += +((codes[i] - start) >>> 0 < width);
  }
  return result.subarray(0, count);
}

export function tally(ids: Int32Array, count: number): Int32Array {
  const sizes = new Int32Array(count);
  if (count === 1) sizes[0] = ids.length;
  else for (let i = 0; i < ids.length; i++) sizes[ids[i]]++;
  return sizes;
}

/** Positions sorted by id. Those with id `k` are `order[starts[k]]` up to `order[starts[k + 1]]`, ascending. */
export interface Buckets {
  readonly starts: Int32Array;
  readonly order: Indices;
}

export function bucket(ids: Int32Array, count: number): Buckets {
  const next = tally(ids, count);
  const starts = new Int32Array(count + 1);
  for (let id = 0; id < count; id++) {
    starts[id + 1] = starts[id] + next[id];
    next[id] = starts[id];
  }
  const order = new Int32Array(ids.length);
  for (let i = 0; i < ids.length; i++) order[next[ids[i]]++] = i;
  return { starts, order };
}

/** Matching positions on two sides of a join. */
export interface Pairs {
  readonly left: Indices;
  readonly right: Indices;
}

/** Told how many rows a step is about to make. It throws if that is too many, or if time is up. */
export interface Budget {
  reserve(rows: number): void;
}

/** Pairs each position of `ids` with every position in its bucket. An id of -1 has none. */
export function joinBuckets(ids: Int32Array, { starts, order }: Buckets, budget: Budget): Pairs {
  let total = 0;
  for (let i = 0; i < ids.length; i++) if (ids[i] >= 0) total += starts[ids[i] + 1] - starts[ids[i]];
  // Reading each bucket once makes nothing larger than what is already held.
  budget.reserve(total > order.length ? total : 0);
  const left = new Int32Array(total);
  const right = new Int32Array(total);
  let count = 0;
  for (let i = 0; i < ids.length; i++) {
    if (ids[i] < 0) continue;
    for (let at = starts[ids[i]], end = starts[ids[i] + 1]; at < end; at++) {
      left[count] = i;
      right[count++] = order[at];
    }
  }
  return { left, right };
}

/** Pairs each of `length` positions with each of `others`. */
export function crossJoin(length: number, others: Indices, budget: Budget): Pairs {
  return joinBuckets(new Int32Array(length), { starts: Int32Array.of(0, others.length), order: others }, budget);
}
