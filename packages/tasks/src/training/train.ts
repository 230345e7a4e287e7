import type { Source } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { chooseSplit, loadTask } from "../recipes.js";
import type { TrainingReport, TrainOptions } from "./options.js";

function checkParser({ parser = "neural" }: TrainOptions): void {
  if (parser !== "neural") throw new DenotateError("usage", `Only the neural parser can be trained, not "${parser}".`);
}

/** Trains a benchmark's model, or its models if it has several domains. Run again, it resumes. */
export async function train(name: string, options: TrainOptions): Promise<TrainingReport[]> {
  checkParser(options);
  const task = await loadTask(name);
  if (task.train === undefined) throw new DenotateError("usage", `${name} has no model to train.`);
  return task.train({ ...options, split: chooseSplit(name, task, options.split) });
}

export interface TrainOnFileOptions extends Omit<TrainOptions, "split"> {
  /** A file of held-out examples. Without one, a tenth is held out of a hundred examples or more. */
  readonly dev?: string;
}

/** Trains a parser for a source on a JSON Lines file of `{question, form}` or `{question, answer}`. */
export async function trainOnFile(file: string, source: Source, options: TrainOnFileOptions): Promise<TrainingReport> {
  checkParser(options);
  return (await import("./user-data.js")).trainOnUserData(file, source, options);
}
