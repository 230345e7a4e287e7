import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, it } from "vitest";
import { dataBenchAnswer, judgeDataBench, readDataBench } from "../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "databench-"));
afterAll(() => rmSync(folder, { recursive: true }));

it.each([
  ["boolean", "True", [["yes"]], true],
  ["boolean", "False", [[0]], false],
  ["number", "7.149", [[7.141]], true],
  ["number", "3.15", [[3.149]], false],
  ["number", "0", [["none of them"]], false],
  ["category", "Goa", [["Goa", 20]], true],
  ["category", "Goa", [["goa"]], false],
  ["category", "2021-03-05 00:00:00+00:00", [["2021-03-05"]], true],
  ["category", "Goa", [], false],
  ["list[category]", "['a', 'b']", [["b"], ["a"]], true],
  ["list[category]", "['a']", [["a"]], true],
  ["list[number]", "[1.0, 9]", [[9, 1]], true],
  ["list[number]", "[1, 1, 9]", [[1], [9]], false],
])("%s %s against %j is %s", (type, answer, rows, right) => {
  expect(judgeDataBench({ type, answer }, dataBenchAnswer(rows))).toBe(right);
});

it("reads the competition's files, and leaves out a question with no table", async () => {
  for (const name of ["answers", "t_one"]) mkdirSync(join(folder, name));
  writeFileSync(join(folder, "t_one/all.csv"), "a\n1");
  writeFileSync(join(folder, "test_qa.csv"), 'question,dataset\nAny?,t_two\n"Which, if any?",t_one\n');
  await expect(readDataBench(join(folder, "test_qa.csv"))).rejects.toThrow("needs the columns");
  writeFileSync(join(folder, "answers/answers.txt"), "True\n[1]\n");
  writeFileSync(join(folder, "answers/semantics.txt"), "boolean\nlist[number]\n");
  expect(await readDataBench(join(folder, "test_qa.csv"))).toEqual([
    {
      id: "t_one/0",
      question: "Which, if any?",
      table: join(folder, "t_one/all.csv"),
      answer: "[1]",
      type: "list[number]",
    },
  ]);
});
