import { fixedSize, floatKind, type Graph, type Tensor } from "./graph.js";
import { add, linear, matmul, multiply, softmax, subtract } from "./math.js";
import { gatherWith } from "./rows.js";
import { reshape, sum, sumTo, transpose } from "./shapes.js";
import { floats, ints, type Value } from "./values.js";

/** Added to a score to rule it out of a softmax. Finite, so that no gradient meets an infinity. */
export const MASKED = -1e9;

/** A learned affine map of the last axis, with the parameters `name.weight` and `name.bias`. */
export function dense(x: Tensor, name: string, outputs: number, gain = 1): Tensor {
  const inputs = fixedSize(x, -1);
  const spread = gain / Math.sqrt(inputs);
  const weight = x.graph.parameter(`${name}.weight`, [outputs, inputs], (normal) => normal * spread);
  return linear(x, weight, x.graph.parameter(`${name}.bias`, [outputs]));
}

/** Layer normalisation of the last axis, with the parameters `name.weight` and `name.bias`. */
export function layerNorm(x: Tensor, name: string, epsilon = 1e-5): Tensor {
  const { graph } = x;
  const width = fixedSize(x, -1);
  const inputs = [x, graph.parameter(`${name}.weight`, [width], () => 1), graph.parameter(`${name}.bias`, [width])];
  const perRow = floatKind(x.shape.with(-1, 1));
  const average = (y: Tensor): Tensor => multiply(sum(y, [-1], true), 1 / width);
  const gradient = (up: Tensor, index: number): Tensor => {
    if (index === 2) return sumTo(up, [width]);
    const standard = graph.once(`standard ${result.name}`, () => multiply(subtract(x, centre), inverseSpread));
    if (index === 1) return sumTo(multiply(up, standard), [width]);
    const scaled = multiply(up, inputs[1]);
    const along = multiply(standard, average(multiply(scaled, standard)));
    return multiply(subtract(subtract(scaled, average(scaled)), along), inverseSpread);
  };
  const [result, centre, inverseSpread] = graph.nodeWithOutputs("LayerNormalization", inputs, [x, perRow, perRow], {
    attributes: { epsilon: { float: epsilon } },
    gradient,
  }) as Tensor[];
  return result;
}

/** [batch, length, width] as [batch, heads, length, width / heads]. */
export function splitHeads(x: Tensor, heads: number): Tensor {
  return transpose(reshape(x, [x.shape[0], x.shape[1], heads, fixedSize(x, 2) / heads]), [0, 2, 1, 3]);
}

/**
 * Scaled dot-product attention over split heads, giving [batch, queries, width].
 * `bias` is added to the scores, and broadcasts to [batch, heads, queries, keys].
 */
export function attention(queries: Tensor, keys: Tensor, values: Tensor, bias?: Tensor): Tensor {
  const [heads, size] = [fixedSize(queries, 1), fixedSize(queries, 3)];
  const scores = multiply(matmul(queries, transpose(keys)), 1 / Math.sqrt(size));
  const mixed = transpose(matmul(softmax(bias === undefined ? scores : add(scores, bias)), values), [0, 2, 1, 3]);
  return reshape(mixed, [mixed.shape[0], mixed.shape[1], heads * size]);
}

/**
 * How sequences lie in a [rows, width] tensor: end to end, with no padding. Dense layers then waste nothing,
 * whatever mix of lengths a batch has, and only attention pads.
 */
export interface Sequences {
  /** To [batch, length, width]. What fills the padding is arbitrary. */
  pad(rows: Tensor): Tensor;
  /** Back to [rows, width]. */
  unpad(padded: Tensor): Tensor;
  /** [batch, 1, 1, length]: an attention bias that hides the padding, if there can be any. */
  readonly keyBias?: Tensor;
}

/** All the rows are one sequence. */
export const ONE_SEQUENCE: Sequences = {
  pad: (rows) => reshape(rows, [1, ...rows.shape]),
  unpad: (padded) => reshape(padded, padded.shape.slice(1)),
};

/** Sequences of any lengths, whose rows have the size called `name`. Feed them with `sequenceFeeds`. */
export function packedSequences(graph: Graph, name: string, batch = "batch"): Sequences {
  const shape = [batch, `${name}.length`];
  const rowAt = graph.input(`${name}.rowAt`, shape, "int32");
  const present = graph.input(`${name}.present`, shape);
  const placeOf = graph.input(`${name}.placeOf`, [name], "int32");
  const flat = (padded: Tensor): Tensor => reshape(padded, [-1, padded.shape[2]]);
  return {
    // Each row lies in one place, and padding is masked or dropped, so both gradients are plain look-ups.
    pad: (rows) => gatherWith(rows, rowAt, (up) => gatherWith(flat(up), placeOf)),
    unpad: (padded) =>
      gatherWith(flat(padded), placeOf, (up) => flat(multiply(gatherWith(up, rowAt), reshape(present, [...shape, 1])))),
    keyBias: reshape(multiply(subtract(present, 1), -MASKED), [batch, 1, 1, shape[1]]),
  };
}

/** The inputs that the `packedSequences` of this name needs, for a batch of sequences of these lengths. */
export function sequenceFeeds(name: string, lengths: readonly number[]): Record<string, Value> {
  const shape = [lengths.length, lengths.reduce((longest, length) => Math.max(longest, length), 0)];
  const rowAt = new Int32Array(shape[0] * shape[1]);
  const present = new Float32Array(rowAt.length);
  const placeOf: number[] = [];
  lengths.forEach((length, sequence) => {
    for (let place = sequence * shape[1]; place < sequence * shape[1] + length; place++) {
      rowAt[place] = placeOf.push(place) - 1;
      present[place] = 1;
    }
  });
  return {
    [`${name}.rowAt`]: ints(rowAt, shape),
    [`${name}.present`]: floats(present, shape),
    [`${name}.placeOf`]: ints(placeOf),
  };
}
