import type { Term } from "@denotate/logic";
import type { Limits, Link, Rows, Support } from "./contracts.js";

export type Status = "answered" | "unsure" | "declined";

/** Another way to read the question. Its rows are empty if it was not run, or could not be. */
export interface AlternativeJson extends Rows {
  readonly confidence: number;
  readonly reading: string;
  readonly form: string;
}

export interface Alternative extends AlternativeJson {
  /** Pass it to `Engine.run` when the user picks this reading. */
  readonly term: Term;
}

/** What `JSON.stringify` and `denotate ask --json` give. */
export interface AnswerJson extends Rows {
  readonly question: string;
  readonly status: Status;
  /** From 0 to 1: a ranker's estimate that it is right, or else its share of all readings times its plausibility. */
  readonly confidence: number;
  /** How the question was read, in plain words, with any corrected spelling. Null if it had no reading. */
  readonly reading: string | null;
  readonly form: string | null;
  /** The rival readings of an `unsure` answer, best first. */
  readonly alternatives: readonly AlternativeJson[];
  /** Why the answer is `unsure` or `declined`. In JSON the notes follow it, so that no caveat is lost. */
  readonly reason: string | null;
  readonly ms: number;
}

export interface Answer extends AnswerJson {
  readonly alternatives: readonly Alternative[];
  /** Assumptions and caveats to show with the answer. */
  readonly notes: readonly string[];
  /** The form as a term. Pass it as `previous` with a follow-up question. */
  readonly term: Term | undefined;
  readonly links: readonly Link[];
  /** The nearest names and values, when words could not be placed. */
  readonly suggestions: readonly string[];
  /** What the likeliest reading gives, even if it was declined. Benchmarks score it. It is not for showing to users. */
  readonly guess: Rows | undefined;
  /** The rows that the answer was computed from; none if it was declined or the executor does not track them. */
  support(limit?: number): Promise<Support>;
  /** Only if `rows` has just the first rows, as it may from a database opened with `paged`: all of them, page by page. */
  readonly pages?: (limits?: Limits) => AsyncIterable<Rows["rows"]>;
  toJSON(): AnswerJson;
}

export type AnswerParts = Pick<Answer, "status"> & Partial<Omit<Answer, "question" | "ms" | "toJSON">>;

async function noSupport(): Promise<Support> {
  return { columns: [], rows: [], indices: [], total: 0 };
}

function toJSON(this: Answer): AnswerJson {
  const { question, status, confidence, reading, form, columns, rows, ms } = this;
  const alternatives = this.alternatives.map(({ term: _, ...shown }) => shown);
  const reason = [this.reason ?? "", ...this.notes].join(" ").trim() || null;
  return { question, status, confidence, reading, form, columns, rows, alternatives, reason, ms };
}

/** Fills in what `parts` leaves out. `started` is the `performance.now()` of the question's arrival. */
export function createAnswer(question: string, started: number, parts: AnswerParts): Answer {
  return {
    question,
    status: parts.status,
    confidence: parts.confidence ?? 0,
    reading: parts.reading ?? null,
    form: parts.form ?? null,
    columns: parts.columns ?? [],
    rows: parts.rows ?? [],
    alternatives: parts.alternatives ?? [],
    reason: parts.reason ?? null,
    ms: Math.round((performance.now() - started) * 1000) / 1000,
    notes: parts.notes ?? [],
    term: parts.term,
    links: parts.links ?? [],
    suggestions: parts.suggestions ?? [],
    guess: parts.guess,
    support: parts.support ?? noSupport,
    pages: parts.pages,
    toJSON,
  };
}
