import { lazy } from "@denotate/logic/internal";
import type { Floats, Session, SessionOptions } from "@denotate/onnx";

export type RuntimeOptions = Omit<SessionOptions, "name">;

/** Below this many multiplications, a plain loop ends before the runtime has loaded. */
const HEAVY = 8_000_000;

export function tensorOf(shape: readonly number[], data?: Float32Array): Floats {
  return { type: "float32", shape, data: data ?? new Float32Array(shape.reduce((count, size) => count * size, 1)) };
}

export function rowOf({ shape, data }: Floats, row: number): Float32Array {
  return data.subarray(row * shape[1], (row + 1) * shape[1]);
}

export function dot(left: Float32Array, leftAt: number, right: Float32Array, rightAt: number, size: number): number {
  // Four sums, so that each addition need not wait for the one before.
  let first = 0;
  let second = 0;
  let third = 0;
  let fourth = 0;
  let at = 0;
  for (; at + 3 < size; at += 4) {
    first += left[leftAt + at] * right[rightAt + at];
    second += left[leftAt + at + 1] * right[rightAt + at + 1];
    third += left[leftAt + at + 2] * right[rightAt + at + 2];
    fourth += left[leftAt + at + 3] * right[rightAt + at + 3];
  }
  for (; at < size; at++) first += left[leftAt + at] * right[rightAt + at];
  return first + second + third + fourth;
}

/** Adds `scale` times `from` to the start of `to`. */
export function addTo(to: Float32Array, from: Float32Array, scale = 1): Float32Array {
  for (let at = 0; at < from.length; at++) to[at] += scale * from[at];
  return to;
}

/** Scales a vector, in place, to a length. A zero vector stays zero. */
export function scaleTo(vector: Float32Array, length = 1): Float32Array {
  const scale = length / (Math.sqrt(dot(vector, 0, vector, 0, vector.length)) || 1);
  for (let at = 0; at < vector.length; at++) vector[at] *= scale;
  return vector;
}

/** The axes of a tensor in another order. */
export function permute(tensor: Floats, order: readonly number[]): Floats {
  const shape = order.map((axis) => tensor.shape[axis]);
  const moved = order.filter((axis) => tensor.shape[axis] > 1);
  if (moved.every((axis, at) => at === 0 || axis > moved[at - 1])) return tensorOf(shape, tensor.data);
  const strides = order.map((axis) => tensor.shape.slice(axis + 1).reduce((stride, size) => stride * size, 1));
  const data = new Float32Array(tensor.data.length);
  let next = 0;
  const copy = (axis: number, from: number): void => {
    const [size, stride] = [shape[axis], strides[axis]];
    if (axis === shape.length - 1) for (let at = 0; at < size; at++) data[next++] = tensor.data[from + at * stride];
    else for (let at = 0; at < size; at++) copy(axis + 1, from + at * stride);
  };
  copy(0, 0);
  return tensorOf(shape, data);
}

/** Matrix products: small ones in a loop, and heavy ones on ONNX, which is loaded by the first. */
export class Arithmetic {
  private readonly opened: Promise<Session>[] = [];
  private readonly byRows = lazy(() => this.open([0, 1, 2], [0, 2, 1]));
  private readonly byColumns = lazy(() => this.open([0, 2, 1], [0, 1, 2]));

  constructor(private readonly options: RuntimeOptions = {}) {}

  /** Each row of `left` times each row of `right`: [batch, m, k] and [batch, n, k] give [batch, m, n]. */
  async rowProducts(left: Floats, right: Floats): Promise<Floats> {
    const [[m, k], n, batch] = [left.shape.slice(-2), right.shape.at(-2) as number, left.shape.at(-3) ?? 1];
    const shape = [...left.shape.slice(0, -1), n];
    if (batch * m * n * k >= HEAVY) return this.run(this.byRows, left, right, shape);
    const result = tensorOf(shape);
    for (let row = 0, next = 0; row < batch * m; row++) {
      const first = Math.floor(row / m) * n;
      for (let other = first; other < first + n; other++)
        result.data[next++] = dot(left.data, row * k, right.data, other * k, k);
    }
    return result;
  }

  /** Each column of `left` times each column of `right`: [k, m] and [k, n] give [m, n]. */
  columnProducts(left: Floats, right: Floats): Promise<Floats> {
    if (left.data.length * right.shape[1] < HEAVY)
      return this.rowProducts(permute(left, [1, 0]), permute(right, [1, 0]));
    return this.run(this.byColumns, left, right, [left.shape[1], right.shape[1]]);
  }

  async release(): Promise<void> {
    for (const session of this.opened) await (await session).release();
  }

  private async run(session: () => Promise<Session>, left: Floats, right: Floats, shape: number[]): Promise<Floats> {
    const batched = (tensor: Floats): Floats => tensorOf([1, ...tensor.shape].slice(-3), tensor.data);
    const { product } = await (await session()).run({ left: batched(left), right: batched(right) });
    return tensorOf(shape, product.data as Float32Array);
  }

  private open(leftOrder: number[], rightOrder: number[]): Promise<Session> {
    const session = import("@denotate/onnx").then((nn) => {
      const graph = new nn.Graph();
      const operand = (name: string, axes: string[], order: number[]): ReturnType<typeof nn.transpose> => {
        const shape = order.map((axis) => axes[axis]);
        return nn.transpose(graph.input(name, shape), order);
      };
      const product = nn.matmul(
        operand("left", ["b", "m", "k"], leftOrder),
        operand("right", ["b", "k", "n"], rightOrder),
      );
      return nn.createSession(nn.toOnnx({ product }), this.options);
    });
    this.opened.push(session);
    return session;
  }
}
