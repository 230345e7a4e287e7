import { readFileSync } from "node:fs";
import { join } from "node:path";
import { loadReader } from "@denotate/discourse/node";
import { train } from "@denotate/learning";
import { induceLexicon, learnedParser } from "@denotate/lexicon-parser/induction";
import { normalize, parseTerm } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { neuralLearner, neuralParser } from "@denotate/neural-parser";
import { paraphraseParser } from "@denotate/paraphrase-parser";
import { createEngine, lexiconParser, loadTableModel } from "denotate";
import { afterAll, expect, test } from "vitest";
import { ROOT } from "../src/workspace.js";
import { EXECUTORS } from "./executors.js";

const examplesFor = ({ source: { world }, questions }) =>
  questions.map(([sentence, form]) => ({ sentence, world, form: normalize(parseTerm(form, world)) }));

/** By their names in the published table. */
const PARSERS = {
  "Your own lexicon": ({ lexicon }) => lexiconParser({ lexicon }),
  "Built-in English": () => lexiconParser(),
  "Induced lexicon": async (executor) =>
    learnedParser((await induceLexicon(examplesFor(executor), { lexicon: executor.seed })).text),
  "Neural parser": lazy(async () => {
    const examples = Object.values(EXECUTORS).flatMap(examplesFor);
    const settings = { width: 32, dropout: 0, wordDropout: 0, learningRate: 0.01 };
    const learner = await neuralLearner(examples, { settings, threads: 1 });
    await train(learner, examples, { epochs: 60 });
    return neuralParser(await learner.toModel(), { threads: 1 });
  }),
  "Table model": lazy(async () => (await loadTableModel({ threads: 1 })).parser),
  "Paraphrase parser": () => paraphraseParser(),
  "Discourse reader": lazy(async () => {
    const reader = await loadReader();
    const candidatesFor = (text) => [{ form: normalize(reader.read(text)[0].term), score: 0, links: [] }];
    return { name: "discourse", parse: async (text) => ({ candidates: candidatesFor(text) }) };
  }),
};

const [[, ...columns], , ...rows] = readFileSync(join(ROOT, "docs/plugins.md"), "utf8")
  .match(/^\| parser \|.*(?:\r?\n\|.*)+/m)[0]
  .split(/\r?\n/)
  .map((line) =>
    line
      .replace(/\[(.*?)\]\(.*?\)/g, "$1")
      .slice(2, -2)
      .split(" | "),
  );

afterAll(() => EXECUTORS.SQL.source.close());

test("the table has a yes or a no for every parser and executor", () => {
  expect(columns.toSorted()).toEqual(Object.keys(EXECUTORS).sort());
  const cells = columns.map(() => expect.stringMatching(/^(yes|no)$/));
  expect(rows).toEqual(Object.keys(PARSERS).map((name) => [name, ...cells]));
});

test.each(rows.flatMap(([parser, ...cells]) => cells.map((cell, at) => [parser, columns[at], cell])))(
  "%s with %s: %s",
  async (parser, column, cell) => {
    const executor = EXECUTORS[column];
    const engine = createEngine({ ...executor.source, parsers: [await PARSERS[parser](executor)] });
    for (const [question, , rows] of executor.questions) {
      const refusal = { status: "declined", reason: expect.stringMatching(/^[A-Z].+ .+\.$/) };
      expect(await engine.ask(question)).toMatchObject(cell === "yes" ? { rows } : refusal);
    }
  },
);
