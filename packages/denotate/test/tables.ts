import { createEngine } from "@denotate/core";
import { english } from "@denotate/english";
import { lexiconParser } from "@denotate/lexicon-parser";
import { parseTables } from "@denotate/tables";
import { tableSource } from "@denotate/worlds";
import { expect, it } from "vitest";

export async function engineFor(name, text, options = {}) {
  const source = tableSource(await parseTables(text, { name: `${name}.csv`, ...options }), options);
  return createEngine({ ...source, parsers: [lexiconParser()], language: english });
}

export const csv = (header, count, row) =>
  [header, ...Array.from({ length: count }, (_, i) => row(i).join())].join("\n");
export const column = (...cells) => cells.map((cell) => [cell]);

export function answers(engine, cases) {
  it.each(cases)("%s", async (question, rows) => {
    const answer = await engine.ask(question);
    expect([answer.status, answer.rows]).toEqual(["answered", rows]);
  });
}

export function withholds(engine, questions) {
  it.each(questions)("does not answer: %s", async (question) => {
    expect((await engine.ask(question)).status).not.toBe("answered");
  });
}

export const STAFF = `StaffID,FirstName,LastName,Team,Gender,HireDate,Salary,Age,Remote,Bonus,Notes
101,Ann,Lee,Sales,F,2019-03-14,52000,34,yes,1000,moved over from the support desk last year
102,Bob,O'Neil,Sales,M,2020-07-01,48000,45,no,,
103,Cara,Diaz,Support,F,2020-11-23,39000,28,no,500,
104,Dev,Patel,Engineering,M,2018-01-15,91000,39,yes,4000,on parental leave until the end of May
105,Eve,Stone,Engineering,F,2021-02-02,91000,51,yes,,
106,Finn,Berg,Support,M,2021-05-19,36000,23,no,250,
107,Gus,Young,Engineering,M,2021-08-30,77000,31,no,2000,
`;

export const ORDERS = `Order No,Date,City,Item,Quantity,unit_price,Total,Weight (kg),Discount rate,Payment
A-1,2023-01-05,Pune,"Pistol, flare",2,10.00,20.00,1.5,0.10,Cash
A-2,2023-01-20,Goa,"Pistol, starting",3,20.00,60.00,0.8,0.75,Card
A-3,2023-02-11,Pune,Rope,10,1.50,15.00,6.5,0.00,Card
A-4,2023-04-02,Agra,Tent,1,99.90,99.90,7.0,0.80,Cash
A-5,2023-04-15,Pune,Rope,4,1.50,6.00,2.6,0.00,Cash
A-6,2024-01-09,Goa,Tent,2,99.90,199.80,14.0,0.25,Card
A-7,2024-03-03,Pune,Tent,1,99.90,99.90,7.0,0.00,Card
A-8,2024-03-04,Goa,Rope,6,1.50,9.00,3.9,0.00,Card
`;
