import { describe, expect, it } from "vitest";
import { tableSource } from "../src/index.js";

const numbers = (header, values, unit) => ({ kind: "number", header, values: Float64Array.from(values), unit });
function text(header, cells) {
  const dictionary = [...new Set(cells)];
  return { kind: "text", header, dictionary, codes: Int32Array.from(cells, (cell) => dictionary.indexOf(cell)) };
}
const worldOf = (...columns) => tableSource([{ name: "things", rowCount: 4, columns }]).world;

describe("column profiles", () => {
  it.each([
    [numbers("StuID", [4, 9, 2, 7]), { role: "identifier", unique: true }],
    [numbers("No. of rooms", [1, 2, 2, 5]), { role: "measure", additive: true }],
    [numbers("unit_price", [1.5, 2, 3, 4]), { role: "measure", money: true, additive: false }],
    [numbers("Weight (kg)", [60, 70, 80, 90]), { words: ["weight"], unit: { symbol: "kg" }, additive: false }],
    [numbers("budget_millions", [1, 2, 3, 4]), { words: ["budget"], scale: 1e6, additive: true }],
    [numbers("pass rate", [0.2, 0.5, 0.75, 1]), { fraction: true, additive: false }],
    [numbers("Score", [0.2, 0.5, 0.75, 1], "%"), { fraction: false }],
    [numbers("Year built", [1950, 1999, 1950, 2004]), { role: "time" }],
    [numbers("Survived", [0, 1, 1, 0]), { role: "flag" }],
    [text("coastal", ["Y", "N", "Y", "Y"]), { role: "flag", flag: { yes: { value: "Y" } } }],
    [
      text("Species", ["King penguin", "Gentoo penguin", "King penguin", "King penguin"]),
      { role: "category", sharedWords: ["penguin"] },
    ],
  ])("$header", (column, profile) => {
    expect(worldOf(column).tables[0].columns[0].profile).toMatchObject(profile);
  });
});

describe("values", () => {
  const world = worldOf(
    text("First name", ["Ann", "Bob", "Cy", "Di"]),
    text("Surname", ["Lee", "Ray", "Lee", "Fox"]),
    text("Sex", ["F", "M", "M", "F"]),
  );
  const cells = (phrase) => world.tables[0].values.find(phrase, { typos: true }).flatMap(({ values }) => values);

  it("finds a name across columns only where one row has both parts", () => {
    expect([cells("ann lee"), cells("Lee, Cy"), cells("Ann Ray")]).toEqual([[["Ann", "Lee"]], [["Cy", "Lee"]], []]);
  });

  it("reads a short code only under a header that fits", () => {
    expect(cells("women")).toEqual([["F"]]);
    expect(worldOf(text("Grade", ["A", "F", "A", "F"])).tables[0].values.find("women", { typos: false })).toEqual([]);
  });

  it("looks up columns and cells as mentions", async () => {
    expect(await world.lookup(["nothing", "surnames", "fox"])).toMatchObject([
      { phrase: 1, term: { name: "surname" }, match: "whole" },
      { phrase: 2, term: { value: "Fox" }, property: "surname" },
    ]);
  });

  it("gives clashing and odd headers constants of their own", () => {
    const { signature } = worldOf(
      numbers("count", [1, 2, 3, 4]),
      numbers("x", [1, 2, 3, 4]),
      numbers("a b", [1, 2, 3, 4]),
      numbers("A-B", [1, 2, 3, 4]),
    );
    expect(signature.declarations.map(({ name }) => name)).toEqual([
      "things",
      "things_count",
      "things_x",
      "a_b",
      "things_a_b",
    ]);
  });
});
