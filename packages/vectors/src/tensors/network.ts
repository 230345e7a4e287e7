import type { Floats } from "@denotate/onnx";

/** An index that axes share. Two ends of one wire are contracted, and three or more copy it (a Frobenius spider). */
export type Wire = string;

/** An array, with a wire on each axis. */
export type Factor = readonly [tensor: Floats, ...wires: Wire[]];

/**
 * A tensor as a sum of products of smaller ones, as in einsum: every wire that is not a leg is summed over.
 * So a verb in N⊗S⊗N, or a relative pronoun of still higher order, is never written out.
 */
export interface Network {
  readonly factors: readonly Factor[];
  /** The tensor's own axes: its arguments' in order, and then its result's. A wire may be several legs. */
  readonly legs: readonly Wire[];
}

export function networkOf(legs: readonly Wire[], ...factors: Factor[]): Network {
  return { legs, factors };
}
