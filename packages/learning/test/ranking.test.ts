import fc from "fast-check";
import { expect, test } from "vitest";
import { fitRanker, learnedRanker, rankFeatures } from "../src/index.js";
import { addChoiceGradient } from "../src/ranking/choice-model.js";
import { seededRandom } from "../src/training/random.js";

test("a choice model's gradient is the slope of its loss", () => {
  const weight = fc.double({ min: -1, max: 1, noNaN: true });
  const row = fc.array(weight, { minLength: 3, maxLength: 3 });
  const model = fc.record({ features: fc.record({ a: row, b: row }), units: fc.tuple(weight, weight) });
  const options = fc.array(fc.record({ a: weight, b: weight, unknown: weight }), { minLength: 3, maxLength: 3 });
  fc.assert(
    fc.property(model, options, fc.boolean(), (model, options, second) => {
      const example = { options, right: [true, second, false], weight: 2 };
      const zeros = () => ({ features: { a: [0, 0, 0], b: [0, 0, 0] }, units: [0, 0] });
      const slopes = zeros();
      const loss = addChoiceGradient(model, example, slopes);
      for (const pick of [(all) => all.units, (all) => all.features.a, (all) => all.features.b]) {
        for (const k of pick(model).keys()) {
          const moved = structuredClone(model);
          pick(moved)[k] += 1e-6;
          expect((addChoiceGradient(moved, example, zeros()) - loss) / 1e-6).toBeCloseTo(pick(slopes)[k], 3);
        }
      }
    }),
    { seed: 5, numRuns: 40 },
  );
});

test("a fitted ranker picks the backed rival, and its confidence is how often that is right", () => {
  const random = seededRandom(1);
  const hearing = (clear, absent) => ({
    question: { bias: 1, clear: Number(clear), absent: Number(absent) },
    rivals: [{ other: 1 }, { backed: 1 }],
    allies: [[], []],
  });
  const examples = Array.from({ length: 3000 }, () => {
    const [clear, unanswerable] = [random() < 0.5, random() < 0.1];
    const backed = random() < (clear ? 0.95 : 0.6);
    const exact = [!backed && !unanswerable, backed && !unanswerable];
    return { features: hearing(clear, unanswerable), exact, acceptable: exact, unanswerable };
  });
  const weights = JSON.parse(JSON.stringify(fitRanker(examples, { trust: { penalty: 1 } })));
  expect(rankFeatures(weights, hearing(true, false)).shares[1]).toBeGreaterThan(0.7);
  expect(rankFeatures(weights, hearing(true, false)).confidence).toBeCloseTo(0.95, 1);
  expect(rankFeatures(weights, hearing(false, false)).confidence).toBeCloseTo(0.6, 1);
  expect(rankFeatures(weights, hearing(true, true)).unanswerable).toBeGreaterThan(0.8);
});

test.each([undefined, {}, { a: null }, { a: { choose: { units: [], features: { x: ["1"] } } } }])(
  "damaged weights are refused: %j",
  (weights) => expect(() => learnedRanker(weights)).toThrow(/missing or damaged/),
);
