import { expect, test } from "vitest";
import { lowerQuery, parseQuery, tableSource } from "../src/index.js";

const numbers = (header, values) => ({ header, kind: "number", values: Float64Array.from(values) });
const month = { header: "Month", kind: "text", dictionary: ["March", "June"], codes: Int32Array.of(0, 1, 0, 1) };
const [year, riders] = [numbers("Year", [2021, 2021, 2022, 2022]), numbers("Riders", [1, 2, 4, 8])];

async function run(columns, condition) {
  const { world, executor, situation } = tableSource([{ name: "routes", rowCount: 4, columns }]);
  const { form, guessed } = lowerQuery(parseQuery(`(select (sum [Riders]) (where ${condition}))`, world), world);
  const [outcome] = await executor.execute([form], situation);
  return { total: executor.view(outcome.denotation).rows[0][0], guessed };
}

test.each([
  ["(is [Month] #2022-03#)", 4],
  ["(is [Year] #2022-03#)", 4],
  ["(isNot [Month] #2022-03#)", 11],
  ["(gt [Month] #2021-03#)", 14],
  ["(le [Month] #2022-03#)", 7],
])("with the year and the month apart, %s tests both", async (condition, total) => {
  expect(await run([year, month, riders], condition)).toEqual({ total, guessed: [] });
  expect(await run([year, numbers("Month", [3, 6, 3, 6]), riders], condition)).toEqual({ total, guessed: [] });
});

test("a year that no column can test makes the answer a guess", async () => {
  expect((await run([month, riders], "(is [Month] #2022-03#)")).guessed).toEqual(["2022"]);
});
