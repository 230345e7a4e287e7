import { strToU8, zipSync } from "fflate";
import { expect, it } from "vitest";
import { parseTables } from "../src/index.js";
import { doubtOf, grid, gridOf, load } from "./helpers.js";

const name = "book.xlsx";
const text = (at: string, value: string) => `<c r="${at}" t="inlineStr"><is><t>${value}</t></is></c>`;
const cell = (at: string, value: number, attributes = "") => `<c r="${at}" ${attributes}><v>${value}</v></c>`;
const row = (number: number, ...cells: string[]) => `<row r="${number}">${cells.join("")}</row>`;
const DATE = 's="1"';

function workbook(sheets: Record<string, string>, { properties = "", after = "", format = "", calculation = "" } = {}) {
  const each = (write: (title: string, id: number) => string) => Object.keys(sheets).map(write).join("");
  const type = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
  const parts = {
    "xl/workbook.xml": `<workbook xmlns:r="${type}"><workbookPr ${properties}/><sheets>${each((title, id) => `<sheet name="${title}" sheetId="${id + 1}" r:id="r${id}"/>`)}</sheets><calcPr ${calculation}/></workbook>`,
    "xl/_rels/workbook.xml.rels": `<Relationships>${each((_, id) => `<Relationship Id="r${id}" Type="${type}/worksheet" Target="worksheets/${id}.xml"/>`)}<Relationship Id="s" Type="${type}/styles" Target="styles.xml"/><Relationship Id="t" Type="${type}/sharedStrings" Target="/xl/strings.xml"/></Relationships>`,
    "xl/styles.xml": `<styleSheet><numFmts><numFmt numFmtId="164" formatCode='${format}'/></numFmts><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/><xf numFmtId="164"/><xf numFmtId="9"/></cellXfs></styleSheet>`,
    "xl/strings.xml":
      "<x:sst><x:si><x:r><x:t>A &amp; </x:t></x:r><x:r><x:t>B_x0021_&#128512;</x:t></x:r><x:rPh><x:t>guide</x:t></x:rPh></x:si></x:sst>",
    ...Object.fromEntries(
      Object.values(sheets).map((rows, id) => [
        `xl/worksheets/${id}.xml`,
        `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`,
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
  expect((await grid(workbook({ S: rows }, { properties: `date1904="${flag}"` }), { name }))[1]).toEqual([
    "2021-03-14",
    "12:00",
  ]);
});

it("reads shared text, and cells with no address", async () => {
  const rows = `${row(1, text("A1", "a"), text("B1", "b"))}<row><c t="s"><v>0</v></c><c><v>2</v></c></row>`;
  expect((await grid(workbook({ S: rows }), { name }))[1]).toEqual(["A & B!😀", 2]);
});

it.each([
  ["0.0%", 0.12345, 12.345, { unit: "%" }],
  ['0"%"', 75, 75, { unit: "%" }],
  ['_("$"* #,##0.00_);_("$"* \\(#,##0.00\\)', -1.234, -1.234, { unit: "$" }],
  ["[Red]#,##0.00\\ [$€-407]", 5, 5, { unit: "€" }],
  ['0.0 "kg"', 6, 6, { unit: "kg" }],
  ['0.0,,"m"', 2e6, 2e6, { unit: undefined }],
  ["0.00E+00", 5, 5, { unit: undefined }],
  ["00000", 501, "00501", {}],
  ["[$-409]mmm\\-yy;@", 44256, "2021-03-01", { monthly: true }],
  ["[h]:mm", 1.5, "36:00:00", {}],
])("reads a number shown as %s", async (format, stored, value, traits) => {
  const table = await load(workbook({ S: row(1, text("A1", "x")) + row(2, cell("A2", stored, 's="2"')) }, { format }), {
    name,
  });
  expect(gridOf(table)[1]).toEqual([value]);
  expect(table.columns[0]).toMatchObject(traits);
  expect(doubtOf(table.columns[0])).toBeUndefined();
});

it("gives a merged label to each of its rows, and asks about a merged amount", async () => {
  const rows =
    row(1, text("A1", "class"), text("B1", "score"), text("C1", "rent")) +
    row(2, text("A2", "Red"), cell("B2", 0.75, 's="3"'), cell("C2", 500)) +
    row(3, cell("B3", 0.07, 's="3"'));
  const after = '<mergeCells><mergeCell ref="A2:A3"/><mergeCell ref="C2:C3"/></mergeCells>';
  const table = await load(workbook({ S: rows }, { after }), { name });
  expect(gridOf(table).slice(1)).toEqual([
    ["Red", 75, 500],
    ["Red", 7, null],
  ]);
  expect(doubtOf(table.columns[2])).toMatch(/C2:C3/);
});

it.each([
  ["<v/>", "", true],
  ["<v>0</v>", 'fullCalcOnLoad="1"', true],
  ["<v>0</v>", "", false],
  ["<v>2</v>", 'fullCalcOnLoad="1"', false],
])("knows whether a formula with %s was worked out (%#)", async (value, calculation, isUnsaved) => {
  const rows = row(1, text("A1", "a"), text("B1", "b")) + row(2, cell("A2", 1), `<c r="B2"><f>2*A2</f>${value}</c>`);
  const { columns } = await load(workbook({ S: rows }, { calculation }), { name });
  expect(/never saved/.test(doubtOf(columns[1]) ?? "")).toBe(isUnsaved);
});

it("refuses what is too large or is no workbook", async () => {
  await expect(grid(workbook({ S: row(1048576, cell("XFD1048576", 1)) }), { name })).rejects.toThrow(/limit/);
  await expect(grid(workbook({ S: "" }).slice(0, 99), { name })).rejects.toThrow(/not a readable xlsx/);
  await expect(grid(workbook({ S: "<row><c></row>" }), { name })).rejects.toThrow(/not a readable xlsx/);
  await expect(grid("a,b", { name })).rejects.toThrow(/not an xlsx/);
  await expect(grid("a,b", { name: "old.xls" })).rejects.toThrow(/Save it as/);
});
