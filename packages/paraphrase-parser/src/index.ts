export { type LearnerOptions, type ParaphraseLearner, paraphraseLearner } from "./learner.js";
export {
  blankModel,
  PARAPHRASE_FORMAT,
  type ParaphraseModel,
  readParaphraseModel,
  startingModel,
  writeParaphraseModel,
} from "./model.js";
export { type ParaphraseOptions, paraphraseParser } from "./parser.js";
export { type ParaphraseTrainOptions, type TeachOptions, teachParaphrase, trainParaphrase } from "./training.js";
