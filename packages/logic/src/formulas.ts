import { apply, bound, operator, shift, truthLiteral } from "./build.js";
import { argumentsOf, type Term } from "./terms.js";

/** What a function gives for the bound variable 0, whether or not it is written as a lambda. */
export function bodyOf(fn: Term): Term {
  return fn.kind === "lambda" ? fn.body : apply(shift(fn, 1), [bound(0)]);
}

/** The parts of a conjunction, or else the formula itself. */
export function conjunctsOf(term: Term): readonly Term[] {
  return argumentsOf(term, "and") ?? [term];
}

/** A conjunction of any number of formulas. Of none, it is true. */
export function allOf(parts: readonly Term[]): Term {
  return parts.length < 2 ? (parts[0] ?? truthLiteral(true)) : apply(operator("and"), parts);
}

/** A disjunction of any number of formulas. Of none, it is false. */
export function anyOf(parts: readonly Term[]): Term {
  return parts.length < 2 ? (parts[0] ?? truthLiteral(false)) : apply(operator("or"), parts);
}
