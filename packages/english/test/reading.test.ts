import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  contentWords,
  convert,
  corrections,
  NameIndex,
  plural,
  readDates,
  readNumbers,
  singular,
  stem,
  tokenize,
  unitNamed,
  wordsOfIdentifier,
} from "../src/index.js";

const words = (text) => tokenize(text).map(({ word }) => word);
const longest = (phrases) => phrases.toSorted((a, b) => b.to - b.from - (a.to - a.from))[0];

describe("tokens", () => {
  it.each([
    ["Who doesn't earn $1,200.50?", ["who", "does", "not", "earn", "$", "1,200.50", "?"]],
    ["O'Neil's café", ["oneil", "'s", "cafe"]],
    ["over -5 on 2019-02-10 at 13:08", ["over", "-5", "on", "2019-02-10", "at", "13:08"]],
    ["6kg >= 3000-3500", ["6", "kg", ">=", "3000", "3500"]],
  ])("%s", (text, expected) => expect(words(text)).toEqual(expected));

  it("counts a negation as content", () => {
    expect(contentWords("who is not in the club").map(({ word }) => word)).toEqual(["not", "club"]);
  });

  it("keeps tokens in order, and loses no letter or digit", () => {
    fc.assert(
      fc.property(fc.string({ unit: fc.constantFrom(..."ab sn't’1.,-/:%é\"") }), (text) => {
        const tokens = tokenize(text);
        expect(tokens.every(({ start, end }, i) => start < end && start >= (tokens[i - 1]?.end ?? 0))).toBe(true);
        const kept = tokens.map(({ start, end }) => text.slice(start, end)).join("");
        expect(kept.replace(/[^\p{L}\d]/gu, "")).toBe(text.replace(/[^\p{L}\d]/gu, ""));
      }),
      { seed: 1, numRuns: 2000 },
    );
  });
});

describe("words", () => {
  it.each([
    ["city", "cities"],
    ["box", "boxes"],
    ["person", "people"],
    ["status", "statuses"],
    ["movie", "movies"],
    ["species", "species"],
  ])("%s and %s", (one, many) => expect([singular(many), plural(one)]).toEqual([one, many]));
  it.each([
    ["hired", "hire"],
    ["coastal", "coast"],
    ["paid", "payment"],
    ["resolve", "resolution"],
  ])("%s shares a root with %s", (a, b) => expect(stem(a)).toBe(stem(b)));
  it("splits identifiers", () => {
    expect(["HireDate", "unit_price", "StuID", "XMLFile"].map(wordsOfIdentifier)).toEqual([
      ["hire", "date"],
      ["unit", "price"],
      ["stu", "id"],
      ["xml", "file"],
    ]);
  });
  it("corrects only likely slips", () => {
    const known = ["length", "average", "austria", "cat"];
    expect(["lenght", "avarage", "australia", "car", "overage"].map((word) => corrections(word, known))).toEqual([
      ["length"],
      ["average"],
      [],
      [],
      [],
    ]);
  });
});

describe("numbers", () => {
  it.each([
    ["10k", 10_000, undefined],
    ["two hundred and ten", 210, undefined],
    ["half a million", 500_000, undefined],
    ["$1.5 million", 1_500_000, "$"],
    ["75 %", 75, "%"],
    ["6 kilograms", 6, "kg"],
  ])("%s", (text, value, unit) => {
    const found = longest(readNumbers(tokenize(text)));
    expect([found.value, found.unit?.symbol]).toEqual([value, unit]);
  });
  it("converts within a dimension only", () => {
    expect(convert(1.1, unitNamed("kg"), unitNamed("g"))).toBe(1100);
    expect(convert(100, unitNamed("celsius"), unitNamed("°F"))).toBe(212);
    expect(convert(1, unitNamed("$"), unitNamed("€"))).toBeUndefined();
  });
});

describe("dates", () => {
  const read = (text) => readDates(text, tokenize(text), new Date(2024, 0, 17));
  it.each([
    ["Q2 2024", { year: 2024, quarter: 2 }],
    ["3rd of March, 2021", { year: 2021, month: 3, day: 3 }],
    ["Feb 10", { year: undefined, month: 2, day: 10 }],
    ["the 1990s", { since: "1990-01-01", until: "2000-01-01" }],
    ["last month", { since: "2023-12-01", until: "2024-01-01" }],
    ["past 7 days", { since: "2024-01-11", until: "2024-01-18" }],
    ["5:30 pm", { time: "17:30" }],
  ])("%s", (text, period) => expect(longest(read(text)).period).toMatchObject(period));
  it("gives both readings of 1/5/2019, and none of 30 February", () => {
    expect(read("1/5/2019").map(({ period }) => period.month)).toEqual([1, 5]);
    expect(read("2021-02-30")).toEqual([]);
  });
});

describe("NameIndex", () => {
  const index = new NameIndex([
    "Virginia",
    "West Virginia",
    "Debt: Government",
    "E-wallet",
    "Pistol, flare",
    "Flare gun",
  ]);
  it.each([
    ["virginia", [["Virginia", "whole"]]],
    ["government debt", [["Debt: Government", "whole"]]],
    ["ewallet", [["E-wallet", "whole"]]],
    [
      "flares",
      [
        ["Pistol, flare", "part"],
        ["Flare gun", "part"],
      ],
    ],
    ["Virgnia", [["Virginia", "typo"]]],
    ["the", []],
  ])("%s", (phrase, expected) => {
    expect(index.find(phrase).map(({ name, match }) => [index.names[name], match])).toEqual(expected);
  });

  it("finds every name by its own spelling", () => {
    const name = fc.stringMatching(/^[a-cA-C1é]{1,4}(?:[ :'-][a-c1]{1,3}){0,2}$/);
    fc.assert(
      fc.property(fc.uniqueArray(name, { minLength: 1 }), (names) => {
        const all = new NameIndex(names);
        for (const [i, text] of names.entries()) expect(all.find(text)).toContainEqual({ name: i, match: "whole" });
      }),
      { seed: 1 },
    );
  });
});
