import { existsSync } from "node:fs";
import { readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { prepareFolder, writeAtomically } from "@denotate/core/node";
import { percent } from "@denotate/datasets/internal";
import { fitRanker, rankFeatures } from "@denotate/learning";
import { checkpointFile } from "@denotate/learning/node";
import { DenotateError } from "@denotate/logic";
import { type TableLearner, type TableModel, tableLearner, tableParser } from "@denotate/neural-parser";
import { loadEncoder, saveModel } from "@denotate/neural-parser/node";
import type { TrainingReport, TrainOptions } from "../training/options.js";
import { generatedExamples } from "./generated.js";
import { grammarWordsOf } from "./grammar-words.js";
import { hearAll, rankerExample } from "./hearings.js";
import { lotOf, splitTableExamples, withAnswers } from "./held-out.js";
import { lessonsOf, type PackedLesson } from "./lessons.js";
import { stepsInEpoch, trainNetwork } from "./train-network.js";

const EPOCHS = 10;
/** The share of the held-out lessons whose loss is logged. */
const WATCHED = 0.25;

interface Course {
  readonly lessons: readonly PackedLesson[];
  readonly watched: readonly PackedLesson[];
  readonly examples: number;
}

/** The tables are let go once this returns, which keeps the heap small while the network trains. */
async function courseOf(learner: TableLearner, folder: string): Promise<Course> {
  const { train, heldOut } = await splitTableExamples();
  const generated = await generatedExamples(train);
  return {
    lessons: [
      ...(await lessonsOf(learner, train, folder)),
      ...(await lessonsOf(learner, generated, folder, "generated")),
    ],
    watched: (await lessonsOf(learner, heldOut, folder)).filter(({ question }) => lotOf(question) < WATCHED),
    examples: train.length + generated.length,
  };
}

/** Fits the ranker on tables that the network has not seen, and gives its accuracy on them. */
async function withRanker(model: TableModel): Promise<{ model: TableModel; dev: TrainingReport["dev"] }> {
  const heldOut = withAnswers((await splitTableExamples()).heldOut);
  const parser = await tableParser(model);
  const trials = await hearAll(heldOut, parser);
  await parser.release();
  const fitted = Object.entries(trials).map(([parsers, heard]) => {
    const examples = heard.map(rankerExample);
    return { parsers, examples, weights: fitRanker(examples) };
  });
  const [{ examples, weights }] = fitted;
  const right = examples.filter(({ features, acceptable }) => {
    const { shares } = rankFeatures(weights, features);
    return acceptable[shares.indexOf(Math.max(...shares))];
  });
  const n = heldOut.filter(({ decline }) => !decline).length;
  const ranker = Object.fromEntries(fitted.map(({ parsers, weights }) => [parsers, weights]));
  return { model: { ...model, ranker }, dev: { n, accuracy: percent(right.length, n) } };
}

function checkSettings({ decoder, constrained, objective, supervision, withDev, encoder }: TrainOptions): void {
  const given = { decoder, unconstrained: constrained === false, objective, supervision, "with-dev": withDev };
  const stray = Object.entries(given).find(([, value]) => value)?.[0] ?? (encoder === "none" && "encoder none");
  if (stray) throw new DenotateError("usage", `The table model cannot be trained with --${stray}.`);
}

/** Trains the one model that serves every table task. Run again with the same `out`, it resumes. */
export async function trainTableModel(options: TrainOptions): Promise<TrainingReport[]> {
  checkSettings(options);
  const { out, epochs = EPOCHS, seed, encoder } = options;
  const started = performance.now();
  const work = join(out, "table-training");
  await prepareFolder(work);
  const vectorFile = join(work, "vectors.bin");
  const vectors = existsSync(vectorFile) ? new Int8Array(await readFile(vectorFile)) : undefined;
  const learner = await tableLearner(await loadEncoder(encoder), { vectors, settings: { seed } });
  try {
    await writeAtomically(vectorFile, new Uint8Array(learner.vectors));
    const { lessons, watched, examples } = await courseOf(learner, join(work, "lessons"));
    await trainNetwork(learner, lessons, watched, {
      steps: epochs * stepsInEpoch(lessons),
      checkpoints: checkpointFile(join(work, "checkpoint.bin")),
      log: (line) => options.log?.(line, false),
    });
    const { model, dev } = await withRanker(learner.toModel(grammarWordsOf(lessons)));
    await saveModel(model, out);
    await rm(work, { recursive: true });
    const seconds = Math.round((performance.now() - started) / 1000);
    return [
      { model: out, examples, coverage: percent(lessons.length, examples), epochs, bestEpoch: epochs, dev, seconds },
    ];
  } finally {
    await learner.release();
  }
}
