import { normalize, sameTerm, type Term } from "@denotate/logic";
import { chunks } from "./batches.js";
import type { Example, Trainable } from "./contracts.js";

const SEARCH_BATCH = 16;

/** 1 for each form that is the example's own, and 0 for the others. */
export function exactMatch(gold: Term, forms: readonly Term[]): number[] {
  const normal = normalize(gold);
  return forms.map((form) => (sameTerm(normalize(form), normal) ? 1 : 0));
}

/** The share of examples, from 0 to 1, whose best form gets the full reward or, with no `reward`, is their `form`. */
export async function accuracy(learner: Trainable, examples: readonly Example[], beam = 1): Promise<number> {
  let right = 0;
  const byLength = examples.toSorted((a, b) => a.sentence.length - b.sentence.length);
  for (const batch of chunks(byLength, SEARCH_BATCH)) {
    const found = await learner.search(batch, beam);
    for (const [i, example] of batch.entries()) {
      const best = found[i].slice(0, 1);
      const rewards = (await example.reward?.(best)) ?? (example.form && exactMatch(example.form, best));
      if (rewards?.[0] === 1) right++;
    }
  }
  return examples.length === 0 ? 0 : right / examples.length;
}
