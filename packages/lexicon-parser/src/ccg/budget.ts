import type { Limits } from "@denotate/core";
import { DenotateError } from "@denotate/logic";

export interface ChartLimits extends Limits {
  /** The most tokens in an input. The default is 120. */
  readonly maxLength?: number;
  /** The most work in one parse, counted in pairs of categories tried. The default, 200 million, is a second or two. */
  readonly maxWork?: number;
}

export const MAX_SENTENCE_LENGTH = 120;
const MAX_WORK = 200_000_000;
const CHECK_EVERY = 100_000;

/** What each kind of work costs, beside trying a pair of categories that the table already knows. */
export const COSTS = { arc: 20, newPair: 100, meaning: 1000 } as const;

/** Counts a parse's work, and looks at the clock only now and then. */
export class Budget {
  private spent = 0;
  private nextCheck = 0;
  private readonly deadline: number;

  constructor(private readonly limits: ChartLimits) {
    this.deadline = limits.timeoutMs === undefined ? Number.POSITIVE_INFINITY : performance.now() + limits.timeoutMs;
    this.spend(0);
  }

  spend(work: number): void {
    this.spent += work;
    if (this.spent < this.nextCheck) return;
    const { maxWork = MAX_WORK, signal, timeoutMs } = this.limits;
    if (this.spent > maxWork) throw new DenotateError("limit", "This sentence has too many analyses to parse.");
    if (signal?.aborted) throw new DenotateError("limit", "Parsing was cancelled.");
    if (timeoutMs !== undefined && performance.now() >= this.deadline) {
      throw new DenotateError("limit", `Parsing took more than ${timeoutMs} ms.`);
    }
    this.nextCheck = Math.min(this.spent + CHECK_EVERY, maxWork + 1);
  }
}
