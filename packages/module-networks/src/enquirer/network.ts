import * as nn from "@denotate/onnx";
import { HEADER_WORDS, MAX_WORDS, WINDOW } from "./feeds.js";

export const LAYERS = 3;
const EMBEDDING = 16;
const WIDTH = 48;
const ANNOTATION = 16;
const CONTRAST = 3;

export interface EnquirerGraph {
  /** [batch, columns, rows]: the probability that each cell is the answer. */
  readonly chances: nn.Tensor;
  /** [batch, layers + 1, columns]: the columns that each layer read, and then the answer's. */
  readonly columns: nn.Tensor;
  /** [batch, layers, rows]: the rows that each layer passed on. */
  readonly rows: nn.Tensor;
}

/** [batch, layers + 1, width]: the part of the question that each layer attends to. */
function instructionsOf(graph: nn.Graph, words: nn.Tensor): nn.Tensor {
  const shape = ["batch", "words"];
  const windows = nn.reshape(nn.gather(words, graph.input("windows", [...shape, WINDOW], "int32")), [...shape, -1]);
  const places = nn.gather(
    graph.parameter("positions", [MAX_WORDS, WIDTH], (normal) => 0.1 * normal),
    graph.input("places", shape, "int32"),
  );
  const states = nn.layerNorm(nn.add(nn.relu(nn.dense(windows, "window", WIDTH)), places), "states");
  const absent = nn.multiply(nn.subtract(graph.input("present", shape), 1), -nn.MASKED);
  const scores = nn.add(nn.transpose(nn.dense(states, "focus", LAYERS + 1)), nn.reshape(absent, ["batch", 1, "words"]));
  const focused = nn.matmul(nn.softmax(scores), states);
  // What a layer must do also depends on which other parts the question has.
  const whole = nn.relu(nn.dense(nn.reshape(focused, ["batch", 1, -1]), "whole", WIDTH));
  return nn.concat([focused, nn.expand(whole, focused.shape)], 2);
}

/**
 * Neural Enquirer (Yin et al. 2016). Each layer attends to the columns, whose headers are the keys and whose cells are
 * the values. It annotates every row from what it read, and pools the rows for the next layer. No weight depends on the
 * number of rows.
 */
export function enquirerGraph(graph: nn.Graph, vocabularySize: number): EnquirerGraph {
  const words = graph.parameter("words", [vocabularySize, EMBEDDING], (normal) => normal);
  const instructions = instructionsOf(graph, words);
  const keys = nn.sum(nn.gather(words, graph.input("headers", ["batch", "columns", HEADER_WORDS], "int32")), [2]);
  const values = graph.input("cells", ["batch", "columns", "rows", 2]);
  const instruction = (layer: number): nn.Tensor => nn.slice(instructions, 1, layer, layer + 1);
  const columns = Array.from({ length: LAYERS + 1 }, (_, layer) =>
    nn.softmax(nn.matmul(nn.dense(instruction(layer), `key${layer}`, EMBEDDING, 0.1), nn.transpose(keys))),
  );

  let notes: nn.Tensor[] = [];
  let pooled: nn.Tensor[] = [];
  const rows: nn.Tensor[] = [];
  for (let layer = 0; layer < LAYERS; layer++) {
    const read = nn.reshape(nn.matmul(columns[layer], nn.reshape(values, ["batch", "columns", -1])), [
      "batch",
      "rows",
      2,
    ]);
    // How each cell stands to that of the row which the layer before picked out. The tanh stresses the sign.
    const gap =
      layer === 0 ? [] : [nn.tanh(nn.multiply(nn.subtract(read, nn.matmul(rows[layer - 1], read)), CONTRAST))];
    const own = nn.concat([read, ...gap, ...notes], 2);
    const shared = nn.concat([instruction(layer), ...pooled], 2);
    // The gain lets one layer serve "highest" and "lowest", or stand aside.
    const gain = nn.add(nn.dense(instruction(layer), `gain${layer}`, WIDTH, 0.1), 1);
    const hidden = nn.relu(
      nn.add(nn.multiply(nn.dense(own, `row${layer}`, WIDTH), gain), nn.dense(shared, `shared${layer}`, WIDTH, 0.3)),
    );
    const change = nn.dense(hidden, `note${layer}`, ANNOTATION, 0.5);
    const note = notes.length === 0 ? change : nn.add(notes[1], change);
    notes = [read, note];
    rows.push(nn.softmax(nn.transpose(nn.dense(note, `pick${layer}`, 1))));
    pooled = [nn.matmul(rows[layer], nn.concat(notes, 2))];
  }
  return {
    chances: nn.matmul(nn.transpose(columns[LAYERS]), rows[LAYERS - 1]),
    columns: nn.concat(columns, 1),
    rows: nn.concat(rows, 1),
  };
}
