import { type Column, printQuery, type Table, tableSource } from "@denotate/worlds";
import { describe, expect, it } from "vitest";
import { sqlToQuery, squallToQuery, squallVariants } from "../src/index.js";

function table(name: string, columns: Record<string, (string | number | Date)[]>, keys: string[] = []): Table {
  const column = ([header, cells]: [string, (string | number | Date)[]]): Column => {
    if (typeof cells[0] !== "string") {
      return { header, kind: cells[0] instanceof Date ? "date" : "number", values: Float64Array.from(cells, Number) };
    }
    const dictionary = [...new Set(cells as string[])];
    return { header, kind: "text", dictionary, codes: Int32Array.from(cells, (c) => dictionary.indexOf(c as string)) };
  };
  const foreignKeys = keys
    .map((key) => key.split(" "))
    .map(([column, table]) => ({ column, table, targetColumn: "id" }));
  return { name, rowCount: 3, columns: Object.entries(columns).map(column), foreignKeys };
}

const days = ["2022-07-01", "2022-08-05", "2023-01-09"].map((day) => new Date(day));
const { world } = tableSource([
  table("sales", { City: ["Goa", "Agra", "Goa"], Profit: [5, 8, 2], Day: days, Score: ["3-1", "0-2", "W 4-4"] }),
]);

describe("one table", () => {
  it.each([
    ["SELECT city FROM t ORDER BY profit DESC LIMIT 1", "(select [City] (most [Profit]))"],
    ["SELECT city FROM t ORDER BY profit LIMIT 1 OFFSET 2", "(select [City] (up [Profit]) (nth 3))"],
    ["SELECT city FROM t WHERE profit NOT NULL ORDER BY profit LIMIT 2", "(select [City] (up [Profit]) (take 2))"],
    [
      "SELECT day FROM t WHERE city = 'Goa' AND profit = (SELECT min(profit) FROM t WHERE city = 'Goa')",
      '(select [Day] (where (is [City] "Goa")) (least [Profit]))',
    ],
    [
      "SELECT day FROM t WHERE city = 'Goa' AND profit = (SELECT min(profit) FROM t)",
      '(select [Day] (where (is [City] "Goa")) (where (is [Profit] (select (min [Profit])))))',
    ],
    [
      "WITH g AS (SELECT city AS k, count(*) AS v FROM t GROUP BY 1) SELECT k FROM g WHERE v = (SELECT max(v) FROM g)",
      "(select [City] (group [City]) (most (count *)))",
    ],
    [
      "SELECT * FROM t WHERE city = \"Goa\" OR city = 'Agra' OR profit > '5' AND city LIKE 'A%'",
      '(select * (where (or (is [City] (either "Goa" "Agra")) (and (gt [Profit] 5) (startsWith [City] "A")))))',
    ],
    ["SELECT count(*) > 0 FROM t WHERE profit > 3", "(select (some (gt [Profit] 3)))"],
    ["SELECT city = 'Goa' FROM t WHERE profit = 5", '(select (some (is [City] "Goa")) (where (is [Profit] 5)))'],
    ["SELECT sum(profit) > 3 FROM t", "(gt (select (sum [Profit])) 3)"],
    ["SELECT city, max(profit) FROM t", "(select [City] [Profit] (most [Profit]))"],
    ["SELECT 100.0 * sum(city = 'Goa') / count(*) FROM t", '(select (percent (is [City] "Goa")))'],
    ["SELECT city FROM t WHERE strftime('%Y', day) = '2022'", "(select [City] (where (is [Day] 2022)))"],
    [
      "SELECT city FROM t WHERE day >= '2022-07-01' AND day < '2022-10-01'",
      "(select [City] (where (is [Day] #2022-Q3#)))",
    ],
    ["SELECT count(*) FROM (SELECT city FROM t GROUP BY city)", "(count (select [City] (group [City])))"],
  ])("converts %s", (sql, expected) => {
    expect(printQuery(sqlToQuery(sql, world), world)).toBe(expected);
  });

  it("puts a bound as the question does", () => {
    const query = sqlToQuery("SELECT city FROM t WHERE day >= '2023-01-01'", world, { question: "sales after 2022" });
    expect(printQuery(query, world)).toBe("(select [City] (where (gt [Day] 2022)))");
  });

  it.each([
    ["SELECT FROM", /Cannot read the SQL/],
    ["DELETE FROM t", /not a SELECT/],
    ["SELECT town FROM t", /the name town/],
    ["SELECT rank() OVER () FROM t", /a window/],
    ["SELECT a.city FROM t a JOIN t b ON a.day = b.day", /joined to itself/],
  ])("refuses %s", (sql, message) => {
    expect(() => sqlToQuery(sql, world)).toThrow(message);
  });
});

describe("joins", () => {
  const { world: travel } = tableSource([
    table("port", { id: [1, 2, 3], town: ["Oban", "Barra", "Mull"] }),
    table("ship", { id: [1, 2, 3], name: ["Ada", "Bea", "Cy"] }),
    table("trip", { vessel: [1, 1, 2], origin: [1, 1, 2], goal: [2, 3, 3] }, [
      "vessel ship",
      "origin port",
      "goal port",
    ]),
  ]);
  const join = "FROM ship s JOIN trip t ON s.id = t.vessel";
  it.each([
    [`SELECT name ${join}`, "(select [ship.name] (with {trip}))"],
    [`SELECT s.id ${join}`, "(select [trip.vessel])"],
    [`SELECT name, count(*) ${join} GROUP BY vessel`, "(select [ship.name] (count {trip}) (group [ship.id]))"],
    [`SELECT name, town ${join} JOIN port p ON p.id = goal`, "(select [ship.name] [port.town] (via [trip.goal]))"],
  ])("converts %s", (sql, expected) => {
    expect(printQuery(sqlToQuery(sql, travel), travel)).toBe(expected);
  });
});

describe("Squall", () => {
  it.each([
    ["select c1 from w where id = 1", "(select [City] (least (position)))"],
    [
      "select c1 from w where id = ( select id from w where c1 = 'agra' ) + 1",
      '(select [City] (where (next (is [City] "agra"))))',
    ],
    [
      "select c1 from w where id < ( select id from w where c1 = 'agra' ) order by id desc limit 1",
      '(select [City] (where (previous (is [City] "agra"))))',
    ],
    ["select c3_year from w order by c4_number1 desc limit 1", "(select (year [Day]) (most [Score]))"],
    [
      "select c4_number2 from w where c3_month = 7 and c3_year = 2022",
      "(select (secondNumber [Score]) (where (is [Day] #2022-07#)))",
    ],
  ])("converts %s", (sql, expected) => {
    expect(printQuery(squallToQuery(sql, world), world)).toBe(expected);
  });

  it("offers the shortest variant first, and Squall's own among the rest", () => {
    const variants = squallVariants(squallToQuery("select count ( c1 ) from w", world), world, "how many sales?");
    expect(variants.map((query) => printQuery(query, world))).toEqual([
      "(select (count *))",
      "(select (count [City]))",
    ]);
  });
});
