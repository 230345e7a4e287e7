import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { cosine } from "@denotate/core";
import { seededRandom } from "@denotate/onnx";
import { afterAll, expect, test } from "vitest";
import { expectToResume } from "../../learning/test/interrupted.js";
import { embedder, readVectorText, trainVectors } from "../src/index.js";
import { vectorModelFiles } from "../src/model.js";
import { corpusOf, loadVectors, saveVectors } from "../src/node.js";

const scratch = mkdtempSync(join(tmpdir(), "denotate-vectors-"));
afterAll(() => rmSync(scratch, { recursive: true }));

const TOPICS = [
  [["cook", "baker"], "prepared", ["fresh", "warm"], ["bread", "soup", "cake"]],
  [["pilot", "sailor"], "steered", ["heavy", "fast"], ["boat", "plane", "ship"]],
  [["judge", "lawyer"], "signed", ["legal", "formal"], ["letter", "contract", "treaty"]],
];
const random = seededRandom(1);
const pick = (items) => items[Math.floor(random() * items.length)];
const text = Array.from({ length: 600 }, () => {
  const [agents, verb, adjectives, things] = pick(TOPICS);
  return `The ${pick(agents)} ${verb} the ${pick(adjectives)} ${pick(things)}. It was a ${pick(things)}.`;
}).join("\n");

test("a corpus gives neighbours and tensors, which survive saving", async () => {
  const trained = await trainVectors(() => [text], { dimensions: 6, threads: 1 });
  await saveVectors(trained, join(scratch, "model"));
  const model = await loadVectors(join(scratch, "model"));
  const [near, far] = ["soup", "ship"].map((word) => cosine(model.words.vectorOf("bread"), model.words.vectorOf(word)));
  expect(near).toBeGreaterThan(far + 0.5);
  expect(model.tensors.adjectives.ids).toContain(model.words.idOf("fresh"));
  const [real, madeUp] = await Promise.all(
    ["baker prepared cake", "baker steered cake"].map(embedder(model, "plausibility")),
  );
  expect(real.vector[0]).toBeGreaterThan(madeUp.vector[0] + 0.1);
  const [before, after] = await Promise.all(
    [trained, model].map((one) => embedder(one)("the cook prepared warm soup")),
  );
  expect(cosine(before.vector, after.vector)).toBeGreaterThan(0.999);
});

test("training resumes from every stage, and from the middle of the verbs' steps", async () => {
  const corpus = () => [text.slice(0, 4000)];
  const trained = async ({ checkpoints, checkpointMs }) => {
    // Dying at each of the 200 steps would take too long.
    const write = async (state) => ((state.inner?.done ?? 70) % 70 === 0 ? checkpoints.write(state) : undefined);
    const resume = checkpoints && { checkpoints: { ...checkpoints, write }, checkpointMs };
    return (await vectorModelFiles(await trainVectors(corpus, { ...resume, dimensions: 4, threads: 1 }))).at(-1);
  };
  expect(await expectToResume(trained)).toBe(6);
});

test("the vectors do not depend on how the text is cut, packed or marked up", async () => {
  const options = { dimensions: 4, tensors: false };
  writeFileSync(
    join(scratch, "text.GZ"),
    gzipSync(`\ufeff<doc id="1">\r\n${text.toUpperCase().replaceAll("\n", "\r\n")}</doc>`),
  );
  const [whole, cut, packed, returns] = await Promise.all(
    [
      () => [text],
      () => text.match(/[\s\S]{1,7}/g),
      corpusOf([join(scratch, "text.GZ")]),
      () => [text.replaceAll("\n", "\r")],
    ].map((corpus) => trainVectors(corpus, options)),
  );
  expect(cut.words.matrix).toEqual(whole.words.matrix);
  expect(returns.words.matrix).toEqual(whole.words.matrix);
  expect(packed.words.matrix).toEqual(whole.words.matrix);
});

test("too little text is refused, and text in no known language keeps its word vectors", async () => {
  await expect(trainVectors(() => ["one two"])).rejects.toThrow(/too small/);
  const russian = () => ["один два ".repeat(9)];
  const { words, tensors } = await trainVectors(russian);
  expect([words.words, tensors]).toEqual([["один", "два"], undefined]);
  await expect(trainVectors(russian, { from: words })).rejects.toThrow(/No English verb/);
  await expect(trainVectors(() => [text], { dimensions: 0 })).rejects.toThrow(/dimensions must be/);
});

test("a corpus that can be read only once is refused", async () => {
  const once = [text].values();
  await expect(trainVectors(() => once)).rejects.toThrow(/empty the second time/);
  if (process.platform !== "win32") expect(() => corpusOf(["/dev/null"])).toThrow(/a pipe or a device/);
});

test("a word may be a no-break space, or have its accent apart", async () => {
  const words = await readVectorText(["\ufeff2 2", "\u00a0 1 0", "cafe\u0301 0 1"]);
  expect([...words.vectorOf("café")]).toEqual([0, 1]);
});

test("word2vec and GloVe text give the same vectors, which compose without training", async () => {
  const glove = ["man 1 0 0", "dog 0 1 0", "bite 1 2 2", "2024 0 0 1", "new york 0 3 4"];
  const [plain, headed] = await Promise.all(
    [glove, ["5 3", ...glove.map((line) => `${line} `), ""]].map((lines) => readVectorText(lines)),
  );
  expect(headed).toEqual(plain);
  expect(plain.vectorOf("New York")[2]).toBeCloseTo(0.8);
  const [one, other] = await Promise.all(
    ["man bites dog", "dog bites man"].map(embedder({ words: plain }, "kronecker")),
  );
  expect(cosine(one.vector, other.vector)).toBe(0);
});

test.each([
  [["a 1 2", "b 1"], /line 2: it is not a word and 2 numbers/],
  [["a 1 2", "b 1 2 3"], /line 2/],
  [["a 1 2", "b 1 NaN"], /line 2/],
  [["3 2", "a 1 2"], /ends after 1 of its 3 words/],
  [["<html>"], /line 1: a line must be a word and/],
  [[], /has no vectors/],
])("%j is no file of vectors", async (lines, message) => {
  await expect(readVectorText(lines)).rejects.toThrow(message);
});

test("a file that is not text is named", async () => {
  writeFileSync(join(scratch, "vectors.bin"), Uint8Array.of(49, 32, 50, 10, 97, 32, 0xff, 0xfe));
  await expect(loadVectors(join(scratch, "vectors.bin"))).rejects.toThrow(/vectors.bin cannot be read as utf-8 text/);
});
