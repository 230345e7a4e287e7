import { parseDrs, printDrs } from "@denotate/discourse";
import { parseCategory } from "@denotate/lexicon-parser";
import { DenotateError } from "@denotate/logic";
import { readModel } from "@denotate/worlds";
import { memoryStore } from "denotate";
import { expect, test } from "vitest";
import { sales } from "../src/fixtures.js";
import { TARGETS } from "../src/targets/index.js";
import { joined, nested, nonsense } from "../src/texts.js";

// Faults that only a lucky mutation reaches. Those that the extremes reach are tried in every run.

const read = async (name, text) => (await TARGETS[name].open())(text);

test.each([
  ["scenes", '{"version":{"toString":1},"boxes":null}', /s.json needs "version" 1/],
  ["scenes", '{"boxes":[[]]\n,}', /s.json, line 2, is not valid JSON/],
  ["scenes", `{"boxes":[[${nested(9000, "[", "", "]")}]]}`, /line 1, is JSON that nests more than/],
  ["lessons", '{"format":"denotate-lessons","version":{"toString":1}}', /is version \{"toString":1\}/],
  ["table-json", '[{"a":1},\n>]', /line 2, is not valid JSON/],
  [
    "vector-model",
    '{"format":"denotate-vectors","version":1,"files":{"words":{"name":{"toString":1}}}}',
    /no words file/,
  ],
])("%s refuses an odd value in its own words: %#", async (name, text, message) => {
  await expect(read(name, text)).rejects.toThrow(message);
});

test.each([null, { rank: 1 }])("a vector model whose tensors are %j is damaged", async (tensors) => {
  const manifest = { ...JSON.parse(TARGETS["vector-model"].samples[0]), tensors };
  await expect(read("vector-model", JSON.stringify(manifest))).rejects.toThrow("model.json is damaged");
});

test("a bad IRI in a Turtle prefix is reported by its line", async () => {
  await expect(readModel("\n@prefix a: <1:b> .", { name: "w.ttl" })).rejects.toThrow("Invalid syntax on line 2");
});

test("a fault in a category has a caret", () => {
  expect(() => parseCategory("(S/NP S")).toThrow('Expected ")".\n(S/NP S\n      ^');
});

test("a message quotes only the ends of a very long word", () => {
  const { message } = new DenotateError("input", `There is no "${"a".repeat(1e6)}".\nTry another.`);
  expect(message).toMatch(/^There is no "a{1,300} … a{1,300}"\.\nTry another\.$/);
});

test("a box with thousands of referents wraps them, and merged boxes keep theirs apart", () => {
  const drs = parseDrs(joined(3000, () => "([x],[p(x)])", "+"));
  expect(new Set(drs.referents.map(({ name }) => name)).size).toBe(3000);
  expect(printDrs(drs).indexOf("\n")).toBeLessThanOrEqual(124);
});

test("terms that nest too deeply are refused once, however many meanings each has", async () => {
  const terms = memoryStore(joined(120, (i) => `${nonsense(i >> 2)} = ${nonsense((i >> 2) + 1)} + ${i}`, "\n"));
  const { reason } = await (await sales({ terms })).ask(`total ${nonsense(0)}`);
  expect(reason).toContain("build on each other at most");
});

test("a lesson with an overlong question is listed with that fault", async () => {
  const lesson = { question: "haul 1 ".repeat(5000), form: "count(sales)" };
  const lessons = memoryStore(`{"format":"denotate-lessons","version":1}\n${JSON.stringify(lesson)}`);
  expect(await (await sales({ lessons })).lessons.list()).toMatchObject([{ fault: expect.stringMatching(/500 char/) }]);
});
