import { readDates, readNumbers, tokenize } from "@denotate/english";
import {
  type Column,
  createEvaluator,
  lowerQuery,
  printQuery,
  QUERY_RULES,
  type Table,
  tableSource,
} from "@denotate/worlds";
import { queryParts } from "@denotate/worlds/internal";
import { describe, expect, it } from "vitest";
import { generateQuestions } from "../src/index.js";

const ROWS = 60;
const numbers = (
  header: string,
  cell: (row: number) => number,
  kind: "number" | "date" = "number",
  length = ROWS,
): Column => ({
  kind,
  header,
  values: Float64Array.from({ length }, (_, row) => cell(row)),
});
const texts = (header: string, dictionary: string[], length = ROWS): Column => ({
  kind: "text",
  header,
  dictionary,
  codes: Int32Array.from({ length }, (_, row) => (header === "Colour" && row % 7 === 0 ? -1 : row % dictionary.length)),
});
const syllables = "Bal Cor Den Fim Gul Hap Jor Kel".split(" ");
const orders: Table = {
  name: "orders",
  rowCount: ROWS,
  foreignKeys: [{ column: "Shop ID", table: "shops", targetColumn: "Shop ID" }],
  columns: [
    texts("Name", syllables.flatMap((first) => syllables.map((last) => `${first}a ${last}son`)).slice(0, ROWS)),
    texts("Colour", ["Red", "Green", "Deep Blue"]),
    texts("Channel", ["Web", "Phone", "Post", "Kiosk"]),
    texts("Extras", [
      "Ribbon, Card",
      "Card",
      "Box, Ribbon",
      "Box, Card",
      "Ribbon, Box, Card",
      "Card, Box",
      "Card, Ribbon",
    ]),
    texts("Returned", ["Yes", "No"]),
    numbers("Price", (row) => 10.5 + ((row * 37) % 90)),
    numbers("Revenue", (row) => 20.25 + ((row * 53) % 300)),
    numbers("Ordered", (row) => Date.UTC(2022, 0, 1 + row * 13, row % 24), "date"),
    numbers("Shop ID", (row) => 1 + (row % 3)),
  ],
};
const shops: Table = {
  name: "shops",
  rowCount: 4,
  columns: [
    numbers("Shop ID", (row) => row + 1, "number", 4),
    texts("Shop name", ["Acme", "Zenith", "Orbit", "Nadir"], 4),
  ],
};
const { world, situation } = tableSource([orders, shops]);
const generated = generateQuestions(world, { count: 1200, seed: 1 });

describe("generateQuestions", { timeout: 60_000 }, () => {
  it("gives different questions, and the same ones for the same seed", () => {
    expect(new Set(generated.map(({ question }) => question)).size).toBe(1200);
    expect(generateQuestions(world, { count: 20, seed: 1 })).toEqual(generated.slice(0, 20));
    expect(generateQuestions(world, { count: 20, seed: 2 })).not.toEqual(generated.slice(0, 20));
  });

  it("gives queries that run", () => {
    const evaluator = createEvaluator(situation);
    const failed = generated.filter(({ query }) => !evaluator.evaluate(lowerQuery(query, world).form).ok);
    expect(failed.map(({ query }) => printQuery(query, world))).toEqual([]);
  });

  it("says each value that its query needs", () => {
    for (const { question, query } of generateQuestions(world, { count: 400, plain: true })) {
      const tokens = tokenize(question);
      // These are said in words: "half", "on a weekend".
      const amounts = [0.5, ...readNumbers(tokens).map(({ value }) => value)];
      const words = question.toLowerCase().replace("weekend", "saturday sunday");
      for (const part of queryParts(query)) {
        if (part.kind === "text") expect(words).toContain(part.value.toLowerCase());
        if (part.kind === "number") expect(amounts, question).toContain(part.value);
        if (part.kind === "period")
          expect(
            readDates(question, tokens).map(({ period }) => period),
            question,
          ).toContainEqual(part.value);
      }
      expect(question).toMatch(/^[^a-z][^{}|~]*[.?]$/);
      expect(question).not.toMatch(/undefined|\$[a-z]| {2}/);
    }
  });

  it("uses most of the notation", () => {
    const used = new Set(
      generated.flatMap(({ query }) => queryParts(query)).map((part) => ("op" in part ? part.op : "")),
    );
    expect(used.size).toBeGreaterThan(0.8 * Object.keys(QUERY_RULES).length);
  });

  it("stops when the tables have nothing more to ask", () => {
    const bare = (rowCount: number) =>
      tableSource([{ name: "t", rowCount, columns: [numbers("__proto__", () => NaN, "number", rowCount)] }]).world;
    expect(generateQuestions(bare(0), { count: 5 })).toEqual([]);
    expect(generateQuestions(bare(1), { count: 5 }).length).toBeLessThanOrEqual(5);
  });
});
