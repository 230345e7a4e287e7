import { concat, concatInts } from "./concat.js";
import {
  type Buckets,
  type Budget,
  bucket,
  type Indices,
  joinBuckets,
  pickFloats,
  pickInts,
  sequence,
  zeros,
} from "./indices.js";

/** One value for each of `length` cases. The executor computes a term for all the cases of a loop at once. */
export type Vector = Numbers | Texts | Entities | Tuples | Bags | PickedBags;

/** Stored as in a table's numeric columns, with NaN for a missing value. */
export interface Numbers {
  readonly kind: "numbers";
  readonly length: number;
  /** A month is a date that stands for its whole month. */
  readonly type: "number" | "date" | "month" | "time" | "truth";
  readonly values: Float64Array;
  /** No value has more decimal places, if this is known. */
  readonly decimals: number | undefined;
}

export interface Texts {
  readonly kind: "texts";
  readonly length: number;
  /** Positions in the dictionary, or -1 for a missing value. */
  readonly codes: Int32Array;
  /** Each value once. Some may be unused. */
  readonly dictionary: readonly string[];
}

export interface Entities {
  readonly kind: "entities";
  readonly length: number;
  /** Each entity's number in its world, or -1 for a missing one. */
  readonly codes: Int32Array;
  /** The codes run upwards without a gap, as a whole table's rows do. */
  readonly consecutive: boolean;
}

export interface Tuples {
  readonly kind: "tuples";
  readonly length: number;
  readonly items: readonly Vector[];
}

/** A collection for each case. The members of different cases may interleave, so grouping moves no data. */
export interface Bags {
  readonly kind: "bags";
  readonly length: number;
  readonly members: Vector;
  /** The case that each member belongs to. */
  readonly owners: Indices;
  /** What the members were sorted by, kept to notice a cut through a tie. */
  readonly sortKeys: Float64Array | undefined;
  buckets: Buckets | undefined;
}

/** Collections chosen from others, and not copied until their members are needed. */
export interface PickedBags {
  readonly kind: "picked";
  readonly length: number;
  readonly source: Bags;
  readonly pick: Indices;
}

export function numbers(values: Float64Array, type: Numbers["type"] = "number", decimals?: number): Numbers {
  return { kind: "numbers", length: values.length, type, values, decimals };
}

export function texts(codes: Int32Array, dictionary: readonly string[]): Texts {
  return { kind: "texts", length: codes.length, codes, dictionary };
}

export function entities(codes: Int32Array, consecutive = false): Entities {
  return { kind: "entities", length: codes.length, codes, consecutive };
}

export function tuples(items: readonly Vector[]): Tuples {
  return { kind: "tuples", length: items[0].length, items };
}

/** Several vectors as one key. */
export function together(items: readonly Vector[]): Vector {
  return items.length === 1 ? items[0] : tuples(items);
}

export function bags(length: number, members: Vector, owners: Indices, sortKeys?: Float64Array): Bags {
  return { kind: "bags", length, members, owners, sortKeys, buckets: undefined };
}

export function encodeTexts(values: readonly string[]): Texts {
  const known = new Map<string, number>();
  const codes = new Int32Array(values.length);
  values.forEach((value, i) => {
    codes[i] = known.get(value) ?? known.size;
    if (codes[i] === known.size) known.set(value, known.size);
  });
  return texts(codes, [...known.keys()]);
}

/** The values at the given positions. */
export function gather(vector: Vector, pick: Indices): Vector {
  switch (vector.kind) {
    case "numbers":
      return numbers(pickFloats(vector.values, pick), vector.type, vector.decimals);
    case "texts":
      return texts(pickInts(vector.codes, pick), vector.dictionary);
    case "entities":
      return entities(vector.consecutive && vector.codes[0] === 0 ? pick : pickInts(vector.codes, pick));
    case "tuples":
      return tuples(vector.items.map((item) => gather(item, pick)));
    case "bags":
      return { kind: "picked", length: pick.length, source: vector, pick };
    case "picked":
      return { kind: "picked", length: pick.length, source: vector.source, pick: pickInts(vector.pick, pick) };
  }
}

/** Like `gather` on `positions - offset`, with a missing value for a position outside the vector. */
export function gatherOrMissing(vector: Numbers | Texts | Entities, positions: Int32Array, offset = 0): Vector {
  const { length } = vector;
  if (vector.kind === "numbers") {
    const source = vector.values;
    const values = new Float64Array(positions.length);
    for (let i = 0; i < positions.length; i++) {
      const at = positions[i] - offset;
      values[i] = at >= 0 && at < length ? source[at] : Number.NaN;
    }
    return numbers(values, vector.type, vector.decimals);
  }
  const source = vector.codes;
  const codes = new Int32Array(positions.length);
  for (let i = 0; i < positions.length; i++) {
    const at = positions[i] - offset;
    codes[i] = at >= 0 && at < length ? source[at] : -1;
  }
  return vector.kind === "texts" ? texts(codes, vector.dictionary) : entities(codes);
}

/** A vector of one value, repeated. */
export function broadcast(vector: Vector, length: number): Vector {
  return vector.length === length ? vector : gather(vector, zeros(length));
}

export function bucketsOf(vector: Bags): Buckets {
  vector.buckets ??= bucket(vector.owners, vector.length);
  return vector.buckets;
}

/** If no collection is picked twice, the new owner and position of each member, found in one pass and with no sorting. */
function pickEachOnce(
  { length, owners, buckets }: Bags,
  pick: Indices,
): { left: Indices; right?: Indices } | undefined {
  if (buckets !== undefined || pick.length > length) return undefined;
  const places = new Int32Array(length).fill(-1);
  for (let i = 0; i < pick.length; i++) {
    if (places[pick[i]] >= 0) return undefined;
    places[pick[i]] = i;
  }
  if (pick.length === length) return { left: pickInts(places, owners) };
  const left = new Int32Array(owners.length);
  const right = new Int32Array(owners.length);
  let count = 0;
  for (let i = 0; i < owners.length; i++) {
    const place = places[owners[i]];
    left[count] = place;
    right[count] = i;
    count += ~place >>> 31;
  }
  return { left: left.subarray(0, count), right: right.subarray(0, count) };
}

/** The collections of a vector, with their members at hand. */
export function unpack(vector: Vector, budget: Budget): Bags {
  if (vector.kind !== "picked") return vector as Bags;
  const { source, pick } = vector;
  const { left, right } = pickEachOnce(source, pick) ?? joinBuckets(pick, bucketsOf(source), budget);
  if (right === undefined) return bags(pick.length, source.members, left, source.sortKeys);
  return bags(pick.length, gather(source.members, right), left, source.sortKeys && pickFloats(source.sortKeys, right));
}

/** The collections with only the members at the given positions, in that order. */
export function keepMembers({ length, members, owners, sortKeys }: Bags, kept: Indices): Bags {
  const keptOwners = length === 1 ? zeros(kept.length) : pickInts(owners, kept);
  return bags(length, gather(members, kept), keptOwners, sortKeys && pickFloats(sortKeys, kept));
}

/** The positions of the missing values. A tuple or a collection is never missing. */
export function missingIn(vector: Vector): Indices {
  const found: number[] = [];
  if (vector.kind === "numbers") {
    const { values } = vector;
    for (let i = 0; i < values.length; i++) if (Number.isNaN(values[i])) found.push(i);
  } else if (vector.kind === "texts" || (vector.kind === "entities" && !vector.consecutive)) {
    const { codes } = vector;
    for (let i = 0; i < codes.length; i++) if (codes[i] < 0) found.push(i);
  }
  return new Int32Array(found);
}

/** For each case, the collection of its values in the given vectors. */
export function listOf(items: readonly Vector[], budget: Budget): Bags {
  const cases = sequence(items[0].length);
  return bags(cases.length, concat(items, budget), concatInts(items.map(() => cases)));
}
