import type { Budget } from "./indices.js";
import {
  bags,
  type Entities,
  entities,
  type Numbers,
  numbers,
  type Texts,
  type Tuples,
  texts,
  tuples,
  unpack,
  type Vector,
} from "./vectors.js";

const positionsByDictionary = new WeakMap<readonly string[], Map<string, number>>();

/** The codes that the texts have in another dictionary. `absent` gives the code of a text that is not there. */
export function recode(vector: Texts, dictionary: readonly string[], absent: (text: string) => number): Int32Array {
  if (vector.dictionary === dictionary) return vector.codes;
  let positions = positionsByDictionary.get(dictionary);
  if (positions === undefined && Math.min(vector.length, vector.dictionary.length) > 4) {
    positions = new Map();
    for (let code = 0; code < dictionary.length; code++) positions.set(dictionary[code], code);
    positionsByDictionary.set(dictionary, positions);
  }
  // Each holds its code plus 2, so that 0 is one not yet looked up, even where `absent` gives -1.
  const translated = new Int32Array(vector.dictionary.length);
  return vector.codes.map((code) => {
    if (code < 0) return code;
    if (translated[code] === 0) {
      const text = vector.dictionary[code];
      const found = positions === undefined ? dictionary.indexOf(text) : (positions.get(text) ?? -1);
      translated[code] = 2 + (found < 0 ? absent(text) : found);
    }
    return translated[code] - 2;
  });
}

function joinArrays<Values extends Int32Array | Float64Array>(
  parts: readonly Values[],
  Kind: new (length: number) => Values,
): Values {
  const result = new Kind(parts.reduce((total, part) => total + part.length, 0));
  let at = 0;
  for (const part of parts) {
    result.set(part, at);
    at += part.length;
  }
  return result;
}

export function concatInts(parts: readonly Int32Array[]): Int32Array {
  return joinArrays<Int32Array>(parts, Int32Array);
}

function concatTexts(parts: readonly Texts[]): Texts {
  const base = parts.reduce((most, part) => (part.dictionary.length > most.dictionary.length ? part : most)).dictionary;
  const added = new Map<string, number>();
  const add = (text: string): number => {
    if (!added.has(text)) added.set(text, base.length + added.size);
    return added.get(text) as number;
  };
  const codes = concatInts(parts.map((part) => recode(part, base, add)));
  return texts(codes, added.size === 0 ? base : base.concat([...added.keys()]));
}

/** Vectors of one type, end to end. */
export function concat(parts: readonly Vector[], budget: Budget): Vector {
  const [first] = parts;
  if (parts.length === 1) return first;
  switch (first.kind) {
    case "numbers": {
      const all = parts as readonly Numbers[];
      const decimals = all.reduce((most, part) => Math.max(most, part.decimals ?? Number.NaN), 0);
      const values = joinArrays<Float64Array>(
        all.map((part) => part.values),
        Float64Array,
      );
      const type = all.find((part) => part.type !== "month")?.type ?? "month";
      return numbers(values, type, Number.isNaN(decimals) ? undefined : decimals);
    }
    case "texts":
      return concatTexts(parts as readonly Texts[]);
    case "entities":
      return entities(concatInts((parts as readonly Entities[]).map((part) => part.codes)));
    case "tuples":
      return tuples(
        first.items.map((_, i) =>
          concat(
            (parts as readonly Tuples[]).map((part) => part.items[i]),
            budget,
          ),
        ),
      );
    default: {
      const all = parts.map((part) => unpack(part, budget));
      let length = 0;
      const owners = all.map((part) => {
        const offset = length;
        length += part.length;
        return part.owners.map((owner) => owner + offset);
      });
      return bags(
        length,
        concat(
          all.map((part) => part.members),
          budget,
        ),
        concatInts(owners),
      );
    }
  }
}
