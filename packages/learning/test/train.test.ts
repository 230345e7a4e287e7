import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serialize } from "node:v8";
import { numberLiteral } from "@denotate/logic";
import { afterAll, describe, expect, it } from "vitest";
import { accuracy, describeProgress, train } from "../src/index.js";
import { checkpointFile } from "../src/node.js";
import { OBJECTIVES } from "../src/objectives.js";
import { batchesByLength } from "../src/training/batches.js";
import { seededRandom } from "../src/training/random.js";
import { heldOut, toyLearner, withAnswers, withForms } from "./toy-learner.js";

const folder = mkdtempSync(join(tmpdir(), "denotate-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function trained(examples, options) {
  const learner = toyLearner();
  const result = await train(learner, examples, { epochs: 8, batchSize: 4, ...options });
  return { learner, result, bytes: await learner.snapshot() };
}

describe.each(Object.keys(OBJECTIVES))("the %s objective", (name) => {
  it.each([
    ["forms", withForms],
    ["answers", withAnswers],
  ])("learns unseen sentences from %s", async (_, examples) => {
    expect(await accuracy(toyLearner(), heldOut, 5)).toBeLessThan(0.5);
    const { learner } = await trained(examples, { objective: OBJECTIVES[name](), epochs: 20 });
    expect(await accuracy(learner, heldOut, 5)).toBeGreaterThanOrEqual(0.75);
  });
});

describe("train", () => {
  it("takes one pass a batch and no search when the forms are given", async () => {
    expect((await trained(withForms)).learner.calls).toEqual({ search: 0, score: 0, update: 32 });
  });

  it("finds right forms by its own search when it has no seeds", async () => {
    const { result } = await trained(
      withAnswers.map((example) => ({ ...example, seeds: [] })),
      { beam: 30 },
    );
    expect(result.best.coverage).toBe(1);
    expect(result.best.loss).toBeLessThan(result.history[0].loss / 2);
  });

  it("depends on the seed and nothing else", async () => {
    const [first, again, other] = await Promise.all([1, 1, 2].map((seed) => trained(withAnswers, { seed })));
    expect(again.bytes).toEqual(first.bytes);
    expect(other.bytes).not.toEqual(first.bytes);
  });

  it("stops early and keeps the model that was best on dev", async () => {
    const learner = toyLearner();
    const snapshots = [];
    const dev = [{ ...heldOut[0], reward: async () => [snapshots.push(await learner.snapshot()) === 2 ? 1 : 0] }];
    const { history, best } = await train(learner, withForms, { dev, patience: 3 });
    expect([history.length, best.epoch, best.devAccuracy]).toEqual([5, 2, 1]);
    expect(await learner.snapshot()).toEqual(snapshots[1]);
  });

  it("reports progress, and the examples that it cannot learn from", async () => {
    const lines = [];
    const unwritable = { ...withForms[0], form: numberLiteral(9) };
    await trained([...withForms.slice(0, 3), unwritable], {
      epochs: 2,
      batchSize: 2,
      onProgress: (progress) => lines.push(describeProgress(progress)),
    });
    expect(lines[0]).toMatch(/^epoch 1\/2, batch 1\/2, loss \d+\.\d+, at most \d+ s left$/);
    expect(lines[3]).toMatch(/^epoch 2\/2, loss \d+\.\d+, a right form for 75\.0%$/);
  });

  it("refuses bad settings and empty examples", async () => {
    await expect(trained(withForms, { epochs: 0 })).rejects.toThrow("epochs must be a whole number");
    await expect(trained([])).rejects.toThrow("no examples");
    await expect(trained([{ ...withForms[0], form: undefined }])).rejects.toThrow("neither a form nor a reward");
  });

  it("puts every example in one batch, beside others of its length", () => {
    const lengths = Array.from({ length: 61 }, (_, i) => (i * 37) % 61);
    const batches = batchesByLength(lengths, 8, seededRandom(1));
    expect(batches.flat().sort((a, b) => a - b)).toEqual([...lengths.keys()]);
    for (const batch of batches) expect(lengths[batch.at(-1)] - lengths[batch[0]]).toBeLessThan(8);
  });
});

describe("checkpoints", () => {
  it("are written on an abort, and refused by a different run", async () => {
    const checkpoints = checkpointFile(join(folder, "aborted"));
    await expect(trained(withForms, { checkpoints, signal: AbortSignal.abort() })).rejects.toThrow("stopped");
    await expect(trained(withForms, { checkpoints, seed: 2 })).rejects.toThrow("other examples or settings");
    await expect(trained(withForms.slice(1), { checkpoints })).rejects.toThrow("other examples or settings");
    expect((await trained(withForms, { checkpoints })).result.resumedAt).toBe(1);
    await checkpoints.remove();
    expect(await checkpoints.read()).toBeUndefined();
  });

  it("name a file that is damaged or of another version", async () => {
    const path = join(folder, "bad");
    writeFileSync(path, "<html>");
    await expect(checkpointFile(path).read()).rejects.toThrow(`${path} is not a checkpoint`);
    writeFileSync(path, serialize({ format: "denotate-checkpoint", version: 99 }));
    await expect(checkpointFile(path).read()).rejects.toThrow("version 99");
  });
});
