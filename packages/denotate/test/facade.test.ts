import { fileURLToPath } from "node:url";
import { executorChecks, parserChecks, runChecks } from "@denotate/core/testing";
import { describe, expect, test } from "vitest";
import { createEngine, fromFiles, fromModel, fromRecords, lexiconParser, open, readTables } from "../src/index.js";

const example = (name) => fileURLToPath(new URL(`../../../examples/${name}`, import.meta.url));
const rowsOf = async (engine, question) => (await (await engine).ask(question)).rows;
const CITIES = [
  { city: "Pune", profit: 10 },
  { city: "Goa", profit: 20 },
];

describe("opening", () => {
  test("a table", async () => {
    const answer = await (await open(example("sales.csv"))).ask("total revenue in the South");
    expect(answer).toMatchObject({ status: "answered", rows: [[1111.9]] });
    expect(answer.reading).toBe('the total Revenue of the rows where Region is "South"');
    expect((await answer.support()).rows.every((row) => row.includes("South"))).toBe(true);
  });

  test("a world, with English or a lexicon's path", async () => {
    expect(await rowsOf(open(example("whale.json")), "Who likes Sam?")).toEqual([["sal"]]);
    const spanish = open(example("whale.json"), { lexicon: example("spanish.lex") });
    expect(await rowsOf(spanish, "Pat está triste")).toEqual([[true]]);
  });

  test("the parts compose by hand, with English as the default", async () => {
    const engine = createEngine({ ...(await readTables(example("sales.csv"))), parsers: [lexiconParser()] });
    expect(await rowsOf(engine, "How many rows are there?")).toEqual([[36]]);
  });

  test("records, alone or under names", async () => {
    expect(await rowsOf(fromRecords(CITIES), "total profit")).toEqual([[30]]);
    expect(await rowsOf(fromRecords({ shops: CITIES }), "How many shops are there?")).toEqual([[2]]);
  });

  test("synonyms, for tables and for worlds", async () => {
    expect(await rowsOf(fromRecords(CITIES, { synonyms: { loot: "profit" } }), "total loot")).toEqual([[30]]);
    const spec = { relations: { sad: ["pat"] } };
    expect(await rowsOf(fromModel(spec, { synonyms: { glum: "sad" } }), "Who is glum?")).toEqual([["pat"]]);
    expect(() => fromModel(spec, { synonyms: { glum: "mad" } })).toThrow(/no name in the world/);
  });

  test("dates that could be either way round need dateOrder", async () => {
    const file = { name: "t.csv", data: "day,cost\n01/02/2024,5\n03/04/2024,7\n" };
    const question = "total cost in February 2024";
    expect((await (await fromFiles(file)).ask(question)).reason).toMatch(/dateOrder/);
    expect(await rowsOf(fromFiles(file, { dateOrder: "dmy" }), question)).toEqual([[5]]);
  });
});

test.each([
  ["t.json", '[{"a": 1, "relation": "aunt"}]', "database"],
  ["t.json", '{"individuals": [{"name": "Ann", "age": 3}]}', "database"],
  ["t.json", '\ufeff{"individuals": ["pat"], "relations": {}}', "model"],
  ["t.json", '[{"subject": "a", "predicate": "likes", "object": "b"}]', "model"],
  ["t.tsv", "name\tteam\tcity\nAnn\tRed\tGoa\nBob\tRed\tPune\nname\tteam\tcity\n", "database"],
  ["t.tsv", "ann\tlikes\tbob\nbob\tlikes\tcy\n", "model"],
  ["t.CSV", "Subject,Predicate,Object\nann,likes,bob\n", "model"],
  ["t.csv", "Who likes whom\n\nobject;subject;predicate\nbob;ann;likes\n", "model"],
  ["t.csv", "subject,teacher,room\nMaths,Ann,4\n", "database"],
  ["t.txt", "# who is sad\nsad = {pat}\n", "model"],
  ["t.txt", "name;age\nAnn;3\n", "database"],
])("%s holding %j is a %s", async (name, data, kind) => {
  expect((await fromFiles({ name, data: new TextEncoder().encode(data) })).situation.kind).toBe(kind);
});

test("a guess at triples is noted, and can be overruled", async () => {
  const file = { name: "t.tsv", data: "ann\tlikes\tbob\nbob\tlikes\tcy\n" };
  expect((await fromFiles(file)).notes).toEqual([expect.stringMatching(/read as triples/)]);
  expect((await fromFiles(file, { as: "tables" })).situation.kind).toBe("database");
});

test.each([
  [() => open("no-such.csv"), "input", /no such file/],
  [() => open([]), "usage", /at least one file/],
  [() => open(undefined), "usage", /path/],
  [() => open([example("sales.csv"), example("whale.json")]), "usage", /with other files/],
  [() => open(example("sales.csv"), { dateorder: "dmy" }), "usage", /"dateOrder"/],
  [() => fromFiles({ name: "w.json", data: '{"individuals": ["pat"' }), "syntax", /w\.json/],
  [async () => fromRecords(null), "usage", /array of objects/],
])("bad input %# gets a clear error", async (attempt, code, message) => {
  await expect(attempt()).rejects.toMatchObject({ code, message: expect.stringMatching(message) });
});

describe("the default plugins conform", () => {
  const table = fromRecords({ shops: CITIES });
  const model = fromModel({ relations: { sad: ["pat", "sal"], likes: [["pat", "lou"]] } });

  test.each([
    [table, ["total profit", "sum(shops, profit)"], ["How many shops are there?", "count(shops)"]],
    [model, ["Pat is sad", "sad(pat)"], ["Pat likes Lou", "likes(pat,lou)"]],
  ])("the parser, on source %#", async ({ parsers: [parser], world }, ...pairs) => {
    const cases = pairs.map(([sentence, form]) => ({ sentence, form }));
    expect(await runChecks(parserChecks({ parser, world, cases }))).toEqual([]);
  });

  test("the executor", async () => {
    const cases = [
      { form: "sum(shops, profit)", rows: [[30]] },
      { form: "map(sortDown(shops, profit), city)", rows: [["Goa"], ["Pune"]], ordered: true },
      { form: "the(shops)", fails: "undefined" as const },
    ];
    expect(await runChecks(executorChecks({ ...table, cases }))).toEqual([]);
  });
});
