import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test, vi } from "vitest";
import { main } from "../src/cli.js";

const example = (name) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
const [sales, forms] = [example("sales.csv"), example("training/forms.jsonl")];
const out = mkdtempSync(join(tmpdir(), "denotate-train-"));
afterAll(() => rmSync(out, { recursive: true }));

async function run(...argv) {
  const printed = { stdout: "", stderr: "" };
  for (const name of ["stdout", "stderr"]) {
    vi.spyOn(process[name], "write").mockImplementation((text) => {
      printed[name] += text;
      return true;
    });
  }
  const code = await main(argv).finally(() => vi.restoreAllMocks());
  return { code, ...printed };
}

test("train makes a model that ask can use on a question it has not seen", { timeout: 180_000 }, async () => {
  const trained = await run("train", forms, sales, "--out", out, "--encoder", "none", "--epochs", "25", "--json");
  expect(JSON.parse(trained.stdout)).toMatchObject({ model: out, examples: 66, coverage: 100, epochs: 25 });
  expect(trained.stderr).toMatch(/epoch 1\/25, loss .* left/);
  const asked = await run("ask", sales, "Who closed order 1007?", "--parser", "neural", "--model", out, "--json");
  expect(JSON.parse(asked.stdout).rows).toEqual([["Ann Okafor"]]);
});

test("train learns a lexicon that ask loads and that training can go on from", { timeout: 60_000 }, async () => {
  const folder = join(out, "lexicon");
  const argv = ["train", forms, sales, "--parser", "lexicon", "--out", folder, "--epochs", "1", "--json"];
  expect(JSON.parse((await run(...argv)).stdout)).toMatchObject({ examples: 66, coverage: 100 });
  expect((await run(...argv, "--lexicon", join(folder, "lexicon.lex"))).code).toBe(0);
  const asked = await run("ask", sales, "Who closed order 1007?", "--model", folder, "--json");
  expect(JSON.parse(asked.stdout).rows).toEqual([["Ann Okafor"]]);
});

test.each([
  [["ask", sales, "how many", "--parser", "lexicon", "--model", example("shop")], "has no lexicon.lex"],
  [["train", forms, sales, "--out", out, "--lexicon", example("spanish.lex")], "Add --parser lexicon"],
  [["train", "geoquery"], "--out DIR"],
  [["train", forms, "--out", out], "Name the data"],
  [["train", forms, sales, "--out", out, "--epochs", "0"], "--epochs takes"],
  [["train", "geoquery", "--out", out, "--dev", forms], "--dev is for your own examples"],
  [["ask", join(sales, "../whale.json"), "how many", "--parser", "neural"], "needs --model"],
])("bad usage %#", async (argv, message) => {
  expect(await run(...argv)).toMatchObject({ code: 2, stdout: "", stderr: expect.stringContaining(message) });
});
