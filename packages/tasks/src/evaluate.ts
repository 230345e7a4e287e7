import { writeAtomically } from "@denotate/core/node";
import { DenotateError } from "@denotate/logic";
import { chooseSplit, loadTask, seesPixels } from "./recipes.js";
import type { EvaluateOptions, Report } from "./task.js";

/** Runs a benchmark and returns its official figures. */
export async function evaluate(name: string, options: EvaluateOptions = {}): Promise<Report> {
  const task = await loadTask(name, options.training?.pixels || (await seesPixels(name, options.model)));
  const { file, predictions, onResult } = options;
  if (file !== undefined && options.split !== undefined) {
    throw new DenotateError("usage", "Give a split or a file, not both.");
  }
  const split = chooseSplit(name, task, options.split);
  const [setting] =
    Object.entries(options.training ?? {}).find(([key, value]) => key !== "log" && value !== undefined) ?? [];
  if (setting !== undefined && task.train === undefined) {
    throw new DenotateError("usage", `${name} trains no model, so it has no setting "${setting}".`);
  }
  if (options.training?.traces && name !== "sail")
    throw new DenotateError("usage", `${name} has no traces to learn from.`);
  if (options.training?.withDev && split.endsWith("dev")) {
    throw new DenotateError("usage", "A model that learns from the dev questions cannot be scored on them.");
  }
  const lines: string[] = [];
  const scores = await task.evaluate({ ...options, split }, (result) => {
    lines.push(`${JSON.stringify({ id: result.id, answer: result.answer })}\n`);
    onResult?.(result);
  });
  if (lines.length === 0) throw new DenotateError("input", `${file ?? split} has no questions that ${name} can score.`);
  if (predictions !== undefined) await writeAtomically(predictions, lines.join(""));
  return { task: name, split: file ?? split, n: lines.length, ...scores };
}
