import { parseTerm } from "@denotate/logic";
import { describe, expect, it, onTestFinished } from "vitest";
import { createDatabase, removeTemporary } from "../../sql/test/databases.js";
import { fromRecords, lexiconParser, open } from "../src/index.js";

const options = { parsers: [lexiconParser()] };
const range = (length: number) => Array.from({ length }, (_, i) => i);
const day = (n: number) => new Date(Date.UTC(2024, 0, 1 + n)).toISOString().slice(0, 10);

async function notes(tables: Record<string, object[]>, question: string) {
  const answer = await fromRecords(tables, options).ask(question);
  expect(answer.status, question).not.toBe("declined");
  return answer.notes.join(" ");
}

describe("duplicate rows", () => {
  const rows = range(40).map((i) => ({ Ref: `S-${i}`, City: ["Leeds", "York"][i % 2], Amount: 10 + 3 * i }));
  const sales = [...rows, rows[4], rows[6]];

  it.each(["how many sales", "total amount in Leeds", "average amount by city", "list sales in Leeds"])(
    "are noted for: %s",
    async (question) => {
      expect(await notes({ sales }, question)).toBe("This includes 2 duplicate rows, such as Ref S-4, City Leeds.");
    },
  );

  it.each(["total amount in York", "max amount", "max amount by city", "how many different cities"])(
    "are not noted for: %s",
    async (question) => expect(await notes({ sales }, question)).toBe(""),
  );

  it("are counted among the rows used, and reach JSON", async () => {
    const answer = await fromRecords({ sales }, options).ask("how many sales with amount over 25");
    expect(answer.toJSON()).toMatchObject({
      status: "answered",
      reason: expect.stringContaining("1 duplicate row: Ref S-6"),
    });
  });

  it("are found in a table pasted twice, and behind a join", async () => {
    expect(await notes({ sales: [...rows, ...rows] }, "total amount")).toContain("40 duplicate rows");
    const customers = ["Ann", "Bob", "Cy"].map((name, id) => ({ id, name }));
    const orders = range(20).map((id) => ({ id, customer_id: id % 2, total: 7 * id }));
    const shop = { customers, orders: [...orders, orders[3]] };
    expect(await notes(shop, "which customer has the fewest orders")).toContain("1 duplicate row of orders");
  });

  it.each([2, 3, 4, 5, 6])("are natural among random answers to %i questions", async (width) => {
    let seed = width;
    const pick = () => {
      seed = (seed * 16807) % 2147483647;
      return ["red", "green", "blue", "grey", "pink"][seed % 5];
    };
    const votes = range(600).map(() => Object.fromEntries(range(width).map((i) => [`Choice ${i}`, pick()])));
    expect(new Set(votes.map((vote) => JSON.stringify(vote))).size).toBeLessThan(600);
    expect(await notes({ votes }, "how many votes")).toBe("");
  });
});

describe("a partial period", () => {
  const on = (dates: string[]) => ({ sales: dates.map((date, i) => ({ Date: date, Amount: 5 + i })) });
  const daily = on(range(72).map(day));
  const march = "The data ends on 12 March 2024, so March 2024 is incomplete.";

  it.each([
    ["total amount by month", march],
    ["which month had the lowest total amount", march],
    ["total amount in March", march],
    ["difference in amount between February 2024 and March 2024", march],
    ["total amount in Q1 2024", march.replace("so March", "so Q1")],
    ["total amount in 2024", march.replace("so March", "so")],
    ["total amount", ""],
    ["total amount in February", ""],
    ["total amount from March 1 to March 10", ""],
    ["total amount on weekends", ""],
    ["total amount by month before March 2024", ""],
  ])("%s", async (question, note) => expect(await notes(daily, question)).toBe(note));

  it("is noted at both ends, for weeks too, and for a form that was not asked in words", async () => {
    const engine = fromRecords(on(range(60).map((i) => day(i + 17))), options);
    expect((await engine.ask("total amount by month")).notes).toEqual([
      "The data starts on 18 January 2024 and ends on 17 March 2024, so January 2024 and March 2024 are incomplete.",
    ]);
    const weeks = parseTerm("count(group(sales, \\x.calendarWeek(date(x))))", { signature: engine.world.signature });
    expect((await engine.run(weeks)).notes).toEqual([
      "The data starts on 18 January 2024, so the week of 15 January 2024 is incomplete.",
    ]);
  });

  it("is not noted where the gap is ordinary", async () => {
    const monthly = on(range(15).map((i) => new Date(Date.UTC(2023, i)).toISOString().slice(0, 10)));
    const weekdays = on(range(91).flatMap((i) => (i % 7 < 5 ? day(i) : [])));
    for (const table of [monthly, weekdays, on(range(20).map((i) => day(23 * i)))])
      expect(await notes(table, "total amount by month")).toBe("");
    expect(await notes(monthly, "total amount by year")).toBe("The data ends in March 2024, so 2024 is incomplete.");
  });
});

describe("one name spelt two ways", () => {
  const withNames = (usual: string, other: string) => ({
    sales: range(24).map((i) => ({
      Client: i < 2 ? other : i < 12 ? usual : "Globex",
      Region: i < 6 ? "East" : "West",
      Amount: 5 + i,
    })),
  });

  it.each([
    ["São Paulo", "Sao Paulo"],
    ["Acme", "Acme, Inc."],
    ["Marks & Spencer", "Marks and Spencer"],
    ["High Street", "High St"],
    ["Wal-Mart", "Walmart"],
    ["Ann Lee", "Lee, Ann"],
    ["Manchester", "Manchster"],
    ["Bristol", "Brsitol"],
  ])("%s is %s", async (usual, other) => {
    expect(await notes(withNames(usual, other), "total amount by client")).toBe(
      `"${usual}" (10 rows) and "${other}" (2 rows) may be the same Client, but are treated as different.`,
    );
  });

  it.each([
    ["Iran", "Iraq"],
    ["Room 101", "Room 102"],
    ["Mark", "Mary"],
    ["Ireland", "Iceland"],
    ["Gambia", "Zambia"],
    ["Team A", "Team B"],
    ["AB-12", "A-B12"],
    ["Visual C", "Visual C++"],
    ["Flour 1.5 kg", "Flour 15 kg"],
  ])("%s is not %s", async (usual, other) => {
    expect(await notes(withNames(usual, other), "total amount by client")).toBe("");
  });

  it.each([
    ["total amount for Acme", true],
    ["how many sales are not for Acme", true],
    ["how many different clients", true],
    ["which client has the most sales", true],
    ["total amount for Globex", false],
    ["total amount for Acme in the West", false],
    ["total amount by client in the West", false],
    ["total amount by region", false],
  ])("%s", async (question, isNoted) => {
    expect((await notes(withNames("Acme", "Acme Ltd"), question)).includes("may be the same")).toBe(isNoted);
  });
});

it("notes traps in a database, from a sample where a table is large", async () => {
  const [path] = await createDatabase(
    "sqlite",
    `create table sales as with recursive n(i) as (select 0 union all select i + 1 from n where i < 14399)
      select date('2024-01-01', '+' || (i / 200) || ' days') as date, iif(i > 14000, 'LEEDS', iif(i % 2, 'Leeds', 'York')) as city, i * 1.5 as amount from n;
    create table refunds (ref text, fee integer);
    insert into refunds values ('R-1', 5), ('R-2', 9), ('R-3', 4), ('R-2', 9)`,
  );
  const shop = await open(path, options);
  onTestFinished(() => shop.close().then(removeTemporary));
  expect((await shop.ask("total amount by month")).notes.join()).toContain("March 2024 is incomplete");
  expect((await shop.ask("total amount by city")).notes.join()).toContain('"Leeds" and "LEEDS" may be the same city');
  expect((await shop.ask("total fee of refunds")).notes.join()).toContain("1 duplicate row of refunds");
});
