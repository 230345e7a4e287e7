import { type Indices, rangeOf } from "./indices.js";

interface Numbering<Values> {
  readonly ids: Int32Array;
  readonly firsts: Indices;
  find(other: Values): Int32Array;
}

/** Whether a table with a place for every code costs about as little as reading the values. */
export function fitsTable(range: number, length: number): boolean {
  return range <= 4 * length + 256;
}

/** Numbers codes from -1 up to `range`, by direct address where that is cheap. */
export function numberCodes(codes: Int32Array, range: number): Numbering<Int32Array> {
  if (!fitsTable(range, codes.length)) {
    const hashed = numberFloats(new Float64Array(codes));
    return { ids: hashed.ids, firsts: hashed.firsts, find: (other) => hashed.find(new Float64Array(other)) };
  }
  const table = new Int32Array(range + 1);
  const ids = new Int32Array(codes.length);
  const firsts = new Int32Array(Math.min(range + 1, codes.length));
  const count = fillTable(codes, table, ids, firsts);
  return { ids, firsts: firsts.subarray(0, count), find: (other) => readTable(other, table) };
}

/** A table holds each id plus one, so that zero is an empty place. `ids` may be `codes` itself. */
export function fillTable(codes: Int32Array, table: Int32Array, ids: Int32Array, firsts: Int32Array): number {
  let count = 0;
  for (let i = 0; i < codes.length; i++) {
    let held = table[codes[i] + 1];
    if (held === 0) {
      firsts[count] = i;
      held = table[codes[i] + 1] = ++count;
    }
    ids[i] = held - 1;
  }
  return count;
}

function readTable(codes: Int32Array, table: Int32Array): Int32Array {
  const ids = new Int32Array(codes.length);
  for (let i = 0; i < codes.length; i++) ids[i] = codes[i] + 1 < table.length ? table[codes[i] + 1] - 1 : -1;
  return ids;
}

const FLOAT = new Float64Array(1);
const HALVES = new Int32Array(FLOAT.buffer);

/** The place of a value in an open-addressed table of ids, or the empty place where it belongs. */
function placeOf(value: number, table: Int32Array, distinct: Float64Array): number {
  // Infinity stands for NaN, which does not equal itself, and adding zero makes -0 into 0.
  const key = Number.isNaN(value) ? Number.POSITIVE_INFINITY : value + 0;
  FLOAT[0] = key;
  const mixed = Math.imul(HALVES[0], 0x85ebca6b) ^ HALVES[1];
  const mask = table.length - 1;
  let place = Math.imul(mixed ^ (mixed >>> 15), 0x9e3779b1) >>> Math.clz32(mask);
  while (table[place] !== 0 && distinct[table[place] - 1] !== key) place = (place + 1) & mask;
  return place;
}

export function numberFloats(values: Float64Array): Numbering<Float64Array> {
  const ids = new Int32Array(values.length);
  const firsts = new Int32Array(values.length);
  const distinct = new Float64Array(values.length);
  let table = new Int32Array(values.length < 8 ? 16 : 256);
  let count = 0;
  for (let i = 0; i < values.length; i++) {
    const place = placeOf(values[i], table, distinct);
    if (table[place] !== 0) {
      ids[i] = table[place] - 1;
      continue;
    }
    distinct[count] = Number.isNaN(values[i]) ? Number.POSITIVE_INFINITY : values[i];
    firsts[count] = i;
    ids[i] = count;
    table[place] = ++count;
    if (2 * count > table.length) {
      table = new Int32Array(4 * table.length);
      for (let id = 0; id < count; id++) table[placeOf(distinct[id], table, distinct)] = id + 1;
    }
  }
  return floatNumbering(ids, firsts.subarray(0, count), table, distinct);
}

function floatNumbering(
  ids: Int32Array,
  firsts: Indices,
  table: Int32Array,
  distinct: Float64Array,
): Numbering<Float64Array> {
  const find = (other: Float64Array): Int32Array => {
    const found = new Int32Array(other.length);
    for (let i = 0; i < other.length; i++) found[i] = table[placeOf(other[i], table, distinct)] - 1;
    return found;
  };
  return { ids, firsts, find };
}

/** Whole numbers in a narrow range, such as years or serial numbers, are codes already and need no hashing. */
export function numberIntegers(values: Float64Array): Numbering<Float64Array> | undefined {
  const [least, most] = rangeOf(values);
  const range = most - least + 1;
  if (!(range > 0 && fitsTable(range, values.length))) return undefined;
  const encode = (from: Float64Array): Int32Array => {
    const codes = new Int32Array(from.length);
    for (let i = 0; i < from.length; i++) {
      const code = from[i] - least;
      codes[i] = code >= 0 && code < range && Number.isInteger(from[i]) ? code : Number.isNaN(code) ? -1 : range;
    }
    return codes;
  };
  const { ids, firsts, find } = numberCodes(encode(values), range);
  return { ids, firsts, find: (other) => find(encode(other)) };
}

/** Each pair of ids as one number below `range`, or -1 if either is. */
function pairCodes(left: Int32Array, right: Int32Array, width: number, codes: Int32Array | Float64Array): void {
  for (let i = 0; i < left.length; i++) codes[i] = (left[i] | right[i]) < 0 ? -1 : left[i] * width + right[i];
}

export function numberPairs(
  left: Int32Array,
  height: number,
  right: Int32Array,
  width: number,
): Numbering<[Int32Array, Int32Array]> {
  const through = <Codes extends Int32Array | Float64Array>(
    Kind: new (length: number) => Codes,
    number: (codes: Codes) => Numbering<Codes>,
  ): Numbering<[Int32Array, Int32Array]> => {
    const encode = (first: Int32Array, second: Int32Array): Codes => {
      const codes = new Kind(first.length);
      pairCodes(first, second, width, codes);
      return codes;
    };
    const { ids, firsts, find } = number(encode(left, right));
    return { ids, firsts, find: (other) => find(encode(...other)) };
  };
  return fitsTable(height * width, left.length)
    ? through<Int32Array>(Int32Array, (codes) => numberCodes(codes, height * width))
    : through<Float64Array>(Float64Array, numberFloats);
}
