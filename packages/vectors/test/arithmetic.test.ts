import { seededRandom } from "@denotate/onnx";
import fc from "fast-check";
import { Matrix, SingularValueDecomposition } from "ml-matrix";
import { expect, test } from "vitest";
import { Arithmetic, dot, permute, tensorOf } from "../src/arithmetic/products.js";
import { truncatedSvd } from "../src/arithmetic/svd.js";
import { ridgeRegression } from "../src/learn/adjectives.js";
import { contract } from "../src/tensors/contract.js";

const arithmetic = new Arithmetic({ threads: 1 });
const random = seededRandom(1);
const noise = (...shape) =>
  tensorOf(
    shape,
    tensorOf(shape).data.map(() => random() - 0.5),
  );
const expectClose = (found, wanted) => {
  expect(found.length).toBe(wanted.length);
  expect(Math.max(...Array.from(found, (value, at) => Math.abs(value - wanted[at])))).toBeLessThan(1e-3);
};

test("any network contracts to the sum, over all its indices, of the product of its factors", async () => {
  const sizes = { a: 2, b: 3, c: 1, d: 2, e: 4 };
  const names = Object.keys(sizes);
  const networks = fc.record({
    wirings: fc.array(fc.shuffledSubarray(names, { minLength: 1, maxLength: 3 }), { minLength: 1, maxLength: 5 }),
    legs: fc.array(fc.constantFrom(...names), { maxLength: 3 }),
  });
  const property = fc.asyncProperty(networks, async ({ wirings, legs }) => {
    const factors = wirings.map((wires) => [noise(...wires.map((wire) => sizes[wire])), ...wires]);
    const wanted = tensorOf(legs.map((wire) => sizes[wire]));
    let choices = [{}];
    for (const wire of new Set([...wirings.flat(), ...legs])) {
      choices = choices.flatMap((chosen) =>
        Array.from({ length: sizes[wire] }, (_, at) => ({ ...chosen, [wire]: at })),
      );
    }
    for (const chosen of choices) {
      const place = (wires) => wires.reduce((at, wire) => at * sizes[wire] + chosen[wire], 0);
      wanted.data[place(legs)] += factors.reduce((product, [{ data }, ...wires]) => product * data[place(wires)], 1);
    }
    expectClose((await contract({ factors, legs }, wanted.shape, arithmetic)).data, wanted.data);
  });
  await fc.assert(property, { seed: 1, numRuns: 300 });
});

test("a heavy product, which runs on ONNX, equals the plain one", async () => {
  const [left, right] = [noise(150, 400), noise(140, 400)];
  const wanted = tensorOf([150, 140]).data.map((_, at) =>
    dot(left.data, Math.floor(at / 140) * 400, right.data, (at % 140) * 400, 400),
  );
  expectClose((await arithmetic.rowProducts(left, right)).data, wanted);
  expectClose((await arithmetic.columnProducts(permute(left, [1, 0]), permute(right, [1, 0]))).data, wanted);
});

test("the truncated SVD finds the exact singular values, and none where the rank ends", async () => {
  const matrix = await arithmetic.rowProducts(noise(90, 6), noise(70, 6));
  const blocks = [tensorOf([50, 70], matrix.data.subarray(0, 3500)), tensorOf([40, 70], matrix.data.subarray(3500))];
  const found = await truncatedSvd(blocks, { rank: 8, power: 1, seed: 1 }, arithmetic);
  const { data } = await arithmetic.columnProducts(found, found);
  const exact = new SingularValueDecomposition(Matrix.from1DArray(90, 70, matrix.data)).diagonal.slice(0, 8);
  expectClose(
    exact.map((_, at) => Math.sqrt(data[9 * at])),
    exact,
  );
});

test("ridge regression recovers a linear map", async () => {
  const [x, map] = [noise(60, 4), noise(3, 4)];
  const found = await ridgeRegression(x, await arithmetic.rowProducts(x, map), 1e-6, arithmetic);
  expectClose(found.data, permute(map, [1, 0]).data);
});
