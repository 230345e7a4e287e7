export * from "./evaluate.js";
export { taskNames } from "./recipes.js";
export { loadSimilarity } from "./similarities.js";
export type * from "./task.js";
export type * from "./training/options.js";
export * from "./training/train.js";
