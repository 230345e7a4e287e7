import { subterms } from "@denotate/logic";
import type { Example } from "./contracts.js";
import { shuffled } from "./random.js";

/** Examples are sorted by length within pools of this many batches: enough to save padding, few enough to mix. */
const BATCHES_IN_POOL = 8;

/** About how many tokens and actions an example takes. */
export function lengthOf({ sentence, form }: Example): number {
  return sentence.split(/\s+/).length + (form === undefined ? 0 : subterms(form).length / 2);
}

export function chunks<Value>(values: readonly Value[], size: number): Value[][] {
  return Array.from({ length: Math.ceil(values.length / size) }, (_, i) => values.slice(i * size, (i + 1) * size));
}

/** One epoch's batches, as positions in `lengths`. Every example is in exactly one. */
export function batchesByLength(lengths: readonly number[], size: number, random: () => number): number[][] {
  const pools = chunks(shuffled([...lengths.keys()], random), size * BATCHES_IN_POOL);
  const batches = pools.flatMap((pool) =>
    chunks(
      pool.sort((a, b) => lengths[a] - lengths[b]),
      size,
    ),
  );
  return shuffled(batches, random);
}
