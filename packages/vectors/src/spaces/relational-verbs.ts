import type { Floats } from "@denotate/onnx";
import { rowOf, tensorOf } from "../arithmetic/products.js";
import { ones } from "../tensors/contract.js";
import { networkOf } from "../tensors/network.js";
import type { WordVectors } from "../words/word-vectors.js";
import { tabulate } from "./affine.js";
import type { VerbForm } from "./verb-form.js";

/**
 * Verbs as sums of subject ⊗ object over pairs, in the sentence space N⊗N (Grefenstette and Sadrzadeh 2011). A sentence
 * is that matrix times its own subject ⊗ object, place by place. The relational form sums the pairs that the verb was
 * seen with. The Kronecker form, which is also that of a verb with no pairs, has the one pair verb ⊗ verb.
 */
export function relationalForm(words: WordVectors, pairsOf: (id: number) => Uint32Array | undefined): VerbForm {
  const { dimensions } = words;
  const size = dimensions + 1;
  return {
    axes: [size, size],
    noObject: ones(size),
    gapScale: 1,
    networkOf(id) {
      const seen = pairsOf(id);
      const pairs = seen?.length ? seen : [id, id];
      const count = pairs.length / 2;
      const side = (place: number): Floats => {
        const matrix = tensorOf([count + 1, size]);
        for (let pair = 0; pair < count; pair++) words.addWeighted(rowOf(matrix, pair), pairs[2 * pair + place]);
        // One more pair carries the constant.
        matrix.data[matrix.data.length - 1] = 1;
        return matrix;
      };
      const shares = new Float32Array(count + 1).fill(1 / count).with(count, 1);
      return networkOf(
        ["x", "y", "x", "y"],
        [tensorOf([count + 1], shares), "pair"],
        [side(0), "pair", "x"],
        [side(1), "pair", "y"],
      );
    },
    vectorOf: ({ data }) => tabulate([dimensions, dimensions], (row, column) => data[row * size + column]).data,
  };
}
