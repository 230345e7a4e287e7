import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, describe, expect, it } from "vitest";
import { hasData, judgeWtq, loadWtq, readWtq, wtqItems } from "../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "wtq-"));
afterAll(() => rmSync(folder, { recursive: true }));

it.each([
  [["Zürich (SUI)[3]"], ["zurich"], true],
  [['"Help!"*'], ["help!"], true],
  [["1990–91"], ["1990-91"], true],
  [["(a)"], [""], false],
  [["4 years"], ["4.0"], true],
  [["1,000"], ["1e3"], true],
  [["1000"], ["1,000"], false],
  [["March 5, 2004"], ["2004-03-05"], true],
  [["March 2004"], ["2004-03-01"], false],
  [["2004"], ["2004-xx-xx"], true],
  [["a", "b"], ["B", "A", "a."], true],
  [["a"], ["a", "b"], false],
])("%j against %j is %s", (answers, items, right) => {
  expect(judgeWtq({ answers }, items)).toBe(right);
});

it("turns rows into items", () => {
  const rows = [["a\tb"], [true], [null], [2], [2], ["2004-09"], ["2004-05"]];
  expect(wtqItems(rows)).toEqual(["a b", "yes", "2", "2004-09-xx", "2004-05"]);
});

it("reads a file, with its tables and tagged answers above it", () => {
  for (const name of ["data", "tagged/data"]) mkdirSync(join(folder, name), { recursive: true });
  const write = (name, ...lines) => writeFileSync(join(folder, name), lines.join("\r\n"));
  write("t.csv", "a");
  write("tagged/data/training.tagged", "id\ttargetValue\ttargetCanon", "q1\tten\t10.0");
  const header = "id\tutterance\tcontext\ttargetValue";
  write("data/q.tsv", header, 'q1\thow "many"?\tt.csv\tten', "q2\twho?\tt.csv\ta\\pb|c\\nd", "");
  const [first, second] = readWtq(join(folder, "data/q.tsv"));
  expect(first).toMatchObject({ question: 'how "many"?', table: join(folder, "t.csv") });
  expect(judgeWtq(first, ["10"])).toBe(true);
  expect(second.answers).toEqual(["a|b", "c\nd"]);
  write("data/q.tsv", header, "q1\twho?\tabsent.csv\ta");
  expect(() => readWtq(join(folder, "data/q.tsv"))).toThrow("needs the table absent.csv");
  write("data/q.tsv", header, "q1\twho?");
  expect(() => readWtq(join(folder, "data/q.tsv"))).toThrow("line 2");
});

describe.skipIf(!hasData("wtq"))("the data set", () => {
  it("has every test question, with its canonical answer", () => {
    const examples = loadWtq("test");
    expect(examples.filter((one) => one.canonical && judgeWtq(one, one.answers))).toHaveLength(4344);
  });
});
