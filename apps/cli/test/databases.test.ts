import { fileURLToPath } from "node:url";
import { lexiconParser, open } from "denotate";
import { afterAll, expect, onTestFinished, test } from "vitest";
import { createDatabase, removeTemporary } from "../../../packages/sql/test/databases.js";
import { reply } from "../src/server/reply.js";
import { denotate } from "./run.js";

const example = (name) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
afterAll(removeTemporary);

test("--sql shows a database's SQL, and a file's", async () => {
  const asked = await denotate(
    "ask",
    example("shop.sqlite"),
    "How many customers are in Leeds?",
    "--parser",
    "lexicon",
    "--sql",
    "--json",
  );
  expect(JSON.parse(asked.out)).toMatchObject({
    rows: [[2]],
    sql: `select count(*) as "count"\nfrom "customers"\nwhere "city" = 'Leeds'`,
  });
  for (const executor of ["memory", "sqlite"]) {
    const { out } = await denotate("run", example("sales.csv"), "count(sales)", "--sql", "--executor", executor);
    expect(out).toMatch(/^36\n[\s\S]*select count\(\*\)/);
  }
  expect(await denotate("run", example("whale.json"), "sad", "--sql")).toMatchObject({
    code: 2,
    err: expect.stringMatching(/for tables/),
  });
});

test("prints every row of a long answer, and says when --limit leaves some out", async () => {
  const count = "with recursive n(i) as (select 1 union all select i + 1 from n where i < 25000)";
  const [path] = await createDatabase("sqlite", `create table numbers as ${count} select i as amount from n`);
  const json = JSON.parse((await denotate("run", path, "numbers", "--json")).out);
  expect([json.rows.length, json.rows.at(-1), json.reason]).toEqual([25_000, [25_000], null]);
  expect((await denotate("run", path, "numbers")).out.match(/^ *\d+$/gm)).toHaveLength(25_000);
  expect((await denotate("run", path, "numbers", "--limit", "2")).out).toMatch(/ 2\n\.\.\. and more rows/);
});

test("refuses a bad time-out, and an address that it cannot read, without its password", async () => {
  expect((await denotate("run", example("shop.sqlite"), "orders", "--timeout", "soon")).code).toBe(2);
  const { code, err } = await denotate(
    "ask",
    "postgres://ann:hunter2#1@127.0.0.1/shop",
    "How many?",
    "--parser",
    "lexicon",
  );
  expect([code, err.includes("hunter2")]).toEqual([2, false]);
});

test("a server's worker follows up another's join, in a database that is read as needed", async () => {
  const fillers = Array.from({ length: 14 }, (_, i) => `create table filler${i} as select 1 as thing${i};`);
  const [path] = await createDatabase(
    "sqlite",
    `${fillers.join("")}
    create table customers (id integer primary key, name text, city text);
    create table orders (id integer primary key, customer_id integer references customers (id));
    insert into customers values (1, 'Ann', 'Pune'), (2, 'Bob', 'Goa');
    insert into orders values (1, 1), (2, 1), (3, 2)`,
  );
  const ask = async (asked) => {
    const engine = await open(path, { parsers: [lexiconParser()] });
    onTestFinished(() => engine.close());
    return JSON.parse(await reply(engine, asked, { rows: 10, bytes: 10_000 }, new AbortController().signal));
  };
  const { form } = await ask({ question: "how many orders from customers in Pune" });
  expect((await ask({ question: "what about Goa", previous: form })).rows).toEqual([[1]]);
  await expect(ask({ question: "by city", previous: "count(" })).rejects.toMatchObject({ code: "bad_previous" });
});
