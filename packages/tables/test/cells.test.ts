import type { NumericColumn } from "@denotate/worlds";
import { describe, expect, it } from "vitest";
import type { ReadOptions } from "../src/index.js";
import { doubtOf, load, valuesOf } from "./helpers.js";

/** Reads cells, given between bars, as a column of a file. */
async function column(
  cells: string,
  { header = "x", separator = ",", ...options }: ReadOptions & { header?: string; separator?: string } = {},
) {
  const lines = cells.split("|").map((cell, row) => `r${row}${separator}"${cell}"`);
  const read = (await load([`row${separator}${header}`, ...lines].join("\n"), options)).columns[1];
  return { ...(read as NumericColumn), kind: read.kind, values: valuesOf(read), doubt: doubtOf(read) };
}

describe("numbers", () => {
  it.each([
    ["3|null|5", [3, null, 5]],
    ["1,234|12,345,678.5|7", [1234, 12345678.5, 7]],
    ["1.234,5|12,5|1.000", [1234.5, 12.5, 1000]],
    ["1\u00a0234,5|1 000", [1234.5, 1000]],
    ["1'234.50|12,34,567", [1234.5, 1234567]],
    ["(1,200.50)|5-|−3|+2|-0", [-1200.5, -5, -3, 2, 0]],
    ["1e3|2.5E-2|.5|5.|１２", [1000, 0.025, 0.5, 5, 12]],
    ["0.30000000000000004|1", [0.30000000000000004, 1]],
    ["1|NA|#N/A| - |#DIV/0!|unknown|?|None|n.a.", [1, null, null, null, null, null, null, null, null]],
    ["1.5k|2 million", [1500, 2e6]],
  ])("reads %s", async (cells, values) => {
    const read = await column(cells);
    expect([read.kind, read.values, read.doubt]).toEqual(["number", values, undefined]);
  });

  it.each([
    ["$1,200.50|-$3|($4)|$(5.00)|6| $ -   ", [1200.5, -3, -4, -5, 6, 0], "$"],
    ["12,50 €|EUR 3|(4 €)", [12.5, 3, -4], "€"],
    ["$1.2M|$3bn", [1.2e6, 3e9], "$"],
    ["75%|2.5 %|0|(3%)", [75, 2.5, 0, -3], "%"],
    ["5 kg|6kg|7 Kilograms", [5, 6, 7], "kg"],
    ["1.1 kg|300 g", [1100, 300], "g"],
    ["5m|6 m|1 mm", [5000, 6000, 1], "mm"],
    ["R$ 5|R$ 6", [5, 6], "R$"],
  ])("reads the unit of %s", async (cells, values, unit) => {
    const read = await column(cells);
    expect([read.values, read.unit, read.doubt]).toEqual([values, unit, undefined]);
  });

  it("knows the decimal places", async () => {
    expect((await column("1|2.25|3.5")).decimals).toBe(2);
    expect((await column("1|0.30000000000000004")).decimals).toBeUndefined();
  });

  it.each([
    ["$5|€6", /mixes \$ and €/],
    ["75%|0.5", /mixes % and bare numbers/],
    ["1|2|about 3|4", /"about 3" \(data row 3\).*--missing/],
    ["1.5|2,5|1.234", /--decimal/],
  ])("does not guess at %s", async (cells, message) => {
    expect((await column(cells)).doubt).toMatch(message);
  });

  it("names each stray spelling, and doubts only their rows", async () => {
    const read = await column("1|free|3|4|5|6|7|8|nine|10");
    expect(read.doubt).toMatch(/"free" \(data row 2\), "nine" \(data row 9\)/);
    expect(read.doubts?.[0].only).toEqual(Uint8Array.of(0, 1, 0, 0, 0, 0, 0, 0, 1, 0));
    expect([0, 1].map((row) => read.written?.(row))).toEqual([undefined, "free"]);
  });

  it("counts a few words that stand for no value as missing, and says so", async () => {
    const { columns, notes } = await load("Week,Crowd\n1,500\n2,Closed\n3,700\n4,650\n");
    expect(columns[1]).toMatchObject({ kind: "number", values: Float64Array.of(500, NaN, 700, 650) });
    expect(columns[1].doubts).toBeUndefined();
    expect(notes).toEqual(['In the column "Crowd", these count as no value: "Closed".']);
  });

  it.each([
    ["1.234|NA", ["1.234", undefined]],
    ["03/04/2021|-", ["03/04/2021", undefined]],
    ["$5|€6", ["$5", "€6"]],
  ])("keeps %s as written, to show in place of a guess", async (cells, written) => {
    const read = await column(cells, { separator: ";" });
    expect([0, 1].map((row) => read.written?.(row))).toEqual(written);
  });

  it.each(["100|ask|30|on request|9", "<0.5|12|<0.1|3", "3:45|25:05|4:10", "10.00 DR|9.00 CR"])(
    "does not order %s by the alphabet",
    async (cells) => {
      expect(await column(cells)).toMatchObject({ kind: "text", doubts: [{ only: "order" }] });
      expect((await column(cells, { text: ["x"] })).doubt).toBeUndefined();
    },
  );

  it("asks for the decimal mark only when nothing shows it", async () => {
    expect((await column("1.234|2.500", { separator: ";" })).doubt).toMatch(/"1.234".*--decimal/);
    expect((await column("1.234|2.500", { separator: ";", decimal: "," })).values).toEqual([1234, 2500]);
    expect((await column("1,234|7", { separator: ";", decimal: "," })).values).toEqual([1.234, 7]);
    expect(await column("1.234|2.500")).toEqual(expect.objectContaining({ values: [1.234, 2.5] }));
    const { columns } = await load("a;b\n1.234;0,5\n2.500;1");
    expect(columns[0]).not.toHaveProperty("doubts");
    expect(valuesOf(columns[0])).toEqual([1234, 2500]);
  });

  it("takes the user's word for what is missing and what is text", async () => {
    const read = await column("1|withheld|-999|4", { missing: ["withheld", "-999"] });
    expect([read.values, read.doubt]).toEqual([[1, null, null, 4], undefined]);
    expect((await column("1.50|$2", { text: ["X"] })).values).toEqual(["1.50", "$2"]);
  });
});

describe("dates and times", () => {
  it.each([
    ["21-JUN-07|1-Jan-98", ["2007-06-21", "1998-01-01"]],
    ["March 3, 2021|Wed, 3rd Mar 2021|Sept. 4 2021|2021/3/5", ["2021-03-03", "2021-03-03", "2021-09-04", "2021-03-05"]],
    ["1/5/2019|1/13/2019", ["2019-01-05", "2019-01-13"]],
    ["01.05.2019|13.01.2019", ["2019-05-01", "2019-01-13"]],
    ["1/13/2019 0:00|1/14/2019 12:00:00 AM|1/14/2019 1:05 pm", ["2019-01-13", "2019-01-14", "2019-01-14T13:05"]],
    ["2021-03-01T10:00:00.25Z|2021-03-01 10:00:07", ["2021-03-01T10:00:00.250", "2021-03-01T10:00:07"]],
    ["2021-01-01T00:30+01:00|2021-07-01T00:30+02:00", ["2021-01-01T00:30", "2021-07-01T00:30"]],
    ["2021-01-01T12:00-05:00|2021-01-01T12:00Z", ["2021-01-01T17:00", "2021-01-01T12:00"]],
    ["2020-02-29|0000-00-00|0050-01-01", ["2020-02-29", null, "0050-01-01"]],
    ["2021-03|April 2021", ["2021-03-01", "2021-04-01"]],
    ["9:05|1:08 PM|12 am|23:59:30", ["09:05", "13:08", "00:00", "23:59:30"]],
  ])("reads %s", async (cells, values) => {
    const read = await column(cells);
    expect(read.kind).toMatch(/date|time/);
    expect([read.values, read.doubt]).toEqual([values, undefined]);
  });

  it("asks for the order only when nothing shows it", async () => {
    expect((await column("1/2/2020|3/4/2020")).doubt).toMatch(/dateOrder \(--date-order\)/);
    expect((await column("1/1/2020|2/2/2020")).doubt).toBeUndefined();
    expect((await column("1/2/2020", { dateOrder: "dmy" })).values).toEqual(["2020-02-01"]);
    expect((await column("13/2/2020|2/13/2020|1/2/2020")).doubt).toMatch(/1\/2\/2020/);
    expect(valuesOf((await load("a,b\n1/2/2020,25/2/2020")).columns[0])).toEqual(["2020-02-01"]);
  });

  it("knows whole months, also as a spreadsheet saves them", async () => {
    expect((await column("2021-03|2021-04")).monthly).toBe(true);
    expect((await column("Jan-21|Feb-21|Mar-22")).values).toEqual(["2021-01-01", "2021-02-01", "2022-03-01"]);
    expect((await column("Mar-01|Mar-02|Mar-03")).kind).toBe("text");
  });

  it("puts no birth in the future", async () => {
    expect((await column("14/03/49|15/03/01", { header: "DOB" })).values).toEqual(["1949-03-14", "2001-03-15"]);
    expect((await column("14/03/49", { header: "Expires" })).values).toEqual(["2049-03-14"]);
  });

  it("does not roll an impossible day into the next month", async () => {
    expect((await column("2021-02-01|2021-02-30|2021-02-03")).doubt).toMatch(/2021-02-30/);
  });

  it("reads numbers as dates only under a header that says so", async () => {
    expect((await column("44269|20210315", { header: "OrderDate" })).values).toEqual(["2021-03-14", "2021-03-15"]);
    expect((await column("44269|44270", { header: "Sales to date" })).kind).toBe("number");
  });
});

describe("text", () => {
  it.each([
    ["01234|90210", "zip"],
    ["12345678901234567890|1", "x"],
    ["+15551234567|+15557654321", "x"],
    ["555 123 456|555 654 321", "Phone number"],
    ["1.1|1.10", "version"],
    ["1.2.10|1.3.11", "x"],
    ["11|12B|14|15", "room"],
    ["Yes|No", "x"],
    ["true|false", "x"],
    ["None|Minor|Unknown|Null|Nan", "x"],
    ["NA|ZA|DE", "country_code"],
    ["NA|EMEA", "x"],
    ["2010-11|2011-12", "season"],
    ["3:45|25:30|4:10", "lap"],
    ["1.50|2|a|b|-3.0", "x"],
    ["AA|Aa|aa|x7Qb|x7qB", "x"],
  ])("keeps %s as spelled", async (cells, header) => {
    expect(await column(cells, { header })).toMatchObject({ kind: "text", values: cells.split("|") });
  });

  it("reads NA as missing among other words", async () => {
    expect((await column("M|F|NA|n/a|-")).values).toEqual(["M", "F", null, null, null]);
  });

  it("joins spellings of one category", async () => {
    const slips = await column("New York|New  York|New York.|Ｎｅｗ York|New York");
    expect(new Set(slips.values)).toEqual(new Set(["New York"]));
    const { values } = await column("pune| Pune|Pune\u00a0|Zoe\u0308|Zoë");
    expect(values).toEqual(["Pune", "Pune", "Pune", "Zoë", "Zoë"]);
  });

  it("joins cases in names with digits and marks, and among many values that repeat", async () => {
    const { values } = await column("Room 101|room 101|St. McKay (UK)|ST. MCKAY (UK)|Aa 12|AA 12");
    expect(new Set(values)).toEqual(new Set(["Room 101", "St. McKay (UK)", "Aa 12", "AA 12"]));
    const shops = Array.from({ length: 1500 }, (_, i) => `Shop ${i}`);
    expect(new Set((await column([...shops, ...shops, "SHOP 7", "Shop 7"].join("|"))).values).size).toBe(1500);
  });
});
