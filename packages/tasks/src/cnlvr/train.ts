import type { CnlvrExample } from "@denotate/datasets";
import { digestOf, trainWeakly, type WeakOptions, type WeakProgress } from "@denotate/learning";
import { TRUTH } from "@denotate/logic";
import { type NeuralLearner, type NeuralSettings, neuralLearner } from "@denotate/neural-parser";
import { compileSceneForm, sceneFacts, sceneWorld } from "@denotate/worlds/scenes";
import { ABSTRACT_EXAMPLES } from "./abstract-examples.js";

/** The language is small, and so is the network. It has no pretrained encoder. */
const NETWORK: Partial<NeuralSettings> = { width: 80, jointLayers: 2, smoothing: 0.02, learningRate: 3e-3 };

/** The abstract sentences, with their forms, that training on scenes starts from. */
export function abstractExamples(): [sentence: string, form: string][] {
  const lines = ABSTRACT_EXAMPLES.trim().split("\n");
  return lines.flatMap((line, i) => (i % 2 === 0 ? [[line, lines[i + 1].trim()]] : []));
}

/** Learns to read sentences about scenes. Of each example it sees only the sentence, the scene and the label. */
export function trainOnScenes(
  labelled: readonly CnlvrExample[],
  { network, ...options }: WeakOptions<NeuralLearner> & { readonly network?: Partial<NeuralSettings> } = {},
): Promise<WeakProgress<NeuralLearner>> {
  const settings = { ...NETWORK, seed: options.seed, ...network };
  return trainWeakly(
    {
      world: sceneWorld(),
      examples: labelled.flatMap(({ sentence, scene, label }) =>
        label === undefined ? [] : { sentence, situation: sceneFacts(scene), answer: label },
      ),
      abstractExamples: abstractExamples(),
      denote: compileSceneForm,
      expected: TRUTH,
      // A second thread gains nothing on matrices this small.
      createLearner: (examples) =>
        neuralLearner(examples, { settings, operators: ["lt", "le"], spread: 7, threads: 1 }),
    },
    { ...options, identity: options.checkpoints && digestOf([options.identity, settings, labelled]) },
  );
}
