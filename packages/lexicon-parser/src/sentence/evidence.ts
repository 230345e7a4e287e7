import type { Candidate, Limits } from "@denotate/core";
import { type Declaration, operatorOf, typeOf } from "@denotate/logic";
import { createEvaluator, type Evaluator, type Model } from "@denotate/worlds";
import { GapFinder } from "./gaps.js";

/** Only rivals this close to the best can make an answer `unsure`. */
const CLOSE = 0.8;
/** A rival further below than this is another construction, and not another sense of a word. */
const NEAR = 1.6;
const MOST_TRIED = 6;
/** The plausibility of a reading that is only a guess. */
export const GUESS = 0.4;

/** Drops the readings that make no sense of the data, if one near the best does, and makes a guess of one that finds a gap. */
function weighByGaps(candidates: readonly Candidate[], finder: GapFinder): readonly Candidate[] {
  const gaps = candidates.slice(0, MOST_TRIED).map(({ form }) => finder.gapsIn(form));
  const sensible = gaps.map((found) => !found.some(({ senseless }) => senseless));
  const hasStandIn = sensible.some(
    (isSensible, at) => isSensible && candidates[at].score >= candidates[0].score - NEAR,
  );
  return candidates.flatMap((candidate, at) => {
    if (!gaps[at]?.length) return candidate;
    if (!sensible[at] && hasStandIn) return [];
    return { ...candidate, plausibility: GUESS, notes: [...(candidate.notes ?? []), gaps[at][0].note] };
  });
}

/**
 * Lets the data choose among close readings. A superlative that finds nothing measured the wrong property ("largest"
 * by area, where cities have only populations), and is dropped. Any other empty reading may well be the true one, so
 * it only trades scores with a rival that finds something: that changes the best guess, and never makes it surer.
 */
function weighByResults(candidates: readonly Candidate[], model: Model, evaluator: Evaluator): readonly Candidate[] {
  const close = candidates.slice(0, MOST_TRIED).filter(({ score }) => score >= candidates[0].score - CLOSE);
  if (close.length < 2) return candidates;
  const empty = close.filter(({ form }) => {
    const outcome = typeOf(form, model.signature).kind === "truth" ? undefined : evaluator.evaluate(form);
    return outcome?.ok && outcome.denotation.size === 0;
  });
  if (empty.length === close.length) return candidates;

  const kept = candidates.filter((one) => !(empty.includes(one) && /^argm/.test(operatorOf(one.form) ?? "")));
  const ordered = [...close.filter((one) => !empty.includes(one)), ...empty, ...candidates.slice(close.length)];
  return ordered.filter((one) => kept.includes(one)).map((one, rank) => ({ ...one, score: kept[rank].score }));
}

/** `kinds` are the model's one-place predicates. */
export function weighByData(
  candidates: readonly Candidate[],
  model: Model,
  kinds: readonly Declaration[],
  limits: Limits,
): readonly Candidate[] {
  const evaluator = createEvaluator(model, limits);
  return weighByResults(weighByGaps(candidates, new GapFinder(model, evaluator, kinds)), model, evaluator);
}
