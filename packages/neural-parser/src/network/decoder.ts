import type { Hole } from "@denotate/learning";
import * as nn from "@denotate/onnx";
import type { NeuralSettings } from "../settings.js";
import {
  attend,
  type Build,
  EMBEDDING_GAIN,
  embedBags,
  embeddingTable,
  feedForward,
  type KeysAndValues,
  keysAndValues,
} from "./blocks.js";
import { type Choice, LACKING_CHOICES, type Memory } from "./network.js";

/** A decoder step. The steps of all of a question's forms share one list, and each attends along its own chain. */
export interface Link {
  /** Its position in that list. */
  readonly slot: number;
  /** The step that its state comes from. */
  readonly before: Link | undefined;
}

export interface Taken extends Link {
  readonly choice: Choice;
}

export interface StepInput extends Link {
  /** The columns of the action before and of the parent, each -1 if there is none. */
  readonly columns: readonly number[];
  readonly features: readonly number[];
}

const [POSITIONS, DEPTHS] = [8, 16];
export const [STEP_COLUMNS, STEP_FEATURES] = [2, 4];

/**
 * The input for filling a hole, after the steps in `path`. This is all that tells the two decoders apart: a sequence
 * goes on from the last step, and a tree from the sibling before or else the parent (Dong and Lapata 2016).
 */
export function stepInput(
  decoder: NeuralSettings["decoder"],
  hole: Hole,
  path: readonly Taken[],
  slot: number,
): StepInput {
  const parent: Taken | undefined = path[hole.parent];
  const earlier: Taken | undefined = decoder === "tree" ? path[hole.sibling] : path.at(-1);
  return {
    slot,
    before: earlier ?? parent,
    columns: [earlier?.choice.column ?? -1, parent?.choice.column ?? -1],
    features: [
      Math.min(hole.position, POSITIONS - 1),
      POSITIONS + Math.min(hole.depth, DEPTHS - 1),
      POSITIONS + DEPTHS + (earlier?.choice.lacking ?? 0),
      POSITIONS + DEPTHS + LACKING_CHOICES + (parent?.choice.lacking ?? 0),
    ],
  };
}

/**
 * Feeds for the steps of each question, whose rows start at `offsets`.
 * `keys` is the length of the list that they attend along, and `padded` gives every question as many steps as the longest.
 */
export function stepFeeds(
  steps: readonly (readonly StepInput[])[],
  layout: { offsets: readonly number[]; fixedCount: number; keys: number; padded: boolean },
): nn.Feeds {
  const { offsets, fixedCount, keys, padded } = layout;
  const longest = Math.max(...steps.map(({ length }) => length));
  const count = steps.reduce((sum, { length }) => sum + (padded ? longest : length), 0);
  const [refs, features] = [STEP_COLUMNS, STEP_FEATURES].map((each) => new Int32Array(count * each));
  const bias = new Float32Array(steps.length * longest * keys).fill(nn.MASKED);
  let row = 0;
  steps.forEach((own, question) => {
    own.forEach((step, at) => {
      step.columns.forEach((column, i) => {
        refs[(row + at) * STEP_COLUMNS + i] = 1 + column + (column < fixedCount ? 0 : offsets[question]);
      });
      features.set(step.features, (row + at) * STEP_FEATURES);
      for (let link: Link | undefined = step; link; link = link.before)
        bias[(question * longest + at) * keys + link.slot] = 0;
    });
    row += padded ? longest : own.length;
  });
  return {
    "steps.refs": nn.ints(refs, [count, STEP_COLUMNS]),
    "steps.features": nn.ints(features, [count, STEP_FEATURES]),
    "steps.bias": nn.floats(bias, [steps.length, 1, longest, keys]),
  };
}

export interface DecoderLayout {
  /** The name of the number of steps in the batch, and how they lie. */
  readonly size: string;
  readonly sequences: nn.Sequences;
  /** [batch, 1, steps, keys]: which steps each one attends to. */
  readonly bias: nn.Tensor;
  /** Puts a layer's cached keys and values before the new ones. */
  readonly withPast?: (fresh: KeysAndValues, layer: number) => KeysAndValues;
}

/** For each step, scores for its columns, and for how many arguments a constant lacks. */
export function decode(
  build: Build,
  memory: Memory,
  layout: DecoderLayout,
): { columns: nn.Tensor; lacking: nn.Tensor } {
  const { graph, settings, fixedCount, dropout } = build;
  const { size, sequences, bias, withPast = (fresh) => fresh } = layout;
  const { width } = settings;

  const actions = nn.multiply(embeddingTable(build, "actions", 1 + fixedCount), 2 * EMBEDDING_GAIN);
  const referred = nn.gather(
    nn.concat([actions, memory.rows], 0),
    graph.input("steps.refs", [size, STEP_COLUMNS], "int32"),
  );
  const places = embeddingTable(build, "places", POSITIONS + DEPTHS + 2 * LACKING_CHOICES);
  const placed = embedBags(places, graph.input("steps.features", [size, STEP_FEATURES], "int32"));
  let x = nn.dropout(
    nn.add(nn.dense(nn.reshape(referred, [size, STEP_COLUMNS * width]), "decoder.in", width), placed),
    dropout,
  );

  memory.layers.forEach((question, layer) => {
    const name = `decoder.${layer}`;
    x = attend(build, x, name, sequences, bias, (normed) =>
      withPast(keysAndValues(build, normed, name, sequences), layer),
    );
    x = attend(build, x, `${name}.cross`, sequences, memory.bias, () => question);
    x = feedForward(build, x, `${name}.forward`);
  });
  x = nn.dropout(nn.layerNorm(x, "decoder.norm"), dropout);

  const pointer = sequences.pad(nn.dense(x, "pointer", width));
  const pointed = sequences.unpad(nn.multiply(nn.matmul(pointer, nn.transpose(memory.targets)), 1 / Math.sqrt(width)));
  return {
    columns: nn.concat([nn.dense(x, "fixed", fixedCount), pointed], 1),
    lacking: nn.dense(x, "lacking", LACKING_CHOICES),
  };
}
