import fc from "fast-check";
import { describe, expect, test } from "vitest";
import * as nn from "../src/index.js";

const SIZES = { n: 5, m: 3, batch: 2 };

/** Compares every gradient with central differences, on two threads, where a racy kernel would show. */
async function checkGradients(build, shapes, seed, extraFeeds = {}) {
  const graph = new nn.Graph();
  const inputs = shapes.map((shape, i) => graph.input(`x${i}`, shape));
  const output = build(...inputs);
  const sources = [...inputs, ...graph.parameters];
  const loss = nn.sum(nn.tanh(nn.add(nn.multiply(output, 0.5), 0.3)));
  const slopes = nn.gradients(loss, sources);
  const model = nn.toOnnx({ loss, ...Object.fromEntries(slopes.map((slope, i) => [`slope${i}`, slope])) });
  const session = await nn.createSession(model, { threads: 2 });

  const random = nn.seededRandom(seed);
  const feeds = { ...extraFeeds };
  for (const { name, shape } of sources) {
    const sizes = shape.map((dim) => SIZES[dim] ?? dim);
    const count = sizes.reduce((a, b) => a * b, 1);
    // Evenly spaced, shuffled, and offset by tensor: no value lies near a tie or the kink of a relu.
    const values = Array.from({ length: count }, (_, i) => [random(), (i - Math.floor(count / 2) + 0.5) * 0.11]);
    const offset = name === "x1" ? 0.03 : 0;
    feeds[name] = nn.floats(
      values.sort(([a], [b]) => a - b).map(([, value]) => value + offset),
      sizes,
    );
  }
  const exact = await session.run(feeds);
  for (const [i, { name }] of sources.entries()) {
    const { data, shape } = feeds[name];
    expect(exact[`slope${i}`].shape).toEqual(shape);
    for (let at = 0; at < data.length; at += Math.ceil(data.length / 12)) {
      const original = data[at];
      const losses = [];
      for (const step of [2e-3, -2e-3]) {
        data[at] = original + step;
        losses.push((await session.run(feeds)).loss.data[0]);
      }
      data[at] = original;
      const estimate = (losses[0] - losses[1]) / 4e-3;
      expect(Math.abs(exact[`slope${i}`].data[at] - estimate)).toBeLessThan(4e-3 + 0.02 * Math.abs(estimate));
    }
  }
  await session.release();
}

const positive = (x) => nn.add(nn.multiply(x, x), 0.5);
const ids = (x, shape) => x.graph.input("ids", shape, "int32");
const rows = ["n", 4];
const TINY_BERT = { width: 4, layers: 1, heads: 2, feedForward: 6, epsilon: 1e-5 };

const CASES = {
  add: [nn.add, [rows, [4]]],
  subtract: [
    nn.subtract,
    [
      ["n", 1],
      ["m", 1, 4],
    ],
  ],
  multiply: [nn.multiply, [rows, ["n", 1]]],
  divide: [(a, b) => nn.divide(a, positive(b)), [rows, [1, 4]]],
  maximum: [nn.maximum, [rows, rows]],
  minimum: [nn.minimum, [rows, [4]]],
  negate: [nn.negate, [rows]],
  exp: [nn.exp, [rows]],
  log: [(x) => nn.log(positive(x)), [rows]],
  sqrt: [(x) => nn.sqrt(positive(x)), [rows]],
  sigmoid: [nn.sigmoid, [rows]],
  relu: [nn.relu, [rows]],
  gelu: [nn.gelu, [rows]],
  softmax: [(x, y) => nn.multiply(nn.softmax(x, 0), y), [rows, rows]],
  logSoftmax: [nn.logSoftmax, [rows]],
  sum: [(x) => nn.sum(x, [0]), [rows]],
  mean: [(x) => nn.mean(x, [0, 2], true), [["n", 2, "m"]]],
  max: [(x) => nn.max(x, [-1]), [rows]],
  matmul: [
    nn.matmul,
    [
      ["batch", "n", 2],
      [2, "m"],
    ],
  ],
  linear: [nn.linear, [["batch", "m", 4], [2, 4], [2]]],
  reshape: [(x, y) => nn.multiply(nn.reshape(x, ["m", -1, 2]), y), [["n", "m", 2], [2]]],
  transpose: [(x, y) => nn.multiply(nn.transpose(x, [1, 2, 0]), y), [["n", "m", 2], ["n"]]],
  expand: [(x, y) => nn.multiply(nn.expand(x, y.shape), y), [[1, 4], rows]],
  concat: [(x, y) => nn.softmax(nn.concat([x, y, x], 0), 0), [rows, ["m", 4]]],
  slice: [(x) => nn.slice(x, 1, 1, 3), [rows]],
  layerNorm: [(x) => nn.layerNorm(x, "norm"), [["batch", "m", 4]]],
  convolution: [(x) => nn.multiply(nn.convolution(x, "conv", 2, { size: 2 }), 0.2), [["batch", 3, 3, 2]]],
  "a strided, padded convolution": [
    (x) => nn.multiply(nn.convolution(x, "conv", 2, { size: 3, stride: 2, padding: 1 }), 0.1),
    [["batch", 4, 5, 1]],
  ],
  gather: [(x) => nn.gather(x, ids(x, ["batch", "m"])), [rows], { ids: nn.ints([1, 1, 4, 0, 1, 4], [2, 3]) }],
  gatherSum: [(x) => nn.gatherSum(x, ids(x, ["batch", 3])), [rows], { ids: nn.ints([1, 1, 4, 0, 1, 4], [2, 3]) }],
  dropout: [(x) => nn.dropout(x, { rate: 0.3, noise: ids(x, [2]) }), [rows], { ids: nn.ints([7, 11]) }],
  "a BERT layer over packed sequences": [
    (x) => nn.bertLayers(TINY_BERT, x, { sequences: nn.packedSequences(x.graph, "n") }),
    [rows],
    nn.sequenceFeeds("n", [2, 3]),
  ],
};

describe("gradients agree with finite differences", () => {
  test.each(Object.entries(CASES))("%s", async (_, [build, shapes, feeds]) => {
    const property = fc.asyncProperty(fc.nat(), (seed) => checkGradients(build, shapes, seed, feeds));
    await fc.assert(property, { seed: 1, numRuns: 2, endOnFailure: true });
  });
});

test("an embedding's gradient adds repeated ids rightly on two threads, every time", async () => {
  const graph = new nn.Graph();
  const table = graph.input("table", [8, 256]);
  const [slope] = nn.gradients(nn.sum(nn.gather(table, ids(table, ["n"]))), [table]);
  const session = await nn.createSession(nn.toOnnx({ slope }), { threads: 2 });
  const feeds = {
    table: nn.floats(new Float32Array(2048), [8, 256]),
    ids: nn.ints(new Int32Array(2000).map((_, i) => i % 2)),
  };
  for (let run = 0; run < 50; run++) {
    const { data } = (await session.run(feeds)).slope;
    expect(data.every((value, at) => value === (at < 512 ? 1000 : 0))).toBe(true);
  }
});

test("a convolution agrees with ONNX's own", async () => {
  const graph = new nn.Graph();
  const x = graph.input("x", ["batch", 5, 6, 2]);
  const ours = nn.convolution(x, "conv", 3, { size: 3, stride: 2, padding: 1 });
  const kernel = nn.transpose(nn.reshape(graph.parameters[0], [3, 3, 3, 2]), [0, 3, 1, 2]);
  const kind = { type: "float32", shape: ["batch", 3, 3, 3] };
  const attributes = { strides: [2, 2], pads: [1, 1, 1, 1] };
  const theirs = nn.transpose(
    graph.node("Conv", [nn.transpose(x, [0, 3, 1, 2]), kernel], kind, { attributes }),
    [0, 2, 3, 1],
  );
  const session = await nn.createSession(nn.toOnnx({ ours, theirs }, { weights: nn.initialWeights(graph, 1) }));
  const results = await session.run({ x: nn.floats(Array.from({ length: 120 }, nn.seededRandom(2)), [2, 5, 6, 2]) });
  expect([...results.ours.data]).toEqual([...results.theirs.data].map((value) => expect.closeTo(value, 5)));
});

test("nothing flows through stopGradient or to an unused tensor", async () => {
  const graph = new nn.Graph();
  const [x, unused] = [graph.input("x", [2]), graph.input("unused", [2])];
  const [dx, du] = nn.gradients(nn.sum(nn.multiply(x, nn.stopGradient(x))), [x, unused]);
  const results = await (await nn.createSession(nn.toOnnx({ dx, du }))).run({ x: nn.floats([3, 4]) });
  expect([...results.dx.data, ...results.du.data]).toEqual([3, 4, 0, 0]);
});

test("faults in a graph are named when it is built", () => {
  const graph = new nn.Graph();
  const x = graph.input("x", rows);
  expect(() => nn.add(x, graph.input("y", ["m", 4]))).toThrow("[n,4] and [m,4] do not broadcast");
  expect(() => nn.reshape(x, ["n", 3])).toThrow("cannot be reshaped");
  expect(() => nn.matmul(x, x)).toThrow("cannot be multiplied");
  expect(() => graph.input("x", [4])).toThrow("declared twice");
  expect(() => nn.gradients(x, [x])).toThrow("one number");
  expect(() => nn.gradients(nn.sum(graph.node("Sin", [x], x)), [x])).toThrow("Sin node has no gradient");
});
