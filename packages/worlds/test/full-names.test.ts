import { expect, test } from "vitest";
import { lowerQuery, parseQuery, tableSource } from "../src/index.js";

const text = (header, cells) => {
  const dictionary = [...new Set(cells)];
  return { header, kind: "text", dictionary, codes: Int32Array.from(cells, (cell) => dictionary.indexOf(cell)) };
};
const columns = [
  text("First name", ["Ann", "Ann", "Bob"]),
  text("Last name", ["Lee", "Roy", "Lee"]),
  { header: "Pay", kind: "number", values: Float64Array.of(1, 2, 4) },
];
const { world, executor, situation } = tableSource([{ name: "staff", rowCount: 3, columns }]);

test.each([
  ['(is [First name] "Ann Lee")', 1],
  ['(is [Last name] "Ann Lee")', 1],
  ['(isNot [First name] "Ann Lee")', 6],
  ['(is [First name] (either "Ann Roy" "Bob"))', 6],
  ['(is [First name] "Ann")', 3],
])("a whole name is tested on both of its columns: %s", async (condition, total) => {
  const { form } = lowerQuery(parseQuery(`(select (sum [Pay]) (where ${condition}))`, world), world);
  const [outcome] = await executor.execute([form], situation);
  expect(executor.view(outcome.denotation).rows).toEqual([[total]]);
});
