import { BoundedCache } from "@denotate/logic";

/** How alike a text is in meaning to each of some others: 1 for the same, and near 0 for unrelated. */
export type Similarity = (text: string, others: readonly string[]) => Promise<readonly number[]>;

/** One vector for each text. */
export type Embed = (texts: readonly string[]) => Promise<readonly Float32Array[]>;

const REMEMBERED = 20_000;

/** The cosine of the angle between two vectors, or 0 if either has no length. */
export function cosine(left: Float32Array, right: Float32Array): number {
  let [product, leftSquare, rightSquare] = [0, 0, 0];
  for (let at = 0; at < left.length; at++) {
    product += left[at] * right[at];
    leftSquare += left[at] * left[at];
    rightSquare += right[at] * right[at];
  }
  return product / Math.sqrt(leftSquare * rightSquare) || 0;
}

/** Similarity as the cosine of embeddings. Recent texts are not embedded again. */
export function cosineSimilarity(embed: Embed): Similarity {
  const known = new BoundedCache<string, Float32Array>(REMEMBERED);
  return async (text, others) => {
    const [own, ...vectors] = await known.getAll([text, ...others], embed);
    return vectors.map((vector) => cosine(own, vector));
  };
}
