export interface Cost {
  /** Wall-clock time. */
  readonly ms: number;
  /** The time of all threads of the process that does the work. The demo has several, and no figure. */
  readonly cpuMs?: number;
}

export function median(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];
}

/** The CPU time so far of all of this process's threads. */
export function cpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export async function timed<Result>(
  work: () => Result | Promise<Result>,
): Promise<Required<Cost> & { result: Result }> {
  const [used, started] = [cpuMs(), performance.now()];
  const result = await work();
  return { ms: performance.now() - started, cpuMs: cpuMs() - used, result };
}

export function peakMegabytes(): number {
  return process.resourceUsage().maxRSS / 1024;
}
