import type { ShapesExample } from "@denotate/datasets";
import { type Exercise, moduleLearner, pictureWorld, see, trainJointly } from "@denotate/module-networks";
import { modelFiles, neuralLearner } from "@denotate/neural-parser";
import { savePictureModel } from "denotate/pictures";
import { trainInto } from "../training/folders.js";
import type { TrainingReport, TrainOptions } from "../training/options.js";
import { layoutsOf } from "./layouts.js";
import { type PictureRecipe, refuseSettings, withSettings } from "./recipe.js";

const COURSE = { epochs: 60, batchSize: 4, questions: 8, rate: 0.005, curriculum: 0.7 };
const PARSER = { width: 48, decoderLayers: 1, wordDropout: 0 };

/** Trains a neural parser and the modules together, both from random weights, on sentences, pictures and answers. */
export async function trainShapesJointly(
  recipe: PictureRecipe,
  examples: readonly ShapesExample[],
  palette: readonly number[],
  options: TrainOptions,
): Promise<TrainingReport[]> {
  refuseSettings("shapes", options, ["out", "split", "epochs", "seed", "parser"]);
  const started = performance.now();
  const { design } = recipe;
  const { course, learning } = withSettings({ ...recipe, course: COURSE }, options);
  const world = pictureWorld(design);
  const exercises: Exercise[] = [];
  for (const sentence of new Set(examples.map(({ question }) => question))) {
    const cases = examples.flatMap(({ question, picture, answer }) =>
      question === sentence && answer !== undefined ? { sight: see(design.vision, { picture }), answer } : [],
    );
    exercises.push({ question: { sentence, world }, ...(await layoutsOf(sentence, world)), cases });
  }
  const parser = await neuralLearner(
    exercises.map(({ question, layouts }) => ({ ...question, seeds: layouts })),
    { threads: 1, settings: { ...PARSER, seed: options.seed } },
  );
  const learner = await moduleLearner(design, learning);
  await trainInto(options, async (resume) => {
    await trainJointly(parser, learner, exercises, { ...course, ...resume });
    await savePictureModel({ ...learner.model, palette }, options.out, await modelFiles(await parser.toModel()));
  });
  for (const part of [parser, learner]) await part.release();
  const { epochs } = course;
  const seconds = Math.round((performance.now() - started) / 1000);
  return [{ model: options.out, examples: examples.length, coverage: 100, epochs, bestEpoch: epochs, seconds }];
}
