import { childrenOf, freeVariables, sameTerm, substitute, type Term } from "@denotate/logic";

/**
 * The most general values for the free variables that make two terms the same, or undefined if there are none.
 * It is first-order: it compares shapes, and reduces nothing.
 */
export function unify(left: Term, right: Term): Map<string, Term> | undefined {
  const values = new Map<string, Term>();
  let pending: Term[][] = [[left, right]];
  for (let pair = pending.pop(); pair !== undefined; pair = pending.pop()) {
    const [one, other] = pair[0].kind !== "variable" && pair[1].kind === "variable" ? pair.toReversed() : pair;
    if (sameTerm(one, other)) continue;
    if (one.kind === "variable") {
      if (other.reach > 0 || freeVariables(other).includes(one.name)) return undefined;
      const replaced = (term: Term): Term => substitute(term, one.name, other);
      for (const [name, value] of values) values.set(name, replaced(value));
      values.set(one.name, other);
      pending = pending.map((each) => each.map(replaced));
    } else {
      const [ours, theirs] = [childrenOf(one), childrenOf(other)];
      if (one.kind !== other.kind || ours.length === 0 || ours.length !== theirs.length) return undefined;
      pending.push(...ours.map((child, i) => [child, theirs[i]]).reverse());
    }
  }
  return values;
}
