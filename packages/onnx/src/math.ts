import { OnnxError } from "./errors.js";
import { type Attributes, axisOf, floatKind, type Tensor } from "./graph.js";
import { allAxes, broadcastShape, cast, reduction, reshape, sum, sumTo, transpose } from "./shapes.js";

type Operand = Tensor | number;

function binary(
  operator: string,
  left: Tensor,
  operand: Operand,
  gradient: (upstream: Tensor, index: number, right: Tensor, result: Tensor) => Tensor,
): Tensor {
  const right = typeof operand === "number" ? left.graph.scalar(operand) : operand;
  const result: Tensor = left.graph.node(operator, [left, right], floatKind(broadcastShape(left.shape, right.shape)), {
    gradient: (up, index) => sumTo(gradient(up, index, right, result), [left, right][index].shape),
  });
  return result;
}

function unary(
  operator: string,
  x: Tensor,
  gradient: (upstream: Tensor, result: Tensor) => Tensor,
  attributes?: Attributes,
): Tensor {
  const result: Tensor = x.graph.node(operator, [x], x, { attributes, gradient: (up) => gradient(up, result) });
  return result;
}

/** Element by element, with broadcasting. */
export function add(left: Tensor, right: Operand): Tensor {
  return binary("Add", left, right, (up) => up);
}

/** Element by element, with broadcasting. */
export function subtract(left: Tensor, right: Operand): Tensor {
  return binary("Sub", left, right, (up, index) => (index === 0 ? up : negate(up)));
}

/** Element by element, with broadcasting. */
export function multiply(left: Tensor, right: Operand): Tensor {
  return binary("Mul", left, right, (up, index, factor) => multiply(up, index === 0 ? factor : left));
}

/** Element by element, with broadcasting. */
export function divide(left: Tensor, right: Operand): Tensor {
  return binary("Div", left, right, (up, index, divisor, result) =>
    divide(index === 0 ? up : negate(multiply(up, result)), divisor),
  );
}

/** 1 where the two are equal, else 0. */
function matches(left: Tensor, right: Tensor): Tensor {
  const shape = broadcastShape(left.shape, right.shape);
  return cast(left.graph.node("Equal", [left, right], { type: "bool", shape }), "float32");
}

function extreme(operator: "Max" | "Min", left: Tensor, right: Operand): Tensor {
  return binary(operator, left, right, (up, index, _, result) => {
    const toLeft = multiply(up, matches(left, result));
    return index === 0 ? toLeft : subtract(up, toLeft);
  });
}

/** The greater of each pair of elements, with broadcasting. */
export function maximum(left: Tensor, right: Operand): Tensor {
  return extreme("Max", left, right);
}

/** The lesser of each pair of elements, with broadcasting. */
export function minimum(left: Tensor, right: Operand): Tensor {
  return extreme("Min", left, right);
}

/** -x, for each element. */
export function negate(x: Tensor): Tensor {
  return unary("Neg", x, negate);
}

/** e to the power of each element. */
export function exp(x: Tensor): Tensor {
  return unary("Exp", x, multiply);
}

/** The natural logarithm of each element. */
export function log(x: Tensor): Tensor {
  return unary("Log", x, (up) => divide(up, x));
}

/** The square root of each element. */
export function sqrt(x: Tensor): Tensor {
  return unary("Sqrt", x, (up, y) => divide(up, add(y, y)));
}

/** The hyperbolic tangent of each element. */
export function tanh(x: Tensor): Tensor {
  return unary("Tanh", x, (up, y) => subtract(up, multiply(up, multiply(y, y))));
}

/** 1 / (1 + exp(-x)), for each element. */
export function sigmoid(x: Tensor): Tensor {
  return unary("Sigmoid", x, (up, y) => multiply(up, subtract(y, multiply(y, y))));
}

/** max(x, 0), for each element. */
export function relu(x: Tensor): Tensor {
  // The output is never negative, so clipping a huge multiple of it gives the step, in two quick passes.
  return unary("Relu", x, (up, y) => multiply(up, minimum(multiply(y, 1e30), 1)));
}

/** The exact GELU, x·Φ(x), as BERT has it. */
export function gelu(x: Tensor): Tensor {
  return unary("Gelu", x, (up) => {
    const z = multiply(x, Math.SQRT1_2);
    const bump = multiply(multiply(z, exp(negate(multiply(z, z)))), 2 / Math.sqrt(Math.PI));
    return multiply(multiply(add(add(x.graph.node("Erf", [z], z), bump), 1), 0.5), up);
  });
}

/** Scores as shares of 1, along an axis. */
export function softmax(x: Tensor, axis = -1): Tensor {
  const gradient = (up: Tensor, y: Tensor): Tensor => multiply(y, subtract(up, sum(multiply(up, y), [axis], true)));
  return unary("Softmax", x, gradient, { axis: axisOf(x, axis) });
}

/** The logarithm of `softmax`, without its underflow. */
export function logSoftmax(x: Tensor, axis = -1): Tensor {
  const gradient = (up: Tensor): Tensor => subtract(up, multiply(softmax(x, axis), sum(up, [axis], true)));
  return unary("LogSoftmax", x, gradient, { axis: axisOf(x, axis) });
}

/** Over some axes, by default all. `keep` leaves each of them with size 1. */
export function mean(x: Tensor, axes: readonly number[] = allAxes(x), keep = false): Tensor {
  const sizes = cast(x.graph.sizes(axes.map((axis) => x.shape[axisOf(x, axis)])), "float32");
  const count = x.graph.node("ReduceProd", [sizes], floatKind([]), { attributes: { keepdims: 0 } });
  return divide(sum(x, axes, keep), count);
}

/** The greatest value over `axes`. Ties share the gradient. */
export function max(x: Tensor, axes: readonly number[] = allAxes(x), keep = false): Tensor {
  return reduction("ReduceMax", x, axes, keep, (up, result) => {
    const winners = matches(x, result);
    return multiply(winners, divide(up, sum(winners, axes, true)));
  });
}

/** The same value, treated as a constant by `gradients`. */
export function stopGradient(x: Tensor): Tensor {
  return x.graph.node("Identity", [x], x);
}

/** The matrix product over the last two axes; the others broadcast. */
export function matmul(left: Tensor, right: Tensor): Tensor {
  if (left.shape.length < 2 || right.shape.length < 2 || left.shape.at(-1) !== right.shape.at(-2))
    throw new OnnxError("usage", `[${left.shape}] and [${right.shape}] cannot be multiplied.`);
  const batch = broadcastShape(left.shape.slice(0, -2), right.shape.slice(0, -2));
  const shape = [...batch, ...left.shape.slice(-2, -1), ...right.shape.slice(-1)];
  return left.graph.node("MatMul", [left, right], floatKind(shape), {
    gradient: (up, index) =>
      index === 0 ? sumTo(matmul(up, transpose(right)), left.shape) : sumTo(matmul(transpose(left), up), right.shape),
  });
}

/** A product of two matrices, either read transposed at no cost. For gradients only: it has none of its own. */
export function gemm(left: Tensor, right: Tensor, transA: 0 | 1, transB: 0 | 1): Tensor {
  const kind = floatKind([left.shape[transA], right.shape[1 - transB]]);
  return left.graph.node("Gemm", [left, right], kind, { attributes: { transA, transB } });
}

/** `x · weightᵀ + bias` over the last axis. `weight` is [outputs, inputs], as PyTorch stores it. */
export function linear(x: Tensor, weight: Tensor, bias?: Tensor): Tensor {
  const [outputs, inputs] = weight.shape;
  if (weight.shape.length !== 2 || x.shape.at(-1) !== inputs)
    throw new OnnxError("usage", `A weight of shape [${weight.shape}] does not fit [${x.shape}].`);
  const rows = reshape(x, [-1, inputs]);
  const result = x.graph.node("Gemm", [rows, weight, ...(bias ? [bias] : [])], floatKind([rows.shape[0], outputs]), {
    attributes: { transB: 1 },
    gradient: (up, index) => (index === 0 ? gemm(up, weight, 0, 0) : index === 1 ? gemm(up, rows, 1, 0) : sum(up, [0])),
  });
  return reshape(result, [...x.shape.slice(0, -1), outputs]);
}
