import { type ClauseCounts, clauseScores, loadPmb, matchClauses, type PmbDocument, readPmb } from "@denotate/datasets";
import { percent } from "@denotate/datasets/internal";
import type { Reader } from "@denotate/discourse";
import { loadReader } from "@denotate/discourse/node";
import { DenotateError } from "@denotate/logic";
import type { QuestionResult, Scores, Task } from "./task.js";

const SPLITS = ["test", "dev", "eval"] as const;

/** Supertags are scored on the gold tokens, and clauses from the raw text. */
function score(reader: Reader, documents: readonly PmbDocument[], record?: (result: QuestionResult) => void): Scores {
  const tagged: boolean[] = [];
  const counts: ClauseCounts[][] = [];
  for (const { id, text, tokens, clauses: gold } of documents) {
    const supertags = tokens && reader.tagger.supertags(tokens.map((token) => token.text));
    const right = tokens?.map(({ category }, index) => category === supertags?.[index]) ?? [];
    const clauses = gold && reader.clauses(text);
    const matches = gold && clauses && [false, true].map((senses) => matchClauses(clauses, gold, { senses }));
    tagged.push(...right);
    if (matches !== undefined) counts.push(matches);
    const isRight = matches === undefined ? right.every(Boolean) : clauseScores([matches[0]]).f1 === 100;
    record?.({ id, question: text, answer: clauses ?? supertags, right: isRight, supertags, gold });
  }
  const supertags = percent(tagged.filter(Boolean).length, tagged.length);
  const [clauses, withSenses] = [0, 1].map((which) => clauseScores(counts.map((pair) => pair[which])));
  return {
    score: counts.length > 0 ? clauses.f1 : supertags,
    ...(tagged.length > 0 && { supertags, tokens: tagged.length }),
    ...(counts.length > 0 && { clauses, f1WithSenses: withSenses.f1 }),
  };
}

export const pmb: Task<(typeof SPLITS)[number]> = {
  splits: SPLITS,
  async evaluate({ file, split, model, parser, parsers }, record) {
    if (parser !== undefined || parsers !== undefined)
      throw new DenotateError("usage", "pmb is read by the supertagger, so it takes no parser.");
    return score(await loadReader(model), file === undefined ? loadPmb(split) : readPmb(file), record);
  },
  async train(options) {
    const started = performance.now();
    const { EPOCHS, trainSupertagger } = await import("./pmb/train.js");
    const examples = await trainSupertagger(options);
    const { out, epochs = EPOCHS } = options;
    const dev = loadPmb("dev").map((document) => ({ ...document, clauses: undefined }));
    const accuracy = score(await loadReader(out), dev).score;
    const seconds = Math.round((performance.now() - started) / 1000);
    return [
      { model: out, examples, coverage: 100, epochs, bestEpoch: epochs, dev: { n: dev.length, accuracy }, seconds },
    ];
  },
};
