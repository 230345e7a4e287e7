import type { TrainingReport, TrainOptions } from "./training/options.js";

/** Every table task has the same model, which learns from none of their test sets. Its recipe loads on demand. */
export async function trainTables(options: TrainOptions): Promise<TrainingReport[]> {
  return (await import("./table-model/recipe.js")).trainTableModel(options);
}
