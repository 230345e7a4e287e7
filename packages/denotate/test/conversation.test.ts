import { parseTables } from "@denotate/tables";
import { tableSource } from "@denotate/worlds";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createEngine, fromFiles, lexiconParser } from "../src/index.js";
import { ORDERS, STAFF } from "./tables.js";

const options = { parsers: [lexiconParser()], now: "2024-03-15" };
const orders = await fromFiles({ name: "orders.csv", data: ORDERS }, options);
const staff = await fromFiles({ name: "staff.csv", data: STAFF }, options);

async function last(engine, lines) {
  const conversation = engine.conversation();
  const answers = await Promise.all(lines.split(" | ").map((line) => conversation.ask(line)));
  return answers.at(-1);
}

describe("follow-ups", () => {
  it.each([
    ["total quantity | now only 2023", "total quantity in 2023"],
    ["total quantity in 2023 | 2024", "total quantity in 2024"],
    ["total quantity in Goa in 2023 | what about Pune?", "total quantity in Pune in 2023"],
    ["total quantity in Pune | and for cash", "total quantity in Pune for cash"],
    ["total quantity in Pune | Goa too", "total quantity in Pune or Goa"],
    ["total quantity | excluding Goa", "total quantity not in Goa"],
    ["total quantity | excluding Goa | including Goa", "total quantity"],
    ["total quantity in Pune in 2023 | all years", "total quantity in Pune"],
    ["total quantity in Pune in 2023 | all cities", "total quantity in 2023"],
    ["total quantity in 2023 | only April | all months", "total quantity in 2023"],
    ["total quantity last month | since April 2023", "total quantity since April 2023"],
    ["total quantity in 2023 | by city", "total quantity by city in 2023"],
    ["total quantity by city | per month instead", "total quantity per month"],
    ["total quantity by city | overall", "total quantity"],
    ["total quantity by city | what about weight?", "average weight by city"],
    ["total quantity by city | the average instead", "average quantity by city"],
    ["total quantity by city | what about Total?", "sum of Total by city"],
    ["total quantity by city | top 2", "top 2 cities by total quantity"],
    ["which city has the most orders | and the lowest?", "which city has the fewest orders"],
    ["top 3 orders by quantity | by weight", "top 3 orders by weight"],
    ["quantity of each order | only the ones over 3 | how many of those", "how many orders with quantity over 3"],
    ["orders in Pune | how many of those were cash", "how many cash orders in Pune"],
    ["how many orders with quantity over 5 | under 3", "how many orders with quantity under 3"],
    ["total quantity in 2024 | before March | since April 2023", "total quantity since April 2023"],
    ["cities with more than 2 orders | more than 1", "cities with more than 1 order"],
    ["cities with more than 2 orders | fewer than 2", "cities with fewer than 2 orders"],
    ["how many cities | what about items", "how many different items"],
    ["what percent of orders are in Pune | what about Goa", "what percent of orders are in Goa"],
  ])("%s", async (lines, whole) => {
    const answer = await last(orders, lines);
    expect(answer).toMatchObject({ status: "answered", followsUp: true, form: (await orders.ask(whole)).form });
    expect(answer.notes).toContain("This follows up the last question.");
  });

  it.each([
    [
      orders,
      "total quantity by city | only the ones over 10",
      [
        ["Pune", 17],
        ["Goa", 11],
      ],
    ],
    [orders, "total quantity by city | the second highest", [["Goa", 11]]],
    [orders, "total quantity by city | top 2 | how many of those", [[2]]],
    [orders, "total quantity in January 2023 | what about April", [[5]]],
    [orders, "how many cities | show them", [["Pune"], ["Goa"], ["Agra"]]],
    [
      staff,
      "how many staff in Sales | their names",
      [
        ["Ann", "Lee"],
        ["Bob", "O'Neil"],
      ],
    ],
    [staff, "top 2 staff by salary | what is their average age", [[45]]],
    [staff, "how many staff are older than Ann | what about Bob", [[1]]],
  ])("gives the rows of %#", async (engine, lines, rows) => {
    expect((await last(engine, lines)).rows).toEqual(rows);
  });

  it.each([
    "total weight",
    "orders in Goa",
    "how many orders by item",
    "for each item, how many orders?",
    "in 2024 total weight",
    "now total weight by item",
    "cities and their total weight",
    "top 2 items by weight",
    "is A-1 in Pune",
  ])("leaves a whole question alone: %s", async (question) => {
    const answer = await last(orders, `average quantity in Pune for cash | ${question}`);
    expect(answer).toMatchObject({ followsUp: false, form: (await orders.ask(question)).form });
  });

  it.each(["by city", "how many of those", "only 2023"])("declines %s after nothing", async (line) => {
    expect(await last(orders, line)).toMatchObject({
      status: "declined",
      reason: expect.stringMatching(/none before/),
    });
  });

  it.each(["what about Atlantis?", "only for Atlantis", "by Atlantis"])(
    "declines %s and keeps its state",
    async (line) => {
      const failed = await last(orders, `total quantity in Pune | ${line}`);
      expect(failed).toMatchObject({ status: "declined", reason: expect.stringContaining("Atlantis") });
      expect((await last(orders, `total quantity in Pune | ${line} | only cash`)).rows).toEqual([[6]]);
    },
  );

  it("does not choose a side of a comparison", async () => {
    const answer = await last(orders, "difference in total quantity between Pune and Goa | what about Agra");
    expect(answer.status).toBe("declined");
  });

  it.each(["as a percentage", "and the others", "the month before", "the previous month", "compared to 2024"])(
    "declines %s, which no edit serves",
    async (line) => {
      const answer = await last(orders, `total quantity in April 2023 | ${line}`);
      expect(answer).toMatchObject({ status: "declined", reason: expect.stringContaining("Ask it in full") });
    },
  );

  it.each([
    "what percent of orders are in Pune | by item | what about Goa",
    "total quantity by city | only the ones over 10 | how many of those | the average",
  ])("does not change what only picked a part: %s", async (lines) => {
    expect((await last(orders, lines)).status).toBe("declined");
  });

  it("does not take another table's rows for a filter", async () => {
    const files = [
      { name: "customers.csv", data: "id,name,city\n1,Ann,Pune\n2,Bob,Goa\n" },
      { name: "orders.csv", data: "id,customer_id,amount\n7,1,5\n8,1,6\n9,2,4\n" },
    ];
    expect((await last(await fromFiles(files, options), "customers in Pune | their orders")).status).toBe("declined");
  });

  it("is unsure of a value that leaves no rows beside an old filter, which it may be meant to replace", async () => {
    const data = "Region,City,Amount\nWest,Bath,5\nWest,Bath,6\nNorth,York,7\nNorth,Hull,8\n";
    const sales = await fromFiles({ name: "sales.csv", data }, options);
    expect((await last(sales, "total amount in Bath | what about the North")).status).toBe("unsure");
    expect((await last(sales, "how many sales in Bath | and the North")).status).toBe("unsure");
    expect((await last(sales, "total amount in the North | what about York")).status).toBe("answered");
  });

  it("is no surer than the guess that it follows", async () => {
    expect((await last(orders, "total quantity in 2031")).status).toBe("unsure");
    expect((await last(orders, "total quantity in 2031 | by city")).status).toBe("unsure");
  });

  it("takes the last form as `previous`, on the default engine too", async () => {
    const engine = await fromFiles({ name: "orders.csv", data: ORDERS });
    const { term } = await orders.ask("total quantity");
    const answer = await engine.ask("only Pune", { previous: term });
    expect(answer.rows).toEqual([[17]]);
    expect(Object.keys(answer.toJSON())).toEqual(Object.keys((await orders.ask("total quantity")).toJSON()));
    expect(JSON.stringify(answer)).not.toContain("followsUp");
  });

  it("runs one form on a costly executor", async () => {
    const source = tableSource(await parseTables(ORDERS, { name: "orders.csv" }));
    let runs = 0;
    const execute = (forms, ...rest) => {
      runs += forms.length;
      return source.executor.execute(forms, ...rest);
    };
    const engine = createEngine({ ...source, ...options, executor: { ...source.executor, cost: "costly", execute } });
    expect((await last(engine, "total quantity | only Pune")).rows).toEqual([[17]]);
    expect(runs).toBe(2);
  });

  it("answers or declines any run of follow-ups", async () => {
    const starts = [
      "total quantity",
      "orders in Pune",
      "top 2 cities by weight",
      "how many items",
      "is A-1 in Pune",
      "what percent of orders are cash",
      "the heaviest order",
    ];
    const steps =
      `only 2023, by city, monthly, top 2, the lowest, the average, count, how many, show them, their items, overall,
      all years, what about weight, what about item, Goa too, not cash, over 5, sort by date, reverse, weight too, which of those are cash`.split(
        /,\s+/,
      );
    const runs = fc.tuple(
      fc.constantFrom(...starts),
      fc.array(fc.constantFrom(...steps), { minLength: 4, maxLength: 4 }),
    );
    await fc.assert(
      fc.asyncProperty(runs, async ([start, lines]) => {
        const answer = await last(orders, [start, ...lines].join(" | "));
        expect(answer.status === "declined" ? answer.reason : answer.reading).toMatch(/\w/);
      }),
      { seed: 5, numRuns: 15 },
    );
  }, 60_000);
});

describe("the clock", () => {
  it.each([
    ["last month", "February 2024"],
    ["this month", "March 2024"],
    ["last week", "4 March 2024 to 10 March 2024"],
    ["last quarter", "Q4 2023"],
    ["last year", "2023"],
    ["yesterday", "14 March 2024"],
    ["in the last 30 days", "15 February 2024 to 15 March 2024"],
    ["year to date", "1 January 2024 to 15 March 2024"],
    ["MTD", "1 March 2024 to 15 March 2024"],
  ])("says which dates %s means", async (words, dates) => {
    expect((await orders.ask(`total quantity ${words}`)).reading).toContain(dates);
  });

  it("is the question's, or else the conversation's, or else the engine's", async () => {
    const question = "total quantity last month";
    expect((await orders.conversation({ now: "2023-05-01" }).ask(question)).rows).toEqual([[5]]);
    expect((await orders.ask(question, { now: new Date(2023, 2, 1) })).rows).toEqual([[10]]);
  });

  it.each(["2024-02-30", "03/04/2024", new Date(Number.NaN)])("refuses %s", (now) => {
    expect(() => orders.conversation({ now })).toThrow(/now must be a date/);
  });
});
