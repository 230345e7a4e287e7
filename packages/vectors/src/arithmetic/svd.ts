import { type Floats, seededRandom } from "@denotate/onnx";
import { EigenvalueDecomposition, Matrix } from "ml-matrix";
import { type Arithmetic, addTo, dot, permute, rowOf, scaleTo, tensorOf } from "./products.js";

const EXTRA_DIRECTIONS = 40;
const POWER_STEPS = 3;
/** Of the largest singular value. In 32 bits, what lies below is rounding. */
const NEGLIGIBLE = 1e-3;

/** Gram-Schmidt, in place. Unlike a product of the rows, it does not square their spread, which 32 bits could not hold. */
function orthonormalRows(matrix: Floats): Floats {
  const [rows, size] = matrix.shape;
  for (let at = 0; at < rows; at++) {
    const row = scaleTo(rowOf(matrix, at));
    // The second round takes out what rounding left in the first.
    for (let step = 0; step < 2 * at; step++) {
      const earlier = rowOf(matrix, step % at);
      addTo(row, earlier, -dot(row, 0, earlier, 0, size));
    }
    scaleTo(row, dot(row, 0, row, 0, size) > 1e-12 ? 1 : 0);
  }
  return matrix;
}

/** What turns X, whose XᵀX is `gram`, into its first `rank` left singular vectors, each times its value to `power`. */
function whitening(gram: Floats, rank: number, power: number): Floats {
  const [size] = gram.shape;
  const square = Matrix.from1DArray(size, size, gram.data);
  const { realEigenvalues, eigenvectorMatrix } = new EigenvalueDecomposition(square, { assumeSymmetric: true });
  const values = realEigenvalues.map((value) => Math.sqrt(Math.max(value, 0)));
  const map = tensorOf([rank, size]);
  // Eigenvalues come in rising order.
  for (let row = 0, column = size - 1; row < rank && values[column] > NEGLIGIBLE * values[size - 1]; row++, column--) {
    const scale = values[column] ** (power - 1);
    for (let at = 0; at < size; at++) map.data[row * size + at] = scale * eigenvectorMatrix.get(at, column);
  }
  return map;
}

/**
 * The rows of U·Σ^power in the truncated SVD of a matrix, by randomised subspace iteration (Halko et al. 2011).
 * The matrix comes as blocks of its rows, so no second copy of it is ever held.
 */
export async function truncatedSvd(
  blocks: readonly Floats[],
  { rank, power, seed }: { readonly rank: number; readonly power: number; readonly seed: number },
  arithmetic: Arithmetic,
): Promise<Floats> {
  const columns = blocks[0].shape[1];
  const width = Math.min(rank + EXTRA_DIRECTIONS, columns);
  const random = seededRandom(seed);

  let basis = tensorOf(
    [width, columns],
    new Float32Array(width * columns).map(() => random() - 0.5),
  );
  for (let step = 0; step < POWER_STEPS; step++) {
    const next = tensorOf([columns, width]);
    for (const block of blocks) {
      addTo(next.data, (await arithmetic.columnProducts(block, await arithmetic.rowProducts(block, basis))).data);
    }
    basis = orthonormalRows(permute(next, [1, 0]));
  }
  const projected = tensorOf([blocks.reduce((rows, { shape }) => rows + shape[0], 0), width]);
  let end = 0;
  for (const block of blocks) {
    const { data } = await arithmetic.rowProducts(block, basis);
    projected.data.set(data, end);
    end += data.length;
  }
  const gram = await arithmetic.columnProducts(projected, projected);
  return arithmetic.rowProducts(projected, whitening(gram, Math.min(rank, width), power));
}
