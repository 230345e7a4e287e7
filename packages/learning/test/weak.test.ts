import { normalize, parseTerm, printTerm, TRUTH } from "@denotate/logic";
import { expect, test } from "vitest";
import { PhraseUsage } from "../src/abstraction/agreement.js";
import { createAbstraction, digestOf, trainWeakly } from "../src/index.js";
import { Judge } from "../src/weak/judge.js";
import { tieExamples } from "../src/weak/ties.js";
import { abstractExamples, denote, labelled, world } from "./cards.js";
import { expectToResume } from "./interrupted.js";

const examples = labelled(8);
const abstraction = createAbstraction(world);
const formOf = (source) => normalize(parseTerm(source, { signature: abstraction.world.signature }));

/** It learns nothing and guesses one form for everything, so whatever else is found is the cache's work. */
const createLearner = async () => ({
  search: async (questions) =>
    questions.map(({ sentence }) => [
      formOf(sentence.includes("Number1") ? "count(Suit1) <= Number1" : "exists x.Suit1(x)"),
    ]),
  score: async (batch) => batch.map(({ forms }) => forms.map(() => -1)),
  update: async (batch) => batch.map(({ forms }) => forms.map(() => -1)),
  snapshot: async () => new Uint8Array(),
  restore: async () => {},
});
const task = { world, examples, abstractExamples, denote, expected: TRUTH, createLearner };
const quick = { rounds: 2, warmUp: 1, augmented: 0, epochs: 1, lastEpochs: 1, reranker: false };

async function formsFound(options) {
  const { solved } = await trainWeakly(task, { ...quick, ...options });
  return Object.fromEntries(solved.map(({ words, form }) => [words.join(" "), printTerm(form)]));
}

test("training resumes from every stage and batch, to the same knowledge and the same updates", async () => {
  const trained = async (resume) => {
    let updates = "";
    const remembering = async () => {
      const learner = await createLearner();
      return {
        ...learner,
        update(batch, context) {
          updates = digestOf([
            updates,
            context,
            batch.map(({ question, forms, weights }) => [question.sentence, forms, weights]),
          ]);
          return learner.update(batch);
        },
        snapshot: async () => Buffer.from(updates),
        async restore(bytes) {
          updates = String(bytes);
        },
      };
    };
    const options = { ...quick, ...resume, rounds: 3, augmented: 10, reranker: true };
    const { learner: _, ...result } = await trainWeakly({ ...task, createLearner: remembering }, options);
    return [result, updates];
  };
  expect(await expectToResume(trained)).toBeGreaterThan(12);
});

test("edits find forms that no beam has, and tied rewards choose among them", async () => {
  expect(await formsFound({})).toMatchObject({
    "there are Number1 Suit1 card": "count(Suit1) = Number1",
    "there are Number1 Suit1 card somewhere": "count(Suit1) >= Number1",
  });
  expect(Object.keys(await formsFound({ cache: false }))).toEqual(["there is a Suit1 card"]);
});

test("forms that agree everywhere are merged into the shortest", async () => {
  const [tie] = await tieExamples(examples, abstraction, denote);
  const expectations = PhraseUsage.fit([], abstraction.clusterOf).expectationsOf(tie.words);
  const candidates = ["count(Suit1) >= 1", "exists x.Suit1(x)", "exists x.hidden(x)"].map((source) => ({
    form: formOf(source),
    score: -1,
  }));
  const odds = { noise: 0.05, chance: 0.5, elsewhere: -5, coverage: true, agreement: false };
  const kept = (merging) => new Judge(tie, expectations, { ...odds, merging }).explain(candidates);
  expect(kept(false)).toHaveLength(2);
  expect(kept(true).map(({ form }) => printTerm(form))).toEqual(["exists x.Suit1(x)"]);
  expect(kept(true)[0].share).toBeGreaterThan(0.99);
});

test("bad settings and examples are named", async () => {
  await expect(trainWeakly(task, { noise: 0 })).rejects.toThrow("noise must be above 0");
  await expect(trainWeakly(task, { rounds: -1 })).rejects.toThrow("rounds must be a whole number");
  await expect(trainWeakly({ ...task, abstractExamples: [["a heart", "exists x.Rank1(x)"]] })).rejects.toThrow(
    '"a heart" has no slot Rank1: it is read as "a Suit1".',
  );
});
