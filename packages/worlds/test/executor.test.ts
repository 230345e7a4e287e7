import { executorChecks } from "@denotate/core/testing";
import { normalize, parseTerm } from "@denotate/logic";
import { describe, expect, test } from "vitest";
import { type Column, createEvaluator, createModel, memoryExecutor, modelSource } from "../src/index.js";
import { createDatabase } from "../src/relational/database.js";

const text = (header: string, cells: (string | null)[]): Column => {
  const dictionary = [...new Set(cells)].filter((cell) => cell !== null);
  return { kind: "text", header, dictionary, codes: Int32Array.from(cells, (cell) => dictionary.indexOf(cell)) };
};
const numeric = (header: string, cells: number[], more = {}): Column => ({
  kind: "number",
  header,
  values: Float64Array.from(cells),
  ...more,
});
const tableOf = (...columns: Column[]) =>
  createDatabase([{ name: "sales", rowCount: (columns[0].codes ?? columns[0].values).length, columns }]);
const dates = (...cells: string[]) => cells.map((cell) => Date.parse(`${cell}Z`));

const sales = tableOf(
  text("City", ["Pune", "Goa", "Agra", "Goa", null]),
  numeric("Total", [0.1, 0.2, 0.7, 0.7, Number.NaN], { decimals: 2 }),
  numeric(
    "Day",
    dates("2021-01-05T00:00", "2021-02-01T09:30", "2022-02-01T09:30:05", "2022-03-01T00:00", "2022-03-02T00:00"),
    { kind: "date" },
  ),
);

const formOf = (source: string, situation = sales) => normalize(parseTerm(source, { signature: situation.signature }));
function run(source: string, situation = sales, limits = {}) {
  const outcome = createEvaluator(situation, limits).evaluate(formOf(source, situation));
  if (!outcome.ok) return outcome;
  const { columns, rows, key } = memoryExecutor.view(outcome.denotation);
  return { ...outcome, columns, rows, key };
}

describe("the contract", () => {
  const model = createModel({
    relations: {
      sad: ["pat"],
      likes: [
        ["pat", "lou"],
        ["lou", "lou"],
      ],
    },
  });
  const onModels = executorChecks({
    ...modelSource(model),
    cases: [
      { form: "all x.(sad(x) -> likes(x,lou))", rows: [[true]] },
      { form: "\\x.likes(x,lou)", rows: [["pat"], ["lou"]] },
      { form: "the(\\x.likes(x,pat))", fails: "undefined" },
    ],
  });
  const onTables = executorChecks({
    world: { signature: sales.signature, lookup: async () => [] },
    situation: sales,
    executor: memoryExecutor,
    cases: [
      { form: "count(sales)", rows: [[5]] },
      { form: "map(take(sort(sales, total), 2), city)", rows: [["Pune"], ["Goa"]], ordered: true },
      { form: "the(map(sales, city))", fails: "undefined" },
    ],
  });
  for (const check of onModels) test(`on a model, ${check.name}`, check.run);
  for (const check of onTables) test(`on a table, ${check.name}`, check.run);
});

describe("view", () => {
  test("expands rows, with ISO dates and nulls", () => {
    const { columns, rows } = run("sales");
    expect(columns).toEqual(["City", "Total", "Day"]);
    expect(rows.map((row) => row[2]).slice(0, 3)).toEqual(["2021-01-05", "2021-02-01T09:30", "2022-02-01T09:30:05"]);
    expect(rows[4]).toEqual([null, null, "2022-03-02"]);
    expect(run("max(sales, \\r.timeOf(day(r)))").rows).toEqual([["09:30:05"]]);
  });

  test("flattens nested tuples, and titles them from the form", () => {
    const { columns, rows } = run(
      "map(group(sales, \\r.tuple(city(r), yearOf(day(r)))), \\g.tuple(keyOf(g), sum(membersOf(g), total), count(membersOf(g))))",
    );
    expect(columns).toEqual(["City", "year of Day", "sum of Total", "count"]);
    expect(rows.at(-1)).toEqual([null, 2022, null, 1]);
  });

  test("keys ignore order unless the form sorts, and ignore noise", () => {
    expect(run("list(1, 2)").key).toBe(run("list(2, 1)").key);
    expect(run("sort(list(1, 2), \\x.x)").key).not.toBe(run("sortDown(list(1, 2), \\x.x)").key);
    expect(run("1 / 3 * 3").key).toBe(run("1").key);
    expect(run('"1"').key).not.toBe(run("1").key);
  });

  test("keys large answers by the same rules", () => {
    const values = Array.from({ length: 500 }, (_, i) => i / 8 + 0.5);
    const large = tableOf(
      numeric("up", values),
      numeric("down", values.toReversed()),
      numeric("other", values.with(7, -1)),
    );
    const key = (source: string) => run(source, large).key;
    expect(key("map(sales, up)")).toBe(key("map(sales, down)"));
    expect(key("map(sales, up)")).toBe(key("map(sales, \\r.(up(r) / 7 * 7))"));
    expect(key("map(sales, up)")).not.toBe(key("map(sales, other)"));
    expect(key("map(sort(sales, up), up)")).not.toBe(key("map(sort(sales, down), up)"));
    expect(key("map(sales, \\r.tuple(up(r), up(r)))")).not.toBe(key("map(sales, \\r.tuple(up(r), down(r)))"));
  });
});

describe("numbers", () => {
  test("money is exact", () => {
    expect(run("sum(take(sales, 2), total)").rows).toEqual([[0.3]]);
    expect(run("max(sales, total) - 0.6").rows).toEqual([[0.1]]);
    expect(run("sum(take(sales, 2), total) = 0.3").rows).toEqual([[true]]);
    expect(run("100 * (7 / 100)").rows).toEqual([[7]]);
    const cents = tableOf(numeric("total", Array(100_000).fill(19.99), { decimals: 2 }));
    expect(run("tuple(sum(sales, total), mean(sales, total))", cents).rows).toEqual([[1_999_000, 19.99]]);
  });

  test("a sum with unknown decimals is compensated", () => {
    expect(run("sum(sales, total)", tableOf(numeric("total", [1e16, 1, -1e16, 1]))).rows).toEqual([[2]]);
  });

  test("division by zero is missing", () => expect(run("1 / 0").rows).toEqual([[null]]));
});

describe("outcomes", () => {
  test.each([
    ["the(map(sales, city))", "3 different values of City fit"],
    ['exists(\\r.(sales(r) & total(r) > total(the(\\s.(sales(s) & city(s) = "Delhi")))))', "nothing fits"],
    ["the(map(\\r.(sales(r) & missing(city(r))), total))", "Total where it is missing"],
  ])("%s fails", (source, reason) => {
    expect(run(source)).toMatchObject({ ok: false, code: "undefined", reason: expect.stringContaining(reason) });
  });

  test.each([
    ["mean(sales, total)", ["The average skips 1 missing value of Total."]],
    ['count(\\r.(sales(r) & city(r) != "Goa"))', ["This includes 1 row where City is missing."]],
    ['count(\\r.(sales(r) & city(r) != "Goa" & yearOf(day(r)) = 2021))', []],
    ["all r.(sales(r) -> total(r) > 0)", ["The condition is taken to fail for 1 row where Total is missing."]],
    ["take(sortDown(sales, total), 1)", ["The cut falls in a tie: 1 more has the same value as the last one kept."]],
    ["take(sortDown(sales, total), 2)", []],
  ])("%s has its notes", (source, notes) => expect(run(source).notes).toEqual(notes));

  test("a shared subterm brings its notes to every form", async () => {
    const outcomes = await memoryExecutor.execute(
      [formOf("sum(sales, total)"), formOf("sum(sales, total) + 1")],
      sales,
    );
    expect(outcomes.map(({ notes }) => notes.length)).toEqual([1, 1]);
  });

  test("an aggregate of some groups counts only the values that those groups skip", () => {
    const table = tableOf(
      numeric("shop", [1, 1, 2, 2, 2]),
      numeric("units", [5, Number.NaN, 1, Number.NaN, Number.NaN]),
    );
    const first = run("map(take(sort(group(sales, shop), \\g.keyOf(g)), 1), \\g.sum(membersOf(g), units))", table);
    expect([first.rows, first.notes]).toEqual([[[5]], ["The sum skips 1 missing value of units."]]);
  });

  test("a doubtful column stops only the forms that depend on the doubt", () => {
    const doubtful = tableOf(
      numeric("day", dates("2021-01-05T00:00", "2022-02-01T00:00"), {
        kind: "date",
        doubts: [{ reason: "Set dateOrder.", only: "day" }],
        written: (row) => ["1/5/2021", "2/1/2022"][row],
      }),
    );
    for (const source of [
      "map(sales, day)",
      "max(sales, day)",
      "map(sales, \\r.monthOf(day(r)))",
      "\\r.(day(r) >= 2021-02-01)",
    ]) {
      expect(run(source, doubtful)).toMatchObject({ code: "ambiguous", reason: "Set dateOrder." });
    }
    expect(run("count(\\r.(yearOf(day(r)) = 2021 | missing(day(r))))", doubtful).rows).toEqual([[1]]);
    expect(run("count(\\r.(day(r) >= 2022-01-01))", doubtful).rows).toEqual([[1]]);
    expect(run("yearOf(max(sales, day))", doubtful).rows).toEqual([[2022]]);
    expect(run("sales", doubtful).rows).toEqual([["1/5/2021"], ["2/1/2022"]]);
  });

  test("doubtful rows stop only the forms that read them", () => {
    const doubts = [{ reason: "Stray.", only: Uint8Array.of(0, 1) }];
    const table = tableOf(numeric("units", [1, 2]), numeric("day", [0, Number.NaN], { kind: "date", doubts }));
    expect(run("count(\\r.(yearOf(day(r)) = 1970))", table)).toMatchObject({ code: "ambiguous", reason: "Stray." });
    expect(run("count(\\r.(yearOf(day(r)) = 1970 & units(r) = 1))", table).rows).toEqual([[1]]);
  });

  test("texts whose order is in doubt are grouped but never ordered", () => {
    const doubts = [{ reason: "No order.", only: "order" }] as const;
    const table = tableOf({
      kind: "text",
      header: "price",
      dictionary: ["100", "9"],
      codes: Int32Array.of(0, 1),
      doubts,
    });
    for (const source of ["max(sales, price)", "sort(map(sales, price), \\p.p)", '\\r.(price(r) > "5")']) {
      expect(run(source, table)).toMatchObject({ code: "ambiguous", reason: "No order." });
    }
    expect(run("count(group(sales, price))", table).rows).toEqual([[2]]);
  });

  test("whole months are shown as months, and have no days", () => {
    const table = tableOf(
      numeric("period", dates("2021-03-01T00:00", "2021-04-01T00:00"), { kind: "date", monthly: true }),
    );
    expect(run("max(sales, period)", table).rows).toEqual([["2021-04"]]);
    for (const source of ["map(sales, \\r.weekdayOf(period(r)))", "\\r.(period(r) = 2021-03-15)"]) {
      expect(run(source, table).reason).toMatch(/whole months/);
    }
  });

  test.each([
    ['sum(\\r.(sales(r) & city(r) = "Goa"), total)', [1, 3]],
    ["max(sales, total)", [2, 3]],
    ["map(argmax(group(sales, city), \\g.sum(membersOf(g), total)), \\g.keyOf(g))", [1, 3]],
    ["map(take(sort(sales, total), 1), city)", [0]],
    ["count(\\r.(sales(r) & total(r) > mean(sales, total)))", [2, 3]],
    ["all r.(sales(r) -> yearOf(day(r)) = 2022)", [0, 1]],
    ['exists r.(sales(r) & city(r) = "Delhi")', []],
  ])("%s is supported by its rows", async (source, indices) => {
    expect(await run(source).support()).toMatchObject({
      indices,
      total: indices.length,
      columns: ["City", "Total", "Day"],
    });
  });

  test.each(["exists x.(x > 5)", "city", "exists P.P(1)", "eq(sales)"])("%s cannot be run", (source) => {
    expect(run(source)).toMatchObject({ ok: false, code: "unsupported" });
  });
});

describe("cost", () => {
  const size = 60_000;
  const column = (header: string, value: (i: number) => number) =>
    numeric(
      header,
      Array.from({ length: size }, (_, i) => value(i)),
    );
  const large = tableOf(
    column("id", (i) => i),
    column("team", (i) => i % 3),
  );

  // Each of these would take billions of steps if every pair of rows were tried.
  test.each([
    ["count(\\r.(id(r) > mean(\\s.(team(s) = team(r)), id)))", size / 2],
    ["count(\\r.(count(\\s.(team(s) = team(r) & id(s) > id(r))) < 2))", 6],
    ["count(\\r.exists s.(id(s) = id(r) + 1))", size - 1],
    ["count(\\r.exists s.(team(s) != team(r)))", size],
    ["count(\\r.member(id(r) + 5, map(sales, id)))", size - 5],
    ["sum(group(sales, team), \\g.count(filter(membersOf(g), \\r.(id(r) = max(membersOf(g), id)))))", 3],
  ])("%s is not quadratic", (source, answer) =>
    expect(run(source, large, { timeoutMs: 4000 }).rows).toEqual([[answer]]),
  );

  const everyPair = "sum(sales, \\r.count(\\s.(id(s) + id(r) < 1500)))";

  test("a form that is quadratic runs in pieces", () => {
    const medium = tableOf(numeric("id", [...Array(1500).keys()]));
    expect(run(everyPair, medium).rows).toEqual([[(1500 * 1501) / 2]]);
  });

  test("and stops when time is up", () => {
    expect(run(everyPair, large, { timeoutMs: 30 })).toMatchObject({ code: "limit" });
  });

  test("an answer too large to hold is refused", () => {
    expect(run("\\r s.(sales(r) & sales(s))", large)).toMatchObject({ code: "limit" });
  });
});
