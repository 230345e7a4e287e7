import type { Limits } from "@denotate/core";
import { abstract, call, type Term, variable } from "@denotate/logic";
import {
  createEvaluator,
  type Database,
  type Evaluator,
  entityCodes,
  type Model,
  memoryExecutor,
} from "@denotate/worlds";
import type { AnswerRows } from "./answers.js";

/** A set of entities. There is one object for each set, so forms with equal denotations meet in it. */
export interface Extent {
  readonly id: number;
  readonly size: number;
  /** Without trailing zeros. */
  readonly bits: Int32Array;
  /** The first term found for it, which stands in for all the others when something is computed from it. */
  readonly term: Term;
  /** What has been computed from it, by the key of the operation. */
  readonly sets: Map<string, Extent | undefined>;
  readonly rows: Map<string, AnswerRows | undefined>;
}

/** λx.¬set(x) */
export function complement(set: Term): Term {
  return abstract("x", call("not", call("member", variable("x"), set)));
}

export function overlap(left: Extent, right: Extent): boolean {
  const length = Math.min(left.bits.length, right.bits.length);
  for (let i = 0; i < length; i++) if ((left.bits[i] & right.bits[i]) !== 0) return true;
  return false;
}

/** The sets found in one situation, and what the executor has said of them. It is kept between questions. */
export class Extents {
  /** About how many 32-bit words are held. */
  weight = 0;
  /** A starting point for the sets that are computed from no other. */
  readonly empty: Extent;
  private readonly byHash = new Map<number, Extent[]>();
  private count = 0;
  private scratch = new Int32Array(64);
  private evaluator: Evaluator;

  constructor(private readonly situation: Database | Model) {
    this.evaluator = createEvaluator(situation);
    this.empty = this.intern(0, () => call("list"));
  }

  /** Starts a question's clock. */
  begin(limits: Limits): void {
    this.evaluator = createEvaluator(this.situation, limits);
  }

  /** The set that `build` makes of another; undefined if the executor fails on it. */
  derive(from: Extent, key: string, build: (set: Term) => Term): Extent | undefined {
    if (from.sets.has(key)) return from.sets.get(key);
    const term = build(from.term);
    const outcome = this.evaluator.evaluate(term);
    if (!outcome.ok && outcome.code === "limit") return undefined;
    const codes = outcome.ok ? entityCodes(outcome.denotation) : undefined;
    const extent = codes && this.fromCodes(codes, term);
    from.sets.set(key, extent);
    this.weight += 16;
    return extent;
  }

  /** The rows of the answer that `build` makes of a set. */
  rowsOf(from: Extent, key: string, build: (set: Term) => Term): AnswerRows | undefined {
    if (from.rows.has(key)) return from.rows.get(key);
    const outcome = this.evaluator.evaluate(build(from.term));
    if (!outcome.ok && outcome.code === "limit") return undefined;
    const rows = outcome.ok ? memoryExecutor.view(outcome.denotation).rows : undefined;
    from.rows.set(key, rows);
    this.weight += 16 * (1 + (rows?.length ?? 0));
    return rows;
  }

  run(form: Term): AnswerRows | undefined {
    const outcome = this.evaluator.evaluate(form);
    return outcome.ok ? memoryExecutor.view(outcome.denotation).rows : undefined;
  }

  /** The members of `set` that are in `test` or, if `negated`, that are not. Too frequent a step for the executor. */
  restrict(set: Extent, test: Extent, negated: boolean): Extent {
    const bits = this.cleared(set.bits.length);
    for (let i = 0; i < set.bits.length; i++) {
      const other = i < test.bits.length ? test.bits[i] : 0;
      bits[i] = set.bits[i] & (negated ? ~other : other);
    }
    return this.intern(set.bits.length, () => call(negated ? "except" : "intersect", set.term, test.term));
  }

  private cleared(length: number): Int32Array {
    if (this.scratch.length < length) this.scratch = new Int32Array(2 * length);
    return this.scratch.fill(0, 0, length);
  }

  private fromCodes(codes: Readonly<Int32Array>, term: Term): Extent {
    const length = (codes.reduce((most, code) => Math.max(most, code), -1) >> 5) + 1;
    const bits = this.cleared(length);
    for (const code of codes) if (code >= 0) bits[code >> 5] |= 1 << (code & 31);
    return this.intern(length, () => term);
  }

  /** The one extent for the first `upTo` words of the scratch space. */
  private intern(upTo: number, term: () => Term): Extent {
    const { scratch } = this;
    let length = upTo;
    while (length > 0 && scratch[length - 1] === 0) length--;
    let hash = 0;
    for (let i = 0; i < length; i++) hash = (Math.imul(hash ^ (hash >>> 15) ^ scratch[i], 0x9e3779b1) + i) | 0;
    const bucket = this.byHash.get(hash >>> 2) ?? [];
    for (const extent of bucket) {
      let same = extent.bits.length === length;
      for (let i = 0; same && i < length; i++) same = extent.bits[i] === scratch[i];
      if (same) return extent;
    }

    let size = 0;
    for (let i = 0; i < length; i++) for (let rest = scratch[i]; rest !== 0; rest &= rest - 1) size++;
    const extent = {
      id: this.count++,
      size,
      bits: scratch.slice(0, length),
      term: term(),
      sets: new Map(),
      rows: new Map(),
    };
    this.byHash.set(hash >>> 2, [...bucket, extent]);
    this.weight += length + 100;
    return extent;
  }
}
