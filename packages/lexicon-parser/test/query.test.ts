import { parserChecks } from "@denotate/core/testing";
import { parseTerm } from "@denotate/logic";
import { tableSource } from "@denotate/worlds";
import { describe, expect, it } from "vitest";
import { lexiconParser, linkWords, parseLexicon } from "../src/index.js";
import { QUERY_GRAMMAR } from "../src/query/grammar/index.js";

const columns = [
  { kind: "text", header: "City", dictionary: ["Pune", "Goa"], codes: Int32Array.of(0, 1, 0) },
  { kind: "number", header: "unit_price", values: Float64Array.of(10, 20, 30) },
];
const { world } = tableSource([{ name: "sales", rowCount: 3, columns }]);

it("has a grammar whose every entry type-checks", () => {
  expect(parseLexicon(QUERY_GRAMMAR).entries.length).toBeGreaterThan(200);
});

it("links words before parsing", () => {
  const question = "cheapest sales in Pume";
  const links = linkWords(question, world).map(({ start, end, role, constant, correction }) => [
    question.slice(start, end),
    role,
    constant,
    correction,
  ]);
  expect(links).toContainEqual(["cheapest", "name", "unit_price", undefined]);
  expect(links).toContainEqual(["sales", "rows", undefined, undefined]);
  expect(links).toContainEqual(["Pume", "value", "city", "Pune"]);
});

it("refuses a question past the limit on words", async () => {
  await expect(lexiconParser().parse("city ".repeat(81), world)).rejects.toMatchObject({ code: "limit" });
});

describe("conformance on a table", () => {
  const form = (text) => parseTerm(text, { signature: world.signature });
  const cases = [
    { sentence: "how many sales in Pune", form: form(String.raw`count(\r.(sales(r) & city(r) = "Pune"))`) },
    { sentence: "average unit price", form: form("mean(sales, unit_price)") },
  ];
  for (const { name, run } of parserChecks({ parser: lexiconParser(), world, cases })) it(name, run);
});
