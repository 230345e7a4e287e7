import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { LIMITS } from "../src/index.js";
import { doubtOf, grid, load, valuesOf } from "./helpers.js";

const HEADER = "city,profit,units\n";
const BODY = "Pune,10,3\nGoa,20,5\nAgra,20,1\n";
const CLEAN = HEADER + BODY;
const GRID = [
  ["city", "profit", "units"],
  ["Pune", 10, 3],
  ["Goa", 20, 5],
  ["Agra", 20, 1],
];

describe("a file as people save it", () => {
  it.each(
    Object.entries({
      semicolons: CLEAN.replaceAll(",", ";"),
      "a sep= line": `sep=^\r\n${CLEAN.replaceAll(",", "^")}`,
      "a BOM and CRLF": `\ufeff${CLEAN.replaceAll("\n", "\r\n")}`,
      "old Mac line ends": CLEAN.replaceAll("\n", "\r"),
      "a title": `Sales report\n${CLEAN}`,
      "a title with commas": `Sales, 2021\nNorth, and South\n\n${CLEAN.replaceAll(",", ";")}`,
      "padded titles": `Sales,,\nYear,2021,\n,,\n${CLEAN}`,
      "export details": `Exported:,2021-01-01\n# by: Ann, Bob, Cy\n${CLEAN}`,
      "details with no gap": `Report,Sales\nMade on,2021-01-01\n${CLEAN}`,
      "a comment": CLEAN.replace("Goa", "# checked\nGoa"),
      "empty rows and columns": `\n\n${CLEAN.replace(/^(.+)$/gm, ",$1,\n,,,,\n  ")}`,
      "padded quotes": CLEAN.replace(/\w+/g, ' "$&" '),
      "a repeated header": `${HEADER}Pune,10,3\n${HEADER}Goa,20,5\nAgra,20,1`,
      "a total": `${CLEAN}Total,50,9`,
      "a total and notes": `${CLEAN}\nGrand total,50,\n\nSource: our books\nUnaudited`,
      "a total first": `${HEADER}All,50,9\n${BODY}`,
      "a total with no label": `${CLEAN},50,9`,
      "a total and a mean": `${CLEAN}Total,50,9\nAverage,16.67,3`,
      subtotals: `${HEADER}Pune,10,3\nGoa,20,5\nWest Total,30,8\nAgra,20,1\nNorth Total,20,1\nGrand Total,50,9`,
      "a row count": `${CLEAN}(3 rows)`,
      "a Markdown table": "| city | profit | units |\n|---|---:|---|\n|Pune|10|3|\n|Goa|20|5|\n|Agra|20|1|",
    }),
  )("with %s", async (_, text) => {
    expect(await grid(text)).toEqual(GRID);
    expect(await grid(new TextEncoder().encode(text))).toEqual(GRID);
  });

  it("says what it left out", async () => {
    expect((await load(`Sales\n${CLEAN}Total,50,9`)).notes).toEqual([
      "Left out line 1 of t.csv: above the header.",
      "Left out line 6 of t.csv: totals of other rows.",
    ]);
  });

  it("types a column without its total's label", async () => {
    expect(await grid("year,n\n2019,1\n2020,2\nTotal,3")).toEqual([
      ["year", "n"],
      [2019, 1],
      [2020, 2],
    ]);
  });

  it("keeps rows that only look like totals or notes", async () => {
    expect((await load("firm,land,sales\nBP,UK,5\nShell,UK,6\nTotal,France,7")).rowCount).toBe(3);
    expect((await load("film,stars\nUp,2\nTotal Recall,4\nHeat,2")).rowCount).toBe(3);
    expect((await load("film,stars\nUp,2\nAll,4\nHeat,3")).rowCount).toBe(3);
    expect((await load("grade,score\nGood,3\nAverage,2\nPoor,1\nAverage,2")).rowCount).toBe(4);
    expect((await load("grade,score\nGood,3\nPoor,1\nAverage,2")).rowCount).toBe(3);
    expect((await load("fuel,n\nBP,1\nTotal,1\nBP,2\nTotal,5\nBP,3\nTotal,9\nBP,4")).rowCount).toBe(7);
    expect((await load(`${CLEAN}New Delhi`)).rowCount).toBe(4);
    expect((await load("n,parts\n1,1\n2,2\n,3")).rowCount).toBe(3);
  });

  it("asks about labels that are not filled down", async () => {
    const text = "region,city\nNorth,Agra\n,Delhi\nSouth,Goa\n,Kochi";
    expect(doubtOf((await load(text)).columns[0])).toMatch(/merged cells: see data row 2/);
    expect(doubtOf((await load(text, { text: ["region"] })).columns[0])).toBeUndefined();
    expect(doubtOf((await load(`${text}\nNorth,Pune`)).columns[0])).toBeUndefined();
  });

  it("asks about a last Total that does not add up", async () => {
    const text = `${CLEAN}Total,70,11`;
    expect(doubtOf((await load(text)).columns[1])).toMatch(/line 5.*--totals/);
    expect(await grid(text, { totals: "drop" })).toEqual(GRID);
    expect((await load(text, { totals: "keep" })).columns[1]).not.toHaveProperty("doubts");
  });
});

describe("headers", () => {
  it.each([
    ["a,b", [["a", "b"]]],
    [
      "a,a,,a 2,__proto__\n1,2,3,4,5",
      [
        ["a", "a 3", "column 3", "a 2", "__proto__"],
        [1, 2, 3, 4, 5],
      ],
    ],
    [
      ",v\nx,y\nz,w",
      [
        ["column 1", "v"],
        ["x", "y"],
        ["z", "w"],
      ],
    ],
    [
      "#,name\n1,Ann",
      [
        ["#", "name"],
        [1, "Ann"],
      ],
    ],
    [
      "land,2019,2020\nPeru,1,2",
      [
        ["land", "2019", "2020"],
        ["Peru", 1, 2],
      ],
    ],
    [
      "land,2020\nPeru,1",
      [
        ["land", "2020"],
        ["Peru", 1],
      ],
    ],
    [
      "Ann,31\nBob,45",
      [
        ["column 1", "column 2"],
        ["Ann", 31],
        ["Bob", 45],
      ],
    ],
    [
      ",2023,,2024,\nshop,Q1,Q2,Q1,Q2\nA,1,2,3,4",
      [
        ["shop", "2023 Q1", "2023 Q2", "2024 Q1", "2024 Q2"],
        ["A", 1, 2, 3, 4],
      ],
    ],
    ["note\na;b\nnote\nc", [["note"], ["a;b"], ["note"], ["c"]]],
    [
      "a,b,c\n1\n2,3,4",
      [
        ["a", "b", "c"],
        [1, null, null],
        [2, 3, 4],
      ],
    ],
    [
      "a,b\n\nx,y\n\nz,w",
      [
        ["a", "b"],
        ["x", "y"],
        ["z", "w"],
      ],
    ],
    [
      'a\tb\n"Big" Al\t5" nail',
      [
        ["a", "b"],
        ['"Big" Al', '5" nail'],
      ],
    ],
    [
      "Question:,Answer\nx,y",
      [
        ["Question:", "Answer"],
        ["x", "y"],
      ],
    ],
    [
      "a,b,,\nw,x,y,z",
      [
        ["a", "b", "column 3", "column 4"],
        ["w", "x", "y", "z"],
      ],
    ],
    [
      "shop,2021-01-01\nA,1",
      [
        ["shop", "2021-01-01"],
        ["A", 1],
      ],
    ],
  ])("reads %j", async (text, expected) => {
    expect(await grid(text)).toEqual(expected);
  });

  it.each([
    [",2023,2023,2024,2024\nshop,Q1,Q2,Q1,Q2", "shop|2023 Q1|2023 Q2|2024 Q1|2024 Q2"],
    ["Who,In,In,Out,Out\nshop,web,store,web,store", "shop|In web|In store|Out web|Out store"],
    ["Report\n\nshop,Sales,,Cost,\n,2023,2024,2023,2024", "shop|Sales 2023|Sales 2024|Cost 2023|Cost 2024"],
    ["Report\nshop,Sales,,rent,tax\n,web,store,,", "shop|web|store|rent|tax"],
    ["Report\nshop,2019,2020,2021,2022", "shop|2019|2020|2021|2022"],
  ])("reads the two rows of %j", async (head, headers) => {
    expect(await grid(`${head}\nA,1,5,3,4`)).toEqual([headers.split("|"), ["A", 1, 5, 3, 4]]);
  });

  it("does not take a first row of words for a header", async () => {
    expect((await load("name,x,y\nA,ask,ask\nB,1,2\nC,3,4")).rowCount).toBe(3);
    expect((await load("name,x,x\nA,n/a,n/a\nB,1,2\nC,3,4")).rowCount).toBe(3);
  });

  it("reads a row of units", async () => {
    const { columns, rowCount } = await load("name,mass,speed\n,kg,(m/s)\nA,1,2");
    expect([rowCount, columns[1], columns[2]]).toMatchObject([1, { unit: "kg" }, { unit: "m/s" }]);
  });
});

describe("bad input", () => {
  it.each([
    ['a,b\n"x\ny",1\n2,3,4', /line 4, has 3 cells, but the header has 2/],
    ["a,b\n1,2,3\n4,5,6", /line 2, has 3 cells/],
    ['a,b\n1,2\n"x,3\n4,5', /line 3, has a quote out of place/],
    ["a,b,c\n1,2,3\n\nd,e,f,g\n4,5,6,7", /line 4, has 4 cells/],
    [`${CLEAN}\nStock\nitem,cost,left\npen,2,3`, /line 7, starts a second table/],
    [" \n", /t\.csv is empty/],
    ["<!DOCTYPE html><p>", /HTML/],
    [`${",".repeat(LIMITS.columns)}a`, /limit of 2,000 columns/],
    [`a,b\n"${"x".repeat(LIMITS.rowLength + 100_000)}`, /line 2.*limit/],
  ])("is refused with its place (%#)", async (text, message) => {
    await expect(load(text)).rejects.toThrow(message);
  });

  it("names the encoding option, which then reads the file", async () => {
    const bytes = Uint8Array.from([0x61, 0x0a, 0x80, 0xe9]);
    await expect(load(bytes)).rejects.toThrow(/--encoding/);
    expect(await grid(bytes, { encoding: "windows-1252" })).toEqual([["a"], ["€é"]]);
  });

  it("refuses a wrong option", async () => {
    await expect(load(CLEAN, { dateOrder: "ymd" as "dmy" })).rejects.toThrow(/"dmy" or "mdy"/);
  });

  it("never fails with anything but a DenotateError", async () => {
    const piece = fc.constantFrom(
      ...',;\t"\n\r ([{}]):#1'.split(""),
      "a",
      "Total",
      "1.234",
      "1/2/2020",
      "kg",
      "\0",
      "sep=",
    );
    const outcome = fc.asyncProperty(fc.array(piece, { maxLength: 40, size: "max" }), async (pieces) => {
      const table = await load(pieces.join("")).catch((error) => {
        expect(error.name, error.stack).toBe("DenotateError");
        return undefined;
      });
      for (const column of table?.columns ?? []) expect(valuesOf(column)).toHaveLength(table?.rowCount ?? 0);
    });
    await fc.assert(outcome, { seed: 1, numRuns: 2000 });
  });
});

it("reads a long file whole, across chunks, and lets its last cell change a type", async () => {
  const rows = Array.from({ length: 30_000 }, (_, row) => [`é ${row}\n"x", y`, `${row}.50`]);
  const text = `a,b\r\n${rows.map(([a, b]) => `"${a.replaceAll('"', '""')}",${b}\r\n`).join("")}z,007`;
  expect(await grid(new TextEncoder().encode(text))).toEqual([["a", "b"], ...rows, ["z", "007"]]);
});

it("reads back a random table written in a random dialect", async () => {
  const word = fc.string({ unit: fc.constantFrom(..."bcé字,;|\t\n\" '"), maxLength: 6 }).map((text) => `q${text}z`);
  const cents = fc.integer({ min: -1e9, max: 1e9 });
  const day = fc
    .integer({ min: -5000, max: 25_000 })
    .map((days) => new Date(days * 86_400_000).toISOString().slice(0, 10));
  const rows = fc.array(fc.tuple(word, fc.option(cents), fc.option(day), fc.nat(99_999)), {
    minLength: 1,
    maxLength: 70,
  });
  const dialect = fc.record({
    separator: fc.constantFrom(",", ";", "\t", "|"),
    lineEnd: fc.constantFrom("\n", "\r\n", "\r"),
    locale: fc.constantFrom("en-US", "de-DE", "fr-FR", "de-CH", "en-IN"),
    dateOrder: fc.constantFrom("dmy" as const, "mdy" as const),
    missing: fc.constantFrom("", "NA", "null", "-"),
    title: fc.constantFrom("", "\ufeff", "Report\n\n", "# Source: us\n"),
    quoteAll: fc.boolean(),
  });
  const roundTrip = fc.asyncProperty(
    rows,
    dialect,
    async (table, { separator, lineEnd, locale, dateOrder, missing, title, quoteAll }) => {
      const money = new Intl.NumberFormat(locale, { minimumFractionDigits: 2 });
      const written = table.map(([name, amount, date, count]) => [
        name,
        amount === null ? missing : money.format(amount / 100),
        date?.replace(/(\d+)-(\d+)-(\d+)/, dateOrder === "dmy" ? "$3/$2/$1" : "$2/$3/$1") ?? missing,
        String(count),
      ]);
      const header = ["name", "amount", "when", "count"];
      const quote = (cell: string) =>
        quoteAll || cell.includes(separator) || /["\n]/.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell;
      const text = title + [header, ...written].map((row) => row.map(quote).join(separator)).join(lineEnd);
      const expected = table.map(([name, amount, date, count]) => [
        name,
        amount === null ? null : amount / 100,
        date,
        count,
      ]);
      expect(await grid(text, { dateOrder })).toEqual([header, ...expected]);
    },
  );
  await fc.assert(roundTrip, { seed: 2, numRuns: 400 });
});
