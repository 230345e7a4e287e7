import { lexiconParser } from "@denotate/lexicon-parser";
import { describe, expect, it } from "vitest";
import { fromRecords as fromAnyRecords, open } from "../src/index.js";

// Joins must work with no model.
const parsers = [lexiconParser()];
const fromRecords = (records, options = {}) => fromAnyRecords(records, { ...options, parsers });
const files = ["customers", "orders", "products"].map(
  (name) => new URL(`../../../examples/shop/${name}.csv`, import.meta.url),
);
const shop = await open(files, { parsers });
const sorted = (rows) => rows.map((row) => row.join(" ")).sort();

describe("several tables", () => {
  it("say which keys were inferred", () => {
    expect(shop.notes).toEqual([
      "Tables are joined on orders.customer_id = customers.id, orders.product_id = products.id.",
    ]);
  });

  it.each([
    ["total amount by customer city", ["Haifa 326.5", "Leeds 291", "Pune 196"]],
    ["how many orders did customers in Pune place", ["6"]],
    ["customers with no orders", ["Emil Novak", "Gita Menon"]],
    ["customers with delivered orders", ["Asha Rao", "Ben Carter", "Chen Wei", "Fatima Noor"]],
    ["customers who never ordered Green tea", ["Dana Levi", "Emil Novak", "Fatima Noor", "Gita Menon"]],
    ["which customer has the most orders", ["Asha Rao"]],
    ["which customer has the fewest orders", ["Emil Novak", "Gita Menon"]],
    ["how many customers have ordered", ["5"]],
    ["who ordered Teapot", ["Asha Rao", "Fatima Noor"]],
    ["top 2 products by total quantity", ["Coffee beans 26", "Green tea 34"]],
    ["total amount of orders in 2024 from Leeds", ["171"]],
    ["how many orders in 2023", ["3"]],
  ])("answer %s", async (question, rows) => {
    const answer = await shop.ask(question);
    expect([answer.status, sorted(answer.rows)]).toEqual(["answered", rows]);
  });

  it("are not joined for a question about one of them", async () => {
    expect((await shop.ask("how many customers are in Pune")).form).toBe(
      String.raw`count(\x.(customers(x) & city(x) = "Pune"))`,
    );
  });

  it("are unsure whether a customer counts once or once for each order", async () => {
    expect((await shop.ask("average credit limit of customers who ordered Green tea")).status).toBe("unsure");
  });

  it("count a customer once beside a mean", async () => {
    const { guess } = await fromRecords({
      customers: [
        { id: 1, name: "Asha", age: 20 },
        { id: 2, name: "Ben", age: 50 },
      ],
      orders: [1, 1, 2].map((customer_id) => ({ customer_id, status: "sent" })),
    }).ask("number of customers and average age where status is sent");
    expect(guess?.rows).toEqual([[2, 35]]);
  });

  it("keep apart two rows with one name", async () => {
    const customers = ["Ann Lee", "Ann Lee", "Bo Chan", "Cy Dunn"].map((name, id) => ({ id, name }));
    const orders = [0, 1, 2].map((customer_id) => ({ customer_id, amount: customer_id === 2 ? 15.5 : 10.5 }));
    expect((await fromRecords({ customers, orders }).ask("which customer has the highest total amount")).rows).toEqual([
      ["Bo Chan"],
    ]);
  });

  it("do not answer from one of two with the same columns, unless it is named", async () => {
    const sales = (amount) => [
      { city: "Pune", amount },
      { city: "Goa", amount: 1 },
    ];
    const months = fromRecords({ jan: sales(5), feb: sales(7) });
    const answer = await months.ask("how many rows");
    expect([answer.status, answer.notes.join()]).toEqual(["unsure", expect.stringContaining("the same columns")]);
    expect(await months.ask("total amount in february")).toMatchObject({ status: "answered", rows: [[8]] });
  });

  it("are found among hundreds", async () => {
    const others = Array.from({ length: 300 }, (_, at) => [
      `log_${at}`,
      [{ id: 1, [`reading ${at}`]: at, name: `probe ${at}` }],
    ]);
    const asker = fromRecords({
      ...Object.fromEntries(others),
      owners: [
        { id: 1, town: "Pune" },
        { id: 2, town: "Goa" },
      ],
      pets: [1, 1, 2].map((owner_id) => ({ owner_id, kind: "cat" })),
    });
    expect(await asker.ask("how many pets do owners in Pune have")).toMatchObject({ status: "answered", rows: [[2]] });
  });
});

describe("keys", () => {
  const people = [
    { code: 7, town: "Pune" },
    { code: 8, town: "Goa" },
  ];
  const orders = [7, 7, 8].map((buyer, id) => ({ id: id + 7, buyer, amount: 1.5 }));

  it("are not inferred from numbers alone, and may be given", async () => {
    expect(fromRecords({ people, orders }).notes).toEqual([]);
    const asker = fromRecords({ people, orders }, { keys: { "orders.Buyer": "people.code" } });
    expect(sorted((await asker.ask("total amount by town")).rows)).toEqual(["Goa 1.5", "Pune 3"]);
  });

  it("are inferred from names in the cells, and may be forbidden", () => {
    const staff = ["Ann Lee", "Bo Chan", "Cy Dunn", "Di Fox"].map((name) => ({ name }));
    const tickets = ["Ann Lee", "bo chan", "Cy Dunn", "Ann Lee"].map((handler) => ({ handler }));
    expect(fromRecords({ staff, tickets }).notes).toEqual(["Tables are joined on tickets.handler = staff.name."]);
    expect(fromRecords({ staff, tickets }, { keys: { "tickets.handler": null } }).notes).toEqual([]);
  });

  it.each([
    [{ "orders.buyr": "people.code" }, 'Did you mean "orders.buyer"?'],
    [{ buyer: "people.code" }, "should be TABLE.COLUMN"],
    [{ "orders.buyer": "people.town" }, "no value in common"],
    [{ "orders.buyer": "orders.amount" }, "values repeat in both"],
  ])("refuse %j", (keys, message) => {
    expect(() => fromRecords({ people, orders }, { keys })).toThrow(message);
  });
});
