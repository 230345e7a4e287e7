// For Denotate's other packages. Any release may change it.

export { covers, meets } from "./forms/ranges.js";
export { formTree, rangeOf, subtrees, treeKey } from "./forms/tree.js";
export { OBJECTIVES } from "./objectives.js";
export { logSumExp } from "./softmax.js";
export { answerMatcher } from "./synthesis/answers.js";
export { batchesByLength } from "./training/batches.js";
export { pick, seededRandom, shuffled } from "./training/random.js";
