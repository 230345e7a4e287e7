import { DenotateError, parseTerm } from "@denotate/logic";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { createEngine } from "../src/index.js";
import { mockExecutor, mockLanguage, mockParser, mockWorld } from "../src/testing.js";

const results = {
  one: [[1]],
  uno: [[1]],
  two: [[2]],
  none: [],
  nil: [],
  vague: { code: "ambiguous" as const, reason: "Set the date order." },
};
const world = mockWorld(Object.fromEntries([...Object.keys(results), "alien"].map((name) => [name, "number"])));
const executor = mockExecutor(results);
const engineOf = (parsers, more = {}) =>
  createEngine({ world, situation: null, executor, language: mockLanguage, parsers, ...more });
const ask = (candidates, more = {}) =>
  engineOf([mockParser({ "emperor penguins": candidates })], more).ask("emperor penguins");
const at = (form, score) => ({ form, score });

describe("deciding", () => {
  test("a clear winner is answered, with its softmax share", async () => {
    const answer = await ask([at("one", 0), at("two", -Math.log(9))]);
    expect(answer).toMatchObject({ status: "answered", confidence: 0.9, rows: [[1]], form: "one", alternatives: [] });
  });

  test("close readings that differ are unsure, and show the alternative", async () => {
    const answer = await ask([at("one", 0), at("two", -0.1)]);
    expect(answer).toMatchObject({ status: "unsure", rows: [[1]], alternatives: [{ form: "two", rows: [[2]] }] });
  });

  test("readings that agree pool their share, and can overtake the best", async () => {
    expect(await ask(["one", "uno"])).toMatchObject({ status: "answered", confidence: 1 });
    expect(await ask([at("two", 0.1), "one", "uno"])).toMatchObject({ status: "unsure", rows: [[1]] });
  });

  test("agreeing on nothing is not evidence", async () => {
    expect((await ask(["none", "nil"])).status).toBe("unsure");
    expect((await ask(["none"])).status).toBe("answered");
  });

  test.each([0.4, Number.NaN])("a plausibility of %d is unsure", async (plausibility) => {
    expect(await ask([{ form: "one", plausibility }])).toMatchObject({
      status: "unsure",
      confidence: plausibility || 0,
    });
  });

  test("an unplaced word is named", async () => {
    const answer = await ask([{ form: "one", links: [{ start: 8, end: 16, role: "rows" }] }]);
    expect(answer).toMatchObject({ status: "unsure", reason: 'I could not place "emperor".' });
  });

  test("links may share a word, but not cover only part of it", async () => {
    const links = (end) => [0, 4].map((start) => ({ start, end: start === 0 ? end : 16, role: "name" }));
    expect((await ask([{ form: "one", links: links(4) }])).status).toBe("answered");
    expect((await ask([{ form: "one", links: links(3) }])).status).toBe("unsure");
  });

  test("thresholds can be changed, and are checked", async () => {
    expect((await ask([at("one", 0), at("two", -0.1)], { thresholds: { minShare: 0.5 } })).status).toBe("answered");
    expect(() => engineOf([], { thresholds: { minShare: Number.NaN } })).toThrow(/minShare/);
    expect(() => engineOf([], { thresholds: { share: 1 } })).toThrow(/no threshold/);
  });

  test("shifting every score changes nothing", async () => {
    const scored = fc.array(fc.integer({ min: -6, max: 6 }), { minLength: 4, maxLength: 4 });
    const property = fc.asyncProperty(scored, fc.integer({ min: -5000, max: 5000 }), async (scores, by) => {
      const shifted = (shift) => ask(["one", "two", "uno", "vague"].map((form, i) => at(form, scores[i] + shift)));
      expect({ ...(await shifted(by)), ms: 0 }).toEqual({ ...(await shifted(0)), ms: 0 });
    });
    await fc.assert(property, { seed: 1 });
  });
});

describe("several parsers", () => {
  const both = (...readings) => engineOf(readings.map((q) => mockParser({ q }))).ask("q");

  test("scores on different scales count alike", async () => {
    expect(await both([at("one", 500)], [at("two", -3)])).toMatchObject({ status: "unsure", confidence: 0.5 });
  });

  test("one with no reading abstains", async () => {
    expect(await both([], ["one"])).toMatchObject({ status: "answered", confidence: 1 });
  });

  test("a shared form is judged by its best account", async () => {
    expect((await both([{ form: "one", links: [] }], ["one"])).status).toBe("answered");
  });
});

describe("executing", () => {
  test("ill-typed candidates are dropped", async () => {
    expect(await ask([at("one(two)", 9), "two"])).toMatchObject({ status: "answered", rows: [[2]] });
    expect(await ask(["one(two)"])).toMatchObject({ status: "declined", rows: [] });
  });

  test("unsupported candidates are dropped, but a better one leaves a doubt", async () => {
    expect((await ask([at("two", 0.1), "alien"])).status).toBe("answered");
    expect(await ask([at("alien", 3), "two"])).toMatchObject({ status: "unsure", rows: [[2]] });
    expect((await ask(["alien"])).reason).toMatch(/"mock" cannot run/);
  });

  test("a failed best reading is not replaced by a clearly worse one", async () => {
    const answer = await ask([at("vague", 0), at("one", -2)]);
    expect(answer).toMatchObject({ status: "declined", reason: "Set the date order.", rows: [], form: "vague" });
  });

  test("a close reading stands in for a failed one only as a guess", async () => {
    const answer = await ask([at("vague", 0.1), "one", "uno"], { thresholds: { minShare: 0.1 } });
    expect(answer).toMatchObject({ status: "unsure", reason: "Set the date order.", rows: [[1]] });
  });

  test.each([
    ["cheap", {}, 2],
    ["cheap", { maxExecuted: 1 }, 1],
    ["costly", {}, 1],
  ])("a %s executor with %j runs %d forms", async (cost, thresholds, count) => {
    const execute = vi.fn(executor.execute);
    const answer = await ask(["one", at("two", -0.2), at("uno", -5)], {
      executor: { ...executor, cost, execute },
      thresholds,
    });
    expect(execute.mock.calls.map(([forms]) => forms.length)).toEqual([count]);
    expect(answer.status).toBe("unsure");
  });

  test("run takes a written form, and refuses an ill-typed one", async () => {
    expect(await engineOf([]).run(parseTerm("(\\x.x)(two)"))).toMatchObject({ status: "answered", rows: [[2]] });
    await expect(engineOf([]).run(parseTerm("one(two)"))).rejects.toMatchObject({ code: "type" });
  });
});

describe("explaining", () => {
  test("JSON has the command line's fields, and loses no note", async () => {
    const json = JSON.parse(JSON.stringify(await ask([{ form: "one", notes: ["Skipped 2."] }, "two"])));
    expect(Object.keys(json).join()).toBe(
      "question,status,confidence,reading,form,columns,rows,alternatives,reason,ms",
    );
    expect(Object.keys(json.alternatives[0]).join()).toBe("confidence,reading,form,columns,rows");
    expect(json.reason).toMatch(/more than one way\. Skipped 2\.$/);
  });

  test("a corrected spelling is in the reading", async () => {
    const links = [{ start: 0, end: 16, role: "value", correction: "Emperor Penguin" }];
    expect((await ask([{ form: "one", links }])).reading).toBe('one (reading "emperor penguins" as "Emperor Penguin")');
  });

  test("only what is shown is described, and supporting rows wait to be asked for", async () => {
    const describe = vi.fn(mockLanguage.describe);
    const support = vi.fn(async () => ({ columns: [], rows: [], indices: [], total: 7 }));
    const execute = async (forms) => forms.map(() => ({ ok: true, denotation: [[1]], support }));
    const answer = await ask(["one", "uno"], {
      language: { ...mockLanguage, describe },
      executor: { ...executor, execute },
    });
    expect([describe.mock.calls.length, support.mock.calls.length]).toEqual([1, 0]);
    expect((await answer.support(3)).total).toBe(7);
    expect(support).toHaveBeenCalledWith(3);
  });
});

describe("bad input and bad plugins", () => {
  const throwing = (error) => ({ name: "shaky", parse: () => Promise.reject(error) });

  test.each([
    [" ", /empty/],
    ["why ".repeat(300), /at most 1000/],
  ])("an empty or overlong question is declined unread", async (question, reason) => {
    const answer = await engineOf([throwing(new Error("called"))]).ask(question);
    expect(answer).toMatchObject({ status: "declined", rows: [], reason: expect.stringMatching(reason) });
  });

  test.each([
    [[throwing(new TypeError("oops"))], executor, /parser "shaky" failed: oops/],
    [[{ name: "shaky", parse: async () => undefined }], executor, /must return/],
    [[mockParser({ q: [at("one", Number.NaN)] })], executor, /finite score/],
    [[mockParser({ q: ["one"] })], { ...executor, execute: async () => [] }, /one outcome for each/],
    [[mockParser({ q: ["one"] })], { ...executor, view: () => null.rows }, /executor "mock" failed/],
  ])("a broken plugin is named", async (parsers, executor, message) => {
    const error = { code: "plugin", message: expect.stringMatching(message) };
    await expect(engineOf(parsers, { executor }).ask("q")).rejects.toMatchObject(error);
  });

  test("a parser that meets a limit declines, and an aborted call rejects", async () => {
    const engine = engineOf([throwing(new DenotateError("limit", "Too slow."))]);
    expect(await engine.ask("q")).toMatchObject({ status: "declined", reason: "Too slow." });
    await expect(engine.ask("q", { signal: AbortSignal.abort() })).rejects.toMatchObject({ code: "limit" });
  });

  test("a forgotten await is a usage error", () => {
    expect(() => engineOf([Promise.resolve(mockParser({}))])).toThrow(/await/);
  });
});
