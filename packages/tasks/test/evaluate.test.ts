import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Parser } from "@denotate/core";
import { afterAll, expect, it } from "vitest";
import { evaluate, type QuestionResult } from "../src/index.js";

const folder = mkdtempSync(join(tmpdir(), "tasks-"));
afterAll(() => rmSync(folder, { recursive: true }));
mkdirSync(join(folder, "csv/shop"), { recursive: true });
writeFileSync(join(folder, "csv/shop/sales.csv"), "city,profit,units\nPune,10,3\nGoa,20,5\nAgra,20,1\n");

function questions(name: string, ...items: object[]) {
  writeFileSync(join(folder, name), items.map((item) => JSON.stringify(item)).join("\n"));
  return join(folder, name);
}

const table = "csv/shop/sales.csv";
const file = questions(
  "everyday.jsonl",
  { id: "a", table, question: "total profit", rows: [[50]] },
  { id: "b", table, question: "total units", rows: [[0]] },
  { id: "c", table, question: "who wrote Hamlet", expect: "decline" },
);

it("scores a file of everyday questions and writes the predictions", async () => {
  const predictions = join(folder, "out.jsonl");
  const results: QuestionResult[] = [];
  const report = await evaluate("everyday", { file, predictions, onResult: (result) => results.push(result) });
  expect(report).toMatchObject({ task: "everyday", split: file, n: 3, score: 50, mustDeclineNotAnswered: 100 });
  expect(results.map(({ right }) => right)).toEqual([true, false, true]);
  expect(readFileSync(predictions, "utf8")).toBe(
    '{"id":"a","answer":[[50]]}\n{"id":"b","answer":[[9]]}\n{"id":"c","answer":[]}\n',
  );
});

it("scores a file of Spider questions", async () => {
  const item = { db_id: "shop", question: "total profit", query: "SELECT sum(profit) FROM sales", rows: [[50]] };
  expect(await evaluate("spider", { file: questions("spider.jsonl", item) })).toMatchObject({
    n: 1,
    score: 100,
    strict: 100,
  });
});

it("scores WikiTableQuestions table by table, and predicts lists in input order", async () => {
  writeFileSync(join(folder, "csv/pets.csv"), "pet,legs\ncat,4\nhen,2\n");
  const lines = [
    "id\tutterance\tcontext\ttargetValue",
    `a\twhich city has the highest profit?\t${table}\tAgra|Goa`,
    "b\ttotal legs\tcsv/pets.csv\t6 legs",
    `c\twho wrote Hamlet?\t${table}\tShakespeare`,
  ];
  const [tsv, predictions] = [join(folder, "wtq.tsv"), join(folder, "wtq.jsonl")];
  writeFileSync(tsv, lines.join("\n"));
  expect(await evaluate("wtq", { file: tsv, predictions, parser: "lexicon" })).toMatchObject({ n: 3, score: 66.67 });
  expect(readFileSync(predictions, "utf8")).toBe(
    '{"id":"a","answer":["Goa","Agra"]}\n{"id":"b","answer":["6"]}\n{"id":"c","answer":[]}\n',
  );
});

it("scores a folder of DataBench tables", async () => {
  const shop = join(folder, "bench/001_Shop");
  mkdirSync(shop, { recursive: true });
  writeFileSync(join(shop, "all.csv"), "city<gx:category>,profit<gx:number>\nPune,10\nGoa,20\n");
  writeFileSync(join(shop, "qa.csv"), "question,answer,type\ntotal profit,30.0,number\nlowest profit,5,number\n");
  expect(await evaluate("databench", { file: join(folder, "bench"), parser: "lexicon" })).toMatchObject({
    n: 2,
    score: 50,
  });
});

it("uses the parsers that it is given", async () => {
  const silent: Parser = {
    name: "silent",
    parse: async () => ({ candidates: [], failure: { reason: "No.", unplaced: [] } }),
  };
  expect(await evaluate("everyday", { file, parsers: [silent] })).toMatchObject({ score: 0, answered: 0 });
});

it.each([
  ["constructor", {}, /no task "constructor"/],
  ["spider", { split: "test" }, /Its splits are: dev, train/],
  ["everyday", { split: "dev", file }, /not both/],
  ["everyday", { file, parser: "oracle" }, /no parser "oracle"/],
  ["everyday", { file: join(folder, "absent") }, /Cannot read/],
])("refuses a wrong request (%#)", async (task, options, message) => {
  await expect(evaluate(task, options)).rejects.toThrow(message);
});
