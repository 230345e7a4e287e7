export {
  type AbstractModel,
  type AbstractNeuralOptions,
  abstractModelFiles,
  abstractNeuralParser,
  readAbstractModel,
} from "./abstract-model.js";
export type { Encoder } from "./input/frozen.js";
export { type LearnerOptions, type NeuralLearner, neuralLearner } from "./learner.js";
export type { NeuralModel } from "./model.js";
export { modelFiles, readModel } from "./model-files.js";
export { type NeuralParser, type NeuralParserOptions, neuralParser } from "./parser.js";
export type { RuntimeOptions } from "./sessions.js";
export { DEFAULT_SETTINGS, type NeuralSettings } from "./settings.js";
export { encoderSimilarity } from "./similarity.js";
export { untiedWords } from "./tables/account.js";
export type { Shown } from "./tables/augment.js";
export { type Grounding, groundings } from "./tables/grounding.js";
export { type TableLearner, type TableLearnerOptions, type TableLesson, tableLearner } from "./tables/learner.js";
export { readTableModel, type TableModel, tableModelFiles } from "./tables/model.js";
export { MAX_NAMES, type TableParserOptions, tableParser, tableRanker } from "./tables/parser.js";
export { narrowScene, type Scene, unlinkedWords } from "./tables/scene.js";
export { queryOf, type Step } from "./tables/walk.js";
