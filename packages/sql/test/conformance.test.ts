import { executorChecks, runChecks } from "@denotate/core/testing";
import { normalize, parseTerm } from "@denotate/logic";
import { memoryExecutor, type Table, tableSource } from "@denotate/worlds";
import { afterAll, describe, expect, test } from "vitest";
import { toSql } from "../src/index.js";
import { copyToDatabase, openDatabase } from "../src/node.js";
import { createDatabase, DIALECTS, isAbsent, removeTemporary, statementsFor } from "./databases.js";

afterAll(removeTemporary);

function table(name: string, columns: Record<string, (string | number | Date | null)[]>): Table {
  const column = ([header, cells]) => {
    if (cells.some((cell) => typeof cell === "string")) {
      const dictionary = [...new Set(cells)].filter((cell) => cell !== null);
      return { kind: "text", header, dictionary, codes: Int32Array.from(cells, (cell) => dictionary.indexOf(cell)) };
    }
    const kind = cells.some((cell) => cell instanceof Date) ? "date" : "number";
    return { kind, header, values: Float64Array.from(cells, (cell) => cell ?? Number.NaN), decimals: 2 };
  };
  return { name, rowCount: Object.values(columns)[0].length, columns: Object.entries(columns).map(column) };
}

const day = (iso: string) => new Date(iso);
const times = (header: string, cells: (string | null)[]) =>
  ({ kind: "time", header, values: Float64Array.from(cells, (cell) => Date.parse(`1970-01-01T${cell}Z`)) }) as const;
const TABLES = [
  table("customers", {
    customer_id: [1, 2, 3, 4],
    name: ["Ann", "Émile", "bo", "Zed"],
    city: ["Leeds", "York", null, "Leeds"],
  }),
  table("orders", {
    order_id: [10, 11, 12, 13, 14, 15],
    customer_id: [1, 1, 2, 3, 9, null],
    price: [0.1, 0.2, 0.3, 7, null, 7],
    units: [7, 2, 2, 0, 1, 3],
    placed: [day("2023-12-31"), day("2024-01-01"), day("2024-02-29"), null, day("2024-02-01"), day("2024-07-04")],
    score: ["3-1", "0-2", "won", "10-0", null, "3-1"],
    tags: ["red, blue", "blue", null, "red, green", "green", "blue"],
  }),
  {
    name: "shifts",
    rowCount: 4,
    columns: [
      times("began", ["09:00", "22:15", "00:00", null]),
      times("ended", ["17:30", "06:00", "00:01:30", "12:00"]),
    ],
  },
];
const memory = tableSource(TABLES);

const SUM = String.raw`\g.sum(membersOf(g), price)`;
const CASES = [
  { form: "count(orders)", rows: [[6]] },
  { form: String.raw`sum(\x.(orders(x) & price(x) < 0.25), price)`, rows: [[0.3]] },
  { form: "tuple(median(orders, units), mean(orders, units), max(orders, placed))", rows: [[2, 2.5, "2024-07-04"]] },
  { form: String.raw`sum(\x.(orders(x) & units(x) > 99), price)`, rows: [[null]] },
  { form: String.raw`map(\x.(orders(x) & order_id(x) < 11), \x.(units(x) / 2))`, rows: [[3.5]] },
  { form: String.raw`count(\x.(orders(x) & missing(price(x) / units(x))))`, rows: [[2]] },
  { form: "map(argmax(orders, price), order_id)", rows: [[13], [15]] },
  { form: "map(sort(customers, name), name)", rows: [["Ann"], ["Zed"], ["bo"], ["Émile"]], ordered: true },
  { form: String.raw`map(\x.(customers(x) & textContains(name(x), "éM")), name)`, rows: [["Émile"]] },
  { form: String.raw`count(\x.(customers(x) & textContains(name(x), "%")))`, rows: [[0]] },
  { form: String.raw`count(\x.(customers(x) & name(x) = "ann' or '1' = '1"))`, rows: [[0]] },
  { form: String.raw`map(\x.(customers(x) & city(x) != "Leeds"), name)`, rows: [["Émile"], ["bo"]] },
  { form: String.raw`count(\x.(orders(x) & city(customer(x)) = "Leeds"))`, rows: [[2]] },
  { form: String.raw`count(\x.(orders(x) & missing(customer(x))))`, rows: [[2]] },
  {
    form: String.raw`map(argmin(group(orders, customer), ${SUM}), \g.name(keyOf(g)))`,
    rows: [["Ann"], ["Émile"]],
  },
  {
    form: String.raw`map(customers, \c.tuple(name(c), count(\x.(orders(x) & customer(x) = c))))`,
    rows: [
      ["Ann", 2],
      ["Émile", 1],
      ["bo", 1],
      ["Zed", 0],
    ],
  },
  { form: String.raw`map(\c.(customers(c) & -exists x.(orders(x) & customer(x) = c)), name)`, rows: [["Zed"]] },
  {
    form: String.raw`map(flatMap(group(customers, city), \g.argmax(membersOf(g), customer_id)), name)`,
    rows: [["Zed"], ["Émile"], ["bo"]],
  },
  {
    form: String.raw`map(group(orders, \x.calendarQuarter(placed(x))), \g.tuple(keyOf(g), count(membersOf(g))))`,
    rows: [
      ["2023-Q4", 1],
      ["2024-Q1", 3],
      [null, 1],
      ["2024-Q3", 1],
    ],
  },
  { form: String.raw`\v.exists x.(customers(x) & city(x) = v)`, rows: [["Leeds"], ["York"]] },
  { form: String.raw`sum(orders, \x.numberIn(score(x), 2))`, rows: [[4]] },
  { form: String.raw`count(filter(flatMap(orders, \x.itemsOf(tags(x))), \t.(t = "blue")))`, rows: [[3]] },
  { form: String.raw`map(shifts, \x.minutesBetween(began(x), ended(x)))`, rows: [[510], [-975], [1.5], [null]] },
  { form: String.raw`count(\x.(shifts(x) & minutesBetween(began(x), max(shifts, ended)) = 510))`, rows: [[1]] },
  { form: "map(take(sortDown(orders, price), 2), price)", rows: [[7], [7]] },
  { form: "map(take(sortDown(orders, price), 1), price)", rows: [[7]] },
  { form: String.raw`name(the(\x.(customers(x) & city(x) = "York")))`, rows: [["Émile"]] },
  { form: String.raw`name(the(\x.(customers(x) & city(x) = "Leeds")))`, fails: "undefined" },
] as const;
const formOf = (text: string) => normalize(parseTerm(text, { signature: memory.world.signature }));

async function opened(dialect) {
  const [address, options] = await createDatabase(dialect, ...TABLES.flatMap((one) => statementsFor(one, dialect)));
  return openDatabase(address, options);
}

test("the in-memory executor passes the same suite", async () => {
  expect(await runChecks(executorChecks({ ...memory, cases: CASES, snapshot: () => "" }))).toEqual([]);
});

describe.each(DIALECTS)("%s", (dialect) => {
  test.skipIf(isAbsent(dialect))("passes the suite, with memory's titles and notes", { timeout: 900_000 }, async () => {
    const source = await opened(dialect);
    const forms = CASES.map(({ form }) => formOf(form));
    const told = (executor, outcomes) =>
      outcomes.map((one) => (one.ok ? [executor.view(one.denotation).columns, one.notes] : one.reason));
    expect(told(source.executor, await source.executor.execute(forms, source.situation))).toEqual(
      told(memoryExecutor, await memoryExecutor.execute(forms, memory.situation)),
    );
    // Each check runs every case again, which takes a cluster minutes.
    const checks = executorChecks({ ...source, cases: CASES, snapshot: () => "" });
    const chosen = checks.filter(({ name }) => dialect !== "trino" || /given cases|signal|supporting/.test(name));
    expect(await runChecks(chosen)).toEqual([]);
    await source.close();
  });
});

test.each(["sqlite", "duckdb"] as const)(
  "a copy in %s numbers rows and finds supporting ones as memory does",
  async (dialect) => {
    const source = await copyToDatabase(memory, dialect);
    const forms = [
      String.raw`map(argmax(orders, \x.rowNumber(x)), \x.tuple(rowNumber(x), rowNumber(customer(x))))`,
      String.raw`map(filter(group(orders, units), \g.(count(membersOf(g)) > 1)), \g.tuple(keyOf(g), map(membersOf(g), score)))`,
      String.raw`max(\x.(orders(x) & units(x) < 3), price)`,
    ].map(formOf);
    const seen = async ({ executor, situation }) =>
      Promise.all(
        (await executor.execute(forms, situation)).map(async (one) => [
          executor.view(one.denotation).rows,
          await one.support(5),
        ]),
      );
    expect(await seen(source)).toEqual(await seen(memory));
    await source.close();
  },
);

describe("toSql", () => {
  const sql = (form: string, dialect?) => toSql(formOf(form), memory.situation, dialect).replace(/\s+/g, " ");

  test("writes a join, a filter and a grouping as one select", () => {
    const groups = String.raw`group(\x.(orders(x) & units(x) > 1), \x.city(customer(x)))`;
    expect(sql(String.raw`map(filter(${groups}, \g.(count(membersOf(g)) > 1)), \g.keyOf(g))`)).toBe(
      'select "customers"."city" from "orders" left join "customers" on "orders"."customer_id" = "customers"."customer_id" ' +
        'where "orders"."units" > 1 group by "customers"."city" having count(*) > 1 order by "customers"."city" nulls last',
    );
  });

  test("counts each row's related rows by a join, and not by a subquery for each", () => {
    expect(sql(String.raw`map(customers, \c.count(\x.(orders(x) & customer(x) = c)))`)).toMatch(
      /left join \(select .* group by "customer_id"\)/,
    );
  });

  test("quotes texts, and refuses what it cannot say", () => {
    expect(sql(String.raw`count(\x.(customers(x) & name(x) = "O'Neil"))`, "postgres")).toContain("= 'O''Neil'");
    expect(() => sql(String.raw`\n.(n > 5)`)).toThrow(/range only over/);
    expect(() => sql("count(orders)", "oracle")).toThrow(/no SQL dialect/);
  });
});
