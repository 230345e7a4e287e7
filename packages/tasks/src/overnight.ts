import { basename, join } from "node:path";
import {
  loadOvernight,
  OVERNIGHT_DOMAINS,
  type OvernightDomain,
  type OvernightDomainName,
  type OvernightQuestion,
  overnightAnswer,
  percent,
  readOvernightQuestions,
} from "@denotate/datasets";
import { DenotateError } from "@denotate/logic";
import { modelSource } from "@denotate/worlds";
import type { Task } from "./task.js";
import { type Domain, type DomainScores, hasModel, scoreDomain } from "./training/benchmark.js";
import { type Recipe, trainNeural } from "./training/neural.js";

/** What matters is the number of updates, so a small domain gets more epochs. */
function recipeFor(questions: number, withDev: boolean): Recipe {
  const epochs = Math.max(Math.round(20_000 / questions), 8);
  return { epochs, batchSize: 16, patience: epochs, withDev };
}

/** "test" and "dev" are all eight domains. "calendar" is that domain's test questions. */
const SPLITS = ["test", "dev", ...OVERNIGHT_DOMAINS.flatMap((name) => [name, `${name}-dev`])];

function domainsOf(split: string): readonly OvernightDomainName[] {
  const named = OVERNIGHT_DOMAINS.filter((name) => split.startsWith(name));
  return named.length > 0 ? named : OVERNIGHT_DOMAINS;
}

function domainFor({ name, model, train, dev }: OvernightDomain, split: string): Domain<OvernightQuestion, string> {
  // The published answers are SEMPRE's text, so training gets its own by running the forms.
  const labelled = (questions: readonly OvernightQuestion[]): Domain<OvernightQuestion, string>["train"] =>
    questions.map(({ question, form }) => ({ question, form }));
  return {
    name: `overnight-${name}`,
    source: modelSource(model),
    train: labelled(train),
    dev: labelled(dev),
    recipe: recipeFor(train.length + dev.length, !split.endsWith("dev")),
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
  async evaluate(options, record) {
    const { file, split, model } = options;
    const part = (name: OvernightDomainName): [OvernightDomain, readonly OvernightQuestion[]] => {
      const data = loadOvernight(name);
      return [data, split.endsWith("dev") ? data.dev : data.test];
    };
    const domains: Record<string, DomainScores> = {};
    for (const [data, questions] of file === undefined ? domainsOf(split).map(part) : [readFile(file)]) {
      // Training on every domain leaves a folder for each.
      const own = model === undefined || hasModel(model) ? model : join(model, data.name);
      domains[data.name] = await scoreDomain(domainFor(data, split), questions, { ...options, model: own }, record);
    }
    const all = Object.values(domains);
    const total = (metric: keyof DomainScores): number => all.reduce((sum, scores) => sum + scores[metric], 0);
    const mean = (metric: keyof DomainScores): number => percent(total(metric), 100 * all.length);
    return { score: mean("score"), exactMatch: mean("exactMatch"), illTyped: total("illTyped"), domains };
  },
  async train(options) {
    const { split, out } = options;
    const names = domainsOf(split);
    const folderOf = (name: string): string => (names.length > 1 ? join(out, name) : out);
    return trainNeural(
      names.map((name) => [domainFor(loadOvernight(name), split), folderOf(name)]),
      options,
    );
  },
};
