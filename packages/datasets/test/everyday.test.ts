import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll, describe, expect, it, vi } from "vitest";
import { dataFolder, hasData } from "../src/data-folder.js";
import { judgeEveryday, loadEveryday, readEveryday, scoreEveryday } from "../src/everyday.js";
import type { Row } from "../src/match-rows.js";

const folder = mkdtempSync(join(tmpdir(), "everyday-"));
afterAll(() => rmSync(folder, { recursive: true }));

const question = (rows?: Row[], ordered = false) => ({
  id: "q",
  table: "t",
  question: "?",
  kind: rows ? "lookup" : "decline",
  rows,
  ordered,
});
const right = (predicted: Row[], gold: Row[], ordered = false) =>
  judgeEveryday(question(gold, ordered), true, predicted).right;

it("matches cells as the benchmark says", () => {
  expect(right([["PUNE", 1.5000001, "2021-03-01T10:30:00"]], [["Pune", 1.5, "2021-03-01 10:30"]])).toBe(true);
  expect(right([[1.50001]], [[1.5]])).toBe(false);
  expect(right([[10_000_001]], [[10_000_000]])).toBe(false);
  expect(right([[0]], [[false]])).toBe(false);
  expect(right([[null]], [[0]])).toBe(false);
});

it("matches rows as the benchmark says", () => {
  expect(right([[1, 2, 3]], [[3]])).toBe(true);
  expect(right([[1, 2, 3, 4]], [[3]])).toBe(false);
  expect(right([[1], [1], [2]], [[1], [2], [2]])).toBe(false);
  expect(
    right(
      [
        ["a", 2],
        ["b", 1],
      ],
      [
        ["a", 1],
        ["b", 2],
      ],
    ),
  ).toBe(false);
  expect(right([[2], [1]], [[1], [2]], true)).toBe(false);
});

it("accepts any order of rows and columns, and no changed cell", () => {
  const rows = fc.array(fc.tuple(fc.nat(3), fc.nat(3), fc.option(fc.constantFrom("a", "b"))), { minLength: 1 });
  const property = fc.property(rows, (gold) => {
    const turned = gold.map(([a, b, c]) => [c, b, a]).reverse();
    expect(right(turned, gold)).toBe(true);
    expect(right(turned.with(0, turned[0].with(1, 9)), gold)).toBe(false);
  });
  fc.assert(property, { seed: 1 });
});

it("counts only what was answered, and both kinds of wrong answer", () => {
  const scores = scoreEveryday([
    judgeEveryday(question([[1]]), true, [[1]]),
    judgeEveryday(question([[1]]), false, [[1]]),
    judgeEveryday(question([[1]]), true, [[2]]),
    judgeEveryday(question(), true, [[2]]),
    judgeEveryday(question(), false, []),
  ]);
  expect(scores).toMatchObject({ score: 33.33, wrongAmongAnswered: 66.67, mustDeclineNotAnswered: 50 });
  expect(scores.byKind).toEqual({ lookup: { n: 3, right: 1 }, decline: { n: 2, right: 1 } });
});

it("finds tables beside the file, and names a bad line", () => {
  const file = join(folder, "questions.jsonl");
  const line = '{"table": "t.csv", "question": "why", "expect": "decline"}\r\n';
  writeFileSync(file, `\ufeff${line}`);
  expect(readEveryday(file)).toMatchObject([{ table: join(folder, "t.csv"), rows: undefined }]);
  writeFileSync(file, `${line}\n{"table": "t.csv", "question": "what"}`);
  expect(() => readEveryday(file)).toThrow(/line 3 needs/);
});

it("names the variable when the data is absent", () => {
  vi.stubEnv("DENOTATE_DATA", folder);
  expect(() => dataFolder("everyday")).toThrow(/\$DENOTATE_DATA/);
  vi.unstubAllEnvs();
});

describe.skipIf(!hasData("everyday"))("the everyday data", () => {
  it("splits by table", () => {
    expect((["dev", "test", "all"] as const).map((split) => loadEveryday(split).length)).toEqual([105, 105, 210]);
  });
});
