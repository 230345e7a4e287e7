import { createHash } from "node:crypto";
import type { Parser } from "@denotate/core";
import { folderFormat } from "@denotate/core/node";
import { NothingToLearn, stagesOf } from "@denotate/learning";
import { printTerm } from "@denotate/logic";
import {
  PARAPHRASE_FORMAT,
  type ParaphraseModel,
  paraphraseParser,
  startingModel,
  trainParaphrase,
} from "@denotate/paraphrase-parser";
import { loadParaphraseModel, saveParaphraseModel } from "@denotate/paraphrase-parser/node";
import type { EvaluateOptions } from "../task.js";
import { trainedOnce } from "./cache.js";
import { devExamples, materialOf, trainingExamples } from "./examples.js";
import { type TrainModel, trainEach } from "./folders.js";
import type { Course } from "./neural.js";
import type { TrainingReport, TrainingSettings } from "./options.js";
import { reportOf } from "./report.js";
import { checkSettingsFor, objectiveOf, progressTo } from "./settings.js";

export interface ParaphraseCourse extends Omit<Course, "recipe"> {
  readonly recipe?: Pick<Course["recipe"], "withDev" | "passes">;
  /** The model to go on from, in place of the shipped starting weights. */
  start?(settings: TrainingSettings): Promise<ParaphraseModel>;
}

export function checkParaphraseSettings(settings: TrainingSettings): void {
  checkSettingsFor("the paraphrase parser", settings);
}

const trainModel: TrainModel<ParaphraseCourse> = async (course, settings, out, resume) => {
  const { source, recipe, start } = course;
  const { supervision, withDev = recipe?.withDev, epochs = recipe?.passes, seed } = settings;
  const [objective, from] = [objectiveOf(settings), await start?.(settings)];
  const started = performance.now();
  const choices = [PARAPHRASE_FORMAT, objective.name, supervision, withDev, epochs, seed, from];
  const stage = await stagesOf({ given: [choices, materialOf(source, course.train, course.dev)] }, resume);
  const examples = await trainingExamples(
    source,
    withDev ? [...course.train, ...course.dev] : course.train,
    settings,
    stage,
  );
  const dev = withDev ? [] : await devExamples(source, course.dev);
  const { model, ...result } = await stage((within) =>
    trainParaphrase(examples, { ...within, from, objective, epochs, seed, dev, onProgress: progressTo(settings) }),
  );
  if (result.best.coverage === 0)
    throw new NothingToLearn("There is nothing to learn from: the paraphrase parser can write none of these forms.");
  await saveParaphraseModel(model, out);
  return reportOf(result, { model: out, examples: examples.length, held: dev.length, started });
};

/** Trains a paraphrase parser into each folder. */
export async function trainParaphraseModels(
  courses: readonly (readonly [ParaphraseCourse, out: string])[],
  settings: TrainingSettings,
): Promise<TrainingReport[]> {
  checkParaphraseSettings(settings);
  return trainEach(trainModel, courses, settings);
}

export async function holdsParaphraseModel(folder: string): Promise<boolean> {
  return (await folderFormat(folder).catch(() => undefined)) === PARAPHRASE_FORMAT;
}

/** Equal only for runs that would give the same model. The shipped weights stand for the version of the features. */
export function paraphraseIdentity(...parts: readonly unknown[]): string {
  return createHash("sha256").update(startingModel().weights).update(JSON.stringify(parts)).digest("hex").slice(0, 16);
}

/** The parser with the model that was given, or else with one trained on the course, once. */
export async function openParaphraseParser(
  course: ParaphraseCourse & { readonly name: string },
  { model, training = {} }: EvaluateOptions,
): Promise<Parser> {
  checkParaphraseSettings(training);
  const { name, source, train, dev, recipe } = course;
  const { objective, supervision, epochs, seed, withDev = recipe?.withDev } = training;
  const trained = (): Promise<string> => {
    const identity = paraphraseIdentity(
      [objective, supervision, epochs, seed, withDev],
      source.world.signature.declarations.map(({ phrases }) => phrases),
      [...train, ...dev].map(({ question, form }) => [question, form && printTerm(form)]),
    );
    return trainedOnce(`${name}-paraphrase-${identity}`, training, (folder) =>
      trainParaphraseModels([[course, folder]], training),
    );
  };
  return paraphraseParser(await loadParaphraseModel(model ?? (await trained())));
}
