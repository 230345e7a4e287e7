// Scores lexicon induction on GeoQuery without the phrases that the geobase has for its constants. Names are kept.
import type { Cell } from "@denotate/core";
import { geoAnswer, loadGeoQuery, sameGeoAnswer } from "@denotate/datasets";
import { percent } from "@denotate/datasets/internal";
import { type AnswerRows, answerReward } from "@denotate/learning";
import {
  ENGLISH_FUNCTION_WORDS,
  type InductionExample,
  induceLexicon,
  learnedParser,
  QUESTION_SEED,
} from "@denotate/lexicon-parser/induction";
import { createSignature, sameTerm, type Term } from "@denotate/logic";
import { type ModelWorld, modelSource } from "@denotate/worlds";

const geo = loadGeoQuery();
const source = modelSource(geo.model);
const { signature } = source.world;
const isName = (name: string): boolean => signature.get(name)?.type.kind === "entity";
const world: ModelWorld = {
  model: geo.model,
  signature: createSignature(signature.declarations.map((one) => (isName(one.name) ? one : { ...one, phrases: [] }))),
  lookup: async (phrases) =>
    (await source.world.lookup(phrases)).filter(({ term }) => term.kind !== "constant" || isName(term.name)),
};

async function rowsOf(form: Term | undefined): Promise<AnswerRows | undefined> {
  const [outcome] = form === undefined ? [] : await source.executor.execute([form], source.situation);
  return outcome?.ok ? source.executor.view(outcome.denotation).rows : undefined;
}

async function answerOf(form: Term | undefined): Promise<Cell[] | undefined> {
  const rows = await rowsOf(form);
  return rows && geoAnswer(rows, geo);
}

for (const supervision of ["forms", "answers"]) {
  const examples: InductionExample[] = [];
  for (const { question: sentence, form } of [...geo.train, ...geo.dev]) {
    const label = supervision === "forms" ? { form } : { reward: answerReward(source, (await rowsOf(form)) ?? []) };
    examples.push({ sentence, world, ...label });
  }
  const lexicon = QUESTION_SEED + (supervision === "forms" ? "" : ENGLISH_FUNCTION_WORDS);
  const parser = learnedParser((await induceLexicon(examples, { lexicon })).text);
  let [exact, right] = [0, 0];
  for (const { question, form: gold } of geo.test) {
    const form: Term | undefined = (await parser.parse(question, world)).candidates[0]?.form;
    const [answer, expected] = [await answerOf(form), await answerOf(gold)];
    if (form !== undefined && sameTerm(form, gold)) exact++;
    if (answer !== undefined && expected !== undefined && sameGeoAnswer(answer, expected)) right++;
  }
  const { length } = geo.test;
  console.log(`from ${supervision}: exact match ${percent(exact, length)}, answer accuracy ${percent(right, length)}`);
}
