export type { WeakSettings } from "./course.js";
export type { Denote, WeakExample } from "./ties.js";
export * from "./train-weakly.js";
