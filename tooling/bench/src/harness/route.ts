import type { Case, Task } from "./case.js";
import type { Cost } from "./clock.js";

/** A case, and where another process finds it. */
export interface PlacedCase extends Case {
  readonly family: string;
  readonly index: number;
}

/** A workload on disk. */
export interface Input {
  readonly folder: string;
  readonly sources: readonly string[];
  readonly rounds: readonly (readonly Task[])[];
}

export interface Measurement extends Cost {
  readonly peakMb?: number;
}

/** Measures one case at each size in turn. */
export interface Gauge {
  /** The signal ends the processes that it starts. */
  measure(input: Input, signal: AbortSignal): Promise<Measurement>;
  close?(): Promise<void>;
}

/** A way by which users reach a feature. */
export interface Route {
  offers(item: Case): boolean;
  gauge(item: PlacedCase): Gauge | Promise<Gauge>;
  /** Ends what its gauges share. */
  close?(): Promise<void>;
}

/** Something that is not installed. The message says what. */
export class Missing extends Error {}
