import { recode } from "./concat.js";
import { type Buckets, bucket, type Indices, pickInts } from "./indices.js";
import { numberCodes, numberFloats, numberIntegers, numberPairs } from "./numbering.js";
import { type Bags, bucketsOf, encodeTexts, gather, type PickedBags, type Texts, type Vector } from "./vectors.js";

/** The distinct values of a vector, numbered in order of first appearance. A missing value is one of them. */
export interface Keys {
  /** The number of each position's value. */
  readonly ids: Int32Array;
  /** The first position of each distinct value. */
  readonly firsts: Indices;
  /** The number that each value of another vector has here, or -1. */
  find(other: Vector): Int32Array;
}

function tupleKeys(items: readonly Vector[]): Keys {
  const parts = items.map(keysOf);
  let { ids, firsts } = parts[0];
  const steps = parts.slice(1).map((part) => {
    const step = numberPairs(ids, firsts.length, part.ids, part.firsts.length);
    ({ ids, firsts } = step);
    return step.find;
  });
  const find = (other: Vector): Int32Array => {
    const [head, ...rest] = parts.map((part, i) => part.find((other as { items: readonly Vector[] }).items[i]));
    return rest.reduce((found, next, i) => steps[i]([found, next]), head);
  };
  return { ids, firsts, find };
}

/** Collections are equal when their members are, in order. Each is spelt out as the ids of its members. */
function bagKeys(vector: Bags | PickedBags): Keys {
  const sourceOf = (of: Bags | PickedBags): Bags => (of.kind === "picked" ? of.source : of);
  const spell = (of: Bags | PickedBags, ids: Int32Array): Vector => {
    const { starts, order } = bucketsOf(sourceOf(of));
    const sorted = pickInts(ids, order);
    const spelt = encodeTexts(Array.from(starts.subarray(1), (end, i) => sorted.subarray(starts[i], end).join()));
    return of.kind === "picked" ? gather(spelt, of.pick) : spelt;
  };
  const members = keysOf(sourceOf(vector).members);
  const { ids, firsts, find } = keysOf(spell(vector, members.ids));
  const spellOther = (other: Bags | PickedBags): Vector => spell(other, members.find(sourceOf(other).members));
  return { ids, firsts, find: (other) => find(spellOther(other as Bags | PickedBags)) };
}

function greatest(codes: Int32Array): number {
  let most = -1;
  for (let i = 0; i < codes.length; i++) if (codes[i] > most) most = codes[i];
  return most;
}

function numberValues(vector: Vector): Keys {
  switch (vector.kind) {
    case "numbers": {
      const { values, type, decimals } = vector;
      const whole = type === "number" && decimals === 0 ? numberIntegers(values) : undefined;
      const { ids, firsts, find } = whole ?? numberFloats(values);
      return { ids, firsts, find: (other) => find((other as typeof vector).values) };
    }
    case "entities": {
      const { ids, firsts, find } = numberCodes(vector.codes, greatest(vector.codes) + 1);
      return { ids, firsts, find: (other) => find((other as typeof vector).codes) };
    }
    case "texts": {
      const { dictionary } = vector;
      const { ids, firsts, find } = numberCodes(vector.codes, dictionary.length);
      return { ids, firsts, find: (other) => find(recode(other as Texts, dictionary, () => dictionary.length)) };
    }
    case "tuples":
      return tupleKeys(vector.items);
    default:
      return bagKeys(vector);
  }
}

const keysByVector = new WeakMap<Vector, Keys | undefined>();

/** Marks a vector that outlives one question, such as a column, so that its keys are kept as an index. */
export function lasting<Kind extends Vector>(vector: Kind): Kind {
  keysByVector.set(vector, undefined);
  return vector;
}

export function isLasting(vector: Vector): boolean {
  return keysByVector.has(vector);
}

export function keysOf(vector: Vector): Keys {
  const keys = keysByVector.get(vector) ?? numberValues(vector);
  if (isLasting(vector)) keysByVector.set(vector, keys);
  return keys;
}

/** Finds every position that holds a value. */
export class Index {
  readonly keys: Keys;
  private sorted: Buckets | undefined;

  constructor(vector: Vector) {
    this.keys = keysOf(vector);
  }

  get buckets(): Buckets {
    this.sorted ??= bucket(this.keys.ids, this.keys.firsts.length);
    return this.sorted;
  }
}
