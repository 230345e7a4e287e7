import {
  apply,
  argumentsOf,
  bound,
  call,
  lambda,
  normalize,
  type OperatorName,
  operatorOf,
  sameTerm,
  shift,
  type Term,
} from "@denotate/logic";

const COMPARISONS: ReadonlySet<string | undefined> = new Set(["eq", "lt", "le", "gt", "ge"]);

/** How one thing's several values count, where it is not by the greatest. */
const OWN_AGGREGATES: Partial<Record<OperatorName, OperatorName>> = {
  argmin: "min",
  sort: "min",
  min: "min",
  sum: "sum",
  mean: "mean",
};

/** The set of values, if the term is the `max(r(x), λv.v)` that stands in for a property with several. */
function valuesIn(term: Term): Term | undefined {
  const [values, key] = argumentsOf(term, "max") ?? [];
  return key?.kind === "lambda" && key.body.kind === "bound" ? values : undefined;
}

function operandsOf(term: Term): readonly Term[] {
  return term.kind === "application" && COMPARISONS.has(operatorOf(term)) ? term.args : [];
}

/** Conjuncts that compare one such property are true together of some one value: ∃v.(r(x,v) ∧ v ≥ a ∧ v < b). */
function spreadOver(conjuncts: readonly Term[]): Term | undefined {
  const measured = conjuncts.flatMap(operandsOf).find(valuesIn);
  if (measured === undefined) return undefined;
  const isMeasured = (operand: Term): boolean => sameTerm(operand, measured);
  const uses = conjuncts.filter((part) => operandsOf(part).some(isMeasured));
  const tests = uses.map((part) => {
    const operands = operandsOf(part).map((operand) => (isMeasured(operand) ? bound(0) : shift(operand, 1)));
    return call(operatorOf(part) ?? "eq", ...operands);
  });
  const holds = apply(shift(valuesIn(measured) as Term, 1), [bound(0)]);
  const some = call("exists", lambda(call("and", holds, ...tests)));
  const others = conjuncts.filter((part) => !uses.includes(part));
  return others.length === 0 ? some : call("and", some, ...others);
}

function spread(term: Term): Term {
  if (term.kind === "lambda") return lambda(spread(term.body));
  if (term.kind !== "application") return term;
  const name = operatorOf(term);
  const spreadOut = spreadOver(name === "and" ? term.args : [term]);
  if (spreadOut !== undefined) return spread(spreadOut);
  const [set, key] = term.args;
  // "Every thing" has nothing to restrict it.
  if (name === "implies" && set.kind === "literal" && set.value === true) return spread(key);
  const values = key?.kind === "lambda" ? valuesIn(key.body) : undefined;
  const inner = name && OWN_AGGREGATES[name];
  if (values === undefined || inner === undefined) return apply(term.head, term.args.map(spread));
  return apply(term.head, [spread(set), lambda(call(inner, spread(values), lambda(bound(0))))]);
}

/** A question for the members of a collection, or for what equals a value, is just that collection or value. */
function thingAsked(term: Term): Term {
  if (term.kind !== "lambda") return term;
  const equal = argumentsOf(term.body, "eq");
  const pairs = equal === undefined ? [argumentsOf(term.body, "member") ?? []] : [equal, equal.toReversed()];
  return pairs.find(([asked, answer]) => asked?.kind === "bound" && answer.reach === 0)?.[1] ?? term;
}

/**
 * Finishes a form that the fragment built. The grammar treats every property as a function, so here one that is
 * really a relation, as in a knowledge base, gets all its values back.
 */
export function tidyForm(term: Term): Term {
  const asked = thingAsked(term);
  const tidied = spread(valuesIn(asked) ?? asked);
  return sameTerm(tidied, term) ? term : normalize(tidied);
}
