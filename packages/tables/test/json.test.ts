import fc from "fast-check";
import { expect, it } from "vitest";
import { parseTables, tableFromRecords } from "../src/index.js";
import { grid, gridOf } from "./helpers.js";

const name = "t.json";
const RECORDS = '[{"a": "x", "b": 1}, {"a": "y", "b": 2}]';

it.each([
  RECORDS,
  `{"meta": {"page": 1, "tags": ["p"]}, "result": {"data": ${RECORDS}}}`,
  '{"a": "x", "b": 1}\r\n\r\n{"a": "y", "b": 2}',
  '[["a", "b"], ["x", 1], ["y", 2]]',
  '{"columns": ["a", "b"], "index": [0, 1], "data": [["x", 1], ["y", 2]]}',
  '{"a": ["x", "y"], "b": [1, 2]}',
  '{"a": {"0": "x", "1": "y"}, "b": {"0": 1, "1": 2}}',
])("reads %s with or without the extension", async (text) => {
  for (const file of [name, "t"])
    expect(await grid(text, { name: file })).toEqual([
      ["a", "b"],
      ["x", 1],
      ["y", 2],
    ]);
});

it("reads records under their keys", async () => {
  expect(await grid('{"ann": {"age": 3}, "bob": {"age": 4}}', { name })).toEqual([
    ["key", "age"],
    ["ann", 3],
    ["bob", 4],
  ]);
});

it("gives a table for each array of a wrapper", async () => {
  const tables = await parseTables(`{"cats": ${RECORDS}, "dogs": ${RECORDS}}`, { name });
  expect(tables.map((table) => table.name)).toEqual(["cats", "dogs"]);
});

it("flattens objects, and loses no digit or key", async () => {
  const text = `[{"home": null, "id": 12345678901234567891, "n": NaN, "s": "NaN 12345678901234567891"},
    {"home": {"city": "Goa"}, "id": 2, "n": 1.234, "__proto__": true, "tags": [1, 234]}]`;
  expect(await grid(text, { name })).toEqual([
    ["id", "n", "s", "home.city", "__proto__", "tags"],
    ["12345678901234567891", null, "NaN 12345678901234567891", null, null, null],
    ["2", 1.234, null, "Goa", true, "1, 234"],
  ]);
});

it.each([
  ['[\n{"a": 1}\n{"a": 2}]', /line 3, is not valid JSON/],
  ['{"a": 1}\n{"a": 2}\n{"a":', /line 3, is not valid JSON/],
  ['[{"a": 1}, 2]', /item 2, is a single value/],
  ["[]", /is empty/],
  ['{"data": []}', /is empty/],
  ["7", /single value/],
  [`[${'{"a":'.repeat(5000)}1${"}".repeat(5000)}]`, /32 levels/],
  [`${'{"a":'.repeat(5000)}1${"}".repeat(5000)}`, /32 levels/],
  [`[{"a": ${"[".repeat(5000)}${"]".repeat(5000)}}]`, /32 levels/],
])("refuses bad JSON (%#)", async (text, message) => {
  await expect(parseTables(text, { name })).rejects.toThrow(message);
});

it("types objects in memory", () => {
  const table = tableFromRecords("t", [{ on: new Date("2021-03-04"), cost: "$5", big: 7n }, { ok: false }]);
  expect(gridOf(table)).toEqual([
    ["on", "cost", "big", "ok"],
    ["2021-03-04", 5, 7, null],
    [null, null, null, false],
  ]);
  const loop: Record<string, unknown> = {};
  loop.self = loop;
  expect(() => tableFromRecords("t", [loop])).toThrow(/nesting/);
});

it("reads back random records as JSON and as JSON Lines", async () => {
  const number = fc.double({ noNaN: true, min: -1e14, max: 1e14 }).map((value) => value + 0);
  const records = fc.array(fc.record({ n: fc.option(number), t: fc.boolean() }, { noNullPrototype: true }), {
    minLength: 1,
  });
  const roundTrip = fc.asyncProperty(records, async (rows) => {
    const expected = [["n", "t"], ...rows.map(({ n, t }) => [n, t])];
    expect(await grid(JSON.stringify(rows, null, 1), { name })).toEqual(expected);
    expect(await grid(rows.map((row) => JSON.stringify(row)).join("\n"), { name: "t.jsonl" })).toEqual(expected);
  });
  await fc.assert(roundTrip, { seed: 3 });
});

it("never fails on valid JSON with anything but a DenotateError", async () => {
  const outcome = fc.asyncProperty(fc.json(), async (text) => {
    await grid(text, { name }).catch((error) => expect(error.name, error.stack).toBe("DenotateError"));
  });
  await fc.assert(outcome, { seed: 4, numRuns: 500 });
});
