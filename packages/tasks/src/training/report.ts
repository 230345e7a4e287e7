import { percent } from "@denotate/datasets/internal";
import type { TrainResult } from "@denotate/learning";
import type { TrainingReport } from "./options.js";

/** What a run of the training loop reports. `started` is by `performance.now()`. */
export function reportOf(
  { history, best }: Pick<TrainResult, "history" | "best">,
  run: { readonly model: string; readonly examples: number; readonly held: number; readonly started: number },
): TrainingReport {
  return {
    model: run.model,
    examples: run.examples,
    coverage: percent(best.coverage, 1),
    epochs: history.length,
    bestEpoch: best.epoch,
    dev: best.devAccuracy === undefined ? undefined : { n: run.held, accuracy: percent(best.devAccuracy, 1) },
    seconds: Math.round((performance.now() - run.started) / 100) / 10,
  };
}
