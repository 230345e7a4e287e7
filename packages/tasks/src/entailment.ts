import {
  type EntailmentLabel,
  type EntailmentPair,
  loadFracas,
  loadSick,
  readFracas,
  readSick,
  type SickSplit,
  scoreEntailment,
} from "@denotate/datasets";
import { percent } from "@denotate/datasets/internal";
import type { EntailOptions } from "@denotate/entailment";
import { loadEntailer } from "@denotate/entailment/node";
import { DenotateError } from "@denotate/logic";
import { loadSimilarity } from "./similarities.js";
import type { EvaluateOptions, QuestionResult, Scores, Task } from "./task.js";

/** Judges each pair. `fold` gives the answer for a benchmark with fewer labels than ours. */
export async function scorePairs(
  pairs: readonly EntailmentPair[],
  { parser, parsers, similarity = "none" }: EvaluateOptions,
  options: EntailOptions,
  record: (result: QuestionResult) => void,
  fold: (label: EntailmentLabel) => EntailmentLabel = (label) => label,
): Promise<Scores> {
  if (parser !== undefined || parsers !== undefined) {
    throw new DenotateError("usage", "Entailment is read by the discourse parser, so it takes no other.");
  }
  const entailer = await loadEntailer({ ...options, similarity: await loadSimilarity(similarity), suggest: false });
  const answers: EntailmentLabel[] = [];
  const tallies = { proved: { n: 0, right: 0 }, likely: { n: 0, right: 0 } };
  for (const { id, premises, hypothesis, label: gold } of pairs) {
    const { label, status, axioms } = await entailer.entail(premises, hypothesis);
    const answer = fold(label);
    const right = answer === gold;
    answers.push(answer);
    if (status === "proved" || status === "likely") {
      tallies[status].n++;
      tallies[status].right += +right;
    }
    record({ id, question: hypothesis, premises, gold, answer, right, status, axioms: axioms.map(({ name }) => name) });
  }
  const [proved, likely] = Object.values(tallies).map(({ n, right }) => ({ n, precision: percent(right, n) }));
  return { ...scoreEntailment(pairs, answers), proved, likely };
}

export const sick: Task<SickSplit> = {
  splits: ["test", "trial", "train"],
  // Its sentences are captions, and its annotators took each pair to be about one picture.
  evaluate: (options, record) =>
    scorePairs(
      options.file === undefined ? loadSick(options.split) : readSick(options.file),
      options,
      { scene: true },
      record,
    ),
};

export const fracas: Task<"all"> = {
  splits: ["all"],
  evaluate: (options, record) =>
    scorePairs(options.file === undefined ? loadFracas() : readFracas(options.file), options, {}, record),
};
