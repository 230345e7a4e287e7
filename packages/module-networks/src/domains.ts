export * from "./domains/clevr.js";
export * from "./domains/clevr-lexicon.js";
export * from "./domains/shapes.js";
