import type { Cell, Parser, Source } from "@denotate/core";
import {
  type GeoLanguage,
  type GeoQuery,
  type GeoQuestion,
  geoAnswer,
  loadGeoQuery,
  loadGeoTranslation,
  readGeoQuestions,
  sameGeoAnswer,
} from "@denotate/datasets";
import { seededRandom, shuffled } from "@denotate/learning/internal";
import { QUESTION_SEED } from "@denotate/lexicon-parser/induction";
import { LEARNED_LEXICON } from "@denotate/lexicon-parser/internal";
import { DenotateError } from "@denotate/logic";
import { modelSource } from "@denotate/worlds";
import type { EvaluateOptions, Task } from "./task.js";
import { type Domain, type GoldQuestion, scoreDomain } from "./training/benchmark.js";
import { trainedOnce } from "./training/cache.js";
import {
  ENGLISH_SEED,
  type LexiconCourse,
  lexiconIdentity,
  openLearnedLexicon,
  trainLexicon,
} from "./training/lexicon.js";
import { type Recipe, trainNeural } from "./training/neural.js";
import type { TrainingSettings } from "./training/options.js";
import { trainParaphraseModels } from "./training/paraphrase.js";

const RECIPE: Recipe = { epochs: 50, batchSize: 16, patience: 50, withDev: true };

const ENGLISH_SPLITS = ["test", "dev", "train", "template", "template-dev"] as const;
/** Geo250, the questions that were also put into Spanish, has no test set. */
const CROSS_VALIDATED = ["es", "en-250", "de-250", "el-250", "th-250"] as const;
const SPLITS = [...ENGLISH_SPLITS, "de", "el", "th", ...CROSS_VALIDATED] as const;
type Split = (typeof SPLITS)[number];

const FOLDS = 10;

interface Setting {
  readonly domain: Domain<GoldQuestion, Cell[]>;
  readonly questions: readonly GeoQuestion[];
  readonly language: GeoLanguage | "en";
}

const isAmong = (splits: readonly Split[], split: Split): boolean => splits.includes(split);

function settingOf(geo: GeoQuery, split: Split): Setting {
  const language = isAmong(ENGLISH_SPLITS, split) ? "en" : (split.slice(0, 2) as Setting["language"]);
  const translation = language === "en" ? undefined : loadGeoTranslation(geo, language);
  const source: Source = { ...modelSource(geo.model), ...(translation && { world: translation.world }) };
  const worded = (questions: readonly GeoQuestion[]): GeoQuestion[] =>
    questions.flatMap((question) => (translation === undefined ? question : (translation.translate(question) ?? [])));

  const template = split.startsWith("template");
  let { train, dev, test } = template ? geo.template : geo;
  if (isAmong(CROSS_VALIDATED, split)) {
    const spanish = language === "es" ? translation : loadGeoTranslation(geo, "es");
    train = [...train, ...dev, ...test].filter((question) => spanish?.translate(question));
    train = train.toSorted((first, second) => Number(first.id) - Number(second.id));
    [dev, test] = [[], train];
  }
  const domain: Setting["domain"] = {
    name: template ? "geoquery-template" : "geoquery",
    source,
    train: worded(train),
    dev: worded(dev),
    recipe: split.endsWith("dev") ? { ...RECIPE, withDev: false } : RECIPE,
    answerOf: (_, rows) => geoAnswer(rows, geo),
    same: sameGeoAnswer,
  };
  return { domain, language, questions: worded(split.endsWith("dev") ? dev : split === "train" ? train : test) };
}

/** From forms the seed has no words at all. From answers, English gets its function words. */
function lexiconRun(
  { domain, language }: Setting,
  given: TrainingSettings = {},
): [LexiconCourse & { seed: string }, TrainingSettings] {
  const { source, train, dev, recipe } = domain;
  const { supervision = "forms", withDev = recipe.withDev } = given;
  const seed = supervision === "answers" && language === "en" ? ENGLISH_SEED : QUESTION_SEED;
  const course = withDev ? { source, seed, train: [...train, ...dev], dev: [] } : { source, seed, train, dev };
  return [course, { ...given, supervision }];
}

/** The folder of the lexicon for a course, which is learned once. */
function cachedLexicon(
  { domain }: Setting,
  course: LexiconCourse & { seed: string },
  settings: TrainingSettings,
): Promise<string> {
  const name = `${domain.name}-lexicon-${lexiconIdentity(course, settings)}`;
  return trainedOnce(name, settings, (out) => trainLexicon(course, settings, out), LEARNED_LEXICON);
}

/** Reads each question with a lexicon that was learned from the folds that it is not in. */
async function crossValidated(setting: Setting, given: TrainingSettings | undefined): Promise<Parser> {
  const [course, { log, ...settings }] = lexiconRun(setting, given);
  // A sentence that is written twice falls in one fold.
  const sentences = shuffled([...new Set(course.train.map(({ question }) => question))], seededRandom(0));
  const foldOf = (sentence: string): number => sentences.indexOf(sentence) % FOLDS;
  const parsers: Parser[] = [];
  for (let fold = 0; fold < Math.min(FOLDS, sentences.length); fold++) {
    log?.(`fold ${fold + 1}/${FOLDS}`, true);
    const train = course.train.filter(({ question }) => foldOf(question) !== fold);
    parsers.push(await openLearnedLexicon(await cachedLexicon(setting, { ...course, train }, settings), course.source));
  }
  return { name: "lexicon", parse: (sentence, world) => parsers[foldOf(sentence)].parse(sentence, world) };
}

function refuseOtherParsers(split: Split, parser: string | undefined): void {
  if (parser !== undefined && parser !== "lexicon" && !isAmong(ENGLISH_SPLITS, split))
    throw new DenotateError("usage", `The split "${split}" is for the lexicon parser, not "${parser}".`);
}

/** The options, with a lexicon in place if one is to be learned first. */
async function withLexicon(setting: Setting, options: EvaluateOptions & { split: Split }): Promise<EvaluateOptions> {
  const { split, parser, parsers, model, training } = options;
  if (parsers !== undefined || (parser !== "lexicon" && isAmong(ENGLISH_SPLITS, split))) return options;
  refuseOtherParsers(split, parser);
  if (isAmong(CROSS_VALIDATED, split)) {
    if (model === undefined) return { parsers: [await crossValidated(setting, training)] };
    throw new DenotateError("usage", `The split "${split}" is cross-validated, so it learns its own lexicons.`);
  }
  if (model !== undefined) return { ...options, parser: "lexicon" };
  return { parser: "lexicon", model: await cachedLexicon(setting, ...lexiconRun(setting, training)) };
}

export const geoquery: Task<Split> = {
  splits: SPLITS,
  trains: ["neural", "lexicon", "paraphrase"],
  async evaluate(options, record) {
    const geo = loadGeoQuery();
    const setting = settingOf(geo, options.split);
    const questions = options.file === undefined ? setting.questions : readGeoQuestions(options.file, geo);
    const scores = await scoreDomain(setting.domain, questions, await withLexicon(setting, options), record);
    const unlabelled = questions.filter(({ form }) => form === undefined).length;
    return { ...scores, ...(unlabelled > 0 && { unlabelled }) };
  },
  async train(options) {
    const { split, parser, out } = options;
    refuseOtherParsers(split, parser);
    const setting = settingOf(loadGeoQuery(), split);
    if (parser === "paraphrase") return trainParaphraseModels([[setting.domain, out]], options);
    if (parser !== "lexicon" && isAmong(ENGLISH_SPLITS, split)) return trainNeural([[setting.domain, out]], options);
    return [await trainLexicon(...lexiconRun(setting, options), out)];
  },
};
