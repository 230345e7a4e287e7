import type { Limits, Source } from "./contracts.js";
import { callExecutor } from "./plugins.js";
import { isBlank, type Result } from "./pools.js";
import type { Reading } from "./shortlist.js";

/** The results to rank by. */
export interface Trial {
  /** For each reading, if anything is known of it. */
  readonly results: readonly (Result | undefined)[];
  /** Those that a costly executor gave itself. */
  readonly real: Map<Reading, Result>;
}

/** A runner-up with less of the probability than this could not make an answer unsure. */
const CONTENDER = 0.15;

/** Runs every reading on a cheap executor. A costly one's run on its preview, where a blank or a failure says nothing. */
export async function runTrial(source: Source, readings: readonly Reading[], limits: Limits): Promise<Trial> {
  const { executor, preview } = source;
  const forms = readings.map(({ form }) => form);
  if (executor.cost !== "costly") return { results: await callExecutor(source, forms, limits), real: new Map() };
  if (preview === undefined) return { results: [], real: new Map() };
  const sampled = await callExecutor(preview, forms, limits);
  const results = sampled.map((result): Result | undefined =>
    result.ok && !isBlank(result.view) ? result : undefined,
  );
  // A question about rows outside the sample leaves the choice between its two best readings open.
  const isOpen = readings[1]?.mass >= CONTENDER && !(results[0] && results[1]);
  const real = isOpen ? await callExecutor(source, forms.slice(0, 2), limits) : [];
  return {
    results: [...real, ...results.slice(real.length)],
    real: new Map(real.map((result, i) => [readings[i], result])),
  };
}
