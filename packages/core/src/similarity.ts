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
  let known = new Map<string, Float32Array>();
  return async (text, others) => {
    if (known.size > REMEMBERED) known = new Map();
    // Another call may start a new map while this one waits.
    const vectors = known;
    const missing = [...new Set([text, ...others])].filter((one) => !vectors.has(one));
    if (missing.length > 0)
      for (const [at, vector] of (await embed(missing)).entries()) vectors.set(missing[at], vector);
    return others.map((other) => cosine(vectors.get(text) as Float32Array, vectors.get(other) as Float32Array));
  };
}
