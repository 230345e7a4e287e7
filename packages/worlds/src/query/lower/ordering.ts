import { call, numberLiteral, type Term } from "@denotate/logic";
import type { Clauses, Order } from "./clauses.js";
import { current, filtered, type Items, isFilled, mapped, over, tupleOf } from "./terms.js";
import { mayLack, type Value } from "./value.js";

export type Ordering = Pick<Clauses, "ranking" | "sorts" | "take" | "nth">;

/** The n-th member alone, or the first n, or n from the n-th on. */
export function cut(set: Term, { take, nth }: Pick<Clauses, "take" | "nth">): Term {
  if (take === undefined && nth === undefined) return set;
  const rest = nth === undefined || nth === 1 ? set : call("drop", set, numberLiteral(nth - 1));
  return call("take", rest, numberLiteral(take ?? 1));
}

function sorted(items: Items, keys: readonly (readonly [Value, boolean])[]): Items {
  const by = (set: Term, [{ term }, high]: readonly [Value, boolean]): Term =>
    over(high ? "sortDown" : "sort", { ...items, set }, term);
  return { ...items, set: keys.reduceRight(by, items.set) };
}

/** Applies superlatives, sorts and cuts to rows or groups. `keyOf` gives the value that an order goes by. */
export function arranged(items: Items, ordering: Ordering, keyOf: (order: Order) => Value): Items {
  const { ranking, sorts, take, nth } = ordering;
  const [ranks, keys] = [ranking, sorts].map((orders) => orders.map((order) => [keyOf(order), order.high] as const));
  if (ranks.length > 0 && (nth ?? 1) > 1) {
    // The second highest is the second of the different values, however many tie for first.
    const [{ term }, high] = ranks[0];
    const values: Items = { set: call("distinct", mapped(items, term)), loop: "value" };
    const wanted = cut(over(high ? "sortDown" : "sort", values, current("value")), ordering);
    return sorted(filtered(items, [call("member", term, wanted)]), keys);
  }
  const isTop = ranks.length > 0 && (take ?? 1) > 1;
  const best = (set: Term, [{ term }, high]: readonly [Value, boolean]): Term =>
    over(high ? "argmax" : "argmin", { ...items, set }, term);
  const kept = isTop ? items : { ...items, set: ranks.reduce(best, items.set) };
  const order = isTop ? ranks : keys;
  const lacks = (take ?? nth) !== undefined && order.length === 1 && mayLack(order[0][0]);
  const top = {
    ...items,
    set: cut(sorted(filtered(kept, lacks ? [isFilled(order[0][0].term)] : []), order).set, ordering),
  };
  return isTop ? sorted(top, keys) : top;
}

/** The same among the items that share each value of `per`. */
export function arrangedPer(
  items: Items,
  per: readonly Value[],
  ordering: Ordering,
  keyOf: (order: Order) => Value,
): Items {
  if (per.length === 0) return arranged(items, ordering, keyOf);
  const key = tupleOf(per.map(({ term }) => term));
  const parts: Items = { set: over("group", items, key), loop: "value" };
  const members = { ...items, set: call("membersOf", current("value")) };
  const { ranking, take, nth } = ordering;
  if (ranking.length !== 1 || (take ?? nth) !== undefined) {
    return { ...items, set: over("flatMap", parts, arranged(members, ordering, keyOf).set) };
  }
  const { term } = keyOf(ranking[0]);
  const bests = mapped(
    parts,
    tupleOf([call("keyOf", current("value")), over(ranking[0].high ? "max" : "min", members, term)]),
  );
  const winners = filtered(items, [isFilled(term), call("member", tupleOf([key, term]), bests)]);
  return arranged(winners, { ...ordering, ranking: [] }, keyOf);
}
