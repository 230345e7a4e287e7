import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { hardEm, marginalLikelihood, reinforce, structuredMargin } from "../src/index.js";
import { OBJECTIVES } from "../src/objectives.js";
import { seededRandom } from "../src/training/random.js";

describe.each(Object.entries(OBJECTIVES))("%s", (name, create) => {
  const objective = create();

  it("gives minus the gradient of its loss", () => {
    const matches = fc.property(fc.integer(), fc.integer({ min: 1, max: 8 }), (seed, size) => {
      const random = seededRandom(seed);
      const scores = Array.from({ length: size }, () => -8 * random());
      const rewards = scores.map(() => [0, 0, 0.5, 1][Math.floor(4 * random())]);
      const lossAt = (i, by) => objective.weigh(scores.with(i, scores[i] + by), rewards).loss;
      objective.weigh(scores, rewards).weights.forEach((weight, i) => {
        expect(weight).toBeCloseTo(-(lossAt(i, 1e-6) - lossAt(i, -1e-6)) / 2e-6, 5);
      });
    });
    fc.assert(matches, { seed: 1, numRuns: 300 });
  });

  it("learns nothing with no reward, and stays finite for very unlikely forms", () => {
    expect(objective.name).toBe(name);
    expect(objective.weigh([-1, -2], [0, 0])).toEqual({ loss: 0, weights: [0, 0] });
    expect(objective.weigh([], [])).toEqual({ loss: 0, weights: [] });
    const { loss, weights } = objective.weigh([-1, -2000], [0, 1]);
    expect(Number.isFinite(loss)).toBe(true);
    expect(weights[1]).toBeGreaterThan(0.09);
  });
});

it("matches the textbook on a worked case", () => {
  const scores = [0.5, 0.3, 0.1, 0.1].map(Math.log);
  const rewards = [0, 1, 1, 0];
  const close = (values) => values.map((value) => expect.closeTo(value, 9));
  expect(marginalLikelihood().weigh(scores, rewards).weights).toEqual(close([0, 0.75, 0.25, 0]));
  expect(hardEm().weigh(scores, rewards).weights).toEqual([0, 1, 0, 0]);
  expect(structuredMargin(1).weigh(scores, rewards).weights).toEqual([-1, 1, 0, 0]);
  expect(structuredMargin(1).weigh([-3, -1], [0, 1]).weights).toEqual([0, 0]);
  expect(reinforce(0).weigh(scores, rewards).weights).toEqual(close([-0.2, 0.18, 0.06, -0.04]));
});
