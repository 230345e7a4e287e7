export * from "./bert.js";
export * from "./convolution.js";
export * from "./errors.js";
export * from "./gradients.js";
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
export * from "./layers.js";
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
export * from "./model-file.js";
export * from "./random.js";
export { type DropoutOptions, dropout, gather, gatherSum } from "./rows.js";
export * from "./safetensors.js";
export * from "./session.js";
export { cast, concat, expand, reshape, slice, sum, transpose } from "./shapes.js";
export * from "./trainer.js";
export { type DataType, type Floats, floats, ints, type Value, type Weights } from "./values.js";
