import { OnnxError } from "./errors.js";
import { type AnyTensor, axisOf, type Dim, fixedSize, floatKind, type Shape, sameShape, type Tensor } from "./graph.js";
import { type DataType, elementCount } from "./values.js";

function factorsOf(shape: Shape): { fixed: number; named: string[] } {
  const factors = shape.flatMap((dim): Dim[] => (typeof dim === "number" ? [dim] : dim.split("*")));
  const isFixed = (factor: Dim): boolean => typeof factor === "number" || /^\d+$/.test(factor);
  return {
    fixed: elementCount(factors.filter(isFixed).map(Number)),
    named: (factors.filter((factor) => !isFixed(factor)) as string[]).sort(),
  };
}

/** Fills in a -1. A product of sizes is named "a*b", so that a later reshape can take it apart. */
function completed(from: Shape, to: Shape): Shape {
  const [have, want] = [factorsOf(from), factorsOf(to.filter((dim) => dim !== -1))];
  const fixed = have.fixed / want.fixed;
  const cancels = want.named.every(
    (name) => have.named.includes(name) && have.named.splice(have.named.indexOf(name), 1),
  );
  if (!cancels || !Number.isInteger(fixed) || (!to.includes(-1) && (fixed !== 1 || have.named.length > 0)))
    throw new OnnxError("usage", `[${from}] cannot be reshaped to [${to}].`);
  const rest = have.named.length === 0 ? fixed : [...have.named, ...(fixed === 1 ? [] : [fixed])].join("*");
  return to.map((dim) => (dim === -1 ? rest : dim));
}

/** The same numbers in another shape. One size may be -1, for whatever is left. */
export function reshape<Type extends DataType>(x: Tensor<Type>, to: Shape): Tensor<Type> {
  const shape = completed(x.shape, to);
  if (sameShape(shape, x.shape)) return x;
  // ONNX reads 0 as "as in the input" and -1 as "the rest", which spares most reshapes any arithmetic on sizes.
  const request = shape.map((dim, axis) => (typeof dim === "string" && dim === x.shape[axis] ? 0 : dim));
  const named = request.findIndex((dim) => typeof dim === "string");
  const open = to.includes(-1) && typeof request[to.indexOf(-1)] === "string" ? to.indexOf(-1) : named;
  const sizes = x.graph.sizes(open < 0 ? request : request.with(open, -1));
  return x.graph.node("Reshape", [x, sizes], { type: x.type, shape }, { gradient: (up) => reshape(up, x.shape) });
}

/** Axis `i` of the result is axis `order[i]` of `x`. By default the last two swap. */
export function transpose(x: Tensor, order?: readonly number[]): Tensor {
  const last = x.shape.length - 1;
  const perm = order ?? x.shape.map((_, axis) => (axis < last - 1 ? axis : 2 * last - 1 - axis));
  const inverse = x.shape.map((_, axis) => perm.indexOf(axis));
  if (perm.length !== x.shape.length || inverse.includes(-1))
    throw new OnnxError("usage", `[${perm}] is not an order of the axes of [${x.shape}].`);
  return x.graph.node("Transpose", [x], floatKind(perm.map((axis) => x.shape[axis])), {
    attributes: { perm },
    gradient: (up) => transpose(up, inverse),
  });
}

export function broadcastShape(left: Shape, right: Shape): Shape {
  const rank = Math.max(left.length, right.length);
  return Array.from({ length: rank }, (_, axis) => {
    const [a, b] = [left[axis - rank + left.length] ?? 1, right[axis - rank + right.length] ?? 1];
    if (a !== b && a !== 1 && b !== 1) throw new OnnxError("usage", `[${left}] and [${right}] do not broadcast.`);
    return a === 1 ? b : a;
  });
}

/** Repeats `x` along its axes of size 1. */
export function expand(x: Tensor, to: Shape): Tensor {
  const shape = broadcastShape(x.shape, to);
  if (sameShape(shape, x.shape)) return x;
  return x.graph.node("Expand", [x, x.graph.sizes(shape)], floatKind(shape), { gradient: (up) => sumTo(up, x.shape) });
}

/** Undoes a broadcast, which is how a gradient returns through one. */
export function sumTo(x: Tensor, shape: Shape): Tensor {
  const extra = x.shape.length - shape.length;
  const axes = x.shape.flatMap((dim, axis) => (dim !== (shape[axis - extra] ?? 1) ? [axis] : []));
  return reshape(axes.length === 0 ? x : sum(x, axes, true), shape);
}

export function reduction(
  operator: string,
  x: Tensor,
  over: readonly number[],
  keep: boolean,
  gradient: (upstream: Tensor, result: Tensor) => Tensor,
): Tensor {
  const axes = over.map((axis) => axisOf(x, axis));
  if (axes.length === 0) return x;
  const kept = x.shape.map((dim, axis) => (axes.includes(axis) ? 1 : dim));
  const shape = keep ? kept : x.shape.filter((_, axis) => !axes.includes(axis));
  const result: Tensor = x.graph.node(operator, [x, x.graph.integers(axes)], floatKind(shape), {
    attributes: { keepdims: Number(keep) },
    gradient: (up) => gradient(reshape(up, kept), reshape(result, kept)),
  });
  return result;
}

export function allAxes(x: AnyTensor): number[] {
  return x.shape.map((_, axis) => axis);
}

/** Sums over `axes`, by default all. With `keep` they stay, at size 1. */
export function sum(x: Tensor, axes: readonly number[] = allAxes(x), keep = false): Tensor {
  return reduction("ReduceSum", x, axes, keep, (up) => expand(up, x.shape));
}

/** Joins tensors along an axis. Their other sizes must agree. */
export function concat(parts: readonly Tensor[], along: number): Tensor {
  if (parts.length === 1) return parts[0];
  const [{ graph, shape }] = parts;
  const axis = axisOf(parts[0], along);
  for (const part of parts) {
    if (!sameShape(part.shape.toSpliced(axis, 1), shape.toSpliced(axis, 1)))
      throw new OnnxError("usage", `[${shape}] and [${part.shape}] cannot be joined along axis ${along}.`);
  }
  const sizes = parts.map((part) => part.shape[axis]);
  const total = sizes.every((size) => typeof size === "number")
    ? sizes.reduce((left, right) => left + right)
    : `(${sizes.join("+").replaceAll("*", "×")})`;
  const pieces = new Map<Tensor, AnyTensor[]>();
  return graph.node("Concat", parts, floatKind(shape.with(axis, total)), {
    attributes: { axis },
    gradient: (up, index) => {
      if (!pieces.has(up))
        pieces.set(up, graph.nodeWithOutputs("Split", [up, graph.sizes(sizes)], parts, { attributes: { axis } }));
      return pieces.get(up)?.[index] as Tensor;
    },
  });
}

/** Positions `start` up to `end` of an axis of fixed size. */
export function slice(x: Tensor, along: number, start: number, end: number): Tensor {
  const { graph } = x;
  const [axis, size] = [axisOf(x, along), fixedSize(x, along)];
  if (start < 0 || end > size || start >= end)
    throw new OnnxError("usage", `${start} to ${end} is no part of axis ${along} of [${x.shape}].`);
  const bounds = [start, end, axis].map((value) => graph.integers([value]));
  const pads = [start, size - end].flatMap((pad) => x.shape.map((_, other) => (other === axis ? pad : 0)));
  return graph.node("Slice", [x, ...bounds], floatKind(x.shape.with(axis, end - start)), {
    gradient: (up) => graph.node("Pad", [up, graph.integers(pads)], x),
  });
}

/** ONNX's number for each type. */
export const TYPE_CODES: Readonly<Record<DataType, number>> = {
  float32: 1,
  uint8: 2,
  int8: 3,
  int32: 6,
  int64: 7,
  bool: 9,
};

/** The same values in another type. No gradient passes through a change of type. */
export function cast<Type extends DataType>(x: AnyTensor, type: Type): Tensor<Type> {
  if (x.type === type) return x as Tensor<Type>;
  return x.graph.node("Cast", [x], { type, shape: x.shape }, { attributes: { to: TYPE_CODES[type] } });
}
