import fc from "fast-check";
import { expect, test } from "vitest";
import { keysOf } from "../src/executor/keys.js";
import { numbers } from "../src/executor/vectors.js";

test("whole numbers get the same keys by direct address as by hashing", () => {
  const whole = fc.oneof(fc.integer({ min: -5, max: 20 }), fc.constantFrom(Number.NaN, -0, 300));
  const other = fc.oneof(whole, fc.constantFrom(0.5, -6, 1e18));
  const agree = fc.property(fc.array(whole), fc.array(other), (values, wanted) => {
    const [direct, hashed] = [0, undefined].map((decimals) => {
      const { ids, firsts, find } = keysOf(numbers(Float64Array.from(values), "number", decimals));
      return [ids, firsts, find(numbers(Float64Array.from(wanted)))];
    });
    expect(direct).toEqual(hashed);
  });
  fc.assert(agree, { seed: 1, numRuns: 300 });
});
