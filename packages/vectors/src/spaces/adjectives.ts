import type { Floats } from "@denotate/onnx";
import { rowOf, tensorOf } from "../arithmetic/products.js";
import type { WordVectors } from "../words/word-vectors.js";

/** How each common adjective's matrix differs from adding its vector. */
export interface AdjectiveMaps {
  readonly ids: readonly number[];
  /** For each adjective, a row for each of the noun's leading dimensions, and one for the constant 1. */
  readonly rows: Floats;
}

/** An adjective's matrix, [noun out, noun in]: the identity, its own vector beside the constant, and what was learned. */
export function matrixOf(id: number, vectors: WordVectors, maps: AdjectiveMaps | undefined): Floats {
  const size = vectors.dimensions + 1;
  const matrix = tensorOf([size, size]);
  for (let at = 0; at < size; at++) matrix.data[at * size + at] = 1;
  const addColumn = (column: number, values: Float32Array): void => {
    for (let row = 0; row < values.length; row++) matrix.data[row * size + column] += values[row];
  };
  addColumn(size - 1, vectors.addWeighted(new Float32Array(size - 1), id));
  const place = maps?.ids.indexOf(id) ?? -1;
  if (maps !== undefined && place >= 0) {
    const inputs = maps.rows.shape[0] / maps.ids.length;
    for (let at = 0; at < inputs; at++)
      addColumn(at === inputs - 1 ? size - 1 : at, rowOf(maps.rows, place * inputs + at));
  }
  return matrix;
}
