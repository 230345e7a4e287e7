export type { Execution, Features, FormFeatures, InductionExample } from "./contracts.js";
export { ENGLISH_FUNCTION_WORDS } from "./english-words.js";
export { type Induced, type InductionOptions, induceLexicon } from "./induce.js";
export {
  type LearnedCandidate,
  type LearnedParse,
  type LearnedParser,
  type LearnedParserOptions,
  learnedParser,
} from "./parser.js";
export { QUESTION_SEED } from "./question-seed.js";
