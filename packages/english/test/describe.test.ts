import {
  call,
  constant,
  createSignature,
  DATE,
  dateLiteral,
  functionType,
  NUMBER,
  normalize,
  numberLiteral,
  OPERATORS,
  parseTerm,
  parseType,
  sortType,
  TEXT,
  TRUTH,
  uncurry,
} from "@denotate/logic";
import fc from "fast-check";
import { expect, test } from "vitest";
import { describe } from "../src/index.js";

function table(name, columns) {
  const row = sortType(`${name}_row`);
  return Object.entries({ [name]: TRUTH, ...columns }).map(([header, type]) => ({
    name: header.toLowerCase(),
    type: functionType(row, type),
    phrases: [header],
  }));
}

const salesTable = table("sales", { City: TEXT, Name: TEXT, Cost: NUMBER, Price: NUMBER, Date: DATE, Paid: TRUTH });
const sales = createSignature(salesTable);
const [ONE, TWO] = ["<e,t>", "<e,<e,t>>"];
const people = createSignature(
  Object.entries({
    Pat: "e",
    Lou: "e",
    sad: ONE,
    girl: ONE,
    sleeps: ONE,
    owl: ONE,
    likes: TWO,
    has: TWO,
    mother: TWO,
  }).map(([phrase, type]) => ({ name: phrase.toLowerCase(), type: parseType(type), phrases: [phrase] })),
);

const formOf = (text, signature = sales) =>
  normalize(parseTerm(text.replaceAll("PUNE", 'λr.(sales(r) & city(r) = "Pune")'), { signature }));
const read = (text, signature = sales) => describe(formOf(text, signature), signature);

test.each([
  ["count(sales)", "the number of rows"],
  ["map(PUNE, λr.tuple(name(r), cost(r)))", 'the Name and Cost of the rows where City is "Pune"'],
  ["count(distinct(map(sales, city)))", "the number of different City values"],
  ["map(argmax(group(sales, city), λg.sum(membersOf(g), cost)), λg.keyOf(g))", "the City with the highest total Cost"],
  [
    "map(argmin(group(PUNE, name), λg.count(membersOf(g))), λg.keyOf(g))",
    'the Name with the fewest rows, among the rows where City is "Pune"',
  ],
  [
    "map(filter(group(sales, city), λg.(count(membersOf(g)) > 2)), λg.tuple(keyOf(g), mean(membersOf(g), price)))",
    "the average Price for each City where the number of rows is more than 2",
  ],
  ["map(take(sortDown(sales, price), 3), name)", "the Name of the 3 rows with the highest Price"],
  ["take(drop(sort(sales, date), 1), 1)", "the row with the 2nd earliest Date"],
  [
    "λs.(sales(s) & price(s) > mean(λr.(sales(r) & city(r) = city(s)), price))",
    "the rows where Price is more than (the average Price of the rows where City is that row's City)",
  ],
  ["100 * (sum(sales, cost) / sum(sales, price))", "the total Cost as a percentage of the total Price"],
  [
    'λr.(sales(r) & (city(r) = "A" | city(r) = "B") & price(r) >= 1 & price(r) <= 5)',
    'the rows where Price is from 1 to 5 and City is "A" or "B"',
  ],
  ["map(sort(sales, name), city)", "the City of each row, sorted by Name (A to Z)"],
  ["abs(sum(sales, cost) - sum(sales, price))", "the difference between the total Cost and the total Price"],
  [
    "map(filter(group(sales, city), λg.(count(filter(membersOf(g), paid)) > 0)), λg.keyOf(g))",
    "each City where there is at least one row in the group where Paid is true",
  ],
  ["take(sortDown(λr.(sales(r) & -missing(cost(r))), cost), 3)", "the 3 rows with the highest Cost"],
  [
    "λr.(sales(r) & -missing(cost(r)) & member(tuple(city(r), cost(r)), map(group(sales, city), λg.tuple(keyOf(g), max(membersOf(g), cost)))))",
    "the rows with the highest Cost in each City",
  ],
  [
    "distinct(map(λr.(sales(r) & member(cost(r), take(drop(sortDown(distinct(map(sales, cost)), λv.v), 1), 1))), cost))",
    "the 2nd highest Cost",
  ],
  ["exists r.(sales(r) & -paid(r))", "whether there is a row where Paid is not true"],
  [
    "tuple(min(PUNE, price), count(PUNE))",
    'the lowest Price and the number of rows, among the rows where City is "Pune"',
  ],
])("%s", (form, reading) => {
  expect(read(form)).toBe(reading);
});

test.each([
  ["all x.(girl(x) -> exists y.(owl(y) & has(x,y)))", "whether, for every girl x, there is an owl y such that x has y"],
  ["exists y.(owl(y) & all x.(girl(x) -> has(x,y)))", "whether there is an owl x such that for every girl y, y has x"],
  ["λx.(girl(x) & likes(x,lou) & -sleeps(x))", "the girls that like Lou and that do not sleep"],
  ["λx.likes(pat,x)", "the things that Pat likes"],
  ["λx.exists y.(mother(y,x) & sad(y))", "the mother of the things that are sad"],
  ["sad(pat) & (sad(lou) | -girl(lou))", "whether Pat is sad and (Lou is sad or Lou is not a girl)"],
])("%s", (form, reading) => {
  expect(read(form, people)).toBe(reading);
});

test("individuals that share a phrase are told apart", () => {
  const places = createSignature([
    ...["york", "york_city"].map((name) => ({ name, type: parseType("e"), phrases: ["York"] })),
    { name: "area", type: parseType("<e,number>"), phrases: ["area"] },
  ]);
  expect(read("λx.(area(x) > area(york_city))", places)).toBe(
    "the things whose area is more than the area of York (york_city)",
  );
  expect(read("area(york)", places)).toBe("the area of York");
});

test.each([
  ["argmax(river, λx.max(length(x), λv.v))", "the river with the highest length"],
  [
    "λx.exists v.(length(x,v) & exists w.(length(rhine,w) & v > w))",
    "the things whose length is more than the length of rhine",
  ],
  ["λx.(river(x) & exists v.(length(x,v) & v >= 1 & v <= 5))", "the rivers whose length is from 1 to 5"],
  ["λx.tributary(x,rhine)", "the tributary of rhine"],
])("in a knowledge base, %s", (form, reading) => {
  const types = { rhine: "e", river: ONE, length: "<e,<number,t>>", tributary: TWO };
  const rivers = createSignature(
    Object.entries(types).map(([name, type]) => ({
      name,
      type: parseType(type),
      phrases: [name],
      ownerLast: type === TWO,
    })),
  );
  expect(read(form, rivers)).toBe(reading);
});

test("a total of totals is a sum", () => {
  expect(read("sum(bills, total)", createSignature(table("bills", { Total: NUMBER })))).toBe("the sum of Total");
});

test("rows are named when there are several tables", () => {
  const shop = createSignature([...salesTable, ...table("staff", { Age: NUMBER })]);
  expect(read("mean(staff, age)", shop)).toBe("the average Age of all staff rows");
});

test.each([
  ["2021-01-01", "2022-01-01", "in 2021"],
  ["2021-04-01", "2021-07-01", "in Q2 2021"],
  ["2021-12-01", "2022-01-01", "in December 2021"],
  ["2024-02-03", "2024-03-01", "on a day from 3 February 2024 to 29 February 2024"],
])("the dates from %s up to %s are %s", (from, until, words) => {
  const day = constant("day");
  const signature = createSignature([{ name: "day", type: DATE, phrases: ["the day"] }]);
  const form = call("and", call("ge", day, dateLiteral(from)), call("lt", day, dateLiteral(until)));
  expect(describe(form, signature)).toBe(`whether the day is ${words}`);
});

test("every built-in has words of its own", () => {
  const examples = {
    truth: "paid(the(sales))",
    text: "name(the(sales))",
    collection: "map(sales, cost)",
    function: "λx.x",
  };
  const argumentFor = (type, position) => {
    if (type.kind === "function" && type.result.kind === "truth") return parseTerm(`λx.(x > ${position})`);
    const example = examples[type.kind];
    return example ? parseTerm(example) : numberLiteral(position + 7);
  };
  const readings = Object.entries(OPERATORS).map(([name, { type }]) =>
    describe(call(name, ...uncurry(type).parameters.map(argumentFor)), sales),
  );
  expect(readings.filter((reading) => /undefined|object/.test(reading))).toEqual([]);
  expect(readings.filter((reading, i) => readings.indexOf(reading) !== i)).toEqual([]);
});

test("different forms read differently", () => {
  const of = fc.constantFrom;
  const fill = (pattern, ...parts) => fc.tuple(...parts).map((texts) => pattern.replace(/#(\d)/g, (_, i) => texts[i]));
  const deep = (...options) => fc.oneof({ maxDepth: 2, depthIdentifier: "form", depthSize: "large" }, ...options);
  const column = of("cost", "price");
  const { form } = fc.letrec((tie) => ({
    test: deep(
      of("paid(r)", 'city(r) = "A"', 'city(r) = "B"', "cost(r) >= 1", "cost(r) <= 5", "cost(r) < 5"),
      fill("-(#0)", tie("test")),
      fill("(#0 #1 #2)", tie("test"), of("&", "|"), tie("test")),
      fill("price(r) > #0", tie("amount")),
    ),
    rows: deep(
      of("sales"),
      fill("filter(#0, λr.(#1))", tie("rows"), tie("test")),
      fill("#0(#1, #2)", of("argmax", "argmin", "sort", "sortDown"), tie("rows"), column),
      fill("#0(#1, #2)", of("take", "drop"), tie("rows"), of("1", "2")),
    ),
    amount: deep(
      of("3"),
      fill("count(#0)", tie("rows")),
      fill("#0(#1, #2)", of("sum", "max"), tie("rows"), column),
      fill("(#0 #1 #2)", tie("amount"), of("-", "/"), tie("amount")),
    ),
    groups: deep(
      fill("group(#0, city)", tie("rows")),
      fill("filter(#0, λg.(#1 > 2))", tie("groups"), tie("total")),
      fill("#0(#1, λg.#2)", of("argmax", "sortDown"), tie("groups"), tie("total")),
      fill("take(#0, 2)", tie("groups")),
    ),
    total: of("count(membersOf(g))", "sum(membersOf(g), cost)", "sum(sales, cost)", "count(sales)"),
    form: fc.oneof(
      tie("rows"),
      tie("amount"),
      fill("#0(map(#1, name))", of("", "distinct", "count"), tie("rows")),
      fill("map(#0, λg.keyOf(g))", tie("groups")),
      fill("map(#0, λg.tuple(keyOf(g), #1))", tie("groups"), tie("total")),
    ),
  }));
  const forms = new Map(
    fc.sample(form, { numRuns: 4000, seed: 1 }).map((text) => [JSON.stringify(formOf(text)), text]),
  );
  const byReading = new Map();
  const clashes = [];
  for (const text of forms.values()) {
    const reading = read(text);
    if (byReading.has(reading)) clashes.push([reading, text, byReading.get(reading)]);
    byReading.set(reading, text);
  }
  expect(forms.size).toBeGreaterThan(1000);
  expect(clashes).toEqual([]);
});
