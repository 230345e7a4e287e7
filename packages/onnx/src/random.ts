import type { Graph } from "./graph.js";
import { elementCount, type Floats, floats, type Weights } from "./values.js";

/** Numbers from 0 up to 1, the same for the same seed (Mulberry32). */
export function seededRandom(seed: number): () => number {
  let state = seed | 0;
  return () => {
    state = (state + 0x6d2b79f5) | 0;
    let bits = Math.imul(state ^ (state >>> 15), state | 1);
    bits ^= bits + Math.imul(bits ^ (bits >>> 7), bits | 61);
    return ((bits ^ (bits >>> 14)) >>> 0) / 2 ** 32;
  };
}

/** Values for every parameter of a graph: those in `given`, and seeded first values for the rest. */
export function initialWeights(graph: Graph, seed: number, given: Weights = new Map()): Map<string, Floats> {
  const random = seededRandom(seed);
  const normal = (): number => Math.sqrt(-2 * Math.log(1 - random())) * Math.cos(2 * Math.PI * random());
  const weights = new Map<string, Floats>();
  for (const { name, shape, source } of graph.parameters) {
    if (source.kind !== "parameter") continue;
    const sizes = shape as readonly number[];
    const draw = (): Float32Array => new Float32Array(elementCount(sizes)).map(() => source.initializer(normal()));
    weights.set(name, given.get(name) ?? floats(draw(), sizes));
  }
  return weights;
}
