import { concat, concatInts } from "./concat.js";
import { type Budget, complement, type Indices, pickFloats, pickInts, sequence, withCodeBetween } from "./indices.js";
import { type Keys, keysOf } from "./keys.js";
import { ascending, contenders, negated, ordinals } from "./ordering.js";
import { type Bags, bags, entities, gather, keepMembers, missingIn, tuples, type Vector } from "./vectors.js";

/** Values as keys that are equal only within one of `length` collections. */
function owned(values: Vector, owners: Indices, length: number): Vector {
  return length === 1 ? values : tuples([entities(owners), values]);
}

function memberKeys({ members, owners, length }: Bags): Keys {
  return keysOf(owned(members, owners, length));
}

function withoutMissing(collections: Bags): Bags {
  const missing = missingIn(collections.members);
  return missing.length === 0 ? collections : keepMembers(collections, complement(missing, collections.members.length));
}

export function distinct(collections: Bags): Bags {
  if (collections.members.kind === "entities" && collections.members.consecutive) return collections;
  return withoutMissing(keepMembers(collections, memberKeys(collections).firsts));
}

/** The positions of the values that are members of the collection that `owners` gives each. */
export function amongMembers(values: Vector, owners: Indices, collections: Bags): Indices {
  const keys = memberKeys(withoutMissing(collections));
  return withCodeBetween(keys.find(owned(values, owners, collections.length)), 0, keys.firsts.length);
}

export function setOperation(name: "union" | "intersect" | "except", left: Bags, right: Bags, budget: Budget): Bags {
  if (name === "union") {
    return distinct(
      bags(left.length, concat([left.members, right.members], budget), concatInts([left.owners, right.owners])),
    );
  }
  const unique = distinct(left);
  const shared = amongMembers(unique.members, unique.owners, right);
  return keepMembers(unique, name === "intersect" ? shared : complement(shared, unique.members.length));
}

export function group(collections: Bags, keys: Vector): Bags {
  const { members, owners, length } = collections;
  const { ids, firsts } = keysOf(owned(keys, owners, length));
  return bags(length, tuples([gather(keys, firsts), bags(firsts.length, members, ids)]), pickInts(owners, firsts));
}

/** Sorts each collection. Given `top`, members that cannot be among a lone collection's first `top` may be left out. */
export function sort(collections: Bags, keys: Vector, sign: number, top?: number): Bags {
  const { members, owners, length } = collections;
  const all = ordinals(keys);
  const kept =
    length === 1 && top !== undefined && top >= 1 && 4 * top < all.length
      ? contenders(all, sign, Math.floor(top))
      : undefined;
  const values = kept === undefined ? all : pickFloats(all, kept);
  const order = ascending(sign === 1 ? values : negated(values));
  return keepMembers(bags(length, members, owners, all), kept === undefined ? order : pickInts(kept, order));
}

/** The first `counts` members of each collection or all the others, and how many left out tie with the last one kept. */
export function cut(collections: Bags, counts: Float64Array, keepFirst: boolean): { kept: Bags; tied: number } {
  const { owners, length, sortKeys } = collections;
  const seen = new Int32Array(length);
  const lastKey = new Float64Array(length).fill(Number.NaN);
  const kept = new Int32Array(owners.length);
  let [size, tied] = [0, 0];
  for (let i = 0; i < owners.length; i++) {
    const owner = owners[i];
    const early = ++seen[owner] <= counts[owner];
    if (early === keepFirst) kept[size++] = i;
    if (sortKeys === undefined) continue;
    if (early) lastKey[owner] = sortKeys[i];
    else if (sortKeys[i] === lastKey[owner]) tied++;
  }
  return { kept: keepMembers(collections, kept.subarray(0, size)), tied };
}

function isStrictlyAscending({ members, owners }: Bags): boolean {
  if (members.kind !== "entities") return false;
  if (members.consecutive) return true;
  const { codes } = members;
  for (let i = 1; i < codes.length; i++) {
    if (owners[i] === owners[i - 1] ? codes[i] <= codes[i - 1] : owners[i] < owners[i - 1]) return false;
  }
  return true;
}

/** Collections as sets: each value once, and in ascending order, so that the order owes nothing to the plan. */
export function asSets(collections: Bags): Bags {
  if (isStrictlyAscending(collections)) return collections;
  const unique = distinct(collections);
  if (isStrictlyAscending(unique)) return unique;
  const columns = (vector: Vector): readonly Vector[] =>
    vector.kind === "tuples" ? vector.items.flatMap(columns) : [vector];
  const order = columns(unique.members).reduceRight(
    (before, column) => pickInts(before, ascending(pickFloats(ordinals(column), before))),
    sequence(unique.members.length),
  );
  return keepMembers(unique, order);
}
