import { describe } from "vitest";
import { answers, column, csv, engineFor, ORDERS, STAFF, withholds } from "./tables.js";

const LAKES = ["Aral", "Baikal", "Como", "Erie"];
const RIDERS = ["Ann Lee", "Bob Ray", "Maria Diaz"];

const lakes = await engineFor(
  "survey",
  csv("Lake,Year,Catches,Acres,Salinity", 40, (i) => [
    LAKES[i % 4],
    2010 + (i >> 2),
    7 * i,
    100 * ((i % 4) + 1),
    1.5 + (i % 4),
  ]),
);
const results = await engineFor(
  "results",
  csv("Stage,Rider,Place,Points", 12, (i) => [
    1 + Math.floor(i / 3),
    RIDERS[(i + (i > 8 ? 1 : 0)) % 3],
    1 + (i % 3),
    30 - 10 * (i % 3),
  ]),
);
const bills = await engineFor(
  "bills",
  `Bill No,Bill date,Due date,Service,Bill amount,Late fee,Outcome
B-1,2023-01-28,2023-02-10,Gas,40.5,9.5,Rejection
B-2,2023-02-03,2023-02-20,Gas,80.5,0,Payment
B-3,2023-02-25,2023-03-12,Electricity,60,2,Payment
B-4,2023-03-02,2023-03-15,Water,19,1,Rejection
`,
);
const staff = await engineFor("staff", STAFF);
const orders = await engineFor("orders", ORDERS);

describe("a row for each thing and year", () => {
  answers(lakes, [
    ["which lakes had more catches than Como in 2011", column("Erie")],
    ["how many acres is Baikal", [[200]]],
    ["salinity by lake", LAKES.map((lake, i) => [lake, 1.5 + i])],
  ]);
  withholds(lakes, ["what was Como's busiest year", "which lake has the best average salinity"]);
});

describe("placings and people", () => {
  answers(results, [
    ["who won stage 4", column("Bob Ray")],
    ["who came last on stage 1", column("Maria Diaz")],
    ["how many top two finishes did Ann Lee have", [[3]]],
  ]);
});

describe("choosing among columns and cells", () => {
  answers(bills, [
    ["when was the cheapest gas bill", column("2023-01-28")],
    ["total bill amount in February", [[140.5]]],
    ["how many bills were rejected", [[2]]],
    ["average electric bill amount", [[60]]],
    ["what percent of the bill amount is late fee", [[6.25]]],
  ]);
});

describe("words that must have an effect", () => {
  answers(orders, [
    ["what proportion of orders were in Pune, as a percentage", [[50]]],
    ["what % of Pune orders were cash", [[50]]],
    ["cash orders in Pune, count", [[2]]],
    ["how many times did we sell rope", [[3]]],
    ["were there any orders at all in April 2023", [[true]]],
  ]);
  answers(staff, [
    ["how many staff have 2000 bonus or more", [[2]]],
    ["the woman with the highest salary", [["Eve", "Stone", 91000]]],
  ]);
  withholds(orders, ["put a discount on A-4", "top 2 in total quantity"]);
  withholds(staff, ["is Ann going to get a bonus", "what is the salary in Engineering"]);
});
