export {
  COMPOSITIONS,
  type Composed,
  type Composition,
  compare,
  composer,
  embedder,
  vectorSimilarity,
} from "./compose.js";
export { type Diagram, diagramOf } from "./diagram.js";
export { TENSOR_LEXICON } from "./grammar/lexicon.js";
export { readLinear, type TensorReading } from "./grammar/read.js";
export { readVectorModel, type VectorModel, vectorModelFiles } from "./model.js";
export { learnedSpace, SPACE_NAMES, type SpaceName } from "./spaces/learned.js";
export { truthSpace } from "./spaces/truth.js";
export { type Meaning, tensorExecutor } from "./tensors/executor.js";
export { TENSOR_SIGNATURE } from "./tensors/kinds.js";
export type { TensorSpace } from "./tensors/space.js";
export { type TrainOptions, trainVectors } from "./train.js";
export type { Corpus } from "./words/corpus.js";
export { readVectorText } from "./words/text-format.js";
export type { Neighbour, WordVectors } from "./words/word-vectors.js";
