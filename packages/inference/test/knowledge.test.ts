import { parseTerm, printTerm } from "@denotate/logic";
import { expect, test } from "vitest";
import { indexByRelevance, missingFacts, type PartOfSpeech, symbolsOf, unify, wordNetAxioms } from "../src/index.js";
import { loadWordNet } from "../src/node.js";

const wordNet = loadWordNet();

test.each<[PartOfSpeech, string, string, string[]]>([
  ["noun", "poodle", "animal", ["poodle implies animal"]],
  ["noun", "instrument", "guitar", ["guitar implies instrument"]],
  ["noun", "sofa", "couch", ["sofa implies couch", "couch implies sofa"]],
  ["noun", "dog", "person", []],
  ["noun", "dog", "cat", ["dog excludes cat"]],
  ["noun", "puppy", "poodle", []],
  ["noun", "man", "woman", ["man excludes woman"]],
  ["verb", "snore", "sleep", ["snore implies sleep"]],
  ["adjective", "huge", "large", ["huge implies large"]],
  ["adjective", "wet", "dry", ["wet excludes dry"]],
  ["noun", "__proto__", "zzzz", []],
  ["noun", "", "!", []],
])("WordNet on the %ss %s and %s", (pos, one, other, expected) => {
  const predicates = [one, other].map((lemma) => ({ name: lemma, lemma, pos }));
  expect(wordNetAxioms(predicates, wordNet).map(({ name }) => name)).toEqual(expected);
});

test("WordNet's first and last words are found, and so are derivations", () => {
  expect(["'hood", "zyrian"].map((lemma) => wordNet.has({ lemma, pos: "noun" }))).toEqual([true, true]);
  expect(wordNet.relativesOf({ lemma: "swimmer", pos: "noun" })).toContainEqual({ lemma: "swim", pos: "verb" });
});

test("relevance follows a chain through a large knowledge base, and finds the rule", () => {
  const towns = Array.from({ length: 5000 }, (_, i) => `within(town${i},${i % 2 ? "france" : "spain"})`);
  const wanted = [
    "within(louvre,paris)",
    "within(paris,france)",
    "all x y z.(within(x,y) & within(y,z) -> within(x,z))",
  ];
  const choose = indexByRelevance([...towns, "likes(pat,sal)", ...wanted], (text) => symbolsOf(parseTerm(text)));
  const chosen = choose(["within", "louvre"], { limit: 10 });
  expect(chosen).toEqual(expect.arrayContaining(wanted));
  expect(chosen).toHaveLength(10);
  expect(choose(["sad"])).toEqual([]);
});

test.each([
  [["all x.(man(x) -> mortal(x))"], "mortal(socrates)", ["man(socrates)"]],
  [["at(lisa,paris)", "all x y z.(at(x,y) & at(y,z) -> at(x,z))"], "at(lisa,france)", ["at(paris,france)"]],
  [["exists x.(poodle(x) & runs(x))"], "exists x.(dog(x) & runs(x))", ["all x.(poodle(x) & runs(x) -> dog(x))"]],
  [["all x.(dog(x) -> barks(x))"], "all x.(puppy(x) -> barks(x))", ["all x.(puppy(x) -> dog(x))"]],
  [["sad(pat)"], "sad(sal)", ["sad(sal)"]],
  [["-sad(pat)"], "sad(pat)", []],
  [["sad(pat)"], "sad(pat)", []],
])("what %j needs to prove %s", (premises, goal, expected) => {
  const printed = expected.map((text) => printTerm(parseTerm(text)));
  expect(missingFacts({ premises, goal }).map((fact) => printTerm(fact))).toEqual(printed);
});

test("unification has an occurs check, and follows chains", () => {
  const unified = (one: string, other: string) => unify(parseTerm(one), parseTerm(other));
  expect(unified("likes(x,x)", "likes(y,mother(y))")).toBeUndefined();
  expect(unified("likes(x,x)", "likes(pat,sal)")).toBeUndefined();
  const values = unified("likes(x,y)", "likes(mother(y),pat)");
  expect([...(values ?? [])].map(([name, term]) => `${name}=${printTerm(term)}`)).toEqual(["x=mother(pat)", "y=pat"]);
});
