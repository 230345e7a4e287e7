import { readFileSync, writeFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { LIMITS } from "@denotate/tables";
import { afterAll, afterEach, beforeAll, describe, expect, test } from "vitest";
import { createDatabase, removeTemporary, temporary } from "../../sql/test/databases.js";
import { type Asker, lexiconParser, open } from "../src/index.js";

const parsers = [lexiconParser()];
const SALES = fileURLToPath(new URL("../../../examples/sales.csv", import.meta.url));
afterAll(removeTemporary);

describe("a database with more rows than its sample", () => {
  const statements: string[] = [];
  let [path, shop]: [string?, Asker?] = [];
  beforeAll(async () => {
    const count = "with recursive n(i) as (select 1 union all select i + 1 from n where i < 30000)";
    [path] = await createDatabase(
      "sqlite",
      "create table customers (customer_id integer primary key, name text, city text)",
      `${count} insert into customers select i, 'Firm ' || char(97 + i % 26, 97 + i / 26 % 26, 97 + i / 676 % 26, 97 + i / 17576), iif(i % 2, 'Leeds', 'York') from n`,
      "update customers set name = 'Vandelay Imports' where customer_id = 7",
      "update customers set name = 'Vandelay Exports', city = 'Oban' where customer_id = 29000",
      "update customers set name = 'Quarry McTavish' where customer_id = 29001",
      "create table orders (order_id integer primary key, customer_id integer, placed text, total real)",
      `${count} insert into orders select i, i, date('2022-01-01', '+' || (i / 40) || ' days'), i % 1000 + 0.5 from n`,
    );
    shop = await open(path, { parsers, onStatement: (sql) => statements.push(sql) });
  });
  afterAll(() => shop.close());

  test.each([
    ["How many customers are in Oban?", [[1]]],
    ["What is the city of Vandelay Exports?", [["Oban"]]],
    ["what is the city of quarry mctavish", [["Leeds"]]],
    ["What is the total of order 29500?", [[500.5]]],
    ["How many orders were placed in 2024?", [[801]]],
    ["How many orders are from customers in Oban?", [[1]]],
  ])("finds what only later rows have: %s", async (question, rows) => {
    expect(await shop.ask(question)).toMatchObject({ status: "answered", rows });
  });

  test("names every value that has a word, and not only those in the sample", async () => {
    const { rows } = await shop.ask("What is the city of Vandelay?");
    expect(rows.flat()).toEqual(expect.arrayContaining(["Leeds", "Oban"]));
  });

  test("does not answer for a name that is not there, or for one that too many have", async () => {
    expect((await shop.ask("What is the city of Kramerica?")).status).not.toBe("answered");
    const common = await shop.ask("How many customers are named Firm?");
    expect(common.status !== "answered" || common.rows[0][0] === 29_997).toBe(true);
  });

  test("runs one statement for a warm question, with its values bound", async () => {
    await shop.ask("What is the city of Quarry McTavish?");
    statements.length = 0;
    const answer = await shop.ask("What is the city of Quarry McTavish?");
    expect(statements).toEqual([expect.not.stringContaining("Quarry")]);
    expect(shop.sql(answer.term)).toContain("'Quarry McTavish'");
  });

  test("declines to change anything", async () => {
    const before = readFileSync(path);
    for (const order of ["delete all rows", "drop table orders", "'; delete from orders; --"])
      expect((await shop.ask(order)).status).toBe("declined");
    expect(readFileSync(path).equals(before)).toBe(true);
  });
});

test("reads only the tables that a question is about, among hundreds", async () => {
  const statements: string[] = [];
  const [path] = await createDatabase(
    "sqlite",
    "begin",
    ...Array.from(
      { length: 300 },
      (_, i) => `create table log_${i} (id integer primary key, entry text, level integer)`,
    ),
    "create table keepers (id integer primary key, name text, town text)",
    "create table otters (id integer primary key, keeper_id integer references keepers, weight real)",
    "insert into keepers values (1, 'Ann', 'Oban'), (2, 'Bo', 'Wick'); insert into otters values (1, 1, 7), (2, 1, 9), (3, 2, 20); commit",
  );
  const zoo = await open(path, { parsers, onStatement: (sql) => statements.push(sql) });
  statements.length = 0;
  expect(await zoo.ask("What is the average weight of otters in Oban?")).toMatchObject({
    status: "answered",
    rows: [[8]],
  });
  expect(statements.filter((sql) => sql.includes("log_"))).toEqual([]);
  await zoo.close();
});

test("does not join on a column that repeats beyond its sample", async () => {
  const count = "with recursive n(i) as (select 1 union all select i + 1 from n where i < 11000)";
  const [path] = await createDatabase(
    "sqlite",
    `create table customers as ${count} select iif(i = 11000, 1, i) as customer_id from n`,
    "create table orders as select 1 as order_id, 1 as customer_id union all select 2, 1",
  );
  const shop = await open(path, { parsers });
  expect(shop.world.tables.flatMap(({ references }) => references)).toEqual([]);
  await shop.close();
});

test("runs a file on the executor that is asked for, and a database in memory", async () => {
  const question = "Which region had the highest total revenue in 2024?";
  const { rows } = await (await open(SALES, { parsers })).ask(question);
  for (const executor of ["sqlite", "duckdb"] as const) {
    const sales = await open(SALES, { parsers, executor });
    expect([sales.executor.name, (await sales.ask(question)).rows]).toEqual([executor, rows]);
    await sales.close();
  }
  const [path] = await createDatabase("sqlite", "create table pets as select 'cat' as kind");
  const pets = await open(path, { parsers, executor: "memory" });
  expect([pets.executor.name, (await pets.ask("How many pets are there?")).rows]).toEqual(["memory", [[1]]]);
  await expect(open(SALES, { executor: "trino" })).rejects.toThrow(/needs a trino:\/\/ address/);
});

describe("a CSV file that is too large for memory", () => {
  const { bytes } = LIMITS;
  afterEach(() => Object.assign(LIMITS, { bytes }));
  const opened = (text: string, options = {}) => {
    writeFileSync(temporary("sales.csv"), text);
    Object.assign(LIMITS, { bytes: 10 });
    return open(temporary("sales.csv"), { parsers, ...options });
  };

  test("goes to DuckDB, and has memory's spellings and no blank rows", async () => {
    const sales = await opened("region,revenue\nWest,1\nwest ,2\n,\nWest.,n/a\nWest,4\nEast,8\n");
    expect([sales.executor.name, sales.notes[0]]).toEqual(["duckdb", expect.stringContaining("read with DuckDB")]);
    expect((await sales.ask("How many rows are there?")).rows).toEqual([[5]]);
    expect((await sales.ask("total revenue by region")).rows.toSorted()).toEqual([
      ["East", 8],
      ["West", 7],
    ]);
    await sales.close();
  });

  test.each([
    ["region,revenue\nWest,1\nEast,2,3\nEast,4\n", /as many cells/],
    [`region,revenue\n${"West,1\n".repeat(4)}East,2,3\n`, /as many cells/],
    ["region,revenue\r\nWest,1\nEast,2\r\n", /one kind of line end/],
    ["# exported today\nregion,revenue\nWest,1\nEast,2\n", /as many cells/],
    ["region,revenue\nWest,1\nEast,2\nTotal,3\n", /its row "Total"/],
    ['region,revenue\nWest,"1,200.50"\nEast,2\n', /revenue has "1,200.50" where a number/],
    ['region,day\nWest,"5 March 2024"\nEast,"6 May 2024"\n', /day has "5 March 2024" where a date/],
    [
      `Sales,\nregion,revenue\n${[1, 2, 3, 4, 5, 6, 7, 8].map((n) => `West,${n}\n`).join("")}`,
      /has "revenue" where a number/,
    ],
  ])("is refused with the cause if it would be misread: %j", async (text, message) => {
    await expect(opened(text)).rejects.toThrow(message);
  });

  test("may keep as text a column that it would refuse", async () => {
    const sales = await opened("firm,revenue\nShell,1\nTotal,3\n", { text: ["firm"] });
    expect((await sales.ask("How many rows are there?")).rows).toEqual([[2]]);
    await sales.close();
  });
});
