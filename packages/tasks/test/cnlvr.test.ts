import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { hasData, loadCnlvr } from "@denotate/datasets";
import { afterAll, describe, expect, test } from "vitest";
import { abstractExamples } from "../src/cnlvr/train.js";
import { evaluate } from "../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "denotate-cnlvr-"));
afterAll(() => rmSync(folder, { recursive: true }));

const example = (identifier, color, label) => ({
  sentence: "There is a yellow circle touching the edge.",
  identifier,
  label,
  structured_rep: [[{ x_loc: 0, y_loc: 40, size: 20, type: "circle", color }], [], []],
});

async function score(examples) {
  const [file, predictions] = [join(folder, "in.json"), join(folder, "out.jsonl")];
  writeFileSync(file, examples.map((one) => JSON.stringify(one)).join("\n"));
  const report = await evaluate("cnlvr", { file, predictions });
  return { ...report, lines: readFileSync(predictions, "utf8").trim().split("\n") };
}

test("accuracy counts examples, and consistency whole presentations", { timeout: 60_000 }, async () => {
  const examples = [
    example("1-0", "Black", "false"),
    example("1-3", "Yellow", "true"),
    example("2-0", "Yellow", "true"),
    example("2-1", "#0099ff", "true"),
  ];
  expect(await score(examples)).toMatchObject({ n: 4, score: 75, consistency: 50 });
  expect(await score([example("9-0", "Black", undefined)])).toMatchObject({
    labelled: 0,
    lines: ['{"id":"9-0","answer":false}'],
  });
});

test("there are at most 110 abstract examples", () => {
  expect(abstractExamples().length).toBeLessThanOrEqual(110);
});

describe.skipIf(!hasData("cnlvr"))("with the data", () => {
  test("each abstract example is a training sentence", { timeout: 60_000 }, () => {
    const sentences = new Set(loadCnlvr("train").map(({ sentence }) => sentence));
    expect(abstractExamples().filter(([sentence]) => !sentences.has(sentence))).toEqual([]);
  });
});
