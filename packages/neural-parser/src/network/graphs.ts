import * as nn from "@denotate/onnx";
import type { Architecture, Build } from "./blocks.js";
import { decode } from "./decoder.js";
import type { Memory } from "./network.js";

type Encoding = Architecture & { encode(build: Build): Memory };

export interface ScoringGraph {
  /** Log probabilities over each step's legal choices. */
  readonly outputs: { readonly columns: nn.Tensor; readonly lacking: nn.Tensor };
  readonly loss: nn.Tensor;
}

/** Scores all the steps of known forms at once. */
export function scoringGraph(architecture: Encoding, training: boolean): ScoringGraph {
  const graph = new nn.Graph();
  const dropout = training
    ? { rate: architecture.settings.dropout, noise: graph.input("noise", [2], "int32") }
    : undefined;
  const build: Build = { ...architecture, graph, dropout };
  const scores = decode(build, architecture.encode(build), {
    size: "steps",
    sequences: nn.packedSequences(graph, "steps"),
    bias: graph.input("steps.bias", ["batch", 1, "steps.length", "steps.length"]),
  });
  const [columns, lacking] = (["columns", "lacking"] as const).map((name) => {
    const logs = nn.logSoftmax(nn.add(scores[name], graph.input(`${name}.mask`, scores[name].shape)));
    return { logs, gain: nn.sum(nn.multiply(logs, graph.input(`${name}.target`, logs.shape))) };
  });
  return {
    outputs: { columns: columns.logs, lacking: lacking.logs },
    loss: nn.negate(nn.add(columns.gain, lacking.gain)),
  };
}

function mapMemory(memory: Memory, change: (tensor: nn.Tensor, name: string) => nn.Tensor): Memory {
  return {
    rows: change(memory.rows, "memory.rows"),
    targets: change(memory.targets, "memory.targets"),
    bias: change(memory.bias, "memory.bias"),
    layers: memory.layers.map(({ keys, values }, layer) => ({
      keys: change(keys, `memory.keys.${layer}`),
      values: change(values, `memory.values.${layer}`),
    })),
  };
}

/**
 * The two files of a search. The encoder's outputs are the decoder's inputs of the same names.
 * The decoder takes one step for each hypothesis, and each of its outputs `next.X` is the next step's `past.X`.
 */
export function searchFiles(
  architecture: Encoding,
  options?: nn.ExportOptions,
): { encoder: Uint8Array; decoder: Uint8Array } {
  const graph = new nn.Graph();
  const [encoded, cached]: Record<string, nn.Tensor>[] = [{}, {}];
  const memory = mapMemory(architecture.encode({ ...architecture, graph: new nn.Graph() }), (tensor, name) => {
    encoded[name] = tensor;
    return graph.input(name, tensor.shape);
  });
  const withCache = (fresh: nn.Tensor, name: string): nn.Tensor => {
    cached[`next.${name}`] = nn.concat([graph.input(`past.${name}`, fresh.shape.with(2, "past")), fresh], 2);
    return cached[`next.${name}`];
  };
  const scores = decode({ ...architecture, graph }, memory, {
    size: "batch*beam",
    bias: graph.input("steps.bias", ["batch", 1, "beam", "(past+beam)"]),
    sequences: {
      pad: (rows) => nn.reshape(rows, ["batch", -1, rows.shape[1]]),
      unpad: (padded) => nn.reshape(padded, [-1, padded.shape[2]]),
    },
    withPast: ({ keys, values }, layer) => ({
      keys: withCache(keys, `keys.${layer}`),
      values: withCache(values, `values.${layer}`),
    }),
  });
  return { encoder: nn.toOnnx(encoded, options), decoder: nn.toOnnx({ ...scores, ...cached }, options) };
}
