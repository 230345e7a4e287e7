import { expect, test } from "vitest";
import { fromFiles, fromRecords } from "../src/index.js";

const shops = await fromFiles({ name: "shops.csv", data: "city,profit,units\nPune,10,3\nGoa,20,5\nAgra,20,1\n" });

test.each([
  ["total profit for Delhi", "Delhi"],
  ["total profit for delhi", "delhi"],
  ["how many shops are in Mumbai", "Mumbai"],
  ["who wrote Hamlet", "Hamlet"],
  ["average salary", "salary"],
  ["delete all rows", "change the data"],
])("with the shipped model, %s is still declined", async (question, named) => {
  expect(await shops.ask(question)).toMatchObject({
    status: "declined",
    rows: [],
    reason: expect.stringContaining(named),
  });
});

test("takings do not stand in for profit", async () => {
  const data = "Region,Quantity,Revenue\nNorth,3,120.50\nSouth,5,80\nNorth,1,45\n";
  const sales = await fromFiles({ name: "sales.csv", data });
  expect(await sales.ask("total profit by region")).toMatchObject({
    status: "declined",
    reason: expect.stringContaining('"profit"'),
  });
});

test("a sum of unit prices is only a guess at what orders cost", async () => {
  const data = "Product,Quantity,Unit price\nChair,3,85.50\nDesk,5,240.00\nChair,1,85.50\n";
  const { status, rows } = await (await fromFiles({ name: "orders.csv", data })).ask("total price");
  expect([status, rows]).not.toEqual(["answered", [[411]]]);
});

test("a corrected spelling is shown", async () => {
  const { rows, reading } = await shops.ask("profit for Puna");
  expect([rows, reading]).toEqual([[[10]], expect.stringContaining('"Puna" as "Pune"')]);
});

test("the shipped model reads what the grammar cannot", async () => {
  const data = "Year,City,Country\n1896,Athens,Greece\n1900,Paris,France\n2004,Athens,Greece\n2008,Beijing,China\n";
  const games = await fromFiles({ name: "olympics.csv", data });
  expect((await games.ask("Greece last hosted the summer Olympics in which year?")).rows).toEqual([[2004]]);
});

test("a table of 200 columns, one of them truths, is asked like any other", async () => {
  const filler = (row) => Object.fromEntries(Array.from({ length: 197 }, (_, i) => [`sensor ${i}`, row * i]));
  const staff = ["Ann", "Bob", "Cy", "Di"].map((name, row) => ({
    ...filler(row),
    name,
    salary: 10 * row,
    remote: row < 3,
  }));
  expect((await fromRecords({ staff }).ask("highest salary among remote staff")).rows).toEqual([[20]]);
});
