import { createHash } from "node:crypto";
import type { Source } from "@denotate/core";
import { stagesOf, train } from "@denotate/learning";
import type { OBJECTIVES } from "@denotate/learning/internal";
import { DenotateError, printTerm } from "@denotate/logic";
import { DEFAULT_SETTINGS, type Encoder, type NeuralSettings, neuralLearner } from "@denotate/neural-parser";
import { DEFAULT_ENCODER, loadEncoder, saveModel } from "@denotate/neural-parser/node";
import { devExamples, type Labelled, materialOf, trainingExamples } from "./examples.js";
import { type TrainModel, trainEach } from "./folders.js";
import type { TrainingReport, TrainingSettings } from "./options.js";
import { reportOf } from "./report.js";
import { objectiveOf, progressTo } from "./settings.js";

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
  objectiveOf(settings);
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

const trainModel: TrainModel<Course> = async (course, settings, out, resume) => {
  const started = performance.now();
  const { source, recipe } = course;
  const { epochs, batchSize, patience, withDev, network, ...plan } = planOf(recipe, settings);
  const encoder = await openEncoder(plan.encoder);
  const identity = identityOf(course, settings);
  // A checkpoint of version 1 is the loop's own, with no stages around it.
  const isBare = "snapshot" in ((await resume.checkpoints?.read()) ?? {});
  const stage = await stagesOf({ given: [identity, materialOf(source), encoder] }, isBare ? {} : resume);
  const examples = await trainingExamples(
    source,
    withDev ? [...course.train, ...course.dev] : course.train,
    settings,
    stage,
  );
  const dev = withDev ? [] : await devExamples(source, course.dev);

  const { model, ...result } = await stage(async (within) => {
    const learner = await neuralLearner(examples, { encoder, settings: network });
    try {
      const result = await train(learner, examples, {
        ...(isBare ? resume : within),
        ...{ epochs, batchSize, patience, dev, identity },
        objective: objectiveOf(settings),
        seed: network.seed,
        onProgress: progressTo(settings),
      });
      return { ...result, model: await learner.toModel() };
    } finally {
      await learner.release();
    }
  });
  await saveModel(model, out);
  return reportOf(result, { model: out, examples: examples.length, held: dev.length, started });
};

/** Trains a neural parser into each folder. */
export function trainNeural(
  courses: readonly (readonly [Course, out: string])[],
  settings: TrainingSettings,
): Promise<TrainingReport[]> {
  return trainEach(trainModel, courses, settings);
}
