import { typeFaultOf } from "@denotate/core/internal";
import { wordsOf } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import { apply, bound, call, constant, type Declaration, lambda, normalize, type Term, uncurry } from "@denotate/logic";
import { createEvaluator, type Model } from "@denotate/worlds";

/** Nouns whose values describe their owner: a car whose colour is red is a red car. */
const ATTRIBUTES =
  wordSet(`brand breed category class color colour gender genre job kind material nationality occupation
  profession role sex shape size species status style`);

export function isAttribute({ phrases, type }: Declaration): boolean {
  const { parameters, result } = uncurry(type);
  const places = parameters.length + (result.kind === "truth" ? 0 : 1);
  return places === 2 && ATTRIBUTES.has(wordsOf(phrases[0] ?? "").at(-1) ?? "");
}

/** The predicate of having `value` for an attribute, if anything in the model does. */
export function havingValue({ name, type }: Declaration, value: Term, model: Model): Term | undefined {
  const own = apply(constant(name), [bound(0)]);
  const test = normalize(lambda(uncurry(type).result.kind === "truth" ? apply(own, [value]) : call("eq", own, value)));
  if (typeFaultOf(test, model.signature) !== undefined) return undefined;
  const outcome = createEvaluator(model).evaluate(test);
  return outcome.ok && outcome.denotation.size !== 0 ? test : undefined;
}
