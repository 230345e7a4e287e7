import * as nn from "@denotate/onnx";
import type { NeuralSettings } from "../settings.js";

/** All that decides the shapes of a network's weights. */
export interface Architecture {
  readonly settings: NeuralSettings;
  readonly bert: nn.BertConfig | undefined;
  readonly featureCount: number;
  /** How many actions every world has. */
  readonly fixedCount: number;
}

/** A graph being built. `dropout` is set only for training. */
export interface Build extends Architecture {
  readonly graph: nn.Graph;
  readonly dropout?: nn.DropoutOptions;
}

/** Split into heads. */
export interface KeysAndValues {
  readonly keys: nn.Tensor;
  readonly values: nn.Tensor;
}

/** Embeddings are stored small and scaled up, so that Adam moves them as fast, for their size, as the matrices. */
export const EMBEDDING_GAIN = 4;

export function embeddingTable({ graph, settings }: Build, name: string, rows: number): nn.Tensor {
  return graph.parameter(name, [rows, settings.width], (normal) => normal * 0.1);
}

export function embedBags(table: nn.Tensor, ids: nn.Tensor<"int32">): nn.Tensor {
  return nn.multiply(nn.gatherSum(table, ids), EMBEDDING_GAIN);
}

function heads({ settings }: Build, x: nn.Tensor, name: string, sequences: nn.Sequences): nn.Tensor {
  return nn.splitHeads(sequences.pad(nn.dense(x, name, settings.width)), settings.heads);
}

export function keysAndValues(build: Build, x: nn.Tensor, name: string, sequences: nn.Sequences): KeysAndValues {
  return { keys: heads(build, x, `${name}.key`, sequences), values: heads(build, x, `${name}.value`, sequences) };
}

function residual({ settings, dropout }: Build, x: nn.Tensor, inner: nn.Tensor, name: string): nn.Tensor {
  return nn.add(x, nn.dropout(nn.dense(inner, `${name}.out`, settings.width, 0.5), dropout));
}

/** A pre-norm attention block. `source` gives what to attend to, from the normalised input. */
export function attend(
  build: Build,
  x: nn.Tensor,
  name: string,
  sequences: nn.Sequences,
  bias: nn.Tensor | undefined,
  source: (normed: nn.Tensor) => KeysAndValues,
): nn.Tensor {
  const normed = nn.layerNorm(x, `${name}.norm`);
  const { keys, values } = source(normed);
  const mixed = nn.attention(heads(build, normed, `${name}.query`, sequences), keys, values, bias);
  return residual(build, x, sequences.unpad(mixed), name);
}

export function feedForward(build: Build, x: nn.Tensor, name: string): nn.Tensor {
  const inner = nn.relu(nn.dense(nn.layerNorm(x, `${name}.norm`), `${name}.in`, 2 * build.settings.width));
  return residual(build, x, inner, name);
}
