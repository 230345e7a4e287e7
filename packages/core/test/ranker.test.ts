import { expect, test, vi } from "vitest";
import { createEngine } from "../src/index.js";
import { mockExecutor, mockLanguage, mockParser, mockWorld } from "../src/testing.js";

const results = { one: [[1]], uno: [[1]], two: [[2]], vague: { code: "ambiguous", reason: "Set the date order." } };
const world = mockWorld(Object.fromEntries(Object.keys(results).map((name) => [name, "number"])));
const parserOf = (candidates, more = {}) => ({
  name: "mock",
  parse: async (...question) => ({ ...(await mockParser({ "a question": candidates }).parse(...question)), ...more }),
});
/** Gives most of its share to the rival whose answer is `wanted`. */
const rankerFor = (wanted, confidence, unanswerable = 0) => ({
  rank: vi.fn(async ({ rivals }) => ({
    shares: rivals.map(({ view }) => (view?.rows[0][0] === wanted ? 0.9 : 0.1)),
    confidence,
    unanswerable,
  })),
});
const ask = (parsers, more = {}) =>
  createEngine({
    world,
    situation: null,
    executor: mockExecutor(results),
    language: mockLanguage,
    parsers,
    ...more,
  }).ask("a question");
const candidates = [
  { form: "one", score: 0 },
  { form: "uno", score: -1 },
  { form: "two", score: -2 },
];

test("a ranker sees each answer once, and overrules the parsers", async () => {
  const ranker = rankerFor(2, 0.95);
  expect(await ask([parserOf(candidates)], { ranker })).toMatchObject({
    status: "answered",
    rows: [[2]],
    confidence: 0.95,
  });
  expect(ranker.rank.mock.calls[0][0].rivals.map(({ proposals }) => proposals.length)).toEqual([2, 1]);
});

test("a ranker's doubt makes an answer unsure, with the rival beside it", async () => {
  const answer = await ask([parserOf(candidates)], { ranker: rankerFor(2, 0.5) });
  expect(answer).toMatchObject({ status: "unsure", rows: [[2]], alternatives: [{ rows: [[1]] }] });
});

test("a declined question shows nothing, but keeps its guess for benchmarks", async () => {
  const objection = { probability: 0.4, reason: "No such thing.", unplaced: [] };
  const answer = await ask([parserOf(candidates, { objection })], { ranker: rankerFor(1, 0.1, 0.8) });
  expect(answer).toMatchObject({ status: "declined", reason: "No such thing.", rows: [], guess: { rows: [[1]] } });
  expect(JSON.stringify(answer)).not.toContain("guess");
});

test("a certain objection declines, whatever the other parser and the ranker say", async () => {
  const objection = { probability: 1, reason: "It changes data.", unplaced: [] };
  const answer = await ask([parserOf([], { objection }), parserOf(["one"])], { ranker: rankerFor(1, 1) });
  expect(answer).toMatchObject({ status: "declined", reason: "It changes data." });
});

test("no confidence answers a reading that leaves a word out", async () => {
  const answer = await ask([parserOf([{ form: "one", links: [] }])], { ranker: rankerFor(1, 1) });
  expect(answer.status).toBe("unsure");
});

test("ambiguous data is reported, and not passed over for a far-fetched reading", async () => {
  const parsers = [parserOf(["vague", { form: "two", score: -3 }])];
  expect(await ask(parsers, { ranker: rankerFor(2, 1) })).toMatchObject({
    status: "declined",
    reason: "Set the date order.",
  });
});

test("a costly executor runs the winner alone, and a preview's rows are never shown", async () => {
  const executor = { ...mockExecutor({ one: [[100]], uno: [[100]], two: [[200]] }), cost: "costly" };
  const execute = vi.spyOn(executor, "execute");
  const preview = { situation: null, executor: mockExecutor(results) };
  const answer = await ask([parserOf(candidates)], { executor, preview, ranker: rankerFor(2, 0.5) });
  expect(answer).toMatchObject({ rows: [[200]], alternatives: [{ rows: [] }] });
  expect(execute.mock.calls.map(([forms]) => forms.length)).toEqual([1]);
});

test("a broken ranker is named", async () => {
  const ranker = { rank: async () => ({ shares: [], confidence: 1, unanswerable: 0 }) };
  await expect(ask([parserOf(candidates)], { ranker })).rejects.toMatchObject({ code: "plugin" });
});

test("two readings that a sample cannot reach are run once if they agree on other rows, and else both", async () => {
  const typed = mockWorld({ rows: "<e,t>", year: "<e,number>", id: "<e,number>" });
  const [count, distinct] = ["count(ROWS)", "count(distinct(map(ROWS,id)))"];
  const [some, all] = [String.raw`\x.(rows(x) & year(x) = 2023)`, "rows"].map(
    (rows) => (form) => form.replace("ROWS", rows),
  );
  const runs = async (distinctInSample) => {
    const executor = { ...mockExecutor({ [some(count)]: [[9]], [some(distinct)]: [[8]] }), cost: "costly" };
    const execute = vi.spyOn(executor, "execute");
    const preview = {
      situation: null,
      executor: mockExecutor({ [all(count)]: [[5]], [all(distinct)]: [[distinctInSample]] }),
    };
    const { status } = await ask([parserOf([some(count), some(distinct)])], { world: typed, executor, preview });
    return [status, execute.mock.calls.flatMap(([forms]) => forms).length];
  };
  expect(await runs(5)).toEqual(["answered", 1]);
  expect(await runs(4)).toEqual(["unsure", 2]);
});
