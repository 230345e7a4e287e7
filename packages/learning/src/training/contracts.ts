import type { World } from "@denotate/core";
import type { Term } from "@denotate/logic";
import type { Restorable } from "./resume.js";

/** The loop passes the same object every time, so a learner can cache what it derives from it in a `WeakMap`. */
export interface Question {
  readonly sentence: string;
  readonly world: World;
}

/** A question with its form, or with a way to judge forms, or both. */
export interface Example extends Question {
  /** The right form. With it, training needs no search. */
  readonly form?: Term;
  /** From 0 to 1 for each form: whether it gives the right answer. Dev accuracy prefers this to `form`. */
  reward?(forms: readonly Term[]): Promise<readonly number[]>;
  /** Forms to try from the start, such as those that `synthesize` finds for the answer. */
  readonly seeds?: readonly Term[];
}

/** A question and some of its forms. */
export interface Item {
  readonly question: Question;
  readonly forms: readonly Term[];
}

export interface WeightedItem extends Item {
  /** How much to raise each form's score. A negative weight lowers it. */
  readonly weights: readonly number[];
}

/** For each item, log p(form | question) for each form; -Infinity for a form that the learner cannot produce. */
export type Scores = readonly (readonly number[])[];

/** Where an update falls in the whole run. A learner that draws on nothing else resumes to the same result. */
export interface UpdateContext {
  /** From 0, for a learning-rate schedule. */
  readonly step: number;
  readonly totalSteps: number;
  /** A different number at each step, for dropout. */
  readonly seed: number;
}

/** A parser's trainable side. */
export interface Trainable {
  /** For each question, its best forms under the present weights: best first, distinct, in normal form. */
  search(questions: readonly Question[], beam: number): Promise<readonly (readonly Term[])[]>;
  /** One forward pass. */
  score(batch: readonly Item[]): Promise<Scores>;
  /**
   * One forward-backward pass and one step of the optimiser, up the mean over the items of Σ weight × score.
   * It skips forms that it cannot produce, and returns the scores from before the step.
   */
  update(batch: readonly WeightedItem[], context: UpdateContext): Promise<Scores>;
  /** A copy of all that training changes: the weights and the optimiser's state. */
  snapshot(): Promise<Uint8Array>;
  restore(snapshot: Uint8Array): Promise<void>;
  /** What it has noted of these questions beside its weights, if anything. A checkpoint keeps that too. */
  notesOn?(questions: readonly Question[]): Restorable;
}
