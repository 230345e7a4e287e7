export * from "./evaluate.js";
export { taskNames } from "./recipes.js";
export type * from "./task.js";
