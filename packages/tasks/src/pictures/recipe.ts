import type { Parser, World } from "@denotate/core";
import { percent } from "@denotate/datasets/internal";
import { DenotateError, type Term } from "@denotate/logic";
import {
  type Course,
  type Design,
  type LearnerOptions,
  type Lesson,
  moduleLearner,
  type PictureModel,
  trainModules,
  unpractisedIn,
} from "@denotate/module-networks";
import { loadPictureReader, type PictureReader, pictureReader, savePictureModel } from "denotate/pictures";
import type { EvaluateOptions } from "../task.js";
import { trainInto } from "../training/folders.js";
import type { TrainingReport, TrainOptions } from "../training/options.js";

/** How one benchmark's modules are trained. */
export interface PictureRecipe {
  readonly design: Design;
  readonly learning: LearnerOptions;
  readonly course: Course & { readonly epochs: number };
  /** Constants that training does not teach, beyond those that `unpractisedIn` finds. */
  readonly unpractised?: readonly string[];
}

/** A sentence's best form. Each sentence is parsed once. */
export type FormOf = (sentence: string) => Promise<Term | undefined>;

export function formReader({ parsers: [parser], world }: { parsers: readonly Parser[]; world: World }): FormOf {
  const forms = new Map<string, Term | undefined>();
  return async (sentence) => {
    if (!forms.has(sentence)) forms.set(sentence, (await parser.parse(sentence, world)).candidates[0]?.form);
    return forms.get(sentence);
  };
}

/** The forms that a design's own parser gives, where the modules can run them. */
export async function trainingForms(design: Design): Promise<FormOf> {
  const { loadSceneParser } = await import("denotate");
  const sceneParser = design.domain === "cnlvr" ? await loadSceneParser() : undefined;
  const reader = pictureReader({ ...design, weights: new Map() }, { sceneParser });
  const formOf = formReader(reader);
  return async (sentence) => {
    const form = await formOf(sentence);
    return form !== undefined && reader.network.supports(form) ? form : undefined;
  };
}

export function refuseSettings(task: string, settings: object, allowed: readonly string[]): void {
  const known = ["log", "pixels", ...allowed];
  const [unused] = Object.entries(settings).find(([name, value]) => value !== undefined && !known.includes(name)) ?? [];
  if (unused !== undefined) throw new DenotateError("usage", `"${unused}" is not a setting for ${task} here.`);
}

export function refuseParser(task: string, asked: string | undefined, [own]: readonly Parser[]): void {
  if (asked === undefined || asked === own.name) return;
  throw new DenotateError("usage", `${task} is read here by the ${own.name} parser or a plugin, not by "${asked}".`);
}

/** The model to score: the one given, or the shipped one that is named after the task. */
export async function readerFor(
  task: string,
  { model = task, parser, parsers, ranker, training = {} }: EvaluateOptions,
): Promise<PictureReader> {
  refuseSettings(task, training, []);
  const reader = await loadPictureReader(model, { parsers, ranker });
  const { domain } = reader.network.model;
  if (domain !== task)
    throw new DenotateError("usage", `${model} is a model for ${domain ?? "other pictures"}, not for ${task}.`);
  refuseParser(task, parser, reader.parsers);
  return reader;
}

/** The share of the labelled questions that are right, in percent. */
export function accuracyOf(results: readonly { readonly right: boolean; readonly gold: unknown }[]): {
  score: number;
  labelled: number;
} {
  const labelled = results.filter(({ gold }) => gold !== undefined);
  return { score: percent(labelled.filter(({ right }) => right).length, labelled.length), labelled: labelled.length };
}

/** A recipe's course and learner, with the user's settings. */
export function withSettings(
  { course, learning }: PictureRecipe,
  { epochs = course.epochs, seed, log }: TrainOptions,
): Omit<PictureRecipe, "design"> {
  const onEpoch = (epoch: number, loss: number): void =>
    log?.(`Epoch ${epoch} of ${epochs}: loss ${Math.max(loss, 0).toFixed(3)}.`, epoch < epochs);
  // The matrices are too small to gain from threads.
  return { course: { ...course, epochs, seed, onEpoch }, learning: { ...learning, seed, threads: 1 } };
}

/** What a recipe has made of its training data. */
export interface Prepared extends Pick<PictureModel, "palette"> {
  readonly lessons: readonly Lesson[];
  readonly examples: number;
  /** How many of the examples have a form. */
  readonly parsed: number;
}

export async function trainRecipe(
  recipe: PictureRecipe,
  options: TrainOptions,
  prepare: () => Promise<Prepared>,
): Promise<TrainingReport[]> {
  refuseSettings(recipe.design.domain as string, options, ["out", "split", "epochs", "seed"]);
  const started = performance.now();
  const { course, learning } = withSettings(recipe, options);
  const { examples, parsed } = await trainInto(options, async (resume) => {
    const { lessons, palette, ...counts } = await prepare();
    const learner = await moduleLearner(recipe.design, learning);
    await trainModules(learner, lessons, { ...course, ...resume });
    const forms = lessons.flatMap(({ questions }) => questions.map(({ form }) => form));
    const unpractised = [...new Set([...unpractisedIn(forms, recipe.design), ...(recipe.unpractised ?? [])])];
    await savePictureModel({ ...learner.model, palette, unpractised }, options.out);
    await learner.release();
    return counts;
  });
  const { epochs } = course;
  const seconds = Math.round((performance.now() - started) / 1000);
  return [{ model: options.out, examples, coverage: percent(parsed, examples), epochs, bestEpoch: epochs, seconds }];
}
