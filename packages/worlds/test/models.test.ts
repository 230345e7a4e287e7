import { constant, parseTerm } from "@denotate/logic";
import { describe, expect, test } from "vitest";
import { checkFormula, createEvaluator, createModel, modelSource, possibleWorlds, satisfiers } from "../src/index.js";

const model = createModel({
  sorts: { whale: "animal" },
  individuals: ["pat", "sal", { name: "sam", sort: "animal" }, { name: "lou", sort: "whale", phrases: ["Big Lou"] }],
  relations: {
    sad: ["pat", "sal"],
    likes: [
      ["pat", "sal"],
      ["sal", "sam"],
    ],
    swimsWith: [],
    raining: false,
    count: ["sal"],
    height: {
      types: ["e", "number[m]"],
      tuples: [
        ["pat", 1.7],
        ["lou", 9],
      ],
    },
    motto: { types: ["e", "text"], tuples: [["pat", "Carpe diem"]] },
  },
  functions: { boss: [["pat", "sal"]], captain: "pat" },
});

describe("checkFormula", () => {
  test("gives a counterexample, and the reasons", () => {
    const verdict = checkFormula("all x.(sad(x) -> likes(x,sal))", model);
    expect(verdict).toMatchObject({ value: false, counterexample: ["sal"] });
    expect(verdict.explanation.split("\n").slice(2)).toEqual(["    sad(sal) is true", "    likes(sal,sal) is false"]);
  });

  test("gives witnesses, outermost first", () => {
    expect(checkFormula("exists x y.(likes(x,y) & animal(y))", model).witness).toEqual(["sal", "sam"]);
    expect(checkFormula("exists x.(height(lou,x) & x > 5)", model).witness).toEqual([9]);
    expect(checkFormula("-exists x.likes(x,sam)", model).counterexample).toEqual(["sal"]);
  });

  test.each([
    ["raining | whale(lou) & animal(lou) & -whale(sam)", true],
    ["boss(captain) = sal & missing(boss(sal))", true],
    ["count(sal)", true],
    ["swimsWith(pat,lou)", false],
    ["all x y.-swimsWith(x,y)", true],
    ["exists x.(swimsWith(pat,x) & x > 3)", false],
    ["sad(the(sad))", null],
  ])("%s is %s", (formula, value) => expect(checkFormula(formula, model).value).toBe(value));

  test.each(["sadd(pat)", "likes(pat)", "sad(pat,sal)", "sad(patt)", "height(pat,sal)"])(
    "%s is a type error",
    (formula) => {
      expect(() => checkFormula(formula, model)).toThrow(expect.objectContaining({ code: "type" }));
      expect(() => checkFormula(parseTerm(formula), model)).toThrow(expect.objectContaining({ code: "type" }));
    },
  );

  test("takes an assignment, and asks for one if it is needed", () => {
    expect(checkFormula("likes(x,y)", model, { assignment: { x: "pat", y: "sal" } }).value).toBe(true);
    expect(() => checkFormula("sad(x)", model)).toThrow(/"x" is a free variable/);
    expect(() => checkFormula("sad(x)", model, { assignment: { x: "nobody" } })).toThrow(/not a known name/);
  });
});

test("satisfiers has a column for each free variable and argument", () => {
  expect(satisfiers("likes(x,y)", model)).toEqual({
    columns: ["x", "y"],
    rows: [
      ["pat", "sal"],
      ["sal", "sam"],
    ],
  });
  expect(satisfiers("likes(x,y)", model, { assignment: { y: "sam" } }).rows).toEqual([["sal"]]);
  expect(satisfiers("\\x.-animal(x)", model).rows).toEqual([["pat"], ["sal"]]);
  expect(satisfiers("swimsWith", model).rows).toEqual([]);
  expect(() => satisfiers("sad(pat)", model)).toThrow(/need a predicate/);
});

test("a long chain of quantifiers is planned quickly", () => {
  const ring = createModel({
    relations: {
      next: [
        ["a", "b"],
        ["b", "a"],
        ["a", "a"],
      ],
    },
  });
  let formula = "true";
  for (let i = 100; i > 0; i--) formula = `exists x${i}.(next(x${i - 1},x${i}) & ${formula})`;
  expect(satisfiers(formula, ring, { timeoutMs: 4000 }).rows).toEqual([["a"], ["b"]]);
});

test("an empty relation is an empty collection", () => {
  const outcome = createEvaluator(model).evaluate(parseTerm("union(swimsWith, sad)", { signature: model.signature }));
  expect(outcome.denotation.size).toBe(2);
});

test.each([
  [{ individuals: ["a"], relations: { p: ["b"] } }, /Tuple 1 of "p" has "b", which is not one of the individuals/],
  [{ relations: { p: [["a"], ["a", "b"]] } }, /Tuple 2 of "p" has a length of 2/],
  [{ individuals: ["a"], relations: { a: ["a"] } }, /names two things/],
  [
    {
      functions: {
        f: [
          ["a", 1],
          ["a", 2],
        ],
      },
    },
    /second value/,
  ],
  [{ sorts: { a: "b", b: "a" } }, /circle/],
  [{ relations: { p: { types: ["date"], tuples: ["2021-02-30"] } } }, /not an ISO date/],
  [
    { individuals: ["a"], sorts: { dog: "e" }, relations: { p: { types: ["dog"], tuples: ["a"] } } },
    /not of the sort dog/,
  ],
])("createModel refuses %j", (spec, message) => expect(() => createModel(spec)).toThrow(message));

test("a model's world finds phrases and texts", async () => {
  const mentions = await modelSource(model).world.lookup(["big lou", "whales", "swims with", "carpe diem", "zebra"]);
  expect(mentions.map(({ phrase, term, property }) => [phrase, term.name ?? term.value, property])).toEqual([
    [0, "lou", undefined],
    [1, "whale", undefined],
    [2, "swimsWith", undefined],
    [3, "Carpe diem", "motto"],
  ]);
  expect(mentions[0].term).toEqual(constant("lou"));
});

describe("possibleWorlds", () => {
  const sums = possibleWorlds({ numbers: { a: { from: 0, to: 20 }, b: { from: 0, to: 20 } } });
  const people = possibleWorlds({ individuals: ["pat", "lou"], relations: { sad: 1, likes: 2, raining: 0 } });

  test("two equations pick out the same assignments", () => {
    expect(sums.count("a + b = 17")).toBe(18n);
    const wide = possibleWorlds({ numbers: { a: { from: 1, to: 200 }, b: { from: 1, to: 200 } } });
    expect(Array.from(wide.worlds("a * b = 39800"), (world) => world.functions.a)).toEqual([199, 200]);
    expect(sums.equivalent("a + b = 17", parseTerm("a + 3 = 20 - b"))).toEqual({ holds: true });
    expect(sums.equivalent("a + b = 17", "a = 17").counterexample.functions).toEqual({ a: 0, b: 17 });
  });

  test.each([
    "likes(pat,lou)",
    "all x.-likes(x,lou)",
    "all x.(sad(x) -> exists y.(likes(x,y) & x != y)) | raining",
    "count(sad) = 1 & exists(likes(pat))",
    "pat = lou",
  ])("the worlds of %s are those whose models make it true", (formula) => {
    const expected = [...people.worlds("true")].filter((world) => checkFormula(formula, createModel(world)).value);
    const spelt = (worlds) => Array.from(worlds, (world) => JSON.stringify(world)).sort();
    expect(spelt(people.worlds(formula))).toEqual(spelt(expected));
    expect(people.count(formula)).toBe(BigInt(expected.length));
    expect(people.size).toBe(128n);
  });

  test("counts across many batches", () => {
    const four = possibleWorlds({ individuals: ["pat", "sal", "sam", "lou"], relations: { likes: 2 } });
    expect(four.count("all x.exists y.likes(x,y)")).toBe(15n ** 4n);
  });

  test("quantifiers do not commute", () => {
    const [each, one] = ["all x.exists y.likes(x,y)", "exists y.all x.likes(x,y)"];
    expect(people.entails(one, each).holds).toBe(true);
    const counterexample = createModel(people.entails(each, one).counterexample);
    expect([each, one].map((formula) => checkFormula(formula, counterexample).value)).toEqual([true, false]);
  });

  test("pays only for what a formula mentions, and refuses too much", () => {
    const crowd = possibleWorlds({
      individuals: [..."abcdefghij"].map((letter) => `person_${letter}`),
      relations: { likes: 2 },
    });
    expect(crowd.count("all x.-likes(x,person_a)")).toBe(2n ** 90n);
    expect(() => crowd.count("all x.exists y.likes(x,y)")).toThrow(expect.objectContaining({ code: "limit" }));
    expect(() => possibleWorlds({ numbers: { a: { from: 0, to: 1e12 } } })).toThrow(/at most/);
  });
});

test("gives an empty relation one arity in a formula", () => {
  const model = createModel({ individuals: ["pat"], relations: { hates: [] } });
  expect(checkFormula("hates(pat,pat)", model).value).toBe(false);
  expect(() => checkFormula("hates(pat) & hates(pat,pat)", model)).toThrow(/\^/);
});

test("a universal is not made true by narrowing its variable to a sort", () => {
  const pets = createModel({
    sorts: { dog: "animal" },
    individuals: [
      { name: "rex", sort: "dog" },
      { name: "tom", sort: "animal" },
    ],
    relations: { barks: { types: ["dog"], tuples: [["rex"]] } },
  });
  expect(() => checkFormula("all x.(animal(x) -> barks(x))", pets)).toThrow(/not of the sort dog/);
  expect(checkFormula("all x.(dog(x) -> barks(x))", pets).value).toBe(true);
});
