export type { Encoder } from "./input/frozen.js";
export { type LearnerOptions, type NeuralLearner, neuralLearner } from "./learner.js";
export type { ModelFile, NeuralModel } from "./model.js";
export { modelFiles, readModel } from "./model-files.js";
export { type NeuralParser, type NeuralParserOptions, neuralParser } from "./parser.js";
export type { RuntimeOptions } from "./sessions.js";
export { DEFAULT_SETTINGS, type NeuralSettings } from "./settings.js";
export { encoderSimilarity } from "./similarity.js";
export * from "./tables/index.js";
