import { basename, join } from "node:path";
import {
  loadOvernight,
  OVERNIGHT_DOMAINS,
  type OvernightDomain,
  type OvernightDomainName,
  type OvernightQuestion,
  overnightAnswer,
  readOvernightQuestions,
} from "@denotate/datasets";
import { percent } from "@denotate/datasets/internal";
import { seededRandom, shuffled } from "@denotate/learning/internal";
import { DenotateError, printTerm } from "@denotate/logic";
import { modelSource } from "@denotate/worlds";
import type { Task } from "./task.js";
import { type Domain, type DomainScores, hasModel, scoreDomain } from "./training/benchmark.js";
import { type Recipe, trainNeural } from "./training/neural.js";
import { trainParaphraseModels } from "./training/paraphrase.js";
import { generatedPairs, modelWithout, trainStartingModel } from "./training/transfer.js";

/** What matters is the number of updates, so a small domain gets more epochs. */
function recipeFor(questions: number, withDev: boolean): Recipe {
  const epochs = Math.max(Math.round(20_000 / questions), 8);
  return { epochs, batchSize: 16, patience: epochs, withDev };
}

/**
 * "test" and "dev" are all eight domains, and "calendar" is that domain's test questions. "zero-shot" learns from no
 * person's question of the domain. "unseen" is scored on forms that it does not learn from.
 */
const KINDS = ["dev", "zero-shot", "zero-shot-dev", "unseen"];
const OWN_SPLITS = OVERNIGHT_DOMAINS.flatMap((name) => [name, ...KINDS.map((kind) => `${name}-${kind}`)]);
/** Only for `train`: the paraphrase parser's starting weights. */
const STARTING = "starting";
const SPLITS = ["test", ...KINDS, ...OWN_SPLITS, STARTING];

/** How many generated questions stand in for people's. */
const GENERATED = 300;

function domainsOf(split: string): readonly OvernightDomainName[] {
  const named = OVERNIGHT_DOMAINS.filter((name) => split.startsWith(name));
  return named.length > 0 ? named : OVERNIGHT_DOMAINS;
}

/** A quarter of a domain's different forms, drawn by a fixed seed. */
function unseenForms({ train, dev, test }: OvernightDomain): (question: OvernightQuestion) => boolean {
  const forms = [...new Set([...train, ...dev, ...test].map(({ form }) => printTerm(form)))].sort();
  const held = new Set(shuffled(forms, seededRandom(1)).slice(0, Math.round(forms.length / 4)));
  return ({ form }) => held.has(printTerm(form));
}

function questionsOf(data: OvernightDomain, split: string): readonly OvernightQuestion[] {
  if (split.endsWith("unseen")) return data.test.filter(unseenForms(data));
  return split.endsWith("dev") ? data.dev : data.test;
}

function domainFor(data: OvernightDomain, split: string): Domain<OvernightQuestion, string> {
  const { name, model } = data;
  const source = modelSource(model);
  const kind = ["zero-shot", "unseen"].find((one) => split.includes(one));
  const isHeld = kind === "unseen" ? unseenForms(data) : (): boolean => kind === "zero-shot";
  // The published answers are SEMPRE's text, so training gets its own by running the forms.
  const [train, dev] = [data.train, data.dev].map((questions) =>
    questions.filter((one) => !isHeld(one)).map(({ question, form }) => ({ question, form })),
  );
  if (kind === "zero-shot") train.push(...generatedPairs(source.world, GENERATED));
  return {
    name: kind === undefined ? `overnight-${name}` : `overnight-${name}-${kind}`,
    source,
    train,
    dev,
    recipe: {
      ...recipeFor(train.length + dev.length, kind === "zero-shot" || !split.endsWith("dev")),
      // More passes would only teach the habits of the rewording.
      passes: kind === "zero-shot" ? 1 : undefined,
    },
    // The shipped weights have seen this domain's questions and forms.
    start: kind === undefined ? undefined : (settings) => modelWithout(name, settings),
    answerOf: (form, rows) => overnightAnswer(form, rows, model),
    publishedAnswer: ({ answer }) => answer,
    same: (predicted, gold) => predicted === gold,
  };
}

/** A file belongs to the domain that its name holds or, failing that, to the one whose names its forms use. */
function readFile(file: string): [OvernightDomain, OvernightQuestion[]] {
  const named = OVERNIGHT_DOMAINS.filter((name) => basename(file).includes(name));
  for (const name of named.length === 1 ? named : OVERNIGHT_DOMAINS) {
    const data = loadOvernight(name);
    try {
      return [data, readOvernightQuestions(file, data.model)];
    } catch (error) {
      if (named.length === 1 || !(error instanceof DenotateError) || error.code !== "type") throw error;
    }
  }
  throw new DenotateError("input", `The forms of ${file} fit no one domain of Overnight. Put its domain in its name.`);
}

export const overnight: Task = {
  splits: SPLITS,
  trains: ["neural", "paraphrase"],
  async evaluate(options, record) {
    const { file, split, model } = options;
    if (split === STARTING) throw new DenotateError("usage", `The split "${STARTING}" is only for "denotate train".`);
    const part = (name: OvernightDomainName): [OvernightDomain, readonly OvernightQuestion[]] => {
      const data = loadOvernight(name);
      return [data, questionsOf(data, split)];
    };
    const domains: Record<string, DomainScores & { readonly notEmpty: number }> = {};
    for (const [data, questions] of file === undefined ? domainsOf(split).map(part) : [readFile(file)]) {
      // Training on every domain leaves a folder for each.
      const own = model === undefined || hasModel(model) ? model : join(model, data.name);
      // Nearly any wrong form gives an empty answer, so the other questions are scored apart too.
      const telling: boolean[] = [];
      const scores = await scoreDomain(domainFor(data, split), questions, { ...options, model: own }, (result) => {
        if (result.gold) telling.push(result.right);
        record(result);
      });
      domains[data.name] = { ...scores, notEmpty: percent(telling.filter(Boolean).length, telling.length || 1) };
    }
    const all = Object.values(domains);
    const total = (metric: keyof (typeof all)[number]): number => all.reduce((sum, scores) => sum + scores[metric], 0);
    const mean = (metric: keyof (typeof all)[number]): number => percent(total(metric), 100 * all.length);
    return {
      score: mean("score"),
      notEmpty: mean("notEmpty"),
      exactMatch: mean("exactMatch"),
      illTyped: total("illTyped"),
      domains,
    };
  },
  async train(options) {
    const { split, out, parser } = options;
    if (split === STARTING) {
      if (parser === "paraphrase") return [await trainStartingModel(options, out)];
      throw new DenotateError("usage", `The split "${STARTING}" needs --parser paraphrase.`);
    }
    const names = domainsOf(split);
    const courses = names.map(
      (name) => [domainFor(loadOvernight(name), split), names.length > 1 ? join(out, name) : out] as const,
    );
    return (parser === "paraphrase" ? trainParaphraseModels : trainNeural)(courses, options);
  },
};
