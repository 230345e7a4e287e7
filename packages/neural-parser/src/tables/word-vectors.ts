import { BoundedCache } from "@denotate/logic";
import type { WordPieces } from "../input/frozen.js";

export const VECTOR_SIZE = 96;
/** Enough for any schema and its common values, and it keeps memory flat. */
const MAX_REMEMBERED = 20_000;

export function dot(left: Float32Array, right: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < left.length; i++) sum += left[i] * right[i];
  return sum;
}

/** The direction of a sum of vectors, or zeros if there are none. */
export function unitMean(vectors: readonly ArrayLike<number>[]): Float32Array {
  const sum = new Float32Array(VECTOR_SIZE);
  for (const vector of vectors) for (let i = 0; i < VECTOR_SIZE; i++) sum[i] += vector[i];
  const length = Math.sqrt(dot(sum, sum)) || 1;
  for (let i = 0; i < VECTOR_SIZE; i++) sum[i] /= length;
  return sum;
}

/** A unit vector for any word, by look-up alone. It says that "earn" is near "salary", and "French" near "France". */
export class WordVectors {
  private readonly known = new BoundedCache<string, Float32Array>(MAX_REMEMBERED);

  /** `table` has a row for each word piece, as `distilVectors` makes it. */
  constructor(
    private readonly table: Int8Array,
    private readonly pieces: WordPieces,
  ) {}

  of(word: string): Float32Array {
    let vector = this.known.get(word);
    if (vector === undefined) {
      vector = unitMean(
        this.pieces.of(word).map((id) => this.table.subarray(id * VECTOR_SIZE, (id + 1) * VECTOR_SIZE)),
      );
      this.known.set(word, vector);
    }
    return vector;
  }

  ofPhrase(words: readonly string[]): Float32Array {
    return words.length === 1 ? this.of(words[0]) : unitMean(words.map((word) => this.of(word)));
  }
}
