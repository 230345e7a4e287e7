import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { doubtOf, grid, load, valuesOf } from "./helpers.js";

async function column(header: string, cells: string) {
  const lines = cells.split("|").map((cell, row) => `r${row},"${cell}"`);
  return (await load([`row,${header}`, ...lines].join("\n"))).columns[1];
}

describe("backslashes", () => {
  it("escape quotes in a file that cannot be read otherwise", async () => {
    const text = ['"song","size"', String.raw`"\"Help\", live","12\""`, String.raw`"a\\","b"`].join("\n");
    expect((await grid(text)).slice(1)).toEqual([
      ['"Help", live', '12"'],
      ["a\\", "b"],
    ]);
  });

  it("stay in Windows paths", async () => {
    const text = ["from,to", String.raw`"C:\data\","\\host\share\"`].join("\n");
    expect((await grid(text))[1]).toEqual(["C:\\data\\", "\\\\host\\share\\"]);
  });

  it("are read wherever the first one comes in a long file", async () => {
    const cell = fc.string({ unit: fc.constantFrom("\\", '"', ",", "x") }).map((text) => `a"b${text}`);
    const check = async (cells, filler) => {
      const rows = Array.from({ length: 4000 }, (_, at) => cells[at % cells.length]);
      const lines = rows.map((text) => `"k","${text.replace(/["\\]/g, "\\$&")}"\n`);
      const table = await load(`"key","text"\n${'"k","plain"\n'.repeat(filler)}${lines.join("")}`);
      expect(valuesOf(table.columns[1]).slice(filler)).toEqual(rows);
    };
    const property = fc.asyncProperty(fc.array(cell, { minLength: 1 }), fc.nat(9000), check);
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });
});

describe("notations", () => {
  it.each([
    ["Time", "39.17|39.25|40.1|41|DNF"],
    ["Pos", "1|2|3|4|Wth"],
    ["Year", "1991|1993|1995–96|1998|2001"],
    ["Seats", "10|12|15 (2 vacant)|7|9"],
    ["Date", "May 3, 2005|June 2006|July 1, 2007|July 9, 2007"],
    ["Length", "12:45|14:02|9:10"],
    ["Time", "2:10:46|2:19:26|2:20:01"],
  ])("%s: %s stays as written", async (header, cells) => {
    expect(valuesOf(await column(header, cells))).toEqual(cells.split("|"));
  });

  it.each([
    ["Price", "10|12|1..5|7|9"],
    ["Price", "10|12|10+|7|9"],
    ["Date", "May 3, 2005|April 31, 2006|July 1, 2007"],
    ["Date", "03/04/2021|05/06/2021|Ongoing"],
  ])("%s: %s stays in doubt", async (header, cells) => {
    expect(doubtOf(await column(header, cells))).toMatch(/but also/);
  });

  it("ignores footnote marks, and keeps times of day", async () => {
    expect(valuesOf(await column("Crowd", "1,200*|950[3]|87 †|12"))).toEqual([1200, 950, 87, 12]);
    for (const cells of ["9:31|14:02", "01:07|02:13", "1:00|2:00"])
      expect((await column("Time", cells)).kind).toBe("time");
  });
});

it("leaves out a row of units that has only dashes", async () => {
  expect((await load("club,town,goals\n,,-\nOwls,Pune,3")).rowCount).toBe(1);
});

describe("totals", () => {
  const regions = "region,people,farms\nNorth,100,30\nSouth,250,12\nEast,75,9\n";

  it.each([
    ["sums under any label", `${regions}World,425,51`, 3],
    ["one sum, which may be chance", `${regions}West,425,14`, 4],
    ["a label in two cells", "rank,land,gold\nA,Peru,5\nB,Chad,3\nC,Cuba,1\nTotal,Total,40", 3],
    ["a label under seasons", "season,coach,wins\n1990–91,Ann,5\n1991–92,Bo,3\n1992–93,Bo,1\nTotal,2 coaches,40", 3],
  ])("%s", async (_, text, rowCount) => {
    expect((await load(text)).rowCount).toBe(rowCount);
    expect((await load(text, { totals: "keep" })).rowCount).toBe(4);
  });
});
