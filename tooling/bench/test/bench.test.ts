import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test } from "vitest";
import { report } from "../src/harness/report.js";
import type { PlacedCase, Route } from "../src/harness/route.js";
import { runCase } from "../src/harness/run.js";
import { sample } from "../src/harness/sample.js";
import { runEveryday } from "../src/peers/everyday-run.js";

const folder = mkdtempSync(join(tmpdir(), "denotate-bench-test-"));
afterAll(() => rmSync(folder, { recursive: true }));

test("a feature is timed through each interface with no data, and a missing browser is named", () => {
  const main = fileURLToPath(new URL("../src/main.ts", import.meta.url));
  const args = ["--import", "tsx", main, "knowledge base", "--scale", "0.1", "--timeout", "200", "--show", "cpu"];
  const env = { ...process.env, PATH: "", DENOTATE_CHROMIUM: undefined, DENOTATE_DATA: folder };
  const { status, stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
  expect(status, stdout + stderr).toBe(0);
  for (const name of ["library", "cli", "batch", "server"])
    expect(stdout).toMatch(new RegExp(`\\| ${name} (\\| [\\d.]+ [µm]?s ){3}\\|`));
  expect(stdout).toMatch(/- skipped: .* Chromium/);
}, 300_000);

const COUNTING: PlacedCase = {
  family: "",
  index: 0,
  feature: "counting",
  grows: "sheep",
  sizes: [10, 100, 1000],
  workload: (size) => ({ round: () => [{ text: String(size), expected: [[size]] }] }),
};

async function reportOn(answer: (size: number) => number, cost: (size: number) => number) {
  const mock: Route = {
    offers: () => true,
    gauge: () => ({
      measure: ({ rounds }) => sample(rounds, async ([{ text }]) => ({ ms: cost(+text), result: [[[answer(+text)]]] })),
    }),
  };
  const results = [];
  const settings = { folder, seed: 1, scale: 1, timeoutMs: 60_000, keep: false };
  for await (const result of runCase(COUNTING, { mock }, settings)) results.push(result);
  return report(results, "ms");
}

test("growth is flagged only where it is faster than the job's", async () => {
  expect(await reportOn(Number, (size) => size)).toMatch(/\| 10 ms \| 100 ms \| 1 s \| {2}\|$/);
  expect(await reportOn(Number, (size) => size ** 2)).toMatch(/\| ▼ n\^2\.0 \|$/);
});

test("a wrong answer is given no time", async () => {
  const printed = await reportOn((size) => Math.min(size, 100), Number);
  expect(printed).toContain("| 10 ms | 100 ms | **wrong** |");
  expect(printed).toContain('"1000" gave [[100]], not [[1000]]');
});

test("a peer's stopped run goes on from its journal", async () => {
  const questions = ["a", "b", "c"].map((id) => ({ id, table: "t", question: id, kind: "", rows: [], ordered: false }));
  const asked: string[] = [];
  const run = (stopAt?: string) =>
    runEveryday(
      questions,
      async () => async (question) => {
        if (question.id === stopAt) throw new Error("stopped");
        asked.push(question.id);
        return { question, answered: true, right: question.id !== "a" };
      },
      join(folder, "journal.jsonl"),
    );
  await expect(run("c")).rejects.toThrow("stopped");
  expect((await run()).score).toBeCloseTo(66.7, 1);
  expect(asked).toEqual(["a", "b", "c"]);
});
