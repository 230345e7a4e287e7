export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The median wall-clock milliseconds of one call, after as many calls again to warm up. */
export async function medianMs(work: () => unknown, runs = 21): Promise<number> {
  const times: number[] = [];
  for (let run = 0; run < 2 * runs; run++) {
    const start = performance.now();
    await work();
    times.push(performance.now() - start);
  }
  return median(times.slice(runs));
}
