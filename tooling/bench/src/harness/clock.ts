export interface Cost {
  /** Wall-clock time. */
  readonly ms: number;
  /** The time of all of this process's threads. Absent where another process does the work. */
  readonly cpuMs?: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

export async function timed<Result>(
  work: () => Result | Promise<Result>,
): Promise<Required<Cost> & { result: Result }> {
  const [used, started] = [process.cpuUsage(), performance.now()];
  const result = await work();
  const ms = performance.now() - started;
  const { user, system } = process.cpuUsage(used);
  return { ms, cpuMs: (user + system) / 1000, result };
}

export function peakMegabytes(): number {
  return process.resourceUsage().maxRSS / 1024;
}
