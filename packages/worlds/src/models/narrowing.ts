import {
  apply,
  argumentsOf,
  bound,
  call,
  constant,
  lambda,
  operatorOf,
  type Term,
  type TypedTerm,
  typeCheck,
  uncurry,
} from "@denotate/logic";
import { createEvaluator, memoryExecutor } from "../executor/executor.js";
import type { Model } from "./model.js";

/** The tests that a variable must pass to count at all: a predicate's conjuncts, or those before a universal's arrow. */
function restrictionsOf(predicate: Term, universal: boolean): readonly Term[] {
  const body = predicate.kind === "lambda" ? predicate.body : apply(predicate, [bound(0)]);
  const condition = universal ? argumentsOf(body, "implies")?.[0] : body;
  return condition === undefined ? [] : (argumentsOf(condition, "and") ?? [condition]);
}

function narrowing({ term, type }: TypedTerm, universal: boolean, model: Model): string | undefined {
  const sort = type.kind === "function" && type.parameter.kind === "entity" ? type.parameter.sort : "e";
  if (sort === "e" || model.signature.get(sort) === undefined || (term.kind !== "lambda" && !universal))
    return undefined;
  const nouns: Term[] = [];
  for (const test of restrictionsOf(term, universal)) {
    if (test.kind !== "application" || test.head.kind !== "constant") continue;
    const at = test.args.findIndex((arg) => arg.kind === "bound" && arg.index === 0);
    const wanted = uncurry(model.signature.get(test.head.name)?.type ?? type).parameters[at];
    // The sentence itself leaves out the other sorts.
    if (wanted?.kind === "entity" && wanted.sort === sort) return undefined;
    if (at === 0 && test.args.length === 1) nouns.push(test);
  }
  // "Who does not bark?" may well be about dogs. So may a noun beside a test that only dogs can pass.
  const isOpen = universal || restrictionsOf(term, false).some((test) => /^(?:not|or)$/.test(operatorOf(test) ?? ""));
  if (!isOpen || (nouns.length === 0 && !universal)) return undefined;
  const outside = call("not", apply(constant(sort), [bound(0)]));
  const someOutside = call("exists", lambda(nouns.length === 0 ? outside : call("and", outside, ...nouns)));
  const outcome = createEvaluator(model).evaluate(someOutside);
  return outcome.ok && memoryExecutor.view(outcome.denotation).rows[0][0] === true ? sort : undefined;
}

function narrowingIn(typed: TypedTerm, universal: boolean, model: Model): string | undefined {
  let sort = narrowing(typed, universal, model);
  const isForall = operatorOf(typed.term) === "forall";
  for (const [at, child] of typed.children.entries()) sort ??= narrowingIn(child, isForall && at === 1, model);
  return sort;
}

/**
 * A variable ranges over the narrowest sort that its uses require. If only dogs can bark, "every animal barks" would
 * then be about dogs alone, and true. This says so, as a type error does for "the cat barks".
 */
export function sortFaultOf(form: Term, model: Model): string | undefined {
  const sort = narrowingIn(typeCheck(form, model.signature), false, model);
  return sort && `This speaks of things that are not of the sort ${sort}, with a word that applies only to that sort.`;
}
