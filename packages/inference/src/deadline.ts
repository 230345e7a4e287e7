import type { Attempt, Limits } from "@denotate/core";
import { DenotateError } from "@denotate/logic";

const DEFAULT_TIMEOUT_MS = 5000;

/** The longest delay that a timer can hold, with room to add to it. */
const LONGEST_MS = 2 ** 30;

export const TIMEOUT: Attempt = { status: "unknown", cause: "timeout" };
export const GAVE_UP: Attempt = { status: "unknown", cause: "gave up" };

/** One time limit, shared by several steps. */
export class Deadline {
  readonly signal: AbortSignal | undefined;
  private readonly end: number;

  constructor({ timeoutMs = DEFAULT_TIMEOUT_MS, signal }: Limits = {}) {
    if (!(timeoutMs >= 0)) throw new DenotateError("usage", `A time limit must be 0 or more, not ${timeoutMs}.`);
    this.end = performance.now() + Math.min(timeoutMs, LONGEST_MS);
    this.signal = signal;
  }

  get leftMs(): number {
    return this.signal?.aborted ? 0 : Math.max(Math.floor(this.end - performance.now()), 0);
  }

  get passed(): boolean {
    return this.leftMs === 0;
  }

  /** The limits for the next step, which may have at most `mostMs`. */
  limits(mostMs: number = LONGEST_MS): Limits & { readonly timeoutMs: number } {
    return { timeoutMs: Math.min(this.leftMs, mostMs), signal: this.signal };
  }
}
