import { logSumExp } from "./softmax.js";

/** A loss, and how much to raise each candidate's score to lower it: `weights[i]` is −∂loss/∂`scores[i]`. */
export interface Weighting {
  readonly loss: number;
  readonly weights: readonly number[];
}

/** What to learn from one question's candidates. It knows nothing of the parser, so it trains them all. */
export interface Objective {
  readonly name: string;
  /** Whether wrong candidates matter. If not, a question with a known form needs no search. */
  readonly contrastive: boolean;
  /** Scores are finite log probabilities. Rewards run from 0 to 1. With no reward at all, every weight is 0. */
  weigh(scores: readonly number[], rewards: readonly number[]): Weighting;
}

function nothingToLearn(scores: readonly number[]): Weighting {
  return { loss: 0, weights: scores.map(() => 0) };
}

/** log(reward × probability) for each candidate. */
function rewarded(scores: readonly number[], rewards: readonly number[]): number[] {
  return scores.map((score, i) => score + Math.log(rewards[i]));
}

/** The position of the greatest value, or -1 if all are -Infinity. */
function argmax(values: readonly number[]): number {
  return values.reduce((best, value, i) => (value > (values[best] ?? -Infinity) ? i : best), -1);
}

/** −log Σ p(answer | form) p(form | question): every right form gains, in proportion to its probability. */
export function marginalLikelihood(): Objective {
  return {
    name: "marginal",
    contrastive: false,
    weigh(scores, rewards) {
      const joint = rewarded(scores, rewards);
      const total = logSumExp(joint);
      if (total === -Infinity) return nothingToLearn(scores);
      return { loss: -total, weights: joint.map((value) => Math.exp(value - total)) };
    },
  };
}

/** Treats the likeliest right form as the gold one. */
export function hardEm(): Objective {
  return {
    name: "hard-em",
    contrastive: false,
    weigh(scores, rewards) {
      const joint = rewarded(scores, rewards);
      const best = argmax(joint);
      if (best < 0) return nothingToLearn(scores);
      return { loss: -joint[best], weights: scores.map((_, i) => (i === best ? 1 : 0)) };
    },
  };
}

/** [max s(wrong) − max s(right) + margin]₊, where the right forms are those with the top reward. */
export function structuredMargin(margin = 2): Objective {
  return {
    name: "margin",
    contrastive: true,
    weigh(scores, rewards) {
      const top = rewards[argmax(rewards)];
      const right = argmax(scores.map((score, i) => (top > 0 && rewards[i] === top ? score : -Infinity)));
      const wrong = argmax(scores.map((score, i) => (rewards[i] < top ? score : -Infinity)));
      const loss = right < 0 || wrong < 0 ? 0 : scores[wrong] - scores[right] + margin;
      if (loss <= 0) return nothingToLearn(scores);
      return { loss, weights: scores.map((_, i) => (i === right ? 1 : i === wrong ? -1 : 0)) };
    },
  };
}

/**
 * The policy gradient of the expected reward J over the candidates, with J itself as the baseline.
 * That gradient vanishes while the right forms are unlikely, so below `floor` the loss follows log J instead of J,
 * which keeps its direction and lifts its size. A floor of 0 gives the textbook rule.
 */
export function reinforce(floor = 0.1): Objective {
  return {
    name: "reinforce",
    contrastive: true,
    weigh(scores, rewards) {
      const joint = rewarded(scores, rewards);
      const [right, all] = [logSumExp(joint), logSumExp(scores)];
      if (right === -Infinity) return nothingToLearn(scores);
      const expected = Math.exp(right - all);
      // pᵢ(rᵢ − J) written as J(pᵢrᵢ/J − pᵢ), which does not underflow.
      const size = Math.max(expected, floor);
      const weights = scores.map((score, i) => size * (Math.exp(joint[i] - right) - Math.exp(score - all)));
      return { loss: 1 - (expected >= floor ? expected : floor * (1 + right - all - Math.log(floor))), weights };
    },
  };
}

/** Each objective with its default settings, by the name that the command line uses. */
export const OBJECTIVES = {
  marginal: marginalLikelihood,
  "hard-em": hardEm,
  margin: structuredMargin,
  reinforce,
} as const satisfies Record<string, () => Objective>;

export type ObjectiveName = keyof typeof OBJECTIVES;
