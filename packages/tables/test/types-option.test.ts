import { rowsAt } from "@denotate/worlds";
import { expect, test } from "vitest";
import { type ColumnType, parseTables } from "../src/index.js";

async function read(cells: string[], type?: ColumnType) {
  const text = ["Item,Held", ...cells.map((cell, at) => `item ${at},${cell}`)].join("\n");
  const [table] = await parseTables(text, { name: "a.csv", types: type && { held: type } });
  const rows = rowsAt(table, Int32Array.from(cells.keys()));
  return { ...table.columns[1], cells: rows.map((row) => row[1]) };
}

test.each<[string[], ColumnType, unknown[]]>([
  [["007", "012"], "number", [7, 12]],
  [["7", "1.50"], "text", ["7", "1.50"]],
  [["44269", "20210315"], "date", ["2021-03-14", "2021-03-15"]],
  [["09:30", "soon", "later"], "time", ["09:30", "soon", "later"]],
])("%j can be given the type %s", async (cells, type, shown) => {
  expect((await read(cells)).kind).not.toBe(type);
  expect(await read(cells, type)).toMatchObject({ kind: type, cells: shown });
});

test("cells that do not fit the type are in doubt, not lost", async () => {
  const { doubts, cells } = await read(["5", "free", "call us"], "number");
  expect(cells).toEqual([5, "free", "call us"]);
  expect(doubts?.[0].reason).toContain('"free" (data row 2)');
});

test("a type that no cell fits, or that does not exist, is refused", async () => {
  await expect(read(["red", "blue"], "date")).rejects.toThrow('"Held" cannot be read as dates');
  await expect(read(["1"], "money" as ColumnType)).rejects.toThrow("types must give each header one of");
});
