import { describe as describeForm } from "@denotate/english";
import { parseTerm, printTerm, typeOf } from "@denotate/logic";
import { createModel, modelSource } from "@denotate/worlds";
import fc from "fast-check";
import { expect, test } from "vitest";
import { formGrammar, generateForms, termOf, treeOf } from "../src/index.js";

const pairs = (text: string) => text.split(", ").map((pair) => pair.split(" "));
const { world } = modelSource(
  createModel({
    fromTriples: true,
    relations: {
      article: ["alpha", "beta", "gamma", "delta"],
      person: ["ann", "ben"],
      author: pairs("alpha ann, alpha ben, beta ben, gamma ann, delta ann"),
      cites: pairs("alpha beta, alpha gamma, delta gamma"),
      retracted: ["beta"],
      pages: {
        types: ["e", "number"],
        tuples: [
          ["alpha", 4],
          ["beta", 9],
          ["gamma", 12],
        ],
      },
    },
    functions: { date: { types: ["e", "date"], tuples: pairs("alpha 2004-03-01, beta 2010-06-02, delta 2001-01-09") } },
  }),
);
const grammar = formGrammar(world);

test("generated forms are typed, have answers, cover every property, and read back to their trees", () => {
  fc.assert(
    fc.property(fc.nat(), (seed) => {
      const forms = generateForms(world, { count: 40, seed });
      expect(new Set(forms.map(({ form }) => printTerm(form))).size).toBe(40);
      expect(forms.flatMap(({ constants }) => constants)).toEqual(
        expect.arrayContaining(["author", "cites", "retracted", "pages", "date"]),
      );
      for (const { form } of forms) {
        typeOf(form, world.signature);
        expect(grammar.facts.run(form)).not.toEqual([]);
        expect(grammar.facts.run(termOf(treeOf(form, grammar), grammar))).toEqual(grammar.facts.run(form));
      }
    }),
    { seed: 1, numRuns: 3 },
  );
});

test("a seed fixes the forms, and skipped constants are left out", () => {
  const draw = () => generateForms(world, { count: 12, skip: ["pages"] }).map(({ canonical }) => canonical);
  expect(draw()).toEqual(draw());
  expect(draw().join()).not.toContain("pages");
  expect(() => generateForms(world, { count: -1 })).toThrow("whole number");
});

test.each([
  ["\\x.(article(x) & author(x,ann))", "the articles whose author is ann"],
  ["\\x.(article(x) & (cites(x,beta) | cites(x,gamma)))", "the articles that cite beta or gamma"],
  ["\\x.(article(x) & count(author(x)) >= 2)", "the articles that have at least 2 authors"],
  ["\\x.(article(x) & yearOf(date(x)) = 2004)", "the articles whose date is in 2004"],
  ["\\x.(person(x) & -author(beta,x))", "the people that are not the author of beta"],
  ["\\x.(article(x) & -exists y.(article(y) & cites(y,x)))", "the articles that no article cites"],
  ["argmax(article,\\x.count(author(x)))", "the article with the most authors"],
])("%s is derivable, and reads well", (text, canonical) => {
  const form = parseTerm(text, { signature: world.signature });
  expect(describeForm(termOf(treeOf(form, grammar), grammar), world.signature)).toBe(canonical);
});
