import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import { afterAll, beforeAll, describe, expect, it } from "vitest";
import { dataFolder, hasData } from "../src/data-folder.js";
import type { Row } from "../src/match-rows.js";
import { judgeSpider, loadSpider, readSpider, scoreSpider } from "../src/spider.js";

const root = mkdtempSync(join(tmpdir(), "spider-"));
afterAll(() => rmSync(root, { recursive: true }));
beforeAll(() => {
  for (const part of ["csv", "database"]) mkdirSync(join(root, part, "shop"), { recursive: true });
  writeFileSync(join(root, "csv/shop/Sale.csv"), "");
  const database = new DatabaseSync(join(root, "database/shop/shop.sqlite"));
  database.exec(`CREATE TABLE Sale (city, profit);
    INSERT INTO Sale VALUES ('Goa', 20), ('Agra', 20), ('Pune', 10), ('Pune', 5)`);
  database.close();
});

function read(...queries: string[]) {
  const file = join(root, "dev.json");
  writeFileSync(file, JSON.stringify(queries.map((query) => ({ db_id: "shop", question: "?", query }))));
  return readSpider(file);
}

async function verdict(query: string, rows: Row[] | undefined) {
  const { strict, right } = judgeSpider((await read(query))[0], true, rows);
  return strict ? "strict" : right ? "tie" : "wrong";
}

const cities = (names: string) => names.split(" ").map((name) => [name]);

it("keeps the questions that read one table", async () => {
  const questions = await read(
    "SELECT * FROM sale AS a JOIN sale AS b",
    "SELECT * FROM sale a, sale b",
    'SELECT profit FROM sale WHERE city = "join from x" OR profit > (SELECT max(profit) FROM SALE)',
  );
  expect(questions).toMatchObject([{ id: 2, table: join(root, "csv/shop/Sale.csv"), rows: [] }]);
});

it.each([
  ["SELECT city FROM sale ORDER BY profit DESC LIMIT 1", "Goa", "strict"],
  ["SELECT city FROM sale ORDER BY profit DESC LIMIT 1", "Agra Goa", "tie"],
  ["SELECT city FROM sale ORDER BY profit DESC LIMIT 1", "Goa Pune", "wrong"],
  ["SELECT city FROM sale ORDER BY profit DESC LIMIT 1", "Goa Agra Pune", "wrong"],
  ["SELECT city FROM sale GROUP BY city ORDER BY count(*) LIMIT 1;", "Goa Agra", "tie"],
  ["SELECT city FROM sale GROUP BY city ORDER BY count(*) DESC LIMIT 1", "Pune Goa", "wrong"],
  ["SELECT city FROM sale ORDER BY profit", "Pune Pune Agra Goa", "tie"],
  ["SELECT city FROM sale ORDER BY profit", "Goa Agra Pune Pune", "wrong"],
  ["SELECT DISTINCT city FROM sale ORDER BY profit LIMIT 2", "Pune Goa Agra", "tie"],
  ["SELECT city FROM sale WHERE profit > (SELECT profit FROM sale ORDER BY profit LIMIT 1)", "Pune Agra Goa", "strict"],
  ["SELECT city FROM sale", "Goa Agra Pune", "wrong"],
])("judges %s against %s as %s", async (query, names, expected) => {
  expect(await verdict(query, cities(names))).toBe(expected);
});

it("allows any order of columns and any spelling of a value, but no extra column", async () => {
  const query = "SELECT '1,200.0', '2018-03-09 00:00:00', 'null', ' x', '3 March 2021', 20210304 FROM sale LIMIT 1";
  const row = ["2018-03-09", 1200, null, "x", "2021-03-03", "2021-03-04"];
  expect(await verdict(query, [row])).toBe("strict");
  expect(await verdict(query, [[...row, 1]])).toBe("wrong");
});

it("does not take a declined question for an empty result", async () => {
  expect(await verdict("SELECT city FROM sale WHERE 0", [])).toBe("strict");
  expect(await verdict("SELECT city FROM sale WHERE 0", undefined)).toBe("wrong");
});

it("counts a guess whatever its status", () => {
  const outcomes = [
    { answered: false, strict: false, right: true },
    { answered: true, strict: false, right: false },
  ];
  expect(scoreSpider(outcomes)).toEqual({ score: 50, strict: 0, shareAnswered: 50, rightAmongAnswered: 0 });
});

describe.skipIf(!hasData("spider"))("the Spider data", () => {
  it("has the same single-table questions in both formats", async () => {
    const ids = (await loadSpider("dev")).map(({ id }) => id);
    expect(ids).toHaveLength(573);
    expect((await readSpider(join(dataFolder("spider"), "dev.json"))).map(({ id }) => id)).toEqual(ids);
  });
});
