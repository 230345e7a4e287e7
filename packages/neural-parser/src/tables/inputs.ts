import { type FrozenLayers, type FrozenText, pooled } from "../input/frozen.js";
import type { TableInput } from "./feeds.js";
import type { Scene } from "./scene.js";
import { QueryWalk, stepsOf } from "./walk.js";

/** The opening mark's state, and then each word's: the mean of its pieces. */
function byWord({ wordAt, states }: FrozenText, words: number): Float32Array[] {
  const width = states.length / wordAt.length;
  const all = new Float32Array((1 + words) * width);
  wordAt.forEach((word, piece) => {
    if (word > words) return;
    const share = 1 / (wordAt.lastIndexOf(word) - wordAt.indexOf(word) + 1);
    for (let i = 0; i < width; i++) all[word * width + i] += share * states[piece * width + i];
  });
  return Array.from({ length: 1 + words }, (_, word) => all.subarray(word * width, (word + 1) * width));
}

export async function questionStates(frozen: FrozenLayers, scenes: readonly Scene[]): Promise<Float32Array[][]> {
  const texts = await frozen(scenes.map(({ words }) => words.map(({ word }) => word)));
  return texts.map((text, i) => byWord(text, scenes[i].words.length));
}

/** Adds to `known` what the frozen layers make of each name in the scenes. */
export async function readNames(
  frozen: FrozenLayers,
  scenes: readonly Scene[],
  known: Map<string, Float32Array>,
  together = Infinity,
): Promise<void> {
  const texts = new Set(scenes.flatMap(({ names }) => names.map(({ node }) => node.text)));
  const fresh = [...texts].filter((text) => !known.has(text));
  while (fresh.length > 0) {
    const batch = fresh.splice(0, together);
    for (const [i, read] of (await frozen(batch.map((text) => text.split(" ")))).entries())
      known.set(batch[i], pooled(read));
  }
}

export function inputOf(
  scene: Scene,
  question: readonly Float32Array[],
  names: ReadonlyMap<string, Float32Array>,
): TableInput {
  const steps = stepsOf(scene);
  return {
    scene,
    steps,
    states: [...question, ...scene.names.map(({ node }) => names.get(node.text) as Float32Array)],
    start: new QueryWalk(steps),
    choices: steps.map((_, column) => ({ column, lacking: 0 })),
  };
}
