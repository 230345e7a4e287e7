import type { Limits } from "@denotate/core";
import type { TermMap } from "@denotate/logic";
import { Stop } from "./failure.js";
import type { Budget } from "./indices.js";
import type { Note, Result } from "./plan.js";
import type { Store } from "./store.js";

/** A step that would make more rows than this is run in pieces, where it can be. */
export const PIECE_ROWS = 1 << 20;

/** The most rows that one step may make when it cannot be run in pieces. */
export const MAX_STEP_ROWS = 30_000_000;

/** Thrown to the nearest loop that can take its cases a few at a time. */
export class TooWide {
  constructor(readonly rows: number) {}
}

/** The values of closed terms, by term and then by type. */
export type Shared = TermMap<Map<string, Result>>;

export class Clock {
  private readonly deadline: number | undefined;

  constructor(private readonly limits: Limits = {}) {
    this.deadline = limits.timeoutMs === undefined ? undefined : performance.now() + limits.timeoutMs;
  }

  check(): void {
    if (this.limits.signal?.aborted) throw new Stop("limit", "The question was cancelled.");
    if (this.deadline !== undefined && performance.now() >= this.deadline) {
      throw new Stop("limit", `The question took longer than its limit of ${this.limits.timeoutMs} ms.`);
    }
  }
}

/** The state of running one closed plan. */
export class Run implements Budget {
  readonly notes: Note[] = [];
  /** Whether an enclosing loop will catch `TooWide`. */
  divisible = false;

  constructor(
    readonly store: Store,
    readonly shared: Shared,
    readonly clock: Clock,
  ) {}

  reserve(rows: number): void {
    this.clock.check();
    if (rows > PIECE_ROWS && this.divisible) throw new TooWide(rows);
    if (rows > MAX_STEP_ROWS) {
      throw new Stop(
        "limit",
        `This needs more than ${MAX_STEP_ROWS.toLocaleString("en")} combinations of values at once.`,
      );
    }
  }

  note(topic: object, count: number, write: Note["write"]): void {
    if (count > 0) this.notes.push({ topic, count, write });
  }

  /** Takes on the notes of a closed plan, once however often its value is used. */
  inherit({ notes }: Result): void {
    for (const note of notes) if (!this.notes.includes(note)) this.notes.push(note);
  }
}
