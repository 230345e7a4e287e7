import { DenotateError } from "@denotate/logic";

type Matrix = readonly (readonly number[])[];

/** What a speaker may say, and what may be the case. */
export interface Game {
  /** [utterance][state]: 1 where the utterance is literally true, 0 where it is false, or anything between. */
  readonly truth: Matrix;
  /** How likely each state is beforehand, in any unit. The default is all alike. */
  readonly prior?: readonly number[];
  /** What each utterance costs to say. The default is nothing. */
  readonly costs?: readonly number[];
}

export interface Reasoning {
  /** How strongly the speaker prefers the more useful utterance (α). At 0, any true one will do. The default is 4. */
  readonly rationality?: number;
  /** How many times speaker and listener reason about each other. At 0 the listener is literal. The default is 1. */
  readonly depth?: number;
}

export interface Solution {
  /** [utterance][state]: the listener's belief. It is all zeros for an utterance that is never true. */
  readonly listener: Matrix;
  /** [state][utterance]: the speaker's choice. */
  readonly speaker: Matrix;
}

export const DEFAULT_RATIONALITY = 4;
const MAX_DEPTH = 100;

export function normalised(weights: readonly number[]): number[] {
  const total = weights.reduce((sum, weight) => sum + weight, 0);
  return weights.map((weight) => (total > 0 ? weight / total : 0));
}

/** Chooses in proportion to e to the power of each utility times `rationality`. A utility of -Infinity is never chosen. */
export function choose(utilities: readonly number[], rationality: number): number[] {
  const best = utilities.reduce((most, utility) => Math.max(most, utility), Number.NEGATIVE_INFINITY);
  return normalised(
    utilities.map((utility) => (Number.isFinite(utility) ? Math.exp(rationality * (utility - best)) : 0)),
  );
}

/**
 * Rational speech acts (Frank and Goodman 2012). A literal listener believes what is true. A speaker says what would best
 * lead that listener to the state, less its cost. A pragmatic listener works out which state would make a speaker say it.
 */
export function solve(game: Game, { rationality = DEFAULT_RATIONALITY, depth = 1 }: Reasoning = {}): Solution {
  const { truth, prior = (truth[0] ?? []).map(() => 1), costs = truth.map(() => 0) } = game;
  const isSound = (row: readonly number[]): boolean =>
    row.length === prior.length && row.every((x) => x >= 0 && x < Number.POSITIVE_INFINITY);
  if (![prior, ...truth].every(isSound) || costs.length !== truth.length || !costs.every(Number.isFinite))
    throw new DenotateError(
      "usage",
      "A game needs a truth value and a prior, of 0 or more, for each state, and a cost for each utterance.",
    );
  if (
    !(Number.isFinite(rationality) && rationality >= 0 && Number.isInteger(depth) && depth >= 0 && depth <= MAX_DEPTH)
  )
    throw new DenotateError("usage", `Rationality must be 0 or more, and depth a whole number up to ${MAX_DEPTH}.`);
  const speakerTo = (listener: Matrix): Matrix =>
    prior.map((_, state) =>
      choose(
        listener.map((belief, said) => Math.log(belief[state]) - costs[said]),
        rationality,
      ),
    );
  let listener: Matrix = truth.map((row) => normalised(row.map((holds, state) => holds * prior[state])));
  let speaker = speakerTo(listener);
  for (let level = 1; level <= depth; level++) {
    if (level > 1) speaker = speakerTo(listener);
    listener = truth.map((_, said) => normalised(prior.map((chance, state) => chance * speaker[state][said])));
  }
  return { listener, speaker };
}
