import { describe, expect, it } from "vitest";
import { engineFor } from "./tables.js";

// Faults that users report in other tools that answer questions about tables.
const table = await engineFor("t", "city,profit,units\nPune,10,3\nGoa,20,5\nAgra,20,1\n");

describe("an answer where there is none", () => {
  it.each([
    ["total profit for Delhi", "Delhi"],
    ["who wrote Hamlet", "Hamlet"],
    ["average salary", "salary"],
    ["delete all rows", "change the data"],
  ])("declines %s", async (question, named) => {
    expect(await table.ask(question)).toMatchObject({
      status: "declined",
      rows: [],
      reason: expect.stringContaining(named),
    });
  });

  it("shows the correction of Puna", async () => {
    expect(await table.ask("profit for Puna")).toMatchObject({
      rows: [[10]],
      reading: expect.stringContaining('"Puna" as "Pune"'),
    });
  });
});

describe("composition", () => {
  it.each([
    ["difference between total profit and total units", [[41]]],
    ["which city has profit 20 and more than 2 units", [["Goa"]]],
    [
      "top city by profit",
      [
        ["Goa", 20],
        ["Agra", 20],
      ],
    ],
    ["show the row with the most units", [["Goa", 20, 5]]],
  ])("%s", async (question, rows) => {
    expect(await table.ask(question)).toMatchObject({ status: "answered", rows });
  });
});

describe("real data", () => {
  it("finds the last of 100,000 rows", async () => {
    const lines = Array.from({ length: 99_999 }, (_, i) => `Town ${i},${i % 100}`);
    const large = await engineFor("towns", ["town,profit", ...lines, "Zanzibar,777"].join("\n"));
    expect((await large.ask("which town has the highest profit")).rows).toEqual([["Zanzibar"]]);
    expect((await large.ask("profit for Zanzibar")).rows).toEqual([[777]]);
    expect((await large.ask("list the towns")).rows).toHaveLength(100_000);
  });

  it("finds cells with marks in them", async () => {
    const marked = await engineFor("items", "item,amount\nDebt: Government,7\nDebt: Private,9\nO'Neil,4\n");
    expect((await marked.ask("amount of government debt")).rows).toEqual([[7]]);
    expect((await marked.ask("amount for O'Neil")).rows).toEqual([[4]]);
  });

  it("skips a missing value in an average, and says so", async () => {
    const answer = await (await engineFor("t", "score\n3\nnull\n5\n")).ask("average score");
    expect(answer.rows).toEqual([[4]]);
    expect(answer.notes.join()).toMatch(/1 missing/);
  });

  it("loads a header alone, and names a ragged line", async () => {
    expect((await (await engineFor("t", "city,profit\n")).ask("how many rows")).rows).toEqual([[0]]);
    await expect(engineFor("t", "city,profit\nPune,10\nGoa,20,5,9\nAgra,20\n")).rejects.toThrow(/line 3/);
  });
});

describe("surface form", () => {
  it("does not depend on case or a question mark", async () => {
    const states = await engineFor("states", "state,capital\nTexas,Austin\nOhio,Columbus\n");
    const [marked, bare] = [
      await states.ask("What is the capital of Texas?"),
      await states.ask("what is the capital of texas"),
    ];
    expect(marked.rows).toEqual([["Austin"]]);
    expect(bare.form).toBe(marked.form);
  });
});
