export { modelFiles, type Quantised, type TaggerModel } from "./tagger/model.js";
export type { Dictionary, Entry } from "./text/dictionary.js";
export type { LabelledSentence, LabelledWord } from "./training/examples.js";
export { type TaggerData, type TaggerTraining, trainTagger } from "./training/train.js";
