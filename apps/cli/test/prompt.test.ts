import { mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { Readable } from "node:stream";
import { fileURLToPath } from "node:url";
import { afterAll, expect, test, vi } from "vitest";
import { denotate } from "./run.js";

const sales = fileURLToPath(new URL("../../../examples/sales.csv", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "denotate-prompt-"));
afterAll(() => rmSync(folder, { recursive: true }));

const prices = join(folder, "gear.csv");
writeFileSync(prices, "Item,List price,Sale price,Net weight,Gross weight\nRope,10,8,1,2\nTent,30,20,3,6\n");

/** Pipes lines to `ask` as if they were typed. */
function typed(lines, ...args) {
  const input = Object.assign(Readable.from([`${lines.join("\n")}\n`]), { isTTY: true });
  vi.spyOn(process, "stdin", "get").mockReturnValue(input);
  return denotate("ask", ...args, "--parser", "lexicon");
}

test("follows up a question, until :new", async () => {
  const { code, out } = await typed(["how many orders", "only Leeds", ":form", ":new", "only York"], sales);
  expect(code).toBe(0);
  expect(out).toMatch(/36\n.*12\n.*City is "Leeds".*count\(.*Starting over.*none before it/s);
});

test("leaves at :quit, and has nothing to show before a question", async () => {
  const { out } = await typed([":rows", ":nonsense", ":quit", "how many orders"], sales);
  expect(out).toMatch(/Ask a question first.*Type a question/s);
  expect(out).not.toContain("Read as");
});

test("saves a term, and goes on after one that is refused", async () => {
  const terms = join(folder, "new.terms");
  const lines = ["define margin as moonshine", "takings means Revenue", "total takings"];
  const { out, err } = await typed(lines, sales, "--terms", terms);
  expect(err).toContain("moonshine");
  expect(out).toContain("Read as: the total Revenue");
  expect(readFileSync(terms, "utf8")).toMatch(/version 1\ntakings = Revenue\n$/);
});

test("asks once what a word means", async () => {
  const { out } = await typed(["average price", "2", "max price"], prices);
  expect(out.match(/Does "price" mean/g)).toHaveLength(1);
  expect(out).toContain("Read as: the highest Sale price");
});

test("runs another reading of the answer on the screen, and never of an earlier one", async () => {
  expect((await typed(["average price", ":1"], prices)).out).toContain("Read as: the average Sale price");
  const { out } = await typed(["average price", "average weight", "none", ":1"], prices);
  expect(out).toContain("There is no such reading.");
});

test("learns a question from its answer, a listed reading or other words, and a later ask has the lessons", async () => {
  const lessons = join(folder, "sales.lessons.jsonl");
  const lines = [
    "haul in the South",
    ":answer 1,111.90",
    "whoppers in Leeds",
    ":means how many orders over 1000 in Leeds",
    ":lessons",
  ];
  const { out } = await typed(lines, sales, "--lessons", lessons);
  expect(out).toMatch(
    /Learned and saved. It carries over to other values for "South".*2\. whoppers in Leeds -> the number/s,
  );
  expect((await denotate("ask", sales, "haul in the East", "--lessons", lessons, "--parser", "lexicon")).out).toMatch(
    /^2254\n/,
  );
  expect((await typed([":forget 1", "haul in the East"], sales, "--lessons", lessons)).out).toMatch(
    /forgotten "haul in the South".*can't answer/s,
  );

  const picked = await typed(["average price", ":readings", ":teach 2", ":new", "what is the average price?"], prices);
  expect(picked.out).toMatch(/2\. the average Sale price.*until you leave.*Sale price\nNote: Taught by/s);
}, 60_000);
