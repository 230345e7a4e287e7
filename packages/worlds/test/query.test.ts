import { describe as inEnglish } from "@denotate/english";
import { DenotateError, normalize, printTerm, sameTerm } from "@denotate/logic";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import {
  cellsNamed,
  createEvaluator,
  lowerQuery,
  memoryExecutor,
  operation,
  parseQuery,
  printQuery,
  QUERY_RULES,
  type Query,
  type QueryOperator,
  readingOf,
  type Slot,
  type TableWorld,
  tableSource,
} from "../src/index.js";
import { CLAUSES } from "../src/query/grammar.js";
import { games, shop, staff, table } from "./query-tables.js";

type Source = typeof staff;

const lowered = (text: string, { world }: Source) => lowerQuery(parseQuery(text, world), world);

/** Cells are joined by commas, and rows by semicolons. */
function answer(text: string, source: Source): string {
  const outcome = createEvaluator(source.situation).evaluate(lowered(text, source).form);
  if (!outcome.ok) return outcome.reason;
  const rounded = (cell: unknown) => (typeof cell === "number" ? Number(cell.toFixed(2)) : cell);
  return memoryExecutor
    .view(outcome.denotation)
    .rows.map((row) => row.map(rounded).join(","))
    .join("; ");
}

const results = tableSource([
  table("results", [
    ["Player", "Score", "Lap", "Address"],
    ["Al", "74-66=140", "3:45", "9 Oak Lane"],
    ["Bo", "70-72=142", "12:05", "10 Elm Street"],
    ["Cy", "71-70=141", "5:10", "2 Fir Road"],
    ["Di", "72-71=143", "4:59", "33 Ash Way"],
  ]),
]);

const CASES: [Source, string][] = [
  [
    staff,
    `(select [Name] [Age] (where (gt [Age] 30) (is [City] "pune"))) => Bob Ray,40
    (select [Name] (most [Age])) => Zoë Ray; Dan Fox
    (select [Name] (max [Salary])) => Eve Kim,500
    (select [Name] (most [Age]) (nth 2)) => Bob Ray
    (select [Name] (down [Salary]) (nth 2)) => Dan Fox
    (select (sum [Salary]) (most [Salary]) (take 2)) => 900
    (select [City] (distinct) (up [City]) (take 2)) => Goa; New Delhi
    (select (count [Age]) (countDistinct [City]) (count *)) => 4,3,5
    (select (mean [Salary]) [City] (group [City])) => 150,Pune; 300,New Delhi; 400,; 500,Goa
    (select [City] (where (lt [Salary] 500)) (most (mean [Salary]))) => New Delhi
    (select [City] [Remote] (count *) (where (is [City] "Pune"))) => Pune,Yes,1; Pune,No,1
    (select [City] (group [City]) (having (gt (count *) 1))) => Pune
    (select (mean (count *)) (group [Remote])) => 2.5
    (max (select (count *) (group [Remote]))) => 3
    (select [Name] (where (gt [Salary] (mean [Salary])) (is [City] "Pune"))) => Bob Ray
    (select [Name] (where (gt [Salary] (select [Salary] (where (is [Name] "Dan")))))) => Eve Kim
    (select [Name] (where (is [City] (select [City] (where (is [Name] "Ann Lee")))))) => Ann Lee; Bob Ray
    (select [Name] (where (isNot [City] (either "Pune" "Delhi")))) => Eve Kim
    (select [Name] (where (is [Hired] 2020))) => Ann Lee; Bob Ray
    (select [Name] (where (is [Hired] #xxxx-03#))) => Bob Ray; Zoë Ray
    (select [Name] (where (gt [Hired] #2021-03#))) => Dan Fox; Eve Kim
    (select [Name] (where (between [Hired] #2020-03# #2021-Q1#))) => Bob Ray; Zoë Ray
    (select [Name] (where (between [Hired] #xxxx-11# #xxxx-01#))) => Ann Lee; Dan Fox
    (select [Name] (where (is [Hired] "weekend"))) => Bob Ray; Eve Kim
    (select [Name] (where (is (month [Hired]) "June"))) => Eve Kim
    (select [Name] (where (between [Start] #22:00# #02:00#))) => Zoë Ray; Eve Kim
    (select (year [Hired]) (count *) (group (year [Hired]))) => 2020,2; 2021,2; 2022,1
    (select [Name] (where (is [Remote] true) (is [Union] "no"))) => Zoë Ray
    (select [Name] (where (gt [Lunch] 1:kg))) => Bob Ray
    (select [Name] (where (gt [Lunch] [Bag]))) => Bob Ray
    (select (add [Bag] [Lunch]) (take 1)) => 2.5
    (select (percent (is [Remote] true)) (sum [Remote])) => 40,2
    (select (percentOf [Salary] (sum [Salary])) (where (is [City] "Pune"))) => 33.33; 66.67
    (percentChange (select (min [Salary])) (select (max [Salary]))) => 400
    (subtract (select [Hired] (where (is [Name] "Bob"))) (select [Hired] (where (is [Name] "Ann")))) => 52
    (select (some (gt [Age] 45)) (where (is [City] "Pune"))) => false
    (select (every (lt [Age] 45)) (where (is [City] "Pune"))) => true
    (select (every (lt [Age] 45)) (where (is [City] "Paris"))) => false
    (is (select [City] (most (count *))) "Pune") => true
    (select [Remote] [Name] (most [Salary]) (per [Remote])) => Yes,Zoë Ray; No,Eve Kim
    (select [Name] (up [Salary]) (per [Remote]) (take 1)) => Ann Lee; Bob Ray
    (select [Remote] [City] (group [City]) (most (sum [Salary])) (per [Remote])) => Yes,New Delhi; No,Goa
    (select (item [Skills]) (most (count *))) => Go
    (select (item [Skills]) (max [Salary]) (group (item [Skills]))) => SQL,300; Go,300; Rust,400
    (select (countDistinct (item [Skills]))) => 3
    (select [Name] (where (is (item [Skills]) "sql"))) => Ann Lee; Zoë Ray
    (select [Name] (most (itemCount [Skills]))) => Zoë Ray
    (except (select [City]) (select [City] (where (is [Remote] true)))) => Goa`,
  ],
  [
    games,
    String.raw`(select (sum [Crowd [est\]])) => 17100
    (select [Opponent] (most [Date])) => at Rams
    (select (max [Date])) => January 6
    (select [Opponent] (where (gt [Date] #xxxx-11-02#))) => Bears; at Rams
    (select [Opponent] (where (gt [Date] (select [Date] (where (is [Opponent] "Bears")))))) => at Rams
    (select [Opponent] (least [Opened])) => Lions
    (select (count *) (where (is [Opened] 1950))) => 2
    (select (count *) (where (gt [Season] 1995))) => 2
    (select [Opponent] (where (is [Month] #xxxx-11#))) => Lions
    (select (count *) (where (is [Year] #1990-01-01..2000-01-01#))) => 3
    (select (count *) (where (is [Result] "W"))) => 2
    (select [Opponent] (most (gap (firstNumber [Result]) (secondNumber [Result])))) => at Rams
    (select [Opponent] (where (next (is [Opponent] "Lions")))) => Bears
    (select [Opponent] (where (previous (is [Opponent] "Lions")))) => at Bears
    (select (count *) (where (after (is [Opponent] "Lions")))) => 2
    (subtract (select [Year] (most (position))) (select [Year] (where (is [Result] "W")))) => 6`,
  ],
  [
    results,
    `(select [Player] (least [Score])) => Al
    (select [Player] (where (gt [Lap] 5))) => Bo; Cy
    (select [Player] (where (lt [Lap] 230:sec))) => Al
    (select [Player] (where (ge [Lap] "5:10"))) => Bo; Cy
    (select (max [Lap])) => 12:05
    (select [Player] (up [Address])) => Bo; Cy; Di; Al`,
  ],
  [
    shop,
    `(select [customers.name] (where (gt [orders.quantity] 2))) => Ann; Bob
    (select [products.title] (where (is [customers.city] "Goa"))) => Ink; Pen
    (select (count {orders}) (with {customers})) => 4
    (select (count {orders}) (where (isNot [customers.city] "Goa"))) => 2
    (select [customers.name] (count {orders}) (group [customers.id])) => Ann,2; Bob,1; Ann,1
    (select [customers.name] (group [orders.buyer]) (most (sum (multiply [orders.quantity] [products.price])))) => Bob
    (select [customers.name] (where (isNot [customers.id] (select [orders.buyer])))) => Cy
    (select [customers.name] (where (is [products.title] "Ink") (is [reviews.stars] 5))) => Ann
    (select [customers.name] (where (gt [orders.quantity] [reviews.stars]))) => Bob
    (select [orders.quantity] [reviews.stars] (where (is [customers.city] "Pune"))) => 3,5; 3,4; 1,5; 1,4
    (select (sum [orders.quantity]) (where (ge [reviews.stars] 4))) => 4
    (select [customers.name] (where (gt [gifts.worth] 15)) (via [gifts.taker])) => Cy
    (select [clerks.name] (where (is [clerks.name] "Pia")) (via [clerks.boss])) => Ned
    (intersect (select [customers.name] [customers.city] (with {orders})) (select [customers.name] [customers.city] (having (ge (count {reviews}) 2)))) => Ann,Pune`,
  ],
];

describe("lowerQuery", () => {
  for (const [source, lines] of CASES) {
    it.each(lines.split("\n").map((line) => line.trim().split(" => ")))("%s", (text, expected) => {
      expect(answer(text, source)).toBe(expected);
    });
  }

  it.each([
    ["(select (sum [City]))", "There is no number in City."],
    ["(select (add [Salary] [Bag]))", "Salary and Bag are in different units."],
    ['(select * (where (is [Age] "old")))', 'Age cannot be compared with "old".'],
    ["(select * (take 0))", '"take" needs a whole number above 0.'],
    ["(select (count *) (most (count *)))", "There is nothing to group the rows by."],
  ])("refuses %s", (text, reason) => {
    expect(() => lowered(text, staff)).toThrow(new DenotateError("type", reason));
  });

  it("says what is absent, and which of several keys it took", () => {
    expect(lowered('(select * (where (is [City] "Paris")))', staff).absent).toEqual(['"Paris"']);
    expect(lowered("(select [customers.name] (with {gifts}))", shop).notes[0]).toContain("gifts.giver was used");
    expect(() => lowered("(select [customers.name] [clerks.name])", shop)).toThrow("No key ties");
  });

  it("does not take one of many rows of a large table for the one meant", () => {
    const rows = Array.from({ length: 200 }, (_, i) => [i % 2 ? "Pune" : "Goa", i]);
    const large = tableSource([table("people", [["City", "Age"], ...rows])]);
    expect(answer('(gt (select [Age] (where (is [City] "Pune"))) 5)', large)).toContain("needs exactly one");
  });

  it("follows references by composition", () => {
    const { form } = lowered('(select (count {orders}) (where (is [customers.city] "Goa")))', shop);
    expect(printTerm(form)).toContain("city(");
    expect(printTerm(form)).not.toMatch(/exists|∃|missing/);
  });
});

describe("columns", () => {
  it("finds the cells that a text names", () => {
    const [name] = staff.world.tables[0].columns;
    const named = ["Ann Lee", "zoe ray", "Ray", "Sam"].map((text) => cellsNamed(name, text, staff.world));
    expect(named).toEqual([["Ann Lee"], ["Zoë Ray"], ["Bob Ray", "Zoë Ray"], []]);
  });

  it("reads text by what most cells hold", () => {
    expect(games.world.tables[0].columns.map(readingOf).join(" ")).toBe(
      "date text number number number date date number",
    );
  });
});

describe("parseQuery", () => {
  it.each([
    ["(select [Nmae])", 'Did you mean "Name"?\n(select [Nmae])\n        ^^^^^^'],
    ["(selct *)", "Did you mean select?"],
    ["(select * (where [Age]))", '"where" takes a test here.'],
    ["(select (sum))", '"sum" takes a value.'],
    ["(select * (take 1) (take 2))", 'only one "take"'],
    ["(select *", "never closed"],
    ['(select "a)', "never closed"],
    ["(select *) 5", "already ended"],
    ["(is [Hired] #2023-02-30#)", "not a period"],
    ["(where (missing [Age]))", "belongs inside a select"],
    ["", "empty"],
    ["(not ".repeat(100), "nest at most"],
  ])("refuses %s", (text, reason) => {
    expect(() => parseQuery(text, staff.world)).toThrow(reason);
  });

  it("reads back any header, text and unit", () => {
    const check = (header: string, text: string): void => {
      const data = { kind: "number", header, values: Float64Array.of(1) } as const;
      const { world } = tableSource([header, "other"].map((name) => ({ name, rowCount: 1, columns: [data] })));
      const [{ name, columns }] = world.tables;
      const said = operation("either", { kind: "text", value: text }, { kind: "number", value: -1.5e-9, unit: text });
      const test = operation("is", { kind: "column", name: columns[0].name }, said);
      const query = operation("select", { kind: "table", name }, operation("where", test));
      expect(parseQuery(printQuery(query, world), world)).toEqual(query);
    };
    const text = fc.string({ unit: fc.constantFrom(...'a1 .:#*\\"[]{}()\né'), minLength: 1 });
    fc.assert(fc.property(text, text, check), { seed: 1, numRuns: 200 });
  });
});

/** Any query that the grammar allows, sensible or not. */
function randomQuery(world: TableWorld, random: () => number): Query {
  const pick = <Value>(values: readonly Value[]): Value => values[Math.floor(random() * values.length)];
  const giving = (...gives: string[]) =>
    (Object.keys(QUERY_RULES) as QueryOperator[]).filter((op) => gives.includes(QUERY_RULES[op].gives));
  const said =
    '"Pune" "Ray" "W" "5" "Monday" "March" 2 1995 3:kg 20:% true false #2020# #xxxx-03# #xxxx-11-02# #2021-03-31# #2021-Q1# #09:00# #1990-01-01..2000-01-01#';
  const applied = (op: QueryOperator, depth: number): Query => {
    const clauses =
      op === "select" ? CLAUSES.filter((clause) => random() < (/where|group|most/.test(clause) ? 0.3 : 0.05)) : [];
    const args = QUERY_RULES[op].takes.map((slot, i) => fill(slot, depth + 1, i > 0));
    return operation(op, ...args, ...clauses.map((clause) => applied(clause, depth)));
  };
  const fill = (slot: Slot, depth: number, isRight: boolean): Query => {
    if (slot === "number") return { kind: "number", value: pick([1, 2, 3]) };
    if (slot === "query") return applied(depth < 2 && random() < 0.15 ? pick(giving("query")) : "select", depth);
    if (slot === "test") return applied(depth > 3 ? "is" : pick(giving("test")), depth);
    if (slot === "table" || (slot === "value" && random() < 0.06))
      return { kind: "table", name: pick(world.tables).name };
    if (slot === "value" && isRight && random() < 0.6) return parseQuery(pick(said.split(" ")), world);
    if (slot === "column" || depth > 3 || random() < 0.6)
      return { kind: "column", name: pick(pick(world.tables).columns).name };
    return random() < 0.2 ? fill("query", depth, false) : applied(pick(giving(pick(["value", "aggregate"]))), depth);
  };
  return fill(pick(["query", "query", "query", "test", "value"] as const), 0, false);
}

describe.each(Object.entries({ staff, games, results, shop }))("any query of %s", (_, { world, situation }) => {
  const queries = fc
    .infiniteStream(fc.noBias(fc.nat(9999)))
    .map((draws) => randomQuery(world, () => draws.next().value / 10_000));
  const settings = { seed: 1, numRuns: 400 };

  it("is read back from its text", () => {
    const check = (query: Query): void => {
      expect(parseQuery(printQuery(query, world), world)).toEqual(query);
    };
    fc.assert(fc.property(queries, check), { ...settings, numRuns: 200 });
  });

  it("is refused, or gives a normal form that runs and can be described", { timeout: 60_000 }, () => {
    const evaluator = createEvaluator(situation);
    let ran = 0;
    for (const query of fc.sample(queries, settings)) {
      const text = printQuery(query, world);
      let form: ReturnType<typeof normalize>;
      try {
        form = lowerQuery(query, world).form;
      } catch (error) {
        expect(error, text).toMatchObject({ code: "type" });
        continue;
      }
      expect(sameTerm(normalize(form), form), text).toBe(true);
      expect(inEnglish(form, world.signature), text).not.toMatch(/undefined|\[object/);
      const outcome = evaluator.evaluate(form);
      if (outcome.ok) ran += Number(Array.isArray(memoryExecutor.view(outcome.denotation).rows));
      else expect(outcome, text).toMatchObject({ code: "undefined" });
    }
    expect(ran).toBeGreaterThan(settings.numRuns / 10);
  });
});
