import type { AnyTensor, GraphNode, Tensor } from "./graph.js";
import { add, multiply } from "./math.js";
import { gatherWith } from "./rows.js";
import { cast } from "./shapes.js";
import { type Floats, floats, type Weights } from "./values.js";

/** Smaller matrices gain nothing from being quantised. */
const MIN_ELEMENTS = 4096;

/** Weights are unsigned around this, because processors without VNNI saturate on products with signed bytes. */
const ZERO = 128;

/** Bytes with one scale for each row, stored by rows or by columns. */
function quantize({ data, shape: [rows, columns] }: Floats, byColumn: boolean): [Uint8Array, Float32Array] {
  const bytes = new Uint8Array(data.length);
  const scales = new Float32Array(rows);
  for (let row = 0; row < rows; row++) {
    let largest = 0;
    for (let i = row * columns; i < (row + 1) * columns; i++) largest = Math.max(largest, Math.abs(data[i]));
    scales[row] = largest / 127 || 1;
    for (let column = 0; column < columns; column++) {
      const at = row * columns + column;
      bytes[byColumn ? column * rows + row : at] = ZERO + Math.round(data[at] / scales[row]);
    }
  }
  return [bytes, scales];
}

function matrixOf(tensor: AnyTensor, weights: Weights): Floats | undefined {
  const value = tensor.source.kind === "parameter" ? weights.get(tensor.name) : undefined;
  return value?.shape.length === 2 && value.data.length >= MIN_ELEMENTS ? value : undefined;
}

/** The pattern that onnxruntime fuses into one integer kernel. Activations are quantised on each run. */
function int8Linear({ inputs: [x, { name }, bias], outputs: [result] }: GraphNode, weight: Floats): Tensor {
  const { graph } = x;
  const [bytes, scales] = quantize(weight, true);
  const matrix = graph.once(`int8 columns ${name}`, () =>
    graph.constant({ type: "uint8", shape: weight.shape.toReversed(), data: bytes }),
  );
  const zero = graph.once("int8 zero", () => graph.constant({ type: "uint8", shape: [], data: Uint8Array.of(ZERO) }));
  const [small, scale, offset] = graph.nodeWithOutputs(
    "DynamicQuantizeLinear",
    [x],
    [
      { type: "uint8", shape: x.shape },
      { type: "float32", shape: [] },
      { type: "uint8", shape: [] },
    ],
  );
  const product = graph.node("MatMulInteger", [small, matrix, offset, zero], { type: "int32", shape: result.shape });
  const scaled = multiply(cast(product, "float32"), multiply(scale as Tensor, graph.constant(floats(scales))));
  return bias === undefined ? scaled : add(scaled, bias as Tensor);
}

function int8Gather({ inputs: [{ graph, name }, ids], outputs: [result] }: GraphNode, table: Floats): Tensor {
  const [bytes, scales] = quantize(table, false);
  const rows = graph.once(`int8 rows ${name}`, () =>
    graph.constant({ type: "uint8", shape: table.shape, data: bytes }),
  );
  const picked = cast(graph.node("Gather", [rows, ids], { type: "uint8", shape: result.shape }), "float32");
  const scale = gatherWith(graph.constant(floats(scales, [scales.length, 1])), ids as Tensor<"int32">);
  return multiply(add(picked, -ZERO), scale);
}

/** What a node computes, with its weight matrix in bytes; or nothing, if it has no such matrix. */
export function int8Version(node: GraphNode, weights: Weights): Tensor | undefined {
  const isLinear = node.operator === "Gemm" && node.attributes.transB === 1 && !node.attributes.transA;
  const matrix = isLinear || node.operator === "Gather" ? matrixOf(node.inputs[Number(isLinear)], weights) : undefined;
  return matrix && (isLinear ? int8Linear : int8Gather)(node, matrix);
}
