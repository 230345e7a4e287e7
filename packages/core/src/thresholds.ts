import { DenotateError } from "@denotate/logic";

/** The numbers behind the engine's decisions. Margins are differences of log scores. */
export interface Thresholds {
  /** The share of all readings' probability that an `answered` answer must hold. */
  readonly minShare: number;
  /** The least confidence of an `answered` answer: its share, times how far the parser trusts its reading. */
  readonly minPlausibility: number;
  /** With a ranker, the least confidence of an `answered` answer, in place of the two above. */
  readonly minConfidence: number;
  /** A reading further than this below the best is not run. */
  readonly executionMargin: number;
  /** The most readings that are run for one question. */
  readonly maxExecuted: number;
  /** When the best reading fails, only one this close to it may stand in, and then only as a guess. */
  readonly fallbackMargin: number;
  /** A longer question, in characters, is declined unread. */
  readonly maxQuestionLength: number;
}

/** How sure an engine must be, where its `thresholds` do not say. */
export const DEFAULT_THRESHOLDS: Thresholds = {
  minShare: 0.7,
  minPlausibility: 0.5,
  minConfidence: 0.78,
  executionMargin: 4,
  maxExecuted: 6,
  fallbackMargin: 0.7,
  maxQuestionLength: 1000,
};

export function resolveThresholds(overrides: Partial<Thresholds> = {}): Thresholds {
  const thresholds = { ...DEFAULT_THRESHOLDS };
  for (const [name, value] of Object.entries(overrides)) {
    if (!Object.hasOwn(thresholds, name)) throw new DenotateError("usage", `There is no threshold called "${name}".`);
    if (value === undefined) continue;
    const least = name === "maxExecuted" ? 1 : 0;
    if (typeof value !== "number" || !(value >= least)) {
      throw new DenotateError("usage", `The threshold ${name} must be a number, at least ${least}.`);
    }
    thresholds[name as keyof Thresholds] = value;
  }
  return thresholds;
}
