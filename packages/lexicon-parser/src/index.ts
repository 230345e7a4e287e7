export * from "./ccg/index.js";
export * from "./lexicon/index.js";
