import { describe, expect, test } from "vitest";
import { answers, column, csv, engineFor, ORDERS, STAFF, withholds } from "./tables.js";

const staff = await engineFor("staff", STAFF);
const orders = await engineFor("orders", ORDERS);
const loads = await engineFor(
  "loads",
  `Load ID,Carrier,Shipped,Delivered,Miles,Fuel cost,Toll cost,Boxes,Boxes broken,Complaints
88101,Arrow,2023-03-01,2023-03-04,500,100,5,10,0,0
88102,Birch,2023-03-02,2023-03-03,300,70,20,20,2,1
88103,Arrow,2023-04-05,2023-04-10,900,210,10,30,1,0
88104,Birch,2023-04-06,2023-04-08,700,150,0,15,0,2
`,
);
const shops = await engineFor(
  "report",
  csv("Store,Year,Takings", 40, (i) => [["Alton", "Bude", "Cowes", "Deal"][i % 4], 2010 + (i >> 2), 100 + 7 * i]),
);

describe("courtesies", () => {
  answers(orders, [
    ["hi, can you tell me how many orders were in Goa? thanks", [[3]]],
    ["ok so is A-1 in Pune", [[true]]],
    ["Quick question: I was wondering which city has the most orders", column("Pune")],
  ]);
});

describe("dates and numbers", () => {
  answers(orders, [
    ["how many orders between 1 May 2023 and 1 February 2023", [[3]]],
    ["how many orders from November to February 2024", [[1]]],
    ["Goa orders in date order", column("A-2", "A-6", "A-8")],
    ["how many orders have a total over 20", [[4]]],
  ]);
  answers(loads, [
    ["loads with more miles than 88101", column(88103, 88104)],
    ["days between shipped and delivered for 88103", [[5]]],
    ["fuel cost and toll cost together for 88102", [[90]]],
    ["loads where toll cost is more than 10% of fuel cost", column(88102)],
  ]);
});

describe("counts that are often zero", () => {
  answers(loads, [
    ["did Arrow get complaints", [[false]]],
    ["did Birch get complaints", [[true]]],
  ]);
  withholds(shops, ["what was Bude's busiest year", "how many reports did Bude have in 2012"]);
});

describe("shares", () => {
  answers(orders, [
    ["what percent of Goa orders weigh over 10 kg", [[expect.closeTo(100 / 3)]]],
    [
      "what percent of orders in each city were cash",
      [
        ["Pune", 50],
        ["Goa", 0],
        ["Agra", 100],
      ],
    ],
    ["by what percent did quantity drop from 2023 to 2024", [[expect.closeTo(55)]]],
  ]);
});

describe("comparing with other rows", () => {
  answers(orders, [
    ["was quantity higher in 2023 than in 2024", [[true]]],
    ["which cities had a higher quantity than Goa", column("Pune")],
  ]);
  answers(staff, [
    [
      "who earns more than the average for their team",
      [
        ["Ann", "Lee"],
        ["Cara", "Diaz"],
        ["Dev", "Patel"],
        ["Eve", "Stone"],
      ],
    ],
    ["who earns the same as Dev Patel", [["Eve", "Stone"]]],
    ["other staff on Ann Lee's team", [["Bob", "O'Neil"]]],
    ["average salary in Ann Lee's team", [[50000]]],
    ["are there more men than women in Engineering", [[true]]],
    ["how many of the 3 oldest staff are women", [[1]]],
  ]);
});

describe("groups", () => {
  answers(orders, [
    ["top city by quantity", [["Pune", 17]]],
    ["cities with only one order", column("Agra")],
    ["which items are only in Goa", column("Pistol, starting")],
    ["does every city sell tents", [[true]]],
    [
      "top 2 orders by quantity in each city",
      [
        ["Pune", "A-3", 10],
        ["Pune", "A-5", 4],
        ["Goa", "A-8", 6],
        ["Goa", "A-2", 3],
        ["Agra", "A-4", 1],
      ],
    ],
    [
      "second biggest order in each city",
      [
        ["Pune", "A-1"],
        ["Goa", "A-2"],
      ],
    ],
    ["what did Agra buy", column("Tent")],
  ]);
  answers(staff, [
    ["teams where everyone earns over 45000", column("Sales", "Engineering")],
    ["teams with at least 2 men", column("Engineering")],
    ["anyone older than 50? list them", [["Eve", "Stone", 51]]],
  ]);
  withholds(orders, ["second most common item in each city", "what would the total be with a 10% discount"]);
});

test("a single extreme with no column named is read, and does not throw", async () => {
  const { rows } = await orders.ask("what is the single largest");
  expect(rows).toEqual((await orders.ask("what is the largest")).rows);
});
