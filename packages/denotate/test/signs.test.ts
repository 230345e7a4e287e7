import { expect, test } from "vitest";
import { fromRecords } from "../src/index.js";

const people = fromRecords([
  { region: "North", income: ">50K", sales: 1 },
  { region: "South", income: "low", sales: 20 },
  { region: "East", income: ">50K", sales: 300 },
]);

test.each([
  ["total sales where region != North", 320],
  ["total sales where region <> North", 320],
  ["total sales where region ≠ North", 320],
  ["total sales where region = North", 1],
  ["total sales where income is >50K", 301],
])("%s", async (question, total) => {
  expect((await people.ask(question)).rows).toEqual([[total]]);
});
