import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { parseTables } from "../src/index.js";
import { grid, gridOf } from "./helpers.js";

const name = "book.xlsx";
const text = (at: string, value: string) => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
const cell = (at: string, value: number, attributes = "") => `<c r="${at}" ${attributes}><v>${value}</v></c>`;
const row = (number: number, ...cells: string[]) => `<row r="${number}">${cells.join("")}</row>`;
const DATE = 's="1"';

function workbook(sheets: Record<string, string>, properties = "") {
  const each = (write: (title: string, id: number) => string) => Object.keys(sheets).map(write).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><workbookPr ${properties}/><sheets>${each((title, id) => `<sheet name="${title}" sheetId="${id + 1}" r:id="r${id}"/>`)}</sheets></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${type}/worksheet" Target="worksheets/${id}.xml"/>`)}</Relationships>`,
    "xl/styles.xml": '<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>',
    ...Object.fromEntries(
      Object.values(sheets).map((rows, id) => [
        `xl/worksheets/${id}.xml`,
        `<worksheet><sheetData>${rows}</sheetData></worksheet>`,
      ]),
    ),
  };
  return zipSync(Object.fromEntries(Object.entries(parts).map(([path, xml]) => [path, strToU8(xml)])));
}

it("reads each sheet that has cells, with the types that it stores", async () => {
  const staff =
    row(1, text("B1", "Our staff")) +
    row(3, text("B3", "zip"), text("C3", "pay"), text("D3", "in"), text("E3", "on"), text("F3", "at")) +
    row(
      4,
      text("B4", "007"),
      cell("C4", 0.1 + 0.2),
      cell("D4", 1, 't="b"'),
      cell("E4", 44269, DATE),
      cell("F4", 571 / 1440, DATE),
    );
  const tables = await parseTables(workbook({ Staff: staff, Blank: "", Pets: row(1, text("A1", "pet")) }), { name });
  expect(tables.map((table) => table.name)).toEqual(["Staff", "Pets"]);
  expect(gridOf(tables[0])).toEqual([
    ["zip", "pay", "in", "on", "at"],
    ["007", 0.3, true, "2021-03-14", "09:31"],
  ]);
});

it("names a lone default sheet after the file", async () => {
  expect((await parseTables(workbook({ Sheet1: row(1, text("A1", "a")) }), { name }))[0].name).toBe("book");
});

it.each(["1", "true"])("reads the 1904 calendar, flagged as %s", async (flag) => {
  const rows = row(1, text("A1", "on"), text("B1", "at")) + row(2, cell("A2", 42807, DATE), cell("B2", 0.5, DATE));
  expect((await grid(workbook({ S: rows }, `date1904="${flag}"`), { name }))[1]).toEqual(["2021-03-14", "12:00"]);
});

it("refuses what is too large or is no workbook", async () => {
  await expect(grid(workbook({ S: row(1048576, cell("XFD1048576", 1)) }), { name })).rejects.toThrow(/limit/);
  await expect(grid(workbook({ S: "" }).slice(0, 99), { name })).rejects.toThrow(/not a readable xlsx/);
  await expect(grid("a,b", { name })).rejects.toThrow(/not an xlsx/);
  await expect(grid("a,b", { name: "old.xls" })).rejects.toThrow(/Save it as/);
});
