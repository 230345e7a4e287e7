import * as nn from "@denotate/onnx";
import { FEATURES_A_ROW, SPELLING_FEATURES } from "../input/features.js";
import type { Prepared } from "../input/prepare.js";
import {
  type Architecture,
  attend,
  type Build,
  embedBags,
  embeddingTable,
  feedForward,
  keysAndValues,
} from "./blocks.js";
import type { Memory } from "./network.js";

export function frozenLayerCount({ layers }: nn.BertConfig, tunedLayers: number): number {
  return Math.max(layers - tunedLayers, 0);
}

/** A question's rows are its word pieces and then its offers. */
export function encode(build: Build): Memory {
  const { graph, settings, bert, dropout } = build;
  const [pieces, rows] = ["pieces", "rows"].map((name) => nn.packedSequences(graph, name));
  const table = embeddingTable(build, "features", build.featureCount);

  let words = embedBags(table, graph.input("pieces.features", ["pieces", FEATURES_A_ROW], "int32"));
  let x = embedBags(table, graph.input("rows.features", ["rows", FEATURES_A_ROW], "int32"));
  if (bert !== undefined) {
    const frozen = nn.dropout(graph.input("pieces.states", ["pieces", bert.width]), dropout);
    const from = frozenLayerCount(bert, settings.tunedLayers);
    const states = nn.bertLayers(bert, frozen, { from, sequences: pieces, dropout });
    words = nn.add(words, nn.dense(nn.dropout(states, dropout), "words", settings.width, 2));
    x = nn.add(x, nn.dense(graph.input("rows.names", ["rows", bert.width]), "names", settings.width));
  }
  // A piece's row takes that piece, and an offer's row the mean of the pieces that it is seen in.
  const sources = graph.input("rows.sources", ["batch", "rows.length", "pieces.length"]);
  x = nn.dropout(nn.add(x, rows.unpad(nn.matmul(sources, pieces.pad(words)))), dropout);

  for (let layer = 0; layer < settings.jointLayers; layer++) {
    const name = `joint.${layer}`;
    x = attend(build, x, name, rows, rows.keyBias, (normed) => keysAndValues(build, normed, name, rows));
    x = feedForward(build, x, `${name}.forward`);
  }
  x = nn.layerNorm(x, "joint.norm");
  // The decoder attends to the words alone. With the offers too, it is slow to find the words that matter.
  const question = nn.gather(x, graph.input("pieces.rows", ["pieces"], "int32"));
  return {
    rows: x,
    targets: rows.pad(x),
    layers: Array.from({ length: settings.decoderLayers }, (_, layer) =>
      keysAndValues(build, question, `decoder.${layer}.cross`, pieces),
    ),
    bias: pieces.keyBias as nn.Tensor,
  };
}

export function rowCount({ wordAt, offers }: Prepared): number {
  return wordAt.length + offers.length;
}

/** With `random`, words are hidden as in training. */
export function encoderFeeds(
  { bert, settings }: Architecture,
  questions: readonly Prepared[],
  random?: () => number,
): nn.Feeds {
  const [pieceCounts, rowCounts] = [questions.map(({ wordAt }) => wordAt.length), questions.map(rowCount)];
  const [mostPieces, mostRows] = [Math.max(...pieceCounts), Math.max(...rowCounts)];
  const [pieces, rows] = [pieceCounts, rowCounts].map((counts) => counts.reduce((sum, count) => sum + count));
  const width = bert?.width ?? 0;
  const [pieceFeatures, rowFeatures] = [pieces, rows].map((count) => new Int32Array(count * FEATURES_A_ROW));
  const [states, names] = [pieces, rows].map((count) => new Float32Array(count * width));
  const sources = new Float32Array(questions.length * mostRows * mostPieces);
  const pieceRows = new Int32Array(pieces);

  let [piece, row] = [0, 0];
  questions.forEach((question, i) => {
    const count = pieceCounts[i];
    pieceFeatures.set(question.pieceFeatures, piece * FEATURES_A_ROW);
    rowFeatures.set(question.offerFeatures, (row + count) * FEATURES_A_ROW);
    states.set(question.states ?? [], piece * width);
    for (let at = 0; at < count; at++) {
      sources[(i * mostRows + at) * mostPieces + at] = 1;
      pieceRows[piece + at] = row + at;
    }
    question.offerPieces.forEach((seenIn, offer) => {
      for (const at of seenIn) sources[(i * mostRows + count + offer) * mostPieces + at] = 1 / seenIn.length;
      names.set(question.offerVectors[offer] ?? [], (row + count + offer) * width);
    });
    piece += count;
    row += rowCounts[i];
  });
  for (let at = 0; random !== undefined && at < pieceFeatures.length; at++) {
    if (at % FEATURES_A_ROW < SPELLING_FEATURES && random() < settings.wordDropout) pieceFeatures[at] = 0;
  }
  return {
    ...nn.sequenceFeeds("pieces", pieceCounts),
    ...nn.sequenceFeeds("rows", rowCounts),
    "pieces.features": nn.ints(pieceFeatures, [pieces, FEATURES_A_ROW]),
    "pieces.rows": nn.ints(pieceRows),
    "pieces.states": nn.floats(states, [pieces, width]),
    "rows.features": nn.ints(rowFeatures, [rows, FEATURES_A_ROW]),
    "rows.names": nn.floats(names, [rows, width]),
    "rows.sources": nn.floats(sources, [questions.length, mostRows, mostPieces]),
  };
}
