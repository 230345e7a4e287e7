import * as nn from "@denotate/onnx";
import { type Build, keysAndValues } from "../network/blocks.js";
import { frozenLayerCount } from "../network/encoder.js";
import type { Memory } from "../network/network.js";
import { NODE_FEATURES, OFFER_FEATURES, RELATIONS } from "./feeds.js";

/** A relation's bias starts small and must grow to several units, so it is stored scaled down. */
const RELATION_GAIN = 6;
const FEATURE_GAIN = 2;

/**
 * The frozen layers have read the question and each name apart. The tuned layers read them together, one node for each
 * word and name, and their attention is biased by how two nodes are related (Wang and others 2020).
 */
export function encodeScenes(build: Build): Memory {
  const { graph, settings, dropout } = build;
  const bert = build.bert as nn.BertConfig;
  const [nodes, rows] = ["nodes", "rows"].map((name) => nn.packedSequences(graph, name));
  const features = nn.dense(graph.input("nodes.features", ["nodes", NODE_FEATURES]), "nodes.in", bert.width, 0.5);
  let x = nn.dropout(
    nn.add(graph.input("nodes.states", ["nodes", bert.width]), nn.multiply(features, FEATURE_GAIN)),
    dropout,
  );

  const relations = graph.input("nodes.relations", ["batch", RELATIONS, "nodes.length*nodes.length"]);
  for (let layer = frozenLayerCount(bert, settings.tunedLayers); layer < bert.layers; layer++) {
    const weights = graph.parameter(`relations.${layer}`, [bert.heads, RELATIONS], (normal) => 0.1 + 0.15 * normal);
    const bias = nn.reshape(nn.matmul(nn.multiply(weights, RELATION_GAIN), relations), [
      "batch",
      bert.heads,
      "nodes.length",
      "nodes.length",
    ]);
    const sequences = { ...nodes, keyBias: nn.add(bias, nodes.keyBias as nn.Tensor) };
    x = nn.bertLayers(bert, x, { from: layer, to: layer + 1, sequences, dropout });
  }
  const own = nn.layerNorm(nn.dense(nn.dropout(x, dropout), "nodes.out", settings.width), "nodes.norm");

  // A row is its own node, if it has one, and the words that it is linked to.
  const mix = (name: string, states: nn.Tensor): nn.Tensor =>
    rows.unpad(nn.matmul(graph.input(name, ["batch", "rows.length", "nodes.length"]), nodes.pad(states)));
  const linked = mix("rows.links", nn.dense(own, "rows.linked", settings.width, 0.7));
  const offered = nn.dense(graph.input("rows.features", ["rows", OFFER_FEATURES]), "rows.in", settings.width, 2);
  const pointed = nn.layerNorm(nn.add(nn.add(mix("rows.nodes", own), linked), offered), "rows.norm");
  return {
    rows: pointed,
    targets: rows.pad(pointed),
    layers: Array.from({ length: settings.decoderLayers }, (_, layer) =>
      keysAndValues(build, own, `decoder.${layer}.cross`, nodes),
    ),
    bias: graph.input("nodes.bias", ["batch", 1, 1, "nodes.length"]),
  };
}
