import type { Example, Question } from "@denotate/learning";
import type { Term } from "@denotate/logic";

/** Values by name. Each name has a weight in the lexicon. */
export type Features = Readonly<Record<string, number>>;

/** Features of a whole form, which may depend on running it. */
export type FormFeatures = (form: Term, question: Question) => Features;

/** One way to carry out a form. */
export interface Execution {
  /** From 0 to 1. */
  readonly reward: number;
  readonly features: Features;
}

export interface InductionExample extends Example {
  /**
   * In place of `reward`, where a form can be carried out in several ways, or in none. Each way is a candidate of its
   * own, so that parsing and execution are learned jointly. It is asked once for each form.
   */
  executions?(form: Term): readonly Execution[];
  /** Whether a new entry with this constant is worth trying here. By default all are. */
  mayMention?(constant: string): boolean;
}

/** What the learner and the parser must agree on. */
export interface SharedOptions {
  /** Features beyond the built-in ones. */
  readonly features?: FormFeatures;
  /** False leaves out the built-in features of a form, and its type check, where `executions` judges both better. */
  readonly formFeatures?: boolean;
  /** The form of a sentence whose every word is left out. Without one, some word must have a meaning. */
  readonly empty?: Term;
}
