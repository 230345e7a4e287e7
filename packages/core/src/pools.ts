import type { Failure, Success, View } from "./contracts.js";
import type { Reading } from "./shortlist.js";

/** What running a form gave. */
export type Result = Failure | { readonly ok: true; readonly outcome: Success<unknown>; readonly view: View };

/** Readings that give one answer, with the best of them. A reading that failed or was not run stands alone. */
export interface Pool {
  /** The likeliest first. */
  readonly readings: Reading[];
  result: Result | undefined;
  mass: number;
}

/** No rows, a missing value or a count of none: what nearly any wrong reading gives. */
export function isBlank({ rows }: View): boolean {
  return rows.length === 0 || (rows.length === 1 && rows[0].every((cell) => cell === null || cell === 0));
}

/** Pools the readings whose answers agree, heaviest pool first. Agreeing on a blank is no evidence, so it is not pooled. */
export function poolByAnswer(readings: readonly Reading[], results: readonly (Result | undefined)[]): Pool[] {
  const pools: Pool[] = [];
  readings.forEach((reading, i) => {
    const result = results.at(i);
    const agreeing =
      result?.ok && !isBlank(result.view)
        ? pools.find((pool) => pool.result?.ok && pool.result.view.key === result.view.key)
        : undefined;
    if (agreeing === undefined) pools.push({ readings: [reading], result, mass: reading.mass });
    else {
      agreeing.readings.push(reading);
      agreeing.mass += reading.mass;
    }
  });
  return pools.sort((a, b) => b.mass - a.mass);
}
