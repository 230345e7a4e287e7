import { DenotateError } from "@denotate/logic";

/** A model's shape and how it learns. They are saved with it. */
export interface NeuralSettings {
  /** "sequence": a step's state comes from all earlier steps. "tree": only from its parent and earlier siblings. */
  readonly decoder: "sequence" | "tree";
  /** Whether types and scope rule actions out in training. Parsing has a switch of its own. */
  readonly constrained: boolean;
  /** Of the joint encoder and the decoder. A multiple of `heads`. */
  readonly width: number;
  readonly heads: number;
  /** Layers over the question and the world's names together. */
  readonly jointLayers: number;
  readonly decoderLayers: number;
  /** How many top layers of a pretrained encoder learn. The rest run once for each question. */
  readonly tunedLayers: number;
  readonly dropout: number;
  /** How often a word's own embedding is hidden, so that unknown words are no surprise. */
  readonly wordDropout: number;
  /** The share of each step's target that is spread over the other legal actions. */
  readonly smoothing: number;
  /** The peak rate. It rises over the first tenth of training, then falls to zero. */
  readonly learningRate: number;
  /** The peak rate of the pretrained layers. */
  readonly encoderLearningRate: number;
  readonly weightDecay: number;
  /** For the first weights. */
  readonly seed: number;
}

/** What a learner uses where its `settings` do not say. */
export const DEFAULT_SETTINGS: NeuralSettings = {
  decoder: "sequence",
  constrained: true,
  width: 128,
  heads: 4,
  jointLayers: 1,
  decoderLayers: 2,
  tunedLayers: 2,
  dropout: 0.1,
  wordDropout: 0.1,
  smoothing: 0.05,
  learningRate: 2e-3,
  encoderLearningRate: 2e-4,
  weightDecay: 0,
  seed: 1,
};

type Rule = readonly [wanted: string, holds: (value: unknown) => boolean];

const whole = (least: number, most: number): Rule => [
  `a whole number from ${least} to ${most}`,
  (value) => Number.isInteger(value) && (value as number) >= least && (value as number) <= most,
];
const share: Rule = ["a number from 0 to below 1", (value) => typeof value === "number" && value >= 0 && value < 1];

const RULES: Readonly<Record<keyof NeuralSettings, Rule>> = {
  decoder: ['"sequence" or "tree"', (value) => value === "sequence" || value === "tree"],
  constrained: ["true or false", (value) => typeof value === "boolean"],
  width: whole(4, 2048),
  heads: whole(1, 64),
  jointLayers: whole(0, 24),
  decoderLayers: whole(1, 24),
  tunedLayers: whole(0, 200),
  dropout: share,
  wordDropout: share,
  smoothing: share,
  learningRate: ["a number between 0 and 1", (value) => share[1](value) && value !== 0],
  encoderLearningRate: share,
  weightDecay: share,
  seed: whole(0, 2 ** 32 - 1),
};

export function resolveSettings(given: Partial<NeuralSettings> = {}, base = DEFAULT_SETTINGS): NeuralSettings {
  const entries = Object.entries(given).filter(([, value]) => value !== undefined);
  for (const [name, value] of entries) {
    if (!Object.hasOwn(RULES, name)) throw new DenotateError("usage", `There is no setting called "${name}".`);
    const [wanted, holds] = RULES[name as keyof NeuralSettings];
    if (!holds(value)) throw new DenotateError("usage", `${name} must be ${wanted}, not ${JSON.stringify(value)}.`);
  }
  const settings: NeuralSettings = { ...base, ...Object.fromEntries(entries) };
  if (settings.width % settings.heads !== 0) throw new DenotateError("usage", "width must be a multiple of heads.");
  return settings;
}
