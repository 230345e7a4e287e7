import { cp, mkdir, mkdtemp, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { accuracy, train } from "@denotate/learning";
import { OBJECTIVES } from "@denotate/learning/internal";
import { sameTerm } from "@denotate/logic";
import { afterAll, describe, expect, test } from "vitest";
import { neuralLearner, neuralParser } from "../src/index.js";
import { loadModel, saveModel } from "../src/node.js";
import { letterEncoder } from "./letter-encoder.js";
import { example, TINY, training, unseen, world } from "./toy.js";

const scratch = await mkdtemp(join(tmpdir(), "denotate-neural-"));
afterAll(() => rm(scratch, { recursive: true }));
const options = { settings: { ...TINY, tunedLayers: 1 }, encoder: letterEncoder(), threads: 1 };
const learner = await neuralLearner(training, options);
await train(learner, training, { epochs: 8 });
const model = await learner.toModel();
const saved = join(scratch, "saved");
await saveModel(model, saved);

async function copy(name) {
  await cp(saved, join(scratch, name), { recursive: true });
  return join(scratch, name);
}

describe("a model folder", () => {
  test("gives back a model that parses just as the one saved", async () => {
    const parsers = [await neuralParser(model), await neuralParser(await loadModel(saved))];
    for (const { sentence } of unseen.slice(0, 5)) {
      const [before, after] = await Promise.all(parsers.map((parser) => parser.parse(sentence, world)));
      expect(before.candidates.length).toBeGreaterThan(0);
      expect(after).toEqual(before);
    }
  });

  test("names any file that holds a web page, or is missing", async () => {
    const files = await readdir(saved);
    expect(files).toHaveLength(6);
    for (const file of files) {
      const folder = await copy(`html-${file}`);
      const fault = { name: "DenotateError", code: "input", message: expect.stringContaining(join(folder, file)) };
      await writeFile(join(folder, file), "<!DOCTYPE html><title>Sign in</title>");
      await expect(loadModel(folder)).rejects.toMatchObject(fault);
      await rm(join(folder, file));
      await expect(loadModel(folder)).rejects.toMatchObject(fault);
    }
  });

  test.each([
    [{ version: 2 }, "version 2"],
    [{ format: "other" }, "not the manifest of a Denotate model"],
    [{ vocabulary: null }, "is damaged"],
    [{ settings: { width: "wide" } }, "width must be"],
    [{ bert: {} }, "is damaged"],
    [{ files: { encoder: { name: "../outside.onnx", size: 1 } } }, "lists no encoder"],
  ])("refuses a manifest with %j", async (change, message) => {
    const path = join(await copy(`manifest-${Object.keys(change)}`), "model.json");
    await writeFile(path, JSON.stringify({ ...JSON.parse(await readFile(path, "utf8")), ...change }));
    await expect(loadModel(join(path, ".."))).rejects.toThrow(message);
  });

  test("is replaced whole, and other files stay", async () => {
    const folder = await copy("replaced");
    await writeFile(join(folder, "notes.txt"), "mine");
    await saveModel(await learner.toModel({ int8: true }), folder);
    expect((await loadModel(folder)).weights).toBeUndefined();
    const parts = (await readdir(folder)).map((file) => file.split(/[-.]/)[0]);
    expect(parts.sort()).toEqual(["decoder", "encoder", "frozen", "model", "notes", "tokenizer"]);
  });

  test("never overwrites someone else's model.json", async () => {
    const folder = join(scratch, "foreign");
    await mkdir(folder);
    await writeFile(join(folder, "model.json"), '{"layers": 3}');
    await expect(saveModel(model, folder)).rejects.toThrow("not the manifest of a Denotate model");
    expect(await readdir(folder)).toEqual(["model.json"]);
  });
});

describe("training", () => {
  const items = unseen.slice(0, 4).map((question) => ({ question, forms: [question.form], weights: [1] }));

  test("goes on from a snapshot exactly as if it had not stopped", async () => {
    const [first, second] = [await neuralLearner(training, options), await neuralLearner(training, options)];
    await first.update(items, { step: 0, totalSteps: 10, seed: 5 });
    await second.restore(await first.snapshot());
    for (const one of [first, second]) await one.update(items, { step: 1, totalSteps: 10, seed: 6 });
    expect(Buffer.compare(await first.snapshot(), await second.snapshot())).toBe(0);
  });

  test("goes on from a saved model, which keeps its shape", async () => {
    const from = await loadModel(saved);
    expect(await (await neuralLearner(training, { from, threads: 1 })).score(items)).toEqual(
      await learner.score(items),
    );
    await expect(neuralLearner(training, { from, settings: { width: 64 } })).rejects.toThrow("must keep its width");
  });

  test.each(Object.keys(OBJECTIVES))("learns from rewards and seeds with the %s objective", async (name) => {
    const judged = training.map(({ sentence, form }) => ({
      sentence,
      world,
      seeds: [form],
      reward: async (forms) => forms.map((one) => Number(sameTerm(one, form))),
    }));
    const weak = await neuralLearner(judged, { settings: TINY, threads: 1 });
    await train(weak, judged, { objective: OBJECTIVES[name](), epochs: 10, beam: 2 });
    expect(await accuracy(weak, unseen, 3)).toBeGreaterThan(0.5);
  });

  test("moves two forms apart when their weights have opposite signs", async () => {
    const fresh = await neuralLearner(training, { settings: { ...TINY, learningRate: 1e-3 }, threads: 1 });
    const [right, wrong] = ["likes(pat, lou)", "knows(pat, lou)"].map((form) => example("pat likes lou", form));
    const item = { question: right, forms: [right.form, wrong.form], weights: [1, -1] };
    const [before] = await fresh.score([item]);
    for (let step = 0; step < 20; step++) await fresh.update([item], { step, totalSteps: 20, seed: step });
    const [after] = await fresh.score([item]);
    expect(after[0] - after[1]).toBeGreaterThan(before[0] - before[1] + 1);
    expect(after[1]).toBeLessThan(before[1]);
  });

  test("refuses settings that make no sense", async () => {
    await expect(neuralLearner(training, { settings: { depth: 3 } })).rejects.toThrow('no setting called "depth"');
    await expect(neuralLearner(training, { settings: { width: 30 } })).rejects.toThrow("multiple of heads");
    await expect(neuralLearner([])).rejects.toThrow("no examples");
    await expect(neuralParser(model, { beam: 0 })).rejects.toThrow("beam must be");
  });
});
