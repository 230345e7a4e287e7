import type { ObjectiveName } from "@denotate/learning";

/** How to train. What is left out comes from the task's recipe. */
export interface TrainingSettings {
  readonly decoder?: "sequence" | "tree";
  /** False lets the decoder write ill-typed forms. For comparison only. */
  readonly constrained?: boolean;
  readonly objective?: ObjectiveName;
  /** "answers" hides every form, and leaves only the answer that it gives. */
  readonly supervision?: "forms" | "answers";
  /** For `sail`: learn from each whole path, and not only from where it ends. */
  readonly traces?: boolean;
  readonly seed?: number;
  readonly epochs?: number;
  /** A pretrained encoder's folder or name on the Hugging Face hub, or "none" to learn every word from the examples. */
  readonly encoder?: string;
  /** Learn from the dev questions too, and run every epoch rather than stop early. */
  readonly withDev?: boolean;
  /** For `cnlvr` and `clevr`: a module network on the pictures, in place of the structured scenes. */
  readonly pixels?: boolean;
  /** Takes lines of progress. A passing line is soon out of date, so a terminal may write over it. */
  log?(line: string, passing: boolean): void;
}

export interface TrainOptions extends TrainingSettings {
  /** The folder to write the model to. It also holds the checkpoint until training ends. */
  readonly out: string;
  /** "neural", or another parser that the task can train. */
  readonly parser?: string;
  /** The split that the model will be scored on, which decides what it may learn from. */
  readonly split?: string;
}

/** What `denotate train --json` prints for each model. */
export interface TrainingReport {
  readonly model: string;
  readonly examples: number;
  /** The percentage of examples with a right form that the parser can write. */
  readonly coverage: number;
  /** How many epochs ran, and which one's model was kept. */
  readonly epochs: number;
  readonly bestEpoch: number;
  /** The held-out questions, and the percentage that the model gets right. */
  readonly dev?: { readonly n: number; readonly accuracy: number };
  readonly seconds: number;
}
