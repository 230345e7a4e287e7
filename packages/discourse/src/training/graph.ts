import * as nn from "@denotate/onnx";
import { FEATURES_PER_WORD } from "../tagger/features.js";
import type { Vocabulary } from "../tagger/model.js";
import { ATTENTION_HEADS, BLOCKS, FEATURE_SIZE, OUTPUTS, type Output, VECTOR_SIZE, WIDTH } from "../tagger/shape.js";

/** A batch is strips of rows. Sentences lie along a strip with a blank row after each, and attend only to themselves. */
export const STRIPS = 12;
export const STRIP_LENGTH = 64;
export const ROWS = STRIPS * STRIP_LENGTH;

const DROPOUT = 0.15;
const LOSS_WEIGHTS: Partial<Record<Output, number>> = { category: 1, pos: 0.5, tag: 0.5 };

/** The network's loops make four scores at a time. */
export function outputSize(labels: readonly string[]): number {
  return Math.max(labels.length, 4);
}

function window(x: nn.Tensor): nn.Tensor {
  const rolled = (by: number): nn.Tensor => nn.concat([nn.slice(x, 0, by, ROWS), nn.slice(x, 0, 0, by)], 0);
  return nn.concat([rolled(ROWS - 1), x, rolled(1)], 1);
}

function selfAttention(mixed: nn.Tensor, bias: nn.Tensor): nn.Tensor {
  const [queries, keys, values] = [0, 1, 2].map((part) => {
    const rows = nn.slice(mixed, 1, part * WIDTH, (part + 1) * WIDTH);
    return nn.splitHeads(nn.reshape(rows, [STRIPS, STRIP_LENGTH, WIDTH]), ATTENTION_HEADS);
  });
  return nn.reshape(nn.attention(queries, keys, values, bias), [ROWS, WIDTH]);
}

/** The loss of a batch. Each output is fed a mask of the labels allowed, and gains from the probability of any of them. */
export function taggerLoss({ features, labels }: Vocabulary): nn.Tensor {
  const graph = new nn.Graph();
  const dropping = { rate: DROPOUT, noise: graph.input("noise", [2], "int32") };
  const present = graph.input("present", [ROWS, 1]);
  const bias = graph.input("bias", [STRIPS, ATTENTION_HEADS, STRIP_LENGTH, STRIP_LENGTH]);
  const table = graph.parameter("features", [features.length, FEATURE_SIZE], (normal) => normal * 0.1);
  const embedded = nn.gatherSum(table, graph.input("rows", [ROWS, FEATURES_PER_WORD], "int32"));
  const input = nn.concat([embedded, graph.input("vectors", [ROWS, VECTOR_SIZE])], 1);

  let states = nn.dense(nn.dropout(input, dropping), "input", WIDTH);
  BLOCKS.forEach((block, index) => {
    const normal = nn.layerNorm(states, `${index}.norm`);
    const change =
      block === "window"
        ? nn.relu(nn.dense(window(nn.multiply(normal, present)), `${index}.mix`, WIDTH))
        : nn.dense(selfAttention(nn.dense(normal, `${index}.mix`, 3 * WIDTH), bias), `${index}.out`, WIDTH, 0.5);
    states = nn.add(states, nn.dropout(change, dropping));
  });
  states = nn.dropout(nn.layerNorm(states, "norm"), dropping);

  const losses = OUTPUTS.map((output) => {
    const size = outputSize(labels[output]);
    const shares = nn.softmax(nn.dense(states, output, size));
    const right = nn.sum(nn.multiply(shares, graph.input(`allowed.${output}`, [ROWS, size])), [1]);
    return nn.multiply(nn.mean(nn.log(nn.add(right, 1e-9))), -(LOSS_WEIGHTS[output] ?? 0.4));
  });
  return losses.reduce((total, loss) => nn.add(total, loss));
}
