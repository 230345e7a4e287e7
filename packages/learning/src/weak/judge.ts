import type { Term } from "@denotate/logic";
import type { Expectations } from "../abstraction/agreement.js";
import type { ScoredForm } from "../abstraction/reranker.js";
import { softmax } from "../softmax.js";
import type { Tie } from "./ties.js";

/** The measures against forms that give the right answers by luck. */
export interface Safeguards {
  /** Prefer forms that use each value of the sentence once. */
  readonly coverage: boolean;
  /** Prefer forms with the parts that related sentences' forms have. */
  readonly agreement: boolean;
  /** Count forms that agree in many situations as one, and teach only the best of them. */
  readonly merging: boolean;
}

export interface Odds extends Safeguards {
  /** The share of answers that are wrong. */
  readonly noise: number;
  /** How often an answer is got by guessing. */
  readonly chance: number;
  /** The log probability that the right form is none of the candidates. It falls as training goes on. */
  readonly elsewhere: number;
}

export interface Explanation {
  readonly form: Term;
  /** The probability that it is the right form. The shares of a sentence sum to less than 1. */
  readonly share: number;
  /** The same without the parser's opinion, up to a factor. It is what the objective is given. */
  readonly reward: number;
}

/** The parser's opinion is discounted, since it soon believes whatever it was last taught. */
const TRUST = 0.7;
const [AGREEMENT_WEIGHT, COST_OF_A_PART] = [0.3, 0.03];
/** A form with less than this share is not learned from or kept. */
const NEGLIGIBLE = 0.03;

/** Weighs forms for one abstract sentence, by its words and by its answers. */
export class Judge<Situation> {
  constructor(
    private readonly tie: Tie<Situation>,
    readonly expectations: Expectations,
    private readonly odds: Odds,
  ) {}

  /** A log score from the words alone. */
  prior(form: Term): number {
    const { coverage, lacking, unasked } = this.expectations.misfitOf(form);
    const disagreement = this.odds.agreement ? AGREEMENT_WEIGHT * (lacking + unasked) : 0;
    return -(this.odds.coverage ? coverage : 0) - disagreement - COST_OF_A_PART * form.size;
  }

  /** How much likelier the answers are if this is the right form than if they were guessed, as a log. */
  likelihood(form: Term): number {
    const { noise, chance } = this.odds;
    const errors = this.tie.errorsOf(form);
    return errors * Math.log(noise / (1 - chance)) + (this.tie.size - errors) * Math.log((1 - noise) / chance);
  }

  /** The candidates that may well be right, the likeliest first. */
  explain(candidates: readonly ScoredForm[]): Explanation[] {
    const weighed = candidates
      .filter(({ score }) => score > -Infinity)
      .map(({ form, score }) => ({ form, score, total: TRUST * score + this.prior(form) + this.likelihood(form) }))
      .sort((left, right) => right.total - left.total);
    const shares = softmax([...weighed.map(({ total }) => total), this.odds.elsewhere]);
    const merged = new Map<string | number, ScoredForm & { share: number }>();
    for (const [i, { form, score }] of weighed.entries()) {
      if (shares[i] < NEGLIGIBLE / 10) break;
      const key = this.odds.merging && shares[1] >= NEGLIGIBLE / 10 ? this.tie.behaviourOf(form) : i;
      const first = merged.get(key) ?? { form, score, share: 0 };
      merged.set(key, { ...first, share: first.share + shares[i] });
    }
    const kept = [...merged.values()].filter(({ share }) => share >= NEGLIGIBLE).sort((a, b) => b.share - a.share);
    const rewards = softmax(kept.map(({ share, score }) => Math.log(share) - TRUST * score));
    return kept.map(({ form, share }, i) => ({ form, share, reward: rewards[i] / Math.max(...rewards) }));
  }
}
