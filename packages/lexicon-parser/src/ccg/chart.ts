import { DenotateError, TermMap } from "@denotate/logic";
import { Budget, type ChartLimits, MAX_SENTENCE_LENGTH } from "./budget.js";
import type { Category } from "./category.js";
import { type Derivation, type Lattice, leavesOf, type Reading } from "./derivation.js";
import { Forest } from "./forest.js";
import type { Grammar } from "./grammar.js";
import { popHeap, pushHeap } from "./heap.js";
import { type MeaningGuide, Meanings, type MeaningTest, TOLERANCE } from "./meanings.js";

export interface ChartOptions {
  /** The most meanings kept for one category over one span. The default is 50. */
  readonly beam?: number;
  /** Readings that score more than this below the best are left out. The default is no margin. */
  readonly margin?: number;
  /** A test on the meaning of every phrase. One that fails takes no place in the beam, and nothing is built on it. */
  readonly keep?: MeaningTest;
  /** Builds and weighs meanings for the chart, for scores that depend on more than edges and rules. */
  readonly guide?: MeaningGuide;
  readonly limits?: ChartLimits;
}

/** Tokens that form a phrase. */
export interface ParsedSpan {
  readonly start: number;
  readonly end: number;
  readonly category: Category;
}

/** A root node's next meaning, after some skipped tokens that cost `skipCost`. */
interface RootCandidate {
  readonly score: number;
  readonly rank: number;
  readonly node: number;
  readonly index: number;
  readonly skipCost: number;
}

export const DEFAULT_BEAM = 50;

function checkInput({ length, edges }: Lattice, beam: number, { maxLength = MAX_SENTENCE_LENGTH }: ChartLimits): void {
  if (!(beam >= 1)) throw new DenotateError("usage", `The beam must be at least 1, not ${beam}.`);
  if (length > maxLength) throw new DenotateError("limit", `A sentence may have at most ${maxLength} words.`);
  for (const { start, end, score } of edges) {
    if (!(start >= 0 && start < end && end <= length && score < Number.POSITIVE_INFINITY)) {
      throw new DenotateError(
        "usage",
        `An edge from ${start} to ${end} with score ${score} does not fit ${length} tokens.`,
      );
    }
  }
}

/** The readings of an input, best first. Each is computed when it is first asked for, so stop when you have enough. */
export class Chart<Source = unknown> implements Iterable<Reading<Source>> {
  private readonly forest: Forest<Source>;
  private readonly meanings: Meanings<Source>;
  private readonly margin: number;
  private floor = Number.NEGATIVE_INFINITY;
  private readonly heap: RootCandidate[] = [];
  private readonly readings: Reading<Source>[] = [];
  private readonly seen = new TermMap<true>();

  constructor(
    private readonly lattice: Lattice<Source>,
    private readonly grammar: Grammar,
    private readonly options: ChartOptions,
  ) {
    const { beam = DEFAULT_BEAM, margin = Number.POSITIVE_INFINITY, keep, guide, limits = {} } = options;
    checkInput(lattice, beam, limits);
    const budget = new Budget(limits);
    this.margin = margin;
    this.forest = new Forest(lattice, grammar.states(), budget);
    this.meanings = new Meanings(this.forest, beam, budget, keep, guide);

    const { length, skipCosts } = lattice;
    for (let start = 0, skipCost = 0; start < length && skipCost > Number.NEGATIVE_INFINITY; start++) {
      for (const node of this.forest.nodesOver(start, length)) {
        if (this.forest.table.isRoot(this.forest.states[node])) this.offer(node, 0, skipCost);
      }
      skipCost += skipCosts?.[start] ?? Number.NEGATIVE_INFINITY;
    }
  }

  *[Symbol.iterator](): Iterator<Reading<Source>> {
    for (let index = 0; index < this.readings.length || this.findNext(); index++) yield this.readings[index];
  }

  /** Says that readings below `score` are of no use, which saves the work of looking for them. */
  raiseFloor(score: number): void {
    this.floor = Math.max(this.floor, score);
  }

  /** The best `count` readings, or as many as there are. */
  take(count: number): Reading<Source>[] {
    while (this.readings.length < count && this.findNext());
    return this.readings.slice(0, count);
  }

  /** The longest phrases that parse with nothing skipped, from left to right and without overlap. It explains a failure. */
  longestSpans(): ParsedSpan[] {
    const { length, edges, skipCosts } = this.lattice;
    if (skipCosts !== undefined) return new Chart({ length, edges }, this.grammar, this.options).longestSpans();
    const spans: ParsedSpan[] = [];
    for (let width = length; width > 0; width--) {
      for (let start = 0, end = width; end <= length; start++, end++) {
        if (spans.some((span) => span.start < end && start < span.end)) continue;
        const category = this.simplestCategory(start, end);
        if (category !== undefined) spans.push({ start, end, category });
      }
    }
    return spans.sort((first, second) => first.start - second.start);
  }

  private simplestCategory(start: number, end: number): Category | undefined {
    const { states, table } = this.forest;
    const plain = this.forest.nodesOver(start, end).filter((node) => table.isPlain(states[node]));
    const categories = plain.map((node) => table.categories[states[node]]);
    return categories.find(({ kind }) => kind === "atom") ?? categories[0];
  }

  private offer(node: number, index: number, skipCost: number): void {
    const score = this.meanings.bound(node, index) + skipCost;
    if (score > Number.NEGATIVE_INFINITY) pushHeap(this.heap, { score, rank: node, node, index, skipCost });
  }

  private findNext(): boolean {
    const { heap, readings } = this;
    if (readings.length > 0) this.raiseFloor(readings[0].score - this.margin);
    const floor = this.floor - TOLERANCE;
    while (heap.length > 0 && heap[0].score >= floor) {
      const { node, index, skipCost } = popHeap(heap);
      const needed = Math.max(floor, heap[0]?.score ?? floor) - TOLERANCE;
      const derivation = this.meanings.get(node, index, needed - skipCost);
      const ready = derivation !== undefined && derivation.score + skipCost >= needed;
      this.offer(node, ready ? index + 1 : index, skipCost);
      if (!ready || this.seen.get(derivation.term)) continue;
      this.seen.set(derivation.term, true);
      readings.push(this.readingOf(derivation, derivation.score + skipCost));
      return true;
    }
    return false;
  }

  private readingOf(derivation: Derivation<Source>, score: number): Reading<Source> {
    const leaves = leavesOf(derivation);
    const skipped: number[] = [];
    let token = 0;
    for (const { start, end } of leaves) {
      for (; token < start; token++) skipped.push(token);
      token = end;
    }
    for (; token < this.lattice.length; token++) skipped.push(token);
    return { term: derivation.term, score, derivation, leaves, skipped };
  }
}

/** Parses a lattice to one reading for each distinct meaning of a root category. Past a limit, it throws a "limit" error. */
export function parseChart<Source>(
  lattice: Lattice<Source>,
  grammar: Grammar,
  options: ChartOptions = {},
): Chart<Source> {
  return new Chart(lattice, grammar, options);
}
