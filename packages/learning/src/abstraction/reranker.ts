import type { Term } from "@denotate/logic";
import type { Features } from "../ranking/choice-model.js";
import type { AbstractSentence } from "./abstraction.js";
import type { Expectations } from "./agreement.js";
import { symbolOf } from "./form-parts.js";

export interface ScoredForm {
  readonly form: Term;
  /** Its log probability under the parser. */
  readonly score: number;
}

/** Each slot that is an argument, with the symbol that takes it. */
function takersIn(term: Term, found = new Map<string, string>()): Map<string, string> {
  if (term.kind === "lambda") return takersIn(term.body, found);
  if (term.kind !== "application") return found;
  for (const arg of term.args) {
    if (arg.kind === "constant") found.set(arg.name, symbolOf(term) ?? "");
    takersIn(arg, found);
  }
  return found;
}

/**
 * What the re-ranker knows of each form in a beam. It sees a whole form at once, which the decoder does not, and the words
 * that abstraction hid: "1 tower" may mean exactly one more often than "one tower" does.
 */
export function rerankFeatures(
  { sentence, words }: AbstractSentence,
  beam: readonly ScoredForm[],
  expectations: Expectations,
): Features[] {
  const best = Math.max(...beam.map(({ score }) => score));
  return beam.map(({ form, score }) => {
    const { coverage, lacking, unasked } = expectations.misfitOf(form);
    const features: Record<string, number> = {
      score: score - best,
      first: +(score === best),
      size: form.size / 10,
      coverage,
      lacking,
      unasked,
    };
    const takers = takersIn(form);
    const written = words.map(({ start, end }) => sentence.slice(start, end).toLowerCase());
    for (const [at, { word, cluster }] of words.entries()) {
      const taker = takers.get(word);
      if (cluster === undefined || taker === undefined) continue;
      features[`${taker} ${written[at]}`] = 1;
      features[`${taker} ${written[at]} ${words[at + 1]?.cluster ?? words[at + 1]?.word}`] = 1;
      features[`${taker} ${words[at - 1]?.cluster ?? words[at - 1]?.word} ${written[at]}`] = 1;
    }
    return features;
  });
}
