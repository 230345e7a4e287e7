import { describe as inEnglish } from "@denotate/english";
import { describe, expect, it } from "vitest";
import {
  createEvaluator,
  inferForeignKeys,
  lowerQuery,
  memoryExecutor,
  parseQuery,
  tableSource,
} from "../src/index.js";
import { shop, staff, table } from "./query-tables.js";

type Source = typeof shop;

const lowered = (text: string, { world }: Source) => lowerQuery(parseQuery(text, world), world);

function answer(text: string, source: Source): string {
  const outcome = createEvaluator(source.situation).evaluate(lowered(text, source).form);
  return outcome.ok ? memoryExecutor.view(outcome.denotation).rows.join("; ") : outcome.reason;
}

/** Rows are parted by semicolons, and cells by spaces. */
function rows(name: string, text: string, ...keys: string[]) {
  const cell = (word: string) => (word === "-" ? null : /^\d+$/.test(word) ? Number(word) : word.replaceAll("~", " "));
  return table(
    name,
    text.split("; ").map((row) => row.split(" ").map(cell)),
    ...keys,
  );
}

describe("a parent that is tested by its children", () => {
  const school = tableSource([
    rows("pupils", "id name form age; 1 Al A 10; 2 Bo A 16; 3 Cy B 12; 4 Di B 40"),
    rows("instruments", "pupil name; 1 Drums; 1 Drums; 2 Drums; 3 Drums; 3 Flute; 4 Flute", "pupil pupils.id"),
  ]);
  const drums = '(where (is [instruments.name] "Drums"))';

  it.each([
    [`(select (sum [pupils.age]) ${drums})`, "38"],
    [`(select (median [pupils.age]) (count {pupils}) ${drums})`, "12,3"],
    [`(select [pupils.form] (mean [pupils.age]) ${drums} (group [pupils.form]))`, "A,13; B,12"],
    [`(select (fraction (gt [pupils.age] 0)) (count [pupils.name]) ${drums})`, "1,3"],
    [`(count (select [pupils.name] ${drums}))`, "3"],
    [`(select [pupils.name] ${drums} (where (ge [pupils.age] (mean [pupils.age]))))`, "Bo"],
    ["(select [instruments.name] (count {pupils}) (group [instruments.name]))", "Drums,3; Flute,2"],
  ])("counts once in %s", (text, expected) => {
    expect(answer(text, school)).toBe(expected);
  });

  it("repeats in a sum of what each use comes to", () => {
    const query = "(select (sum [products.price]) (where (gt [orders.quantity] 2)))";
    expect(answer(query, shop)).toBe("9");
    expect(lowered(query, shop).notes).toEqual(["A row of products counts once for each of its rows in orders."]);
  });

  it("is not silently left out for having no children", () => {
    const query = (clause: string) => `(select [customers.name] (group [customers.id]) ${clause})`;
    expect(lowered(query("(least (count {orders}))"), shop).notes[0]).toContain("have none in orders");
    expect(lowered(query("(most (count {orders}))"), shop).notes).toEqual([]);
    expect(() => lowered(query("(having (is (count {orders}) 0))"), shop)).toThrow("have none in orders");
  });

  it("repeats in a plain listing, and when the join is asked for", () => {
    expect(answer(`(select [pupils.name] ${drums})`, school)).toBe("Al; Al; Bo; Cy");
    expect(answer(`(select (sum [pupils.age]) ${drums} (with {instruments}))`, school)).toBe("48");
  });
});

describe("one-to-one children of one parent", () => {
  const bank = tableSource([
    rows("accounts", "id name; 1 Al; 2 Bo; 3 Cy"),
    rows("checking", "account balance; 3 1; 1 10; 2 20", "account accounts.id"),
    rows("savings", "account balance; 1 50; 2 5", "account accounts.id"),
  ]);
  const both = "(add [checking.balance] [savings.balance])";

  it("are ranked and added up together", () => {
    expect(answer(`(select [accounts.name] (least ${both}))`, bank)).toBe("Bo");
    expect(answer(`(select (sum ${both}))`, bank)).toBe("85");
    expect(inEnglish(lowered(`(select [accounts.name] (least ${both}))`, bank).form, bank.world.signature)).toContain(
      "checking row's balance",
    );
  });
});

describe("a join with no direct key", () => {
  const college = tableSource([
    rows("students", "id name advisor; 1 Al 70; 2 Bo 70"),
    rows("clubs", "id title; 1 Chess"),
    rows("tutors", "id name; 1 Xi; 2 Yu"),
    rows("members", "student club; 1 1; 2 1", "student students.id", "club clubs.id"),
    rows("coaches", "tutor club; 1 1; 2 1", "tutor tutors.id", "club clubs.id"),
  ]);
  const query = '(select [tutors.name] (distinct) (where (is [students.name] "Al"))';

  it("is refused if a column looks like the real key, unless the way is named", () => {
    expect(() => lowered(`${query})`, college)).toThrow("No key ties tutors and students directly");
    expect(answer(`${query} (with {clubs}))`, college)).toBe("Xi; Yu");
  });

  it("is refused if an aggregate in a condition is of unrelated rows", () => {
    const query = "(select [orders.quantity] (where (gt [orders.quantity] (max [reviews.stars]))))";
    expect(() => lowered(query, shop)).toThrow("share no one row");
  });

  it("is refused for an order of rows across tables", () => {
    expect(() => lowered("(select [orders.id] (where (next (gt [reviews.stars] 4))))", shop)).toThrow(
      "their own table",
    );
  });

  it("is noted if rows only share a parent", () => {
    expect(lowered("(select [orders.quantity] (where (ge [reviews.stars] 4)))", shop).notes[0]).toContain(
      "only through customers",
    );
  });
});

describe("inferred keys", () => {
  const keysOf = (...tables: ReturnType<typeof rows>[]) =>
    inferForeignKeys(tables).flatMap((keys) => keys.map((key) => `${key.column} ${key.table}.${key.targetColumn}`));

  it("follow a name that both tables use", () => {
    const runners = rows("runners", "name bib size; Al 11 1; Bo 12 2; Cy 15 3; Di 17 4; Ed 20 5");
    const results = rows("results", "race bib size; x 11 1; x 15 1; y 11 2");
    expect(keysOf(runners, results)).toEqual(["bib runners.bib"]);
  });

  it("follow roles", () => {
    const employees = rows("employees", "id name manager_id; 1 Al -; 2 Bo 1; 3 Cy 1");
    const airports = rows("airports", "id city; 1 Goa; 2 Pune");
    const flights = rows("flights", "origin_airport_id dest_airport_id manager_id; 1 2 2; 2 1 2; 1 2 3");
    expect(keysOf(employees, airports, flights)).toEqual([
      "manager_id employees.id",
      "origin_airport_id airports.id",
      "dest_airport_id airports.id",
      "manager_id employees.id",
    ]);
  });

  it.each(["lines", "bus_lines", "routes"])("follow a prefixed name to %s", (name) => {
    const runs = rows("runs", "rn_id rn_ln_id; 1 2; 2 2; 3 1");
    expect(keysOf(rows(name, "ln_id ln_name; 1 Red; 2 Blue"), runs)).toEqual([`rn_ln_id ${name}.ln_id`]);
  });
});

it("refuses a figure for each of very many items", () => {
  const lists = Array.from({ length: 12_000 }, (_, at) => [`a, b${at % 2000}`, at]);
  const posts = tableSource([table("posts", [["tags", "views"], ...lists])]);
  expect(() => lowered("(select (item [tags]) (mean [views]) (group (item [tags])))", posts)).toThrow("too many");
});

it.each([
  [
    '(select (percent (is [Remote] "Yes")) (where (is [City] "Pune")))',
    'the percentage of rows where Remote is "Yes", among the rows where City is "Pune"',
    staff,
  ],
  [
    "(percentChange (select (min [Age])) (select (max [Age])))",
    "the percentage change from the lowest Age to the highest Age",
    staff,
  ],
  ["(select (item [Skills]) (most (count *)))", "the item with the most mentions, among all items in Skills", staff],
  ['(select (count *) (where (is (item [Skills]) "Go")))', 'the number of rows where Skills lists "Go"', staff],
  [
    "(select (count {customers}) (where (gt [reviews.stars] 4)))",
    "the number of customers with a review where stars is more than 4",
    shop,
  ],
  [
    "(select [customers.name] (group [customers.id]) (most (count {reviews})))",
    "the name of the author with the most reviews, among all reviews",
    shop,
  ],
])("reads %s in plain words", (text, reading, source) => {
  expect(inEnglish(lowered(text, source).form, source.world.signature)).toBe(reading);
});

describe("units", () => {
  const calls = tableSource([
    rows(
      "calls",
      "dur_s duration~(s) length Goal(s) start end night lap parcel opened closed; " +
        "30 30 30 1 09:00 10:30 23:00 3:45 5~kg~net 2024-01-01 2024-01-05; " +
        "900 900 900 2 10:00 10:20 01:00 12:05 1~kg~net 2024-01-01 2024-02-01",
    ),
  ]);

  it.each([
    "(gt [dur_s] 10:minute)",
    "(gt [duration (s)] 10:minute)",
    "(gt (subtract [end] [start]) 1:hour)",
    "(gt (subtract [closed] [opened]) 2:week)",
    "(gt [parcel] 2000:g)",
  ])("are converted in %s", (test) => {
    expect(answer(`(select (count *) (where ${test}))`, calls)).toBe("1");
    expect(lowered(`(select (count *) (where ${test}))`, calls).guessed).toEqual([]);
  });

  it("are converted for a figure of durations", () => {
    expect(answer("(gt (mean [lap]) 10:minute)", calls)).toBe("false");
  });

  it.each(["length", "Goal(s)", "parcel"])("are only a guess against %s", (header) => {
    expect(lowered(`(select * (where (gt [${header}] 10:minute)))`, calls).guessed).toEqual(["10"]);
  });

  it("give minutes between times, unless midnight may fall between them", () => {
    expect(answer("(select (subtract [end] [start]))", calls)).toBe("90; 20");
    expect(() => lowered("(select (subtract [night] [start]))", calls)).toThrow("Midnight");
  });
});
