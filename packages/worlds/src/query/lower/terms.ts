import { abstract, allOf, call, DenotateError, type OperatorName, type Term, variable } from "@denotate/logic";

/**
 * Lowering builds open terms over a few named variables, and binds each as it closes a loop. A nested query never refers
 * to the row outside it, so the names can be used again at every depth.
 */
export type Loop = "row" | "group" | "item" | "value" | "partner" | `row${number}`;

export function current(loop: Loop): Term {
  return variable(loop);
}

/** A collection, and the variable that stands for each of its members in turn. */
export interface Items {
  readonly set: Term;
  readonly loop: Loop;
}

/** Applies a built-in that takes a collection and a function of its members. */
export function over(name: OperatorName, { set, loop }: Items, body: Term): Term {
  return call(name, set, abstract(loop, body));
}

export function mapped(items: Items, value: Term): Term {
  return value.kind === "variable" && value.name === items.loop ? items.set : over("map", items, value);
}

export function filtered(items: Items, tests: readonly Term[]): Items {
  return tests.length === 0 ? items : { ...items, set: over("filter", items, allOf(tests)) };
}

export function tupleOf(terms: readonly Term[]): Term {
  return terms.length === 1 ? terms[0] : call("tuple", ...terms);
}

export function isFilled(value: Term): Term {
  return call("not", call("missing", value));
}

export function refuse(why: string): never {
  throw new DenotateError("type", why);
}
