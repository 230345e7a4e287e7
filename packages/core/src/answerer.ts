import type { Rows } from "./contracts.js";

/** An answer with no form behind it, so there is no reading to show or to check against the question's words. */
export interface Guess extends Rows {
  /** The probability that the answerer gives it. */
  readonly confidence: number;
}

/** Goes from a question straight to an answer. */
export interface Answerer<Situation, Result extends Guess = Guess> {
  readonly name: string;
  answer(question: string, situation: Situation): Promise<Result>;
}
