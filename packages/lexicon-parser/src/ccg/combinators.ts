import { apply, applyNormal, bound, composeNormal, lambda, normalize, type Term } from "@denotate/logic";
import { type Category, type FunctorCategory, functorCategory, isForward } from "./category.js";
import { apart, Bindings, canonical, mayMatch } from "./unification.js";

/** Each binary combinator, with its textbook symbol. */
export const COMBINATORS = {
  /** X/Y Y ⇒ X */
  "forward application": ">",
  /** Y X\Y ⇒ X */
  "backward application": "<",
  /** X/Y Y/Z ⇒ X/Z */
  "forward composition": ">B",
  /** Y\Z X\Y ⇒ X\Z */
  "backward composition": "<B",
  /** X/Y Y\Z ⇒ X\Z */
  "forward crossed composition": ">Bx",
  /** Y/Z X\Y ⇒ X/Z */
  "backward crossed composition": "<Bx",
  /** (X/Y)/Z Y/Z ⇒ X/Z */
  "forward substitution": ">S",
  /** Y/Z (X\Y)/Z ⇒ X/Z */
  "backward crossed substitution": "<Sx",
  /** conj X ⇒ X\X, which backward application completes. */
  coordination: "&",
} as const;

export type CombinatorName = keyof typeof COMBINATORS;

/** The atomic category of "and" and "or". Its meaning joins two truth values. */
export const CONJUNCTION = "conj";

/** The result of a combinator on two categories, and how it joins their meanings. */
export interface Combination {
  readonly category: Category;
  readonly meaning: (left: Term, right: Term) => Term;
}

/** How many arguments a category's meaning takes before it gives a truth value; undefined if it never gives one. */
export type TruthArity = (category: Category) => number | undefined;

const applyLeft = (left: Term, right: Term): Term => applyNormal(left, [right]);
const applyRight = (left: Term, right: Term): Term => applyNormal(right, [left]);
const composeRight = (left: Term, right: Term): Term => composeNormal(right, left);

function lambdas(count: number, body: Term): Term {
  return count === 0 ? body : lambdas(count - 1, lambda(body));
}

/** λf.λg.λz.f(z, g(z)) */
function substitution(primary: Term, secondary: Term): Term {
  return applyNormal(lambdas(3, apply(bound(2), [bound(0), apply(bound(1), [bound(0)])])), [primary, secondary]);
}

/** Partee and Rooth's generalised conjunction: λc.λr.λl.λa…z.c(l(a…z), r(a…z)). */
function coordinator(arity: number): Combination["meaning"] {
  const args = Array.from({ length: arity }, (_, i) => bound(arity - 1 - i));
  const body = apply(bound(arity + 2), [apply(bound(arity), args), apply(bound(arity + 1), args)]);
  const term = normalize(lambdas(arity + 3, body));
  return (conjunction, right) => applyNormal(term, [conjunction, right]);
}

function seeks(category: Category, forward: boolean): category is FunctorCategory {
  return category.kind === "functor" && isForward(category) === forward;
}

function composes({ slash }: FunctorCategory, crossed: boolean): boolean {
  return !slash.includes(",") && !(crossed && slash.includes("."));
}

/** What `result` becomes once `wanted`, which shares its variables, has matched `given`. */
export function matchInto(wanted: Category, given: Category, result: Category): Category | undefined {
  if (!mayMatch(wanted, given)) return undefined;
  const bindings = new Bindings();
  return bindings.unify(wanted, apart(given)) ? canonical(bindings.resolve(result)) : undefined;
}

function applied(primary: Category, secondary: Category, forward: boolean): Category | undefined {
  return seeks(primary, forward) ? matchInto(primary.argument, secondary, primary.result) : undefined;
}

function composed(primary: Category, secondary: Category, forward: boolean, crossed: boolean): Category | undefined {
  if (!seeks(primary, forward) || !seeks(secondary, forward !== crossed)) return undefined;
  if (!mayMatch(primary.argument, secondary.result)) return undefined;
  if (!composes(primary, crossed) || !composes(secondary, crossed)) return undefined;
  const { result, slash, argument } = apart(secondary) as FunctorCategory;
  const bindings = new Bindings();
  if (!bindings.unify(primary.argument, result)) return undefined;
  return canonical(bindings.resolve(functorCategory(primary.result, slash, argument)));
}

function substituted(primary: Category, secondary: Category, forward: boolean): Category | undefined {
  if (!seeks(primary, true) || !seeks(primary.result, forward) || !seeks(secondary, true)) return undefined;
  if (!composes(primary.result, !forward) || !composes(secondary, !forward)) return undefined;
  const wanted = functorCategory(primary.result.argument, "/", primary.argument);
  return matchInto(wanted, secondary, functorCategory(primary.result.result, secondary.slash, primary.argument));
}

function joined(category: Category | undefined, meaning: Combination["meaning"]): Combination | undefined {
  return category === undefined ? undefined : { category, meaning };
}

/** Tries one combinator on two neighbouring categories. */
export function combine(
  name: CombinatorName,
  left: Category,
  right: Category,
  arityOf: TruthArity,
): Combination | undefined {
  switch (name) {
    case "forward application":
      return joined(applied(left, right, true), applyLeft);
    case "backward application":
      return joined(applied(right, left, false), applyRight);
    case "forward composition":
    case "forward crossed composition":
      return joined(composed(left, right, true, name !== "forward composition"), composeNormal);
    case "backward composition":
    case "backward crossed composition":
      return joined(composed(right, left, false, name !== "backward composition"), composeRight);
    case "forward substitution":
      return joined(substituted(left, right, true), substitution);
    case "backward crossed substitution":
      return joined(substituted(right, left, false), (secondary, primary) => substitution(primary, secondary));
    case "coordination": {
      const arity = left.kind === "atom" && left.name === CONJUNCTION ? arityOf(right) : undefined;
      return arity === undefined ? undefined : joined(functorCategory(right, "\\.,", right), coordinator(arity));
    }
  }
}
