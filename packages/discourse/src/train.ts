export { modelFiles, type Quantised, quantise, type TaggerModel } from "./tagger/model.js";
export { VECTOR_SIZE } from "./tagger/shape.js";
export { OF_NOUN } from "./tagger/tagger.js";
export { Dictionary, type Entry, entryLine } from "./text/dictionary.js";
export { frequent, type LabelledSentence, type LabelledWord } from "./training/examples.js";
export { type TaggerData, type TaggerTraining, trainTagger } from "./training/train.js";
