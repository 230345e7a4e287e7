import { createHash } from "node:crypto";
import type { Parser } from "@denotate/core";
import { folderFormat, prepareFolder } from "@denotate/core/node";
import { describeProgress, OBJECTIVES, type Progress } from "@denotate/learning";
import { DenotateError, printTerm } from "@denotate/logic";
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
import { devExamples, trainingExamples } from "./examples.js";
import type { Course } from "./neural.js";
import type { TrainingReport, TrainingSettings } from "./options.js";
import { reportOf } from "./report.js";

export interface ParaphraseCourse extends Omit<Course, "recipe"> {
  readonly recipe?: Pick<Course["recipe"], "withDev" | "passes">;
  /** The model to go on from, in place of the shipped starting weights. */
  start?(settings: TrainingSettings): Promise<ParaphraseModel>;
}

export function checkParaphraseSettings({
  objective = "marginal",
  decoder,
  constrained,
  encoder,
}: TrainingSettings): void {
  const [stray] = Object.entries({ decoder, constrained, encoder }).find(([, value]) => value !== undefined) ?? [];
  if (stray !== undefined) {
    throw new DenotateError("usage", `"${stray}" is a setting for the neural parser, not for the paraphrase parser.`);
  }
  if (!Object.hasOwn(OBJECTIVES, objective)) {
    throw new DenotateError(
      "usage",
      `There is no objective "${objective}". Use ${Object.keys(OBJECTIVES).join(", ")}.`,
    );
  }
}

export function progressTo({ log }: TrainingSettings): (progress: Progress) => void {
  return (progress) => log?.(describeProgress(progress), progress.finished === undefined);
}

/** Trains a paraphrase parser, and writes it in the folder `out`. It is over too soon to need checkpoints. */
export async function trainParaphraseModel(
  course: ParaphraseCourse,
  settings: TrainingSettings,
  out: string,
): Promise<TrainingReport> {
  checkParaphraseSettings(settings);
  await prepareFolder(out);
  const { source, recipe, start } = course;
  const { objective = "marginal", withDev = recipe?.withDev, epochs = recipe?.passes, seed } = settings;
  const from = await start?.(settings);
  const started = performance.now();
  const examples = await trainingExamples(source, withDev ? [...course.train, ...course.dev] : course.train, settings);
  const dev = withDev ? [] : await devExamples(source, course.dev);
  const { model, history, best } = await trainParaphrase(examples, {
    from,
    objective: OBJECTIVES[objective](),
    epochs,
    seed,
    dev,
    onProgress: progressTo(settings),
  });
  if (best.coverage === 0) {
    throw new DenotateError(
      "input",
      "There is nothing to learn from: the paraphrase parser can write none of these forms.",
    );
  }
  await saveParaphraseModel(model, out);
  return reportOf({ history, best }, { model: out, examples: examples.length, held: dev.length, started });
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
      trainParaphraseModel(course, training, folder),
    );
  };
  return paraphraseParser(await loadParaphraseModel(model ?? (await trained())));
}
