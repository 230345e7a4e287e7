import { parseTerm } from "@denotate/logic";
import { describe, expect, test } from "vitest";
import type { Parser } from "../src/index.js";
import { executorChecks, mockExecutor, mockParser, mockWorld, parserChecks, runChecks } from "../src/testing.js";

const world = mockWorld({ pat: "e", lou: "e", sad: "<e,t>", tall: "<e,t>" });
const failed = async (checks) => (await runChecks(checks)).map(({ check }) => check);

describe("parsers", () => {
  const good = mockParser({ "Pat is sad": ["sad(pat)", { form: "tall(pat)", score: -2 }], "Lou is sad": ["sad(lou)"] });
  const cases = [
    { sentence: "Pat is sad", form: "sad(pat)" },
    { sentence: "Lou is sad", form: "sad(lou)" },
    { sentence: "Sal is sad", form: null },
  ];
  const altered = (change): Parser => ({
    name: "broken",
    parse: async (...args) => change(await good.parse(...args), args[0]),
  });
  const withAll = (change) => altered((parse) => ({ ...parse, candidates: change(parse.candidates) }));
  const withEach = (fields) => withAll((candidates) => candidates.map((one) => ({ ...one, ...fields })));

  function remembering() {
    let previous = "";
    return altered((parse, sentence) => {
      const leaked = previous === "Lou is sad" && sentence === "Pat is sad";
      previous = sentence;
      return leaked ? { candidates: parse.candidates.slice(0, 1) } : parse;
    });
  }

  function sharingABuffer(): Parser {
    let current = "";
    return {
      name: "broken",
      async parse(sentence, _, context) {
        current = sentence;
        await Promise.resolve();
        return good.parse(current, world, context);
      },
    };
  }

  test("a sound parser passes", async () => {
    expect(await runChecks(parserChecks({ parser: good, world, cases }))).toEqual([]);
  });

  test.each([
    ["has a name", { ...good, name: "" }],
    ["keeps no state between parses", remembering()],
    ["keeps concurrent parses apart", sharingABuffer()],
    ["accepts any text", altered((parse, sentence) => sentence.match(/\w/).length && parse)],
    ["gives finite scores, best first", withAll((candidates) => candidates.toReversed())],
    ["gives finite scores, best first", withEach({ score: Number.NaN })],
    ["gives plausibilities from 0 to 1", withEach({ plausibility: 90 })],
    ["gives each form once", withAll((candidates) => [...candidates, ...candidates.slice(-1)])],
    ["gives well-typed forms", withEach({ form: parseTerm("sad(pat, lou)") })],
    ["gives well-typed forms", withEach({ form: parseTerm("glad(pat)") })],
    ["gives normal forms", withEach({ form: parseTerm("(\\x.sad(x))(pat)") })],
    ["links words of the sentence to names of the world", withEach({ links: [{ start: 0, end: 99, role: "name" }] })],
    ["links words of the sentence to names of the world", withEach({ links: [{ start: 0, end: 3, role: "noun" }] })],
    [
      "links words of the sentence to names of the world",
      withEach({ links: [{ start: 0, end: 3, role: "name", constant: "sal" }] }),
    ],
    ["says why there is no reading", altered(({ candidates }) => ({ candidates }))],
    ["stops when its signal has aborted", { name: "broken", parse: (sentence) => good.parse(sentence, world) }],
    ["reads the given cases", withEach({ form: parseTerm("sad(lou)") })],
  ])("a broken parser fails: %s", async (check, parser) => {
    expect(await failed(parserChecks({ parser, world, cases }))).toContain(check);
  });

  test("too few cases are refused, as they would prove nothing", () => {
    expect(() => parserChecks({ parser: good, world, cases: [] })).toThrow(/at least two/);
  });
});

describe("executors", () => {
  const good = mockExecutor({
    sad: [["lou"], ["pat"]],
    "sad(pat)": [[true]],
    "sad(lou)": [[true]],
    "count(sad)": [[2]],
    "the(sad)": { code: "undefined", reason: "Two are sad." },
  });
  const cases = [
    { form: "sad", rows: [["pat"], ["lou"]] },
    { form: "the(sad)", fails: "undefined" as const },
    { form: "sad(pat)", rows: [[true]] },
    { form: "sad(lou)", rows: [[true]] },
    { form: "count(sad)", rows: [[2]] },
  ];
  const checks = (executor) => {
    const situation = { ages: new Float64Array([3, 1, 2]), names: new Map([["pat", 1]]), self: {} };
    situation.self = situation;
    return executorChecks({ executor, world, situation, cases });
  };
  const altered = (change) => ({ ...good, execute: async (...args) => change(await good.execute(...args), args[1]) });
  const withEach = (fields) => altered((outcomes) => outcomes.map((one) => ({ ...one, ...fields })));
  const viewed = (change) => ({ ...good, view: (rows) => ({ ...good.view(rows), ...change(rows) }) });

  function sharingABuffer() {
    let current = [];
    const execute = async (forms, ...rest) => {
      current = forms;
      await Promise.resolve();
      return good.execute(current, ...rest);
    };
    return { ...good, execute };
  }

  let calls = 0;
  const tooMany = async () => ({ columns: ["a"], rows: [[1], [2]], indices: [0, 1], total: 2 });

  test("a sound executor passes", async () => {
    expect(await runChecks(checks(good))).toEqual([]);
  });

  test.each([
    ["has a name and a cost", { ...good, cost: "free" }],
    ["supports the forms that it runs", { ...good, supports: () => false }],
    ["answers the given cases", withEach({ denotation: [[1]] })],
    ["gives one outcome for each form, in order", altered((outcomes) => outcomes.toReversed())],
    ["gives one outcome for each form, in order", altered((outcomes) => [...new Set(outcomes)])],
    ["keeps a failure to its own form", altered((all) => all.map((one) => all.find(({ ok }) => !ok) ?? one))],
    ["keeps a failure to its own form", altered((all) => (all.every(({ ok }) => ok) ? all : Promise.reject("no")))],
    ["keeps concurrent calls apart", sharingABuffer()],
    ["says why a form fails", withEach({ reason: "" })],
    ["shows rectangular rows of plain cells", viewed(() => ({ columns: [] }))],
    ["shows rectangular rows of plain cells", viewed(() => ({ rows: [[Number.NaN]] }))],
    ["gives equal keys to equal answers only", viewed(() => ({ key: String(calls++) }))],
    ["gives equal keys to equal answers only", viewed(() => ({ key: "same" }))],
    ["keeps supporting rows to the limit asked for", withEach({ support: tooMany })],
    ["stops when its signal has aborted", { ...good, execute: (forms) => good.execute(forms, null) }],
    ["leaves the situation as it was", altered((outcomes, situation) => situation.ages.sort() && outcomes)],
    ["leaves the situation as it was", altered((outcomes, situation) => situation.names.set("lou", 2) && outcomes)],
  ])("a broken executor fails: %s", async (check, executor) => {
    expect(await failed(checks(executor))).toContain(check);
  });
});
