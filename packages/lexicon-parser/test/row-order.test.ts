import { createEngine } from "@denotate/core";
import { english } from "@denotate/english";
import { tableSource } from "@denotate/worlds";
import { expect, it } from "vitest";
import { lexiconParser } from "../src/index.js";

function text(header, cells) {
  const dictionary = [...new Set(cells)];
  return { kind: "text", header, dictionary, codes: Int32Array.from(cells, (cell) => dictionary.indexOf(cell)) };
}

function engineOf(name, ...columns) {
  const source = tableSource([{ name, rowCount: 4, columns }]);
  return createEngine({ ...source, parsers: [lexiconParser()], language: english });
}

const race = engineOf(
  "race",
  text("Driver", ["Ann Lee", "Bo Chan", "Cy Dorn", "Di Ek"]),
  text("Team", ["Owls", "Bats", "Owls", "Cats"]),
  text("Time", ["10:03:59", "9:04:10", "11:10:00", "DNF"]),
);

it.each([
  ["which team is listed last", "answered", "Cats"],
  ["which driver is just before Cy Dorn", "answered", "Bo Chan"],
  ["how many drivers are listed after Bo Chan", "answered", 2],
  ["which driver came after Bo Chan", "unsure", "Cy Dorn"],
  ["who is the last driver", "unsure", "Di Ek"],
  ["which driver has the lowest time", "unsure", "Bo Chan"],
])("%s", async (question, status, first) => {
  expect(await race.ask(question)).toMatchObject({ status, rows: [[first]] });
});

it("goes by the dates where there are some", async () => {
  const year = { kind: "number", header: "Year", values: Float64Array.of(2008, 2004, 1900, 1896) };
  const games = engineOf("games", year, text("Country", ["China", "Greece", "France", "Greece"]));
  expect((await games.ask("Greece last hosted the games in which year?")).rows).toEqual([[2004]]);
  expect((await games.ask("which year is listed last")).rows).toEqual([[1896]]);
});
