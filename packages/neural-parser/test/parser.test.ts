import { mockWorld, parserChecks } from "@denotate/core/testing";
import { accuracy, train } from "@denotate/learning";
import { normalize, parseTerm, printTerm, typeOf } from "@denotate/logic";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { neuralLearner, neuralParser } from "../src/index.js";
import { example, TINY, training, unseen, world } from "./toy.js";

async function trained(settings) {
  const learner = await neuralLearner(training, { settings: { ...TINY, ...settings }, threads: 1 });
  await train(learner, training, { epochs: 25 });
  return { learner, model: await learner.toModel() };
}

const { learner, model } = await trained({});
const parser = await neuralParser(model, { threads: 1 });
const best = async (sentence, inWorld = world) => (await parser.parse(sentence, inWorld)).candidates[0];
const written = (form) => printTerm(normalize(parseTerm(form)));
const linked = (sentence, { links }) => links.map(({ start, end, role }) => `${sentence.slice(start, end)}:${role}`);

function isWellTyped(form) {
  try {
    return typeOf(form, world.signature) !== undefined;
  } catch {
    return false;
  }
}

describe("a tiny model trained from scratch", () => {
  test("parses unseen sentences with the sequence decoder", async () => {
    expect(await accuracy(learner, unseen, 5)).toBeGreaterThanOrEqual(0.9);
  });

  test("parses unseen sentences with the tree decoder", async () => {
    expect(await accuracy((await trained({ decoder: "tree" })).learner, unseen, 5)).toBeGreaterThanOrEqual(0.9);
  });

  test("points at a name and a number that training never had", async () => {
    expect(printTerm((await best("Which doctor likes zed?")).form)).toBe(written("\\x.and(doctor(x), likes(x, zed))"));
    expect(printTerm((await best("which singer is older than 987")).form)).toBe(
      written("\\x.and(singer(x), gt(age(x), 987))"),
    );
  });

  test("remembers an individual that questions leave unnamed", async () => {
    expect(printTerm((await best("zed likes the chief")).form)).toBe(written("likes(zed, boss)"));
  });

  test("gives the same scores step by step, from its cache, as in one pass", async () => {
    for (const question of unseen.slice(0, 8)) {
      const wide = await neuralParser(model, { margin: 100, unplacedCost: 0, threads: 1 });
      const [{ form, score }] = (await wide.parse(question.sentence, world)).candidates;
      const others = training.slice(0, 20).map((one) => one.form);
      const scores = await learner.score([
        { question: training[0], forms: others },
        { question, forms: [...others, form] },
      ]);
      expect(scores[1].at(-1)).toBeCloseTo(score, 3);
    }
  });

  test("searches a batch as it searches each question alone", async () => {
    const together = await learner.search(unseen.slice(0, 6), 3);
    for (const [i, forms] of together.entries()) expect(forms).toEqual((await learner.search([unseen[i]], 3))[0]);
  });

  test("scores a form that it cannot write as impossible", async () => {
    const { form } = example("", "age(kim)");
    expect(await learner.score([{ question: example("how old is pat", "age(pat)"), forms: [form] }])).toEqual([
      [-Infinity],
    ]);
  });

  test.each([
    ["in int8", { int8: true }, {}],
    ["on WebAssembly", {}, { runtime: "wasm" }],
  ])("gives the same forms %s", async (_, exported, options) => {
    const other = await neuralParser(await learner.toModel(exported), options);
    for (const { sentence } of unseen.slice(0, 5))
      expect((await other.parse(sentence, world)).candidates[0].form).toEqual((await best(sentence)).form);
  });
});

describe("links and plausibility", () => {
  test("a familiar question is plausible, and every word is placed", async () => {
    const sentence = "which farmer never knows zed";
    const candidate = await best(sentence);
    expect(candidate.plausibility).toBeGreaterThan(0.5);
    expect(linked(sentence, candidate)).toEqual([
      "which:grammar",
      "farmer:name",
      "never:grammar",
      "knows:name",
      "zed:name",
    ]);
  });

  test("an unknown word and an unused value are never linked", async () => {
    expect(linked("which retired doctor likes pat", await best("which retired doctor likes pat")).join()).not.toContain(
      "retired",
    );
    expect(linked("is pat a doctor 55", await best("is pat a doctor 55")).includes("55:grammar")).toBe(false);
  });

  test("a word is not placed in a form that lacks its meaning", async () => {
    const wide = await neuralParser(model, { beam: 30, margin: 100, threads: 1 });
    const sentence = "which farmer never knows zed";
    const { candidates } = await wide.parse(sentence, world);
    const plain = candidates.filter(({ form }) => !JSON.stringify(form).includes('"not"'));
    expect(plain.length).toBeGreaterThan(0);
    for (const candidate of plain) expect(linked(sentence, candidate)).not.toContain("never:grammar");
  });

  test("each unplaced content word costs a form its share of the score", async () => {
    const scores = [];
    for (const unplacedCost of [0, 3]) {
      const one = await neuralParser(model, { unplacedCost, beam: 1, threads: 1 });
      scores.push((await one.parse("is pat a retired doctor", world)).candidates[0].score);
    }
    expect(scores[0] - scores[1]).toBeCloseTo(3);
  });

  test("a question of unknown words has no reading, and they are named", async () => {
    expect((await parser.parse("who wrote Hamlet", world)).failure.reason).toBe('I could not place "wrote", "Hamlet".');
    expect((await parser.parse("pat ".repeat(101), world)).failure.reason).toContain("more than 100 words");
  });
});

test("even an untrained model writes only well-typed forms, unless the constraints are off", async () => {
  const untrained = await (await neuralLearner(training, { settings: TINY, threads: 1 })).toModel();
  const [strict, free] = await Promise.all(
    [true, false].map((constrained) => neuralParser(untrained, { constrained, margin: 100, threads: 1 })),
  );
  const words = fc.array(fc.constantFrom("pat", "likes", "doctor", "never", "count", "7", "age"), {
    minLength: 1,
    maxLength: 6,
  });
  const forms = new Map([
    [strict, []],
    [free, []],
  ]);
  for (const sample of fc.sample(words, { seed: 1, numRuns: 25 })) {
    for (const [one, found] of forms)
      found.push(...(await one.parse(sample.join(" "), world)).candidates.map(({ form }) => form));
  }
  expect(forms.get(strict).length).toBeGreaterThan(25);
  expect(forms.get(strict).every(isWellTyped)).toBe(true);
  expect(forms.get(free).every(isWellTyped)).toBe(false);
});

test("in a world with very many names, it keeps those that the question suggests", async () => {
  const filler = Array.from({ length: 2000 }, (_, i) => [`thing${i}`, i % 2 ? "e" : "<e,<e,<e,t>>>"]);
  const large = mockWorld({ ...Object.fromEntries(filler), pat: "e", doctor: "<e,t>" });
  const wide = await neuralParser(model, { beam: 50, margin: 100, threads: 1 });
  const { candidates } = await wide.parse("is pat a doctor", large);
  expect(candidates.map(({ form }) => printTerm(form))).toContain(written("doctor(pat)"));
});

describe("the parser contract", () => {
  const cases = [...training.slice(0, 3), { sentence: "zzyzx", form: null }];
  for (const { name, run } of parserChecks({ parser, world, cases })) test(name, run);
});
