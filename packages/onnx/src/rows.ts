import { fixedSize, floatKind, type Tensor } from "./graph.js";
import { gemm, multiply } from "./math.js";
import { seededRandom } from "./random.js";
import { cast, expand, reshape } from "./shapes.js";
import { floats } from "./values.js";

/**
 * The gradient at a table when row `i` of `upstream` was the sum of the rows `ids[i]`.
 * ScatterND adds repeated indices wrongly on several threads, so a matrix product adds them first.
 */
function scatterRows(table: Tensor, ids: Tensor<"int32">, upstream: Tensor): Tensor {
  const { graph } = table;
  const flat = reshape(cast(ids, "int64"), [-1]);
  const distinct = { type: "int64", shape: [graph.freshName()] } as const;
  const [unique, , places] = graph.nodeWithOutputs("Unique", [flat], [distinct, distinct, flat]);
  const zeros = expand(graph.scalar(0), [ids.shape[0], distinct.shape[0]]);
  const ones = expand(graph.scalar(1), ids.shape);
  const uses = graph.node("ScatterElements", [zeros, reshape(places, ids.shape), ones], zeros, {
    attributes: { axis: 1, reduction: "add" },
  });
  const rows = reshape(gemm(uses, reshape(upstream, [ids.shape[0], -1]), 1, 0), [-1, ...table.shape.slice(1)]);
  return graph.node("ScatterND", [expand(graph.scalar(0), table.shape), reshape(unique, [-1, 1]), rows], table);
}

/** Rows of `table`, with a gradient that the caller knows a quick way to. */
export function gatherWith(table: Tensor, ids: Tensor<"int32" | "int64">, gradient?: (up: Tensor) => Tensor): Tensor {
  return table.graph.node("Gather", [table, ids], floatKind([...ids.shape, ...table.shape.slice(1)]), { gradient });
}

/** The rows of `table` at `ids`: an embedding look-up. */
export function gather(table: Tensor, ids: Tensor<"int32">): Tensor {
  return gatherWith(table, ids, (up) => scatterRows(table, reshape(ids, [-1, 1]), up));
}

/** For `ids` of shape [n, k], the n sums of k rows: a bag of features. Its gradient costs a k-th of `gather`'s. */
export function gatherSum(table: Tensor, ids: Tensor<"int32">): Tensor {
  const rows = gatherWith(table, ids, (up) => scatterRows(table, ids, reshape(up, [ids.shape[0], -1])));
  // All k rows have one gradient, so the sum hands it down once instead of repeating it.
  return table.graph.node("ReduceSum", [rows, table.graph.integers([1])], floatKind(rows.shape.toSpliced(1, 1)), {
    attributes: { keepdims: 0 },
    gradient: (up) => up,
  });
}

/** A prime, so that every stride visits every mask. */
const MASKS = 1021;

export interface DropoutOptions {
  readonly rate: number;
  /** Two integers, drawn afresh for each step. The same two give the same masks. */
  readonly noise: Tensor<"int32">;
}

/**
 * Zeroes a share of `x` and scales up the rest. Each row takes one of a pool of masks, which is far quicker than
 * ONNX's Dropout and keeps no random state in the session, so training can resume exactly.
 */
export function dropout(x: Tensor, options?: DropoutOptions): Tensor {
  if (options === undefined || options.rate === 0) return x;
  const { graph } = x;
  const { rate, noise } = options;
  const width = fixedSize(x, -1);
  const pool = graph.once(`masks ${width} ${rate}`, () => {
    const random = seededRandom(width);
    const masks = Float32Array.from({ length: MASKS * width }, () => (random() < rate ? 0 : 1 / (1 - rate)));
    return graph.constant(floats(masks, [MASKS, width]));
  });
  const rows = reshape(x, [-1, width]);
  const list = { type: "int64", shape: [rows.shape[0]] } as const;
  const one = { type: "int64", shape: [] } as const;
  const count = reshape(graph.sizes(list.shape), []);
  const positions = graph.once(`positions ${list.shape}`, () =>
    graph.node("Range", [graph.integers(0), count, graph.integers(1)], list),
  );
  const [stride, offset] = [0, 1].map((index) =>
    graph.once(`noise ${noise.name} ${index}`, () =>
      graph.node("Gather", [cast(noise, "int64"), graph.integers(index)], one),
    ),
  );
  // Each use in the graph starts from its own place in the pool.
  const start = graph.node("Mul", [offset, graph.integers(Number(graph.freshName().slice(1)))], one);
  const step = graph.node("Add", [graph.node("Mod", [stride, graph.integers(MASKS - 1)], one), graph.integers(1)], one);
  const walk = graph.node("Add", [graph.node("Mul", [positions, step], list), start], list);
  const mask = gatherWith(pool, graph.node("Mod", [walk, graph.integers(MASKS)], list));
  return reshape(multiply(rows, mask), x.shape);
}
