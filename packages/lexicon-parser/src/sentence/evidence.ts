import type { Candidate, Limits } from "@denotate/core";
import { operatorOf, typeOf } from "@denotate/logic";
import { createEvaluator, type Model } from "@denotate/worlds";

/** Only rivals this close to the best can make an answer `unsure`. */
const CLOSE = 0.8;
const MOST_TRIED = 6;

/**
 * Lets the data choose among close readings. A superlative that finds nothing measured the wrong property ("largest"
 * by area, where cities have only populations), and is dropped. Any other empty reading may well be the true one, so
 * it only trades scores with a rival that finds something: that changes the best guess, and never makes it surer.
 */
export function weighByData(candidates: readonly Candidate[], model: Model, limits: Limits): readonly Candidate[] {
  const close = candidates.slice(0, MOST_TRIED).filter(({ score }) => score >= candidates[0].score - CLOSE);
  if (close.length < 2) return candidates;
  const evaluator = createEvaluator(model, limits);
  const empty = close.filter(({ form }) => {
    const outcome = typeOf(form, model.signature).kind === "truth" ? undefined : evaluator.evaluate(form);
    return outcome?.ok && outcome.denotation.size === 0;
  });
  if (empty.length === close.length) return candidates;

  const kept = candidates.filter((one) => !(empty.includes(one) && /^argm/.test(operatorOf(one.form) ?? "")));
  const ordered = [...close.filter((one) => !empty.includes(one)), ...empty, ...candidates.slice(close.length)];
  return ordered.filter((one) => kept.includes(one)).map((one, rank) => ({ ...one, score: kept[rank].score }));
}
