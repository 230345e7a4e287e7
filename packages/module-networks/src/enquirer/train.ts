import type { Cell } from "@denotate/core";
import { type ResumeOptions, repeat } from "@denotate/learning";
import { DenotateError } from "@denotate/logic";
import * as nn from "@denotate/onnx";
import { feedsOf, RESERVED_WORDS, type TableQuestion, wordsToLearn } from "./feeds.js";
import type { EnquirerModel } from "./model.js";
import { enquirerGraph } from "./network.js";

export interface AnsweredQuestion extends TableQuestion {
  /** A cell of the table. */
  readonly answer: Cell;
}

export interface EnquirerOptions extends Omit<nn.SessionOptions, "name">, ResumeOptions {
  readonly steps: number;
  readonly seed?: number;
  onStep?(step: number, loss: number): void;
}

const LEARNING_RATE = 0.004;
/** Early on, spread attention is rewarded. Otherwise a layer that has found no use yet fixes on one column for good. */
const CURIOSITY = 0.1;
const WARM_UP = 100;
/** The vocabulary is that of this many batches. */
const SAMPLE = 20;

function rightCells(batch: readonly AnsweredQuestion[]): nn.Floats {
  const { columns, rows } = batch[0].table;
  const right = new Float32Array(batch.length * columns.length * rows.length);
  batch.forEach(({ table, answer, question }, item) => {
    const places = table.rows.flatMap((row, at) => (row.includes(answer) ? [at] : []));
    if (places.length === 0) throw new DenotateError("input", `The answer to "${question}" is no cell of its table.`);
    for (const row of places) {
      table.rows[row].forEach((cell, column) => {
        right[(item * columns.length + column) * rows.length + row] = Number(cell === answer);
      });
    }
  });
  return nn.floats(right, [batch.length, columns.length, rows.length]);
}

/** Learns from questions and answers alone. `batchAt` gives each step's questions, whose tables must have one shape. */
export async function trainEnquirer(
  batchAt: (step: number) => readonly AnsweredQuestion[],
  options: EnquirerOptions,
): Promise<EnquirerModel> {
  const { steps, seed = 1, onStep } = options;
  const sample = Array.from({ length: SAMPLE }, (_, at) => batchAt(Math.floor((at * steps) / SAMPLE)));
  const words = [...new Set([...RESERVED_WORDS, ...sample.flat().flatMap(wordsToLearn)])];
  const vocabulary = new Map(words.map((word, id) => [word, id]));
  const graph = new nn.Graph();
  const { chances, columns } = enquirerGraph(graph, words.length);
  const chance = nn.sum(nn.multiply(chances, graph.input("right", chances.shape)), [1, 2]);
  const certainty = nn.mean(nn.sum(nn.multiply(columns, nn.log(nn.add(columns, 1e-7))), [2]));
  const loss = nn.subtract(nn.multiply(certainty, graph.input("curiosity", [])), nn.mean(nn.log(nn.add(chance, 1e-7))));
  const trainer = await nn.createTrainer(loss, {
    ...options,
    weights: nn.initialWeights(graph, seed),
    betas: [0.9, 0.99],
  });
  try {
    await repeat(steps, { given: [seed, sample], changes: [trainer] }, options, async (step) => {
      const batch = batchAt(step);
      const rate = LEARNING_RATE * Math.min((step + 1) / WARM_UP, 1, 2 * (1 - step / steps));
      const curiosity = nn.floats([CURIOSITY * Math.max(0, 1 - (2 * step) / steps)], []);
      const result = await trainer.step({ ...feedsOf(batch, vocabulary), right: rightCells(batch), curiosity }, rate);
      onStep?.(step, result.loss);
    });
    return { words, weights: trainer.weights };
  } finally {
    await trainer.release();
  }
}
