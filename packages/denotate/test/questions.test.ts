import { describe, expect, it } from "vitest";
import { engineFor, ORDERS, STAFF } from "./tables.js";

const rounded = (rows) =>
  rows.map((row) => row.map((cell) => (typeof cell === "number" ? Number(cell.toFixed(2)) : cell)));
const column = (...cells) => cells.map((cell) => [cell]);
const people = (...names) => names.map((name) => name.split(" "));

function answers(engine, cases, context = {}) {
  it.each(cases)("%s", async (question, rows) => {
    const answer = await engine.ask(question, context);
    expect([answer.status, rounded(answer.rows)]).toEqual(["answered", rows]);
  });
}

const staff = await engineFor("staff", STAFF);
const orders = await engineFor("orders", ORDERS);

describe("lookups and filters", () => {
  answers(staff, [
    ["What is Ann Lee's salary?", [[52000]]],
    ["how much does o'neil earn", [[48000]]],
    ["When was Cara hired?", [["2020-11-23"]]],
    ["how old is employee 105", [[51]]],
    ["who is in Support", people("Cara Diaz", "Finn Berg")],
    ["first names of women in Sales or Support", column("Ann", "Cara")],
    ["last names of staff not in Sales or Engineering", column("Diaz", "Berg")],
    ["first names with a salary between 40k and 60k", column("Ann", "Bob")],
    ["Who has no bonus?", people("Bob O'Neil", "Eve Stone")],
    ["which first names have notes that mention leave", column("Dev")],
    ["which last names start with S", column("Stone")],
    ["who works remote and is over 35", people("Dev Patel", "Eve Stone")],
    ["which teams have women", column("Sales", "Support", "Engineering")],
  ]);
});

describe("counts and statistics", () => {
  answers(staff, [
    ["how many employees are there", [[7]]],
    ["number of different teams", [[3]]],
    ["average age of the men", [[34.5]]],
    ["median salary", [[52000]]],
    ["min and max age", [[23, 51]]],
    ["total bonus in Engineering", [[6000]]],
    ["how many are not above 30 years old", [[2]]],
    ["how many staff have a bonus not above 500", [[2]]],
  ]);
});

describe("superlatives, top k and sorting", () => {
  answers(staff, [
    ["who earns the most", people("Dev Patel", "Eve Stone")],
    ["who is the youngest in Engineering", people("Gus Young")],
    ["what is the highest salary", [[91000]]],
    ["first names of the three oldest employees", column("Eve", "Bob", "Dev")],
    ["who has the second highest salary", people("Gus Young")],
    ["list first names in Engineering sorted by age descending", column("Eve", "Dev", "Gus")],
    ["who was hired most recently", people("Gus Young")],
    [
      "the oldest employee in each team",
      [
        ["Sales", "Bob", "O'Neil"],
        ["Support", "Cara", "Diaz"],
        ["Engineering", "Eve", "Stone"],
      ],
    ],
  ]);
});

describe("groups", () => {
  answers(orders, [
    [
      "avg quantity by payment",
      [
        ["Cash", 2.33],
        ["Card", 4.4],
      ],
    ],
    [
      "revenue per city",
      [
        ["Pune", 140.9],
        ["Goa", 268.8],
        ["Agra", 99.9],
      ],
    ],
    ["which city has the most orders", [["Pune"]]],
    ["which city brought in the most money", [["Goa"]]],
    ["most common payment", [["Card"]]],
    ["cities with at least 3 orders", column("Pune", "Goa")],
    ["how many cities have an average total above 50", [[2]]],
    [
      "top 2 cities by total quantity",
      [
        ["Pune", 17],
        ["Goa", 11],
      ],
    ],
    ["which cities have no cash orders", [["Goa"]]],
    ["which cities have both cash and card orders", [["Pune"]]],
  ]);
});

describe("dates", () => {
  answers(
    orders,
    [
      ["how many orders in 2023", [[5]]],
      ["how many orders in January", [[3]]],
      ["total quantity in Q2 2023", [[5]]],
      ["number of orders from Jan 10 to April 2, 2023", [[3]]],
      ["how many orders before February 2023", [[2]]],
      [
        "orders per year",
        [
          [2023, 5],
          [2024, 3],
        ],
      ],
      [
        "monthly revenue in 2024",
        [
          ["2024-01", 199.8],
          ["2024-03", 108.9],
        ],
      ],
      ["how many orders last month", [[2]]],
      ["how many orders on weekends", [[4]]],
    ],
    { now: new Date(2024, 3, 10) },
  );
});

describe("comparing, arithmetic and nesting", () => {
  answers(staff, [
    ["who is older, Ann or Bob", [["Bob"]]],
    ["Do men or women earn more on average?", [["M"]]],
    [
      "average age, Sales vs Support",
      [
        ["Sales", 39.5],
        ["Support", 25.5],
      ],
    ],
    ["salary gap between Ann Lee and Cara Diaz", [[13000]]],
    ["how many more men than women are there", [[1]]],
    ["ratio of women to men", [[0.75]]],
    ["what percentage of the women are in Sales", [[33.33]]],
    ["how many earn above the average", [[3]]],
    ["who is on the same team as Ann", people("Bob O'Neil")],
    ["who is older than Bob", people("Eve Stone")],
  ]);
});

describe("yes or no", () => {
  answers(staff, [
    ["Is Ann in Sales?", [[true]]],
    ["is anyone older than 60", [[false]]],
    ["does Bob earn more than Ann", [[false]]],
    ["are all Engineering staff over 30", [[true]]],
    ["is the average age above 40", [[false]]],
  ]);
});

describe("linking", () => {
  answers(orders, [
    ["how many pistols", [[5]]],
    ["how many pistol orders", [[2]]],
    ["which item is the cheapest", [["Rope"]]],
    ["what was the total for A-4", [[99.9]]],
    ["average total", [[63.7]]],
    ["how many orders have a discount of at least 75%", [[2]]],
    ["how many orders weigh more than 6500 g", [[3]]],
    ["AVERAGE UNIT PRICE OF TENTS!", [[99.9]]],
  ]);

  it("shows a corrected spelling", async () => {
    const answer = await orders.ask("total quantitiy in Pune");
    expect(answer.rows).toEqual([[17]]);
    expect(answer.reading).toContain("quantitiy");
  });

  it("reads a yes/no column by a related word", async () => {
    const places = await engineFor(
      "places",
      "name,type,coastal\nColumbia,city,no\nCooper,river,yes\nCharleston,city,yes\n",
    );
    expect((await places.ask("What city is on the coast?")).rows).toEqual([["Charleston"]]);
  });

  it("tells a column called Median from the statistic", async () => {
    const pay = await engineFor("pay", "Trade,Median\nBaker,30000\nPilot,90000\nNurse,50000\n");
    expect((await pay.ask("which trade has the highest median earnings")).rows).toEqual([["Pilot"]]);
  });

  it("takes synonyms for columns, rows and cells", async () => {
    const synonyms = { takings: "Total", tickets: "orders", Poona: "Pune" };
    const named = await engineFor("orders", ORDERS, { synonyms });
    expect((await named.ask("sum of takings in Poona")).rows).toEqual([[140.9]]);
    expect((await named.ask("how many tickets")).rows).toEqual([[8]]);
    await expect(engineFor("orders", ORDERS, { synonyms: { cash: "Totl" } })).rejects.toThrow(/Did you mean "Total"/);
  });

  it("answers only what an ambiguous date column allows", async () => {
    const log = await engineFor("log", "Date,Amount\n01/02/2023,5\n03/04/2023,7\n05/06/2024,1\n");
    expect((await log.ask("total amount in 2023")).rows).toEqual([[12]]);
    expect(await log.ask("total amount in March")).toMatchObject({
      status: "declined",
      reason: expect.stringContaining("date-order"),
    });
  });
});

describe("what must not be answered", () => {
  it.each([
    "what is Ann Patel's salary",
    "salary of employee 999",
    "how many employees were promoted in 2021",
    "average salary of managers",
    "how many contractors are there",
    "who was hired in 1995",
    "why does Finn earn so little",
    "what will salaries be next year",
    "set Ann's salary to 60000",
    "what does Ann Lee do",
  ])("%s", async (question) => {
    expect((await staff.ask(question)).status).not.toBe("answered");
  });
});
