import { type Column, parseQuery, printQuery, tableSource } from "@denotate/worlds";
import { expect, it } from "vitest";
import { querySearch } from "../src/index.js";

function source(name: string, texts: Record<string, string[]>, numbers: Record<string, number[]>) {
  const columns: Column[] = [
    ...Object.entries(texts).map(([header, cells]): Column => {
      const dictionary = [...new Set(cells)];
      return { header, kind: "text", dictionary, codes: Int32Array.from(cells, (cell) => dictionary.indexOf(cell)) };
    }),
    ...Object.entries(numbers).map(
      ([header, cells]): Column => ({ header, kind: "number", values: Float64Array.from(cells) }),
    ),
  ];
  return tableSource([{ name, rowCount: 3, columns }]);
}

const { world } = source("shops", { Shop: ["Ash", "Elm", "Oak"], City: ["Goa", "Agra", "Goa"] }, { Profit: [5, 8, 2] });
const searchQueries = querySearch(
  [
    ["which shop has the most profit?", "(select [Shop] (most [Profit]))"],
    ["which shop has the least profit?", "(select [Shop] (least [Profit]))"],
    ["how many shops are in goa?", '(select (count *) (where (is [City] "Goa")))'],
    ["how many shops are there?", "(select (count *))"],
    ["how many have a profit over 3?", "(select (count *) (where (gt [Profit] 3)))"],
  ].map(([question, text]) => ({ question, query: parseQuery(text, world), world })),
);
const teams = source(
  "teams",
  { Team: ["Lions", "Bears", "Owls"], League: ["East", "West", "West"] },
  { Wins: [3, 9, 7] },
);

async function search(question: string, answer: string | number) {
  const found = await searchQueries(question, teams, (rows) => rows.length === 1 && rows[0][0] === answer);
  return found.map(({ query }) => printQuery(query, teams.world));
}

it("fills a known shape with another table's columns and the question's values", async () => {
  expect((await search("which team has the most wins?", "Bears"))[0]).toBe("(select [Team] (most [Wins]))");
  expect(await search("how many teams have over 5 wins?", 2)).toEqual(["(select (count *) (where (gt [Wins] 5)))"]);
});

it("does not take a query that gives the answer by leaving a value out", async () => {
  expect(await search("how many teams are there?", 3)).toEqual(["(select (count *))"]);
  expect(await search("how many teams are in the west?", 3)).toEqual([]);
});
