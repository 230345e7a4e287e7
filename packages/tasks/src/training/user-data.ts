import type { Source } from "@denotate/core";
import { seededRandom, shuffled } from "@denotate/learning/internal";
import { readLexicon } from "denotate";
import { readExamples } from "./example-file.js";
import type { Labelled } from "./examples.js";
import { trainLexicon } from "./lexicon.js";
import { type Recipe, trainNeural } from "./neural.js";
import type { TrainingReport } from "./options.js";
import { trainParaphraseModels } from "./paraphrase.js";
import type { TrainOnFileOptions } from "./train.js";

/** With fewer examples than this, each is needed for learning, and a tenth would measure nothing. */
const ENOUGH_TO_HOLD_OUT = 100;
/** A small file needs more epochs to make this many updates. */
const LEAST_UPDATES = 400;

function recipeFor(examples: number): Recipe {
  const batchSize = examples < 400 ? 8 : 16;
  const epochs = Math.min(Math.max(30, Math.ceil(LEAST_UPDATES / Math.ceil(examples / batchSize))), 100);
  return { epochs, batchSize, patience: Math.ceil(epochs / 2) };
}

/** A question that is written twice falls on one side, so that dev holds only what training has not seen. */
function holdOut(all: readonly Labelled[]): Set<string> {
  const questions = [...new Set(all.map(({ question }) => question))];
  const count = questions.length < ENOUGH_TO_HOLD_OUT ? 0 : Math.round(questions.length / 10);
  return new Set(shuffled(questions, seededRandom(0)).slice(0, count));
}

export async function trainOnUserData(
  file: string,
  source: Source,
  options: TrainOnFileOptions,
): Promise<TrainingReport> {
  const all = await readExamples(file, source);
  const held = options.dev === undefined ? holdOut(all) : new Set();
  const train = all.filter(({ question }) => !held.has(question));
  const dev =
    options.dev === undefined
      ? all.filter(({ question }) => held.has(question))
      : await readExamples(options.dev, source);
  if (options.parser === "lexicon") {
    const seed = options.lexicon === undefined ? undefined : await readLexicon(options.lexicon, source.world.signature);
    const parts = options.withDev ? { train: [...train, ...dev], dev: [] } : { train, dev };
    return trainLexicon({ source, seed, ...parts }, options, options.out);
  }
  const trainModels = options.parser === "paraphrase" ? trainParaphraseModels : trainNeural;
  const [report] = await trainModels([[{ source, train, dev, recipe: recipeFor(train.length) }, options.out]], options);
  return report;
}
