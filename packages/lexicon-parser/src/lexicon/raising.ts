import { type Category, functorCategory, isForward } from "../ccg/category.js";
import { raisingRule, type UnaryRule } from "../ccg/grammar.js";

/** The raising rules that some category can use: X ⇒ T/(T\X) for each that ends in T\X, and the mirror image. */
export function raisingRulesFor(categories: readonly Category[]): UnaryRule[] {
  const rules = new Map<string, UnaryRule>();
  for (let functor of categories) {
    if (functor.kind !== "functor") continue;
    while (functor.result.kind === "functor") functor = functor.result;
    const { result, argument } = functor;
    if (result.kind !== "atom" || argument.kind !== "atom") continue;
    const forward = isForward(functor);
    const to = functorCategory(result, forward ? "\\" : "/", functorCategory(result, forward ? "/" : "\\", argument));
    rules.set(to.text, raisingRule(argument, to));
  }
  return [...rules.values()];
}
