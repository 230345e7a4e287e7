export { evaluate } from "./evaluate.js";
export { taskNames } from "./recipes.js";
export { loadSimilarity } from "./similarities.js";
export type { EvaluateOptions, QuestionResult, Report, Scores, Task } from "./task.js";
export type { TrainingReport, TrainingSettings, TrainOptions } from "./training/options.js";
export { type TrainOnFileOptions, train, trainOnFile } from "./training/train.js";
