import { parseLexicon } from "@denotate/lexicon-parser";
import { QUERY_GRAMMAR } from "@denotate/lexicon-parser/internal";
import fc from "fast-check";
import { expect, it } from "vitest";
import { engineFor, ORDERS, STAFF } from "./tables.js";

const orders = await engineFor("orders", ORDERS);
const staff = await engineFor("staff", STAFF);

// Each makes a question from a measure, a value, and a gap for "not".
const question = fc.constantFrom(
  (measure, value, not) => `average ${measure} of orders ${not}in ${value}`,
  (measure, value, not) => `what is the highest ${measure} ${not}for ${value}?`,
  (measure, value, not) => `how many orders ${not}from ${value} have a ${measure} above 2`,
  (measure, value, not) => `how many orders from ${value} have a ${measure} ${not}above 2`,
  (measure, value, not) => `which order ${not}in ${value} has the lowest ${measure}`,
  (measure, value, not) => `median ${measure} by payment where the city is ${not}${value}`,
  (measure, value, not) => `is there an order ${not}in ${value} with ${measure} under 5`,
  (measure, value, not) => `list the orders that are ${not}from ${value} sorted by ${measure}`,
);
const measure = fc.constantFrom("quantity", "unit price", "weight");
const value = fc.constantFrom("Pune", "goa", "Agra");
const madeUp = fc.stringMatching(/^[zxqj][aeiou][bdklmr][aeiou][a-z]{0,3}$/);
const absentValue = fc.oneof(fc.constantFrom("Delhi", "athens", "New York", "Texas", "reading"), madeUp);
const absentMeasure = fc.oneof(
  fc.constantFrom("salary", "profit", "height", "ratings", "shipping cost", "tax"),
  madeUp,
);
const settings = { seed: 7, numRuns: 120 };

it("does not answer once a value or a column is swapped for an absent one", async () => {
  await fc.assert(
    fc.asyncProperty(
      question,
      measure,
      value,
      absentMeasure,
      absentValue,
      async (make, column, cell, noColumn, noCell) => {
        expect((await orders.ask(make(column, cell, ""))).status).toBe("answered");
        expect((await orders.ask(make(noColumn, cell, ""))).status).not.toBe("answered");
        expect((await orders.ask(make(column, noCell, ""))).status).not.toBe("answered");
      },
    ),
    settings,
  );
});

it('changes the form when "not" is put in', async () => {
  await fc.assert(
    fc.asyncProperty(question, measure, value, fc.nat(), async (make, column, cell, place) => {
      const plain = await orders.ask(make(column, cell, ""));
      const negated = await orders.ask(make(column, cell, "not "));
      expect(negated.status).not.toBe("declined");
      expect(negated.form).not.toBe(plain.form);
      // Anywhere else it may make no sense, but it is never dropped.
      const words = plain.question.split(" ");
      const anywhere = await orders.ask(words.toSpliced(place % (words.length + 1), 0, "not").join(" "));
      expect(anywhere.form).not.toBe(plain.form);
    }),
    settings,
  );
});

it("gives any run of known words a well-typed reading or a reason", async () => {
  const grammar = [...parseLexicon(QUERY_GRAMMAR).words];
  const own =
    "salary age team Sales Ann Lee bonus remote staff hired notes 30 2020 5% 2 March 3kg 'a' oldest by of the is than".split(
      " ",
    );
  const words = fc.array(fc.oneof(fc.constantFrom(...grammar), fc.constantFrom(...own), fc.constantFrom(...own)), {
    minLength: 1,
    maxLength: 9,
  });
  await fc.assert(
    fc.asyncProperty(words, async (some) => {
      const { status, reason, reading } = await staff.ask(some.join(" "));
      if (status === "declined") expect(reason).not.toMatch(/of type|is not an answer/);
      else expect(reading).not.toBe("");
    }),
    { seed: 7, numRuns: 2000 },
  );
});
