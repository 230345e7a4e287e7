import fc from "fast-check";
import { expect, test } from "vitest";
import * as nn from "../src/index.js";

const XOR = { x: nn.floats([0, 0, 0, 1, 1, 0, 1, 1], [4, 2]), y: nn.floats([0, 1, 1, 0], [4, 1]) };

async function xorTrainer(options = {}) {
  const graph = new nn.Graph();
  const guess = nn.dense(nn.tanh(nn.dense(graph.input("x", ["n", 2]), "hidden", 8)), "out", 1);
  const error = nn.subtract(guess, graph.input("y", ["n", 1]));
  const weights = nn.initialWeights(graph, 1);
  return {
    guess,
    weights,
    trainer: await nn.createTrainer(nn.mean(nn.multiply(error, error)), { weights, ...options }),
  };
}

test.each(["native", "wasm"])("a network learns exclusive or on the %s runtime", async (runtime) => {
  const { guess, trainer } = await xorTrainer({ runtime });
  for (let step = 0; step < 300; step++) await trainer.step(XOR, 0.03);
  const session = await nn.createSession(nn.toOnnx({ guess }, { weights: trainer.weights }), { runtime });
  expect(session.runtime).toBe(runtime);
  expect([...(await session.run(XOR)).guess.data].map((value) => Math.abs(Math.round(value * 10)))).toEqual([
    0, 10, 10, 0,
  ]);
});

test("the steps are those of textbook AdamW with clipping", async () => {
  const graph = new nn.Graph();
  const w = graph.parameter("w", [1, 1]);
  const weights = new Map([["w", nn.floats([3], [1, 1])]]);
  const trainer = await nn.createTrainer(nn.sum(nn.multiply(w, w)), { weights, weightDecay: 0.1, maxNorm: 4 });
  let [value, first, second] = [3, 0, 0];
  for (let step = 1; step <= 20; step++) {
    const slope = Math.max(-4, Math.min(4, 2 * value));
    first = 0.9 * first + 0.1 * slope;
    second = 0.999 * second + 0.001 * slope ** 2;
    value -= 0.2 * (0.1 * value + first / (1 - 0.9 ** step) / (Math.sqrt(second / (1 - 0.999 ** step)) + 1e-8));
    await trainer.step({}, 0.2);
    expect(trainer.weights.get("w").data[0]).toBeCloseTo(value, 4);
  }
});

test("a restored trainer goes on exactly as the first, and frozen weights stay", async () => {
  const rateOf = (name) => (name === "hidden.bias" ? 0 : 1);
  const [one, other] = [await xorTrainer({ rateOf }), await xorTrainer({ rateOf })];
  for (let step = 0; step < 5; step++) await one.trainer.step(XOR, 0.03);
  other.trainer.restore(nn.readSafetensors(nn.writeSafetensors(one.trainer.state)));
  for (const { trainer } of [one, other]) await trainer.step(XOR, 0.03);
  expect(other.trainer.weights).toEqual(one.trainer.weights);
  expect(one.trainer.weights.get("hidden.bias")).toEqual(one.weights.get("hidden.bias"));
  expect(() => other.trainer.restore(new Map())).toThrow("another model");
});

test("a step that is not finite throws and changes nothing", async () => {
  const { trainer, weights } = await xorTrainer();
  await expect(trainer.step({ ...XOR, y: nn.floats([Number.NaN, 0, 0, 0], [4, 1]) }, 0.1)).rejects.toThrow("diverged");
  expect(trainer.weights).toEqual(weights);
});

test("dropout drops its share, keeps the mean, and differs by step and by use", async () => {
  const graph = new nn.Graph();
  const [x, noise] = [graph.input("x", ["n", 64]), graph.input("noise", [2], "int32")];
  const [a, b] = [0, 1].map(() => nn.dropout(x, { rate: 0.25, noise }));
  const session = await nn.createSession(nn.toOnnx({ a, b }));
  const run = (...pair) =>
    session.run({ x: nn.floats(new Float32Array(6400).fill(1), [100, 64]), noise: nn.ints(pair) });
  const first = await run(5, 9);
  expect(first.a.data.filter((value) => value === 0).length / 6400).toBeCloseTo(0.25, 1);
  expect(first.a.data.reduce((total, value) => total + value) / 6400).toBeCloseTo(1, 1);
  expect(first.b.data).not.toEqual(first.a.data);
  expect((await run(6, 2)).a.data).not.toEqual(first.a.data);
  expect((await run(5, 9)).a.data).toEqual(first.a.data);
});

test("an int8 file is about a quarter of the size and gives nearly the same result", async () => {
  const graph = new nn.Graph();
  const table = graph.parameter("table", [200, 128], (normal) => normal);
  const y = nn.dense(nn.gather(table, graph.input("ids", ["n"], "int32")), "out", 128);
  const weights = nn.initialWeights(graph, 1);
  const files = [false, true].map((int8) => nn.toOnnx({ y }, { weights, int8 }));
  expect(files[1].length / files[0].length).toBeLessThan(0.3);
  const [exact, close] = await Promise.all(
    files.map(async (file) => (await (await nn.createSession(file)).run({ ids: nn.ints([3, 199]) })).y.data),
  );
  expect(Math.max(...exact.map((value, i) => Math.abs(value - close[i])))).toBeLessThan(0.06);
});

test("safetensors round-trip, and any file cut short is refused", () => {
  const tensors = fc.array(fc.tuple(fc.stringMatching(/^[a-zé."]{1,6}$/), fc.float32Array({ noNaN: true })));
  const property = fc.property(tensors, fc.nat(), (entries, cut) => {
    const weights = new Map([...entries, ["__proto__", [1]]].map(([name, data]) => [name, nn.floats(data)]));
    const bytes = nn.writeSafetensors(weights);
    expect(nn.readSafetensors(bytes)).toEqual(weights);
    expect(() => nn.readSafetensors(bytes.subarray(0, cut % bytes.length), "w.st")).toThrow("w.st is not a whole");
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  ["F16", [0x3c00, 0xc100]],
  ["BF16", [0x3f80, 0xc020]],
])("%s tensors are read", (dtype, bits) => {
  const header = Buffer.from(JSON.stringify({ w: { dtype, shape: [2], data_offsets: [0, 4] } }));
  const length = BigUint64Array.of(BigInt(header.length));
  const bytes = Buffer.concat([Buffer.from(length.buffer), header, Buffer.from(Uint16Array.from(bits).buffer)]);
  expect([...nn.readSafetensors(bytes).get("w").data]).toEqual([1, -2.5]);
});
