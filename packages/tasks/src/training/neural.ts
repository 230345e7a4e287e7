import { createHash } from "node:crypto";
import { join } from "node:path";
import type { Source } from "@denotate/core";
import { prepareFolder } from "@denotate/core/node";
import { describeProgress, OBJECTIVES, train } from "@denotate/learning";
import { type CheckpointFile, checkpointFile } from "@denotate/learning/node";
import { DenotateError, printTerm } from "@denotate/logic";
import { DEFAULT_SETTINGS, type Encoder, type NeuralSettings, neuralLearner } from "@denotate/neural-parser";
import { DEFAULT_ENCODER, loadEncoder, saveModel } from "@denotate/neural-parser/node";
import { devExamples, type Labelled, trainingExamples } from "./examples.js";
import type { TrainingReport, TrainingSettings } from "./options.js";
import { reportOf } from "./report.js";

/** A task's own choices, which the user's settings override. */
export interface Recipe {
  readonly epochs: number;
  readonly batchSize: number;
  /** Epochs with no gain on dev before training stops. */
  readonly patience: number;
  readonly withDev?: boolean;
  readonly network?: Partial<NeuralSettings>;
  /** Epochs for the paraphrase parser, if not as many as it would choose. */
  readonly passes?: number;
}

/** What one model learns from. */
export interface Course {
  readonly source: Source;
  readonly train: readonly Labelled[];
  readonly dev: readonly Labelled[];
  readonly recipe: Recipe;
}

/** Every choice that shapes a model. */
interface Plan extends Required<Omit<Recipe, "network" | "passes">> {
  readonly objective: keyof typeof OBJECTIVES;
  readonly supervision: TrainingSettings["supervision"];
  readonly encoder: string;
  readonly network: NeuralSettings;
}

function planOf(recipe: Recipe, settings: TrainingSettings): Plan {
  const base = { ...DEFAULT_SETTINGS, ...recipe.network };
  const { decoder = base.decoder, constrained = base.constrained, seed = base.seed, supervision } = settings;
  const {
    epochs = recipe.epochs,
    withDev = recipe.withDev ?? false,
    objective = "marginal",
    encoder = DEFAULT_ENCODER,
  } = settings;
  if (!Object.hasOwn(OBJECTIVES, objective)) {
    throw new DenotateError(
      "usage",
      `There is no objective "${objective}". Use ${Object.keys(OBJECTIVES).join(", ")}.`,
    );
  }
  return {
    ...recipe,
    epochs,
    withDev,
    objective,
    supervision,
    encoder,
    network: { ...base, decoder, constrained, seed },
  };
}

/** Equal only for runs that would give the same model. */
export function identityOf({ source, train, dev, recipe }: Course, settings: TrainingSettings): string {
  const hash = createHash("sha256").update(JSON.stringify(planOf(recipe, settings)));
  for (const { name, phrases } of source.world.signature.declarations) hash.update(JSON.stringify([name, phrases]));
  for (const { question, form, answer } of [...train, ...dev])
    hash.update(JSON.stringify([question, form && printTerm(form), answer]));
  return hash.digest("hex").slice(0, 16);
}

async function openEncoder(name: string): Promise<Encoder | undefined> {
  if (name === "none") return undefined;
  return loadEncoder(name).catch((cause: unknown) => {
    if (!(cause instanceof DenotateError)) throw cause;
    throw new DenotateError(cause.code, `${cause.message}\nTo train with no pretrained encoder, give --encoder none.`, {
      cause,
    });
  });
}

function checkpointIn(folder: string): CheckpointFile {
  return checkpointFile(join(folder, "checkpoint.bin"));
}

async function trainKeepingCheckpoint(
  course: Course,
  settings: TrainingSettings,
  out: string,
): Promise<TrainingReport> {
  const started = performance.now();
  const { source, recipe } = course;
  const { log } = settings;
  const { epochs, batchSize, patience, withDev, objective, network, ...plan } = planOf(recipe, settings);
  await prepareFolder(out);
  const encoder = await openEncoder(plan.encoder);
  const examples = await trainingExamples(source, withDev ? [...course.train, ...course.dev] : course.train, settings);
  const dev = withDev ? [] : await devExamples(source, course.dev);

  const checkpoints = checkpointIn(out);
  const learner = await neuralLearner(examples, { encoder, settings: network });
  try {
    let first = true;
    const { history, best } = await train(learner, examples, {
      objective: OBJECTIVES[objective](),
      epochs,
      batchSize,
      patience,
      seed: network.seed,
      dev,
      checkpoints,
      identity: identityOf(course, settings),
      onProgress(progress) {
        if (first && progress.step > 1) log?.(`resumed from ${checkpoints.name}`, false);
        first = false;
        log?.(describeProgress(progress), progress.finished === undefined);
      },
    });
    await saveModel(await learner.toModel(), out);
    return reportOf({ history, best }, { model: out, examples: examples.length, held: dev.length, started });
  } finally {
    await learner.release();
  }
}

/**
 * Trains a neural parser into each folder. The checkpoints stay until the last model is written, so that a run which
 * was cut short resumes without training the earlier ones again.
 */
export async function trainNeural(
  courses: readonly (readonly [Course, out: string])[],
  settings: TrainingSettings,
): Promise<TrainingReport[]> {
  const reports: TrainingReport[] = [];
  for (const [course, out] of courses) {
    if (courses.length > 1) settings.log?.(`training ${out}`, false);
    reports.push(await trainKeepingCheckpoint(course, settings, out));
  }
  for (const [, out] of courses) await checkpointIn(out).remove();
  return reports;
}
