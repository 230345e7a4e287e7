import { describe as inWords } from "@denotate/english";
import { normalize, parseTerm } from "@denotate/logic";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { createEvaluator, memoryExecutor } from "../src/index.js";
import { createDatabase } from "../src/relational/database.js";

function column(header, cells) {
  if (!cells.some((cell) => typeof cell === "string"))
    return { kind: "number", header, values: Float64Array.from(cells, (cell) => cell ?? Number.NaN) };
  const dictionary = [...new Set(cells.filter((cell) => cell !== null))];
  return { kind: "text", header, dictionary, codes: Int32Array.from(cells, (cell) => dictionary.indexOf(cell)) };
}
const table = (name, cells, foreignKeys?) => ({
  name,
  rowCount: Object.values<unknown[]>(cells)[0].length,
  columns: Object.entries(cells).map(([header, values]) => column(header, values)),
  foreignKeys,
});
const key = (column, table, targetColumn) => ({ column, table, targetColumn });

function run(database, formula) {
  const outcome = createEvaluator(database).evaluate(normalize(parseTerm(formula, { signature: database.signature })));
  if (!outcome.ok) throw new Error(outcome.reason);
  return outcome;
}
const rowsOf = (database, formula) => memoryExecutor.view(run(database, formula).denotation).rows;

const shop = createDatabase([
  table("regions", { code: ["W", "S"], title: ["West", "South"] }),
  table(
    "customers",
    { id: [7, 5, 9], name: ["Asha", "Ben", "Cy"], city: ["Pune", "Goa", "Pune"], region_code: ["w", "S", null] },
    [key("region_code", "Regions", "code")],
  ),
  table("orders", { customer_id: ["5", "7", "7", "8", null], amount: [1, 2, 4, 8, 16] }, [
    key("customer_id", "customers", "id"),
  ]),
]);

describe("references", () => {
  it("are declared after the tables and columns", () => {
    expect(shop.tables[2].references).toMatchObject([
      { name: "customer", column: "customer_id", target: "customers", targetColumn: "id", total: false },
    ]);
    expect(shop.signature.get("region")?.phrases).toEqual(["region"]);
  });

  it("are turned round or left out when the target repeats", () => {
    const referencesOf = (left, right) =>
      createDatabase([table("left", { k: left }, [key("k", "right", "k")]), table("right", { k: right })]).tables.map(
        ({ references }) => references.map(({ target, total }) => [target, total]),
      );
    expect(referencesOf([1, 2], [1, 1, 2])).toEqual([[], [["left", true]]]);
    expect(referencesOf([1, 1], [1, 1, 2])).toEqual([[], []]);
  });

  it.each([
    [
      String.raw`sum(\x.(orders(x) & city(customer(x)) = "Pune"), amount)`,
      [[6]],
      `the total amount of the orders where the customer's city is "Pune"`,
    ],
    [
      String.raw`map(orders, \x.title(region(customer(x))))`,
      [["South"], ["West"], ["West"], [null], [null]],
      "the customer's region's title of each order",
    ],
    [String.raw`count(\x.(orders(x) & missing(customer(x))))`, [[2]], "the number of orders where customer is missing"],
    [
      String.raw`map(\x.(customers(x) & -exists y.(orders(y) & customer(y) = x)), name)`,
      [["Cy"]],
      "the name of the customers with no orders",
    ],
    [
      String.raw`argmax(customers, \x.count(\y.(orders(y) & customer(y) = x)))`,
      [[7, "Asha", "Pune", "w"]],
      "the customer with the most orders",
    ],
    [
      String.raw`map(customers, \x.sum(\y.(orders(y) & customer(y) = x), amount))`,
      [[6], [1], [null]],
      "the total amount of the orders of that customer, for each customer",
    ],
    [
      String.raw`map(group(orders, customer), \g.tuple(name(keyOf(g)), count(membersOf(g))))`,
      [
        ["Ben", 1],
        ["Asha", 2],
        [null, 2],
      ],
      "the customer's name and number of orders of each customer group, among all orders",
    ],
    [
      String.raw`count(\x.(customers(x) & member(x, map(orders, customer))))`,
      [[2]],
      "the number of customers where it is in (the customer of each order)",
    ],
  ])("%s", (formula, rows, reading) => {
    expect(rowsOf(shop, formula)).toEqual(rows);
    expect(inWords(run(shop, formula).denotation.form.term, shop.signature)).toBe(reading);
  });

  it("lead to supporting rows", async () => {
    const { support } = run(shop, String.raw`sum(\x.(orders(x) & city(customer(x)) = "Pune"), amount)`);
    expect(await support?.()).toMatchObject({ columns: ["customer_id", "amount"], indices: [1, 2] });
  });

  it("agree with a naive join", () => {
    const ids = fc.uniqueArray(fc.integer({ min: 0, max: 9 }), { minLength: 1 });
    const picks = fc.array(fc.option(fc.integer({ min: 0, max: 11 })), { minLength: 1, maxLength: 30 });
    const property = fc.property(
      ids,
      picks,
      fc.boolean(),
      fc.boolean(),
      fc.boolean(),
      (ids, picks, textIds, textPicks, flip) => {
        const written = (cells, asText) => cells.map((cell) => (asText && cell !== null ? String(cell) : cell));
        const tables = [
          table("owners", { id: written(ids, textIds), age: ids.map((id) => id * 3) }),
          table("pets", { owner_id: written(picks, textPicks), size: picks.map((_, i) => i) }, [
            key("owner_id", "owners", "id"),
          ]),
        ];
        const database = createDatabase(flip ? tables.toReversed() : tables);
        const ages = picks.map((pick) => (ids.includes(pick as number) ? (pick as number) * 3 : null));
        const counts = ids.map((id) => picks.filter((pick) => pick === id).length);
        const cells = (formula) => rowsOf(database, formula).flat();
        expect(cells(String.raw`map(pets, \x.age(owner(x)))`)).toEqual(ages);
        expect(cells(String.raw`map(owners, \x.count(\y.(pets(y) & owner(y) = x)))`)).toEqual(counts);
        expect(cells(String.raw`count(\x.(owners(x) & exists y.(pets(y) & owner(y) = x)))`)).toEqual([
          counts.filter(Boolean).length,
        ]);
        expect(cells(String.raw`map(group(pets, owner), \g.age(keyOf(g)))`)).toEqual([...new Set(ages)]);
        expect(database.tables.flatMap(({ references }) => references)[0].total).toBe(!ages.includes(null));
      },
    );
    fc.assert(property, { seed: 5, numRuns: 150 });
  });
});
