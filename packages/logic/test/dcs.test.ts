import fc from "fast-check";
import { expect, test } from "vitest";
import { normalize, parseDcs, parseTerm, printDcs, printTerm, sameTerm } from "../src/index.js";
import { SEEDED, signatureOf, WORLD } from "./generate.js";

const signature = WORLD;

test("the start date of student Alice whose university is Brown", () => {
  const lambda = normalize(parseTerm("λd.∃e.date(e,d) ∧ student(e,Alice) ∧ university(e,Brown)"));
  for (const and of ["⊓", "∩", "&", "and"]) {
    expect(sameTerm(parseDcs(`R(date).(student.Alice ${and} university.Brown)`), lambda)).toBe(true);
  }
  expect(printDcs(lambda, { style: "unicode" })).toBe("R(date).(student.Alice ⊓ university.Brown)");
});

test.each([
  ["likes.ann", "\\x.likes(x,ann)"],
  ["R[likes].ann", "\\x.likes(ann,x)"],
  ["R(boss).R(boss).ann", "boss(boss(ann))"],
  ["R(age).sad", "\\n.exists x.(sad(x) & age(x) = n)"],
  ["likes.boss.bo", "\\x.exists y.(likes(x,y) & boss(y) = bo)"],
  ["ann ⊔ bo ⊓ ¬sad", "\\x.(x = ann | (x = bo & -sad(x)))"],
  ["likes.⊤", "\\x.exists y.likes(x,y)"],
  ["μx.likes.likes.x", "\\x.exists y.(likes(x,y) & likes(y,x))"],
  ["(λx.likes.x ⊓ sad).bo", "\\y.(likes(y,bo) & sad(y))"],
  ["count(sad)", "count(sad)"],
  ["avg(sad, age)", "mean(sad,age)"],
  ["max(R(age).sad)", "max(\\n.exists x.(sad(x) & age(x) = n),\\n.n)"],
  ["argmax(sad, R(λx.count(likes.x)))", "argmax(sad,\\x.count(\\y.likes(y,x)))"],
  ["likes.argmin(sad, age)", "\\x.exists y.(likes(x,y) & y ∈ argmin(sad,age))"],
  ["age.(> 30)", "\\x.(age(x) > 30)"],
  ["age.≤.R(age).bo", "\\x.(age(x) <= age(bo))"],
  ["sad & (!= ann)", "\\x.(sad(x) & x != ann)"],
])("%s is %s, and prints back", (dcs, lambda) => {
  const term = parseDcs(dcs, { signature });
  expect(printTerm(term)).toBe(printTerm(normalize(parseTerm(lambda))));
  expect(sameTerm(parseDcs(printDcs(term, { signature }) ?? "", { signature }), term)).toBe(true);
});

test("a superlative over a relation judges each member by its best value", () => {
  const scores = signatureOf({ team: "<e,t>", score: "<e,<number,t>>" });
  const term = parseDcs("argmax(team, score)", { signature: scores });
  expect(printTerm(term)).toBe("argmax(team,\\x.max(score(x),\\y.y))");
  expect(printDcs(term, { signature: scores })).toBe("argmax(team, score)");
});

test("random joins and set operations print back", () => {
  const { set } = fc.letrec<{ set: string }>((tie) => ({
    set: fc.oneof(
      { maxDepth: 4 },
      fc.constantFrom("ann", "bo", "sad", "age.>.3", "argmax(sad, age)"),
      fc
        .tuple(fc.constantFrom("likes.", "R(likes).", "boss.", "R(boss).", "¬"), tie("set"))
        .map((parts) => parts.join("")),
      fc.tuple(tie("set"), fc.constantFrom("⊓", "⊔"), tie("set")).map((parts) => `(${parts.join(" ")})`),
    ),
  }));
  const property = fc.property(set, (text) => {
    expect(printDcs(parseDcs(text, { signature }), { signature })).toBeDefined();
  });
  fc.assert(property, SEEDED);
});

test("a term outside the fragment has no spelling", () => {
  expect(printDcs(parseTerm("all x.sad(x)"), { signature })).toBeUndefined();
});

test.each([
  ["sad ⊓ liks.ann", 'Did you mean "likes"?\nsad ⊓ liks.ann\n      ^^^^'],
  ["sad.ann", "A relation is needed here, but this is a set.\nsad.ann\n^^^"],
  ["sad ⊓ likes.3", "not number.\nsad ⊓ likes.3\n      ^^^^^^^"],
  [`${"likes.".repeat(500)}ann`, "may nest at most"],
])("a fault is shown with a caret", (text, message) => {
  expect(() => parseDcs(text, { signature })).toThrow(message);
});
