import type { Source } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { chooseSplit, loadTask } from "../recipes.js";
import type { TrainingReport, TrainOptions } from "./options.js";

function checkParser({ parser }: TrainOptions, trains: readonly string[] = ["neural"]): void {
  if (parser === undefined || trains.includes(parser)) return;
  throw new DenotateError("usage", `Only the ${trains.join(" or ")} parser can be trained here, not "${parser}".`);
}

/** Trains a benchmark's model, or its models if it has several domains. Run again, it resumes. */
export async function train(name: string, options: TrainOptions): Promise<TrainingReport[]> {
  const task = await loadTask(name, options.pixels);
  if (task.train === undefined) throw new DenotateError("usage", `${name} has no model to train.`);
  checkParser(options, task.trains);
  if (options.traces && name !== "sail") throw new DenotateError("usage", `${name} has no traces to learn from.`);
  return task.train({ ...options, split: chooseSplit(name, task, options.split) });
}

export interface TrainOnFileOptions extends Omit<TrainOptions, "split"> {
  /** A file of held-out examples. Without one, a tenth is held out of a hundred examples or more. */
  readonly dev?: string;
  /** For the lexicon parser: the file of a seed lexicon, such as one that was learned earlier. */
  readonly lexicon?: string;
}

/** Trains a parser for a source on a JSON Lines file of `{question, form}` or `{question, answer}`. */
export async function trainOnFile(file: string, source: Source, options: TrainOnFileOptions): Promise<TrainingReport> {
  checkParser(options, ["neural", "lexicon", "paraphrase"]);
  if (options.lexicon !== undefined && options.parser !== "lexicon")
    throw new DenotateError("usage", "A seed lexicon is for the lexicon parser. Add --parser lexicon.");
  return (await import("./user-data.js")).trainOnUserData(file, source, options);
}
