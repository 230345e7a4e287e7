import type { Parser, Ranker } from "@denotate/core";
import type { TrainingReport, TrainingSettings, TrainOptions } from "./training/options.js";

/** How one question went, for error analysis. */
export interface QuestionResult {
  readonly id: string | number;
  readonly question: string;
  /** What goes in the predictions file. */
  readonly answer: unknown;
  readonly right: boolean;
  /** What else the recipe knows: the gold, the status, the reading. */
  readonly [detail: string]: unknown;
}

/** A task's official figures. */
export interface Scores {
  /** The headline figure, in percent. */
  readonly score: number;
  readonly [metric: string]: unknown;
}

/** What `denotate eval --json` prints. */
export interface Report extends Scores {
  readonly task: string;
  /** The split's name, or the file's path. */
  readonly split: string;
  readonly n: number;
}

export interface EvaluateOptions {
  readonly split?: string;
  /** A file in the task's own format, in place of a split. */
  readonly file?: string;
  /** The name of a built-in parser. */
  readonly parser?: string;
  /** Parsers already made, such as someone else's plugin. They take the place of `parser`. */
  readonly parsers?: readonly Parser[];
  /** Chooses among the readings of `parsers`. */
  readonly ranker?: Ranker;
  /** The folder of a trained model. */
  readonly model?: string;
  /** For entailment, what lets one word stand for another: "none", "vectors", "minilm", or an encoder's folder or hub name. */
  readonly similarity?: string;
  /** For a task that trains a model when it is given none: how to train it. */
  readonly training?: TrainingSettings;
  /** Where to write `{id, answer}` a line, in input order. */
  readonly predictions?: string;
  /** Called with each question's result, in input order. */
  readonly onResult?: (result: QuestionResult) => void;
}

/** One benchmark's recipe: its data, vocabulary and settings. */
export interface Task<Split extends string = string> {
  /** The first is the default. */
  readonly splits: readonly Split[];
  /** Scores `options.file` if there is one, or else the split. It calls `record` once a question, in input order. */
  evaluate(
    options: EvaluateOptions & { readonly split: Split },
    record: (result: QuestionResult) => void,
  ): Promise<Scores>;
  /** The parsers that `train` can train. The default is only "neural". */
  readonly trains?: readonly string[];
  /** Trains the model that the split is scored with. A task with nothing to train has no such method. */
  train?(options: TrainOptions & { readonly split: Split }): Promise<TrainingReport[]>;
}
