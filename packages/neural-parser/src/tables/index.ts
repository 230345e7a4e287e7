export { untiedWords } from "./account.js";
export type { Shown } from "./augment.js";
export { type Grounding, groundings } from "./grounding.js";
export { type TableLearner, type TableLearnerOptions, type TableLesson, tableLearner } from "./learner.js";
export { readTableModel, type TableModel, tableModelFiles } from "./model.js";
export { MAX_NAMES, type TableParserOptions, tableParser, tableRanker } from "./parser.js";
export { narrowScene, type Scene, unlinkedWords } from "./scene.js";
export { queryOf, type Step } from "./walk.js";
