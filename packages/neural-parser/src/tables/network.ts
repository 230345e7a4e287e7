import type { BertConfig } from "@denotate/onnx";
import type { Move, Network } from "../network/network.js";
import { DEFAULT_SETTINGS, type NeuralSettings } from "../settings.js";
import { encodeScenes } from "./encoder.js";
import { rowCount, sceneFeeds, type TableInput } from "./feeds.js";
import { FIXED_STEPS, type Step } from "./walk.js";

export type TableNetwork = Network<TableInput, readonly Step[]>;

export const TABLE_SETTINGS: NeuralSettings = {
  ...DEFAULT_SETTINGS,
  width: 256,
  heads: 8,
  jointLayers: 0,
  tunedLayers: 3,
  wordDropout: 0.04,
  smoothing: 0.03,
  learningRate: 8e-4,
  encoderLearningRate: 3e-4,
  weightDecay: 0.05,
};

function derive({ start, steps }: TableInput, form: readonly Step[]): Move<readonly Step[]>[] | undefined {
  const moves: Move<readonly Step[]>[] = [];
  let state: typeof start | undefined = start;
  for (const step of form) {
    const action = steps.indexOf(step);
    if (!state?.legal().includes(action)) return undefined;
    moves.push({ state, action });
    state = state.advance(action);
  }
  return moves;
}

export function tableNetwork(settings: NeuralSettings, bert: BertConfig): TableNetwork {
  return {
    settings,
    bert,
    featureCount: 0,
    fixedCount: FIXED_STEPS.length,
    encode: encodeScenes,
    feeds: (inputs, random) => sceneFeeds(inputs, random && (() => random() < settings.wordDropout)),
    rowCount,
    derive,
    hasRoomFor: ({ steps }, _, maxSteps) => steps < maxSteps,
    same: () => false,
  };
}
