export { type Bert, type BertConfig, type BertLayerOptions, bertEmbeddings, bertLayers, readBert } from "./bert.js";
export { convolution, type Window, windowCount, windows } from "./convolution.js";
export { OnnxError } from "./errors.js";
export { gradients } from "./gradients.js";
export {
  type AnyTensor,
  type Attributes,
  type Dim,
  type Gradient,
  Graph,
  type Initializer,
  type NodeOptions,
  type Shape,
  type Tensor,
} from "./graph.js";
export {
  attention,
  dense,
  layerNorm,
  MASKED,
  ONE_SEQUENCE,
  packedSequences,
  type Sequences,
  sequenceFeeds,
  splitHeads,
} from "./layers.js";
export {
  add,
  divide,
  exp,
  gelu,
  linear,
  log,
  logSoftmax,
  matmul,
  max,
  maximum,
  mean,
  minimum,
  multiply,
  negate,
  relu,
  sigmoid,
  softmax,
  sqrt,
  stopGradient,
  subtract,
  tanh,
} from "./math.js";
export { type ExportOptions, toOnnx } from "./model-file.js";
export { initialWeights, seededRandom } from "./random.js";
export { type DropoutOptions, dropout, gather, gatherSum } from "./rows.js";
export { readSafetensors, writeSafetensors } from "./safetensors.js";
export { createSession, type Feeds, type Runtime, type Session, type SessionOptions } from "./session.js";
export { cast, concat, expand, reshape, slice, sum, transpose } from "./shapes.js";
export { createTrainer, type Trainer, type TrainerOptions } from "./trainer.js";
export { type DataType, type Floats, floats, ints, type Value, type Weights } from "./values.js";
