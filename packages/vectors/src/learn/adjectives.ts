import type { Floats } from "@denotate/onnx";
import { CholeskyDecomposition, Matrix } from "ml-matrix";
import { type Arithmetic, addTo, dot, rowOf, scaleTo, tensorOf } from "../arithmetic/products.js";
import type { AdjectiveMaps } from "../spaces/adjectives.js";
import { withOne } from "../spaces/affine.js";
import type { WordVectors } from "../words/word-vectors.js";
import { addContext, PHRASE } from "./observe.js";
import { commonest, groupsOf } from "./records.js";

const MAX_ADJECTIVES = 400;
const MIN_PHRASES = 20;
/** The leading dimensions tell the broad kinds of noun apart, and an adjective has too few nouns to fit more. */
const LEADING = 8;
const RIDGE = 3;
/** A phrase seen this often is trusted half way: what surrounds a rarer one is mostly chance. */
const HALF_TRUST = 30;

/** The `w` that minimises |xw − y|² + ridge·|w|². */
export async function ridgeRegression(x: Floats, y: Floats, ridge: number, arithmetic: Arithmetic): Promise<Floats> {
  const asMatrix = ({ shape, data }: Floats): Matrix => Matrix.from1DArray(shape[0], shape[1], data);
  const gram = asMatrix(await arithmetic.columnProducts(x, x));
  // Rounding on several threads may leave the two halves a hair apart.
  const square = gram
    .clone()
    .add(gram.transpose())
    .div(2)
    .add(Matrix.eye(gram.rows, gram.rows, ridge));
  const solved = new CholeskyDecomposition(square).solve(asMatrix(await arithmetic.columnProducts(x, y)));
  return tensorOf([solved.rows, solved.columns], Float32Array.from(solved.to1DArray()));
}

/**
 * Regresses each phrase's observed vector on its noun's (Baroni and Zamparelli 2010). The observed vector is the sum of
 * the words around the phrase, and the ridge pulls towards addition rather than towards zero.
 */
export async function learnAdjectives(
  phrases: Int32Array,
  vectors: WordVectors,
  arithmetic: Arithmetic,
): Promise<AdjectiveMaps> {
  const { dimensions } = vectors;
  const inputs = Math.min(LEADING, dimensions) + 1;
  const uses = groupsOf(phrases, PHRASE, (start) => phrases[start]);
  const ids = commonest(uses, MAX_ADJECTIVES, MIN_PHRASES);
  const usual = new Float32Array(dimensions);
  for (let start = 0; start < phrases.length; start += PHRASE) addContext(usual, phrases, start + 2, vectors);
  const rows = tensorOf([ids.length * inputs, dimensions]);
  for (const [at, id] of ids.entries()) {
    const nouns = new Map<number, { count: number; context: Float32Array }>();
    for (const start of uses.get(id) ?? []) {
      const seen = nouns.get(phrases[start + 1]) ?? { count: 0, context: new Float32Array(dimensions) };
      nouns.set(phrases[start + 1], seen);
      seen.count++;
      addContext(seen.context, phrases, start + 2, vectors);
    }
    const [x, y] = [tensorOf([nouns.size, inputs]), tensorOf([nouns.size, dimensions])];
    for (const [row, [noun, { count, context }]] of [...nouns].entries()) {
      const vector = vectors.addWeighted(new Float32Array(dimensions), noun);
      const sum = vectors.addWeighted(vector.slice(), id);
      const observed = scaleTo(
        addTo(context, usual, (-count * PHRASE) / phrases.length),
        Math.sqrt(dot(sum, 0, sum, 0, dimensions)),
      );
      const trust = count / (count + HALF_TRUST);
      const weight = Math.sqrt(trust);
      addTo(rowOf(x, row), withOne(vector.subarray(0, inputs - 1)).data, weight);
      addTo(rowOf(y, row), addTo(observed, sum, -1), weight * trust);
    }
    rows.data.set((await ridgeRegression(x, y, RIDGE, arithmetic)).data, at * inputs * dimensions);
  }
  return { ids, rows };
}
