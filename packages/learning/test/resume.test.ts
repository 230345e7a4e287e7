import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { serialize } from "node:v8";
import { afterAll, expect, test } from "vitest";
import { digestOf, NothingToLearn, repeat, restorableRandom, stagesOf, train } from "../src/index.js";
import { checkpointFile, resumingIn } from "../src/node.js";
import { seededRandom } from "../src/training/random.js";
import { expectToResume } from "./interrupted.js";
import { heldOut, toyLearner, withAnswers } from "./toy-learner.js";

const folder = mkdtempSync(join(tmpdir(), "denotate-"));
afterAll(() => rmSync(folder, { recursive: true }));

async function trained(resume) {
  const learner = toyLearner();
  const { history, best } = await train(learner, withAnswers, { epochs: 3, batchSize: 4, dev: heldOut, ...resume });
  return [history, best, await learner.snapshot()];
}

test("the parser's loop resumes from every batch", async () => {
  expect(await expectToResume(trained)).toBe(12);
});

test("stages and the loops in them resume, and do no finished work again", async () => {
  let steps = 0;
  const deaths = await expectToResume(async (resume) => {
    const random = restorableRandom(seededRandom(1));
    let total = 0;
    const sum = { snapshot: () => total, restore: (saved) => (total = saved) };
    const work = { given: "sums", changes: [random, sum] };
    const stage = await stagesOf(work, resume);
    const totals = [];
    for (const count of [2, 3]) {
      const added = async (within) => {
        await repeat(count, work, within, async () => {
          total += random();
          steps++;
        });
        return total;
      };
      totals.push(await stage(added));
    }
    return [totals, random()];
  });
  expect([deaths, steps]).toEqual([7, 10]);
});

test("a checkpoint of other work is refused, and left as it is", async () => {
  const path = join(folder, "other");
  const options = { checkpoints: checkpointFile(path), checkpointMs: 0 };
  const step = async () => {};
  await repeat(2, { given: [Float32Array.of(1, 2)] }, options, step);
  const before = readFileSync(path);
  for (const other of [
    () => repeat(2, { given: [Float32Array.of(1, 3)] }, options, step),
    () => repeat(3, { given: [Float32Array.of(1, 2)] }, options, step),
    () => repeat(2, { given: [Float32Array.of(1, 2)] }, { ...options, identity: "another" }, step),
    () => stagesOf({ given: [Float32Array.of(1, 2)] }, options),
    () => trained(options),
  ])
    await expect(other()).rejects.toThrow("other examples or settings");
  expect(readFileSync(path)).toEqual(before);
});

test("a digest tells apart values that have the same text", () => {
  const values = [["ab"], ["a", "b"], [["a"], "b"], ["a", ["b"]], { a: "b", c: 1 }, new Map([["a", 2]]), [], "", 0];
  expect(new Set(values.map(digestOf)).size).toBe(values.length);
  expect(digestOf({ seed: 1, epochs: undefined })).toBe(digestOf({ seed: 1 }));
});

test("a checkpoint of version 1 resumes", async () => {
  const path = join(folder, "first");
  const checkpoints = checkpointFile(path);
  await expect(trained({ checkpoints, signal: AbortSignal.abort() })).rejects.toThrow("stopped");
  const { notes: _, ...checkpoint } = await checkpoints.read();
  writeFileSync(path, serialize({ format: "denotate-checkpoint", version: 1, checkpoint }));
  expect(await trained({ checkpoints })).toEqual(await trained({}));
});

test("a checkpoint that is cut short, or has a byte changed, is never resumed", async () => {
  const path = join(folder, "damaged");
  const checkpoints = checkpointFile(path);
  await checkpoints.write({ fingerprint: "a", weights: new Uint8Array(40).fill(7) });
  const whole = readFileSync(path);
  for (let at = 0; at < whole.length; at++) {
    for (const bytes of [whole.subarray(0, at), Uint8Array.from(whole).with(at, whole[at] ^ 16)]) {
      writeFileSync(path, bytes);
      await expect(checkpoints.read()).rejects.toThrow("Delete it to start afresh");
    }
  }
});

test("a folder's checkpoint outlasts a failure, and goes on success or when nothing can be learned", async () => {
  const isKeptAfter = async (error) => {
    const work = async ({ checkpoints }) => {
      await checkpoints.write({ fingerprint: "a" });
      if (error) throw error;
    };
    expect(await resumingIn(folder, undefined, work).catch((thrown) => thrown)).toBe(error);
    return existsSync(join(folder, "checkpoint.bin"));
  };
  expect(await isKeptAfter(new Error("The disk is full."))).toBe(true);
  expect(await isKeptAfter(undefined)).toBe(false);
  expect(await isKeptAfter(new NothingToLearn("No form fits."))).toBe(false);
});
