import type { Limits } from "@denotate/core";
import { printType, TermMap, type TypedTerm } from "@denotate/logic";
import { Stop } from "./failure.js";
import type { Budget } from "./indices.js";
import type { Note, Result } from "./plan.js";
import type { Store } from "./store.js";
import type { Vector } from "./vectors.js";

/** A step that would make more rows than this is run in pieces, where it can be. */
export const PIECE_ROWS = 1 << 20;

/** The most rows that one step may make when it cannot be run in pieces. */
export const MAX_STEP_ROWS = 30_000_000;

/** Thrown to the nearest loop that can take its cases a few at a time. */
export class TooWide {
  constructor(readonly rows: number) {}
}

/** What is kept between forms is forgotten once it comes to about this many values. */
const MAX_SHARED_VALUES = 20_000_000;

/** What holding a result costs besides its values. */
const RESULT_OVERHEAD = 200;

function weightOf(vector: Vector): number {
  if (vector.kind === "tuples") return vector.items.reduce((total, item) => total + weightOf(item), 0);
  return vector.kind === "bags" ? weightOf(vector.members) : vector.length;
}

/** The values of closed terms. The sort that a predicate ranges over can come from its context, so types count too. */
export class Shared {
  private results = new TermMap<Map<string, Result>>();
  private weight = 0;

  get({ term, type }: TypedTerm): Result | undefined {
    return this.results.get(term)?.get(printType(type));
  }

  set({ term, type }: TypedTerm, result: Result): void {
    if (this.weight > MAX_SHARED_VALUES) [this.results, this.weight] = [new TermMap(), 0];
    this.weight += RESULT_OVERHEAD + weightOf(result.value);
    this.results.set(term, (this.results.get(term) ?? new Map<string, Result>()).set(printType(type), result));
  }
}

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
