import { OnnxError } from "./errors.js";
import { Graph, sameShape, type Tensor } from "./graph.js";
import { attention, dense, layerNorm, ONE_SEQUENCE, type Sequences, splitHeads } from "./layers.js";
import { add, gelu } from "./math.js";
import { type DropoutOptions, dropout, gather } from "./rows.js";
import { slice } from "./shapes.js";
import type { Floats, Weights } from "./values.js";

export interface BertConfig {
  readonly vocabulary: number;
  readonly positions: number;
  readonly segments: number;
  readonly width: number;
  readonly layers: number;
  readonly heads: number;
  readonly feedForward: number;
  readonly epsilon: number;
}

export interface Bert {
  readonly config: BertConfig;
  /** Named as in Hugging Face's `BertModel`. */
  readonly weights: Weights;
}

export interface BertLayerOptions {
  /** The first layer to apply, from 0, and the one to stop before. By default, all. */
  readonly from?: number;
  readonly to?: number;
  readonly sequences?: Sequences;
  readonly dropout?: DropoutOptions;
}

const small = (normal: number): number => normal * 0.02;

/** The input to the first layer, [tokens, width]. Without `segments`, every token is in the first. */
export function bertEmbeddings(
  config: BertConfig,
  ids: Tensor<"int32">,
  positions: Tensor<"int32">,
  segments?: Tensor<"int32">,
): Tensor {
  const table = (name: string, rows: number): Tensor =>
    ids.graph.parameter(`embeddings.${name}_embeddings.weight`, [rows, config.width], small);
  const segmentTable = table("token_type", config.segments);
  const segment = segments === undefined ? slice(segmentTable, 0, 0, 1) : gather(segmentTable, segments);
  const word = gather(table("word", config.vocabulary), ids);
  const position = gather(table("position", config.positions), positions);
  return layerNorm(add(add(word, segment), position), "embeddings.LayerNorm", config.epsilon);
}

/** Applies a run of layers to [tokens, width]. So frozen lower layers can be run once, apart from the rest. */
export function bertLayers(config: BertConfig, input: Tensor, options: BertLayerOptions = {}): Tensor {
  const { width, heads, feedForward, epsilon } = config;
  const { from = 0, to = config.layers, sequences = ONE_SEQUENCE } = options;
  const residual = (x: Tensor, inner: Tensor, name: string): Tensor =>
    layerNorm(add(x, dropout(dense(inner, `${name}.dense`, width), options.dropout)), `${name}.LayerNorm`, epsilon);
  let x = input;
  for (let layer = from; layer < to; layer++) {
    const name = `encoder.layer.${layer}`;
    const [queries, keys, values] = ["query", "key", "value"].map((part) =>
      splitHeads(sequences.pad(dense(x, `${name}.attention.self.${part}`, width)), heads),
    );
    x = residual(x, sequences.unpad(attention(queries, keys, values, sequences.keyBias)), `${name}.attention.output`);
    x = residual(x, gelu(dense(x, `${name}.intermediate.dense`, feedForward)), `${name}.output`);
  }
  return x;
}

const MAX_LAYERS = 200;

function readConfig(json: unknown, source: string): BertConfig {
  const fields = new Map(Object.entries(json ?? {}));
  const supported = { model_type: "bert", hidden_act: "gelu", position_embedding_type: "absolute" };
  for (const [key, wanted] of Object.entries(supported)) {
    const given = fields.get(key) ?? wanted;
    if (given !== wanted) throw new OnnxError("input", `${source} has the ${key} "${given}". Only "${wanted}" works.`);
  }
  const count = (key: string, most = Number.MAX_SAFE_INTEGER): number => {
    const value = fields.get(key);
    if (typeof value === "number" && Number.isInteger(value) && value > 0 && value <= most) return value;
    throw new OnnxError("input", `The config.json of ${source} has no usable ${key}.`);
  };
  return {
    vocabulary: count("vocab_size"),
    positions: count("max_position_embeddings"),
    segments: count("type_vocab_size"),
    width: count("hidden_size"),
    layers: count("num_hidden_layers", MAX_LAYERS),
    heads: count("num_attention_heads"),
    feedForward: count("intermediate_size"),
    epsilon: Number(fields.get("layer_norm_eps") ?? 1e-12),
  };
}

/** An encoder from a parsed config.json and the tensors of a checkpoint. Task heads are left out. */
export function readBert(configJson: unknown, checkpoint: Weights, source = "The model"): Bert {
  const config = readConfig(configJson, source);
  // Checkpoints with a head prefix the encoder's names, and the oldest ones name the norms as TensorFlow did.
  const renamed = new Map(
    [...checkpoint].map(([name, value]) => [
      name
        .replace(/^bert\./, "")
        .replace(/\.gamma$/, ".weight")
        .replace(/\.beta$/, ".bias"),
      value,
    ]),
  );
  const graph = new Graph();
  const ids = graph.input("ids", ["tokens"], "int32");
  bertLayers(config, bertEmbeddings(config, ids, ids));
  const weights = graph.parameters.map(({ name, shape }): [string, Floats] => {
    const value = renamed.get(name);
    if (value !== undefined && sameShape(value.shape, shape)) return [name, value];
    throw new OnnxError("input", `${source} has no weight "${name}" of shape [${shape}].`);
  });
  return { config, weights: new Map(weights) };
}
