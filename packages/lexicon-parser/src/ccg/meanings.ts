import { sameTerm, type Term } from "@denotate/logic";
import { type Budget, COSTS } from "./budget.js";
import type { Category } from "./category.js";
import type { Derivation } from "./derivation.js";
import { type Forest, LEFT, NEXT, NONE, RIGHT, STEP } from "./forest.js";
import { popHeap, pushHeap } from "./heap.js";
import type { Step } from "./states.js";

/** An arc with a choice of meaning for each child. Until those are known, `score` is an upper bound. */
interface Candidate<Source> {
  score: number;
  readonly rank: number;
  readonly arc: number;
  readonly leftIndex: number;
  readonly rightIndex: number;
  /** Set if it was built and then penalised, and so waits its turn again. */
  readonly built: Derivation<Source> | undefined;
}

interface Agenda<Source> {
  /** The node's distinct meanings so far, best first. */
  readonly found: Derivation<Source>[];
  readonly heap: Candidate<Source>[];
  /** How many more candidates may be tried. */
  tries: number;
}

export type MeaningTest = (term: Term, category: Category) => boolean;

export interface MeaningGuide {
  /** What `step.meaning` gives, perhaps from memory; or undefined to rule the phrase out. */
  join(step: Step, left: Term, right: Term | undefined): Term | undefined;
  /**
   * Zero or less, for the whole meaning of a phrase. A phrase pays at least what its parts did, so scores only fall on
   * the way up, and readings still come best first. -Infinity rules the phrase out.
   */
  penalty(term: Term, category: Category): number;
}

/** Covers rounding, so that a child that cannot reach a floor always drops its parent's candidate below that floor. */
export const TOLERANCE = 1e-9;

/** Cube pruning: beyond one try for each arc, a node gets this many for each place in its beam. */
const TRIES_PER_MEANING = 20;

const NO_CHILDREN: readonly never[] = [];

/**
 * The distinct meanings of a forest's nodes, best first, computed only on demand (after Huang and Chiang 2005).
 * Each request carries a floor, the score below which its answer would be of no use yet. A floor does the work of an
 * outside score, and is tighter, since it comes from the derivation that is actually being built.
 */
export class Meanings<Source> {
  private readonly agendas: (Agenda<Source> | undefined)[];

  constructor(
    private readonly forest: Forest<Source>,
    private readonly beam: number,
    private readonly budget: Budget,
    private readonly keep: MeaningTest | undefined,
    private readonly guide: MeaningGuide | undefined,
  ) {
    this.agendas = new Array(forest.states.length);
  }

  /** A node's meaning number `index`, asked for in order. Undefined if there is none, or none yet at `floor` or above. */
  get(node: number, index: number, floor: number): Derivation<Source> | undefined {
    const agenda = this.agendas[node] ?? this.open(node);
    const { found, heap } = agenda;
    while (index >= found.length && heap.length > 0 && heap[0].score >= floor) this.advance(node, agenda, floor);
    return index < found.length ? found[index] : undefined;
  }

  /** The most that a node's meaning number `index` can score. */
  bound(node: number, index: number): number {
    const agenda = this.agendas[node];
    if (agenda === undefined) return this.forest.inside[node];
    if (index < agenda.found.length) return agenda.found[index].score;
    return agenda.heap.length > 0 ? agenda.heap[0].score : Number.NEGATIVE_INFINITY;
  }

  private open(node: number): Agenda<Source> {
    const { arcs, firstArc } = this.forest;
    const heap: Candidate<Source>[] = [];
    for (let arc = firstArc[node]; arc !== NONE; arc = arcs[arc + NEXT]) this.offer(heap, arc, 0, 0);
    const agenda = { found: [], heap, tries: heap.length + this.beam * TRIES_PER_MEANING };
    this.agendas[node] = agenda;
    return agenda;
  }

  private scoreOf(arc: number, leftIndex: number, rightIndex: number): number {
    const { arcs, leaves, table } = this.forest;
    if (arcs[arc + STEP] === NONE) return leaves[arcs[arc + LEFT]].score;
    const right = arcs[arc + RIGHT] === NONE ? 0 : this.bound(arcs[arc + RIGHT], rightIndex);
    return this.bound(arcs[arc + LEFT], leftIndex) + right + table.steps[arcs[arc + STEP]].weight;
  }

  private offer(heap: Candidate<Source>[], arc: number, leftIndex: number, rightIndex: number): void {
    const score = this.scoreOf(arc, leftIndex, rightIndex);
    if (score > Number.NEGATIVE_INFINITY)
      pushHeap(heap, { score, rank: arc, arc, leftIndex, rightIndex, built: undefined });
  }

  /** Takes the node's best candidate, and either builds it or puts it back with a lower bound. */
  private advance(node: number, agenda: Agenda<Source>, floor: number): void {
    const { arcs, leaves, states, table } = this.forest;
    const { heap } = agenda;
    const { arc, leftIndex, rightIndex, built } = popHeap(heap);
    if (built !== undefined) {
      this.admit(agenda, built);
      return;
    }
    const category = table.categories[states[node]];
    if (arcs[arc + STEP] === NONE) {
      const { edge, score } = leaves[arcs[arc + LEFT]];
      const { term } = edge;
      this.weigh(agenda, arc, { category, term, score, penalty: 0, edge, rule: undefined, children: NO_CHILDREN });
      return;
    }

    this.budget.spend(COSTS.arc);
    const needed = (heap.length > 0 && heap[0].score > floor ? heap[0].score : floor) - TOLERANCE;
    const unary = arcs[arc + RIGHT] === NONE;
    const left = this.child(arcs[arc + LEFT], leftIndex, this.scoreOf(arc, leftIndex, rightIndex) - needed);
    const right =
      unary || left === undefined
        ? left
        : this.child(arcs[arc + RIGHT], rightIndex, this.scoreOf(arc, leftIndex, rightIndex) - needed);
    const score = this.scoreOf(arc, leftIndex, rightIndex);
    if (left === undefined || right === undefined || score < needed) {
      this.offer(heap, arc, leftIndex, rightIndex);
      return;
    }

    // Each pair of indices has one predecessor, so none is offered twice.
    if (rightIndex === 0) this.offer(heap, arc, leftIndex + 1, 0);
    if (!unary) this.offer(heap, arc, leftIndex, rightIndex + 1);
    this.budget.spend(COSTS.meaning);
    const step = table.steps[arcs[arc + STEP]];
    const term =
      this.guide === undefined
        ? step.meaning(left.term, right.term)
        : this.guide.join(step, left.term, unary ? undefined : right.term);
    if (term === undefined) {
      this.countTry(agenda);
      return;
    }
    const children = unary ? [left] : [left, right];
    const penalty = (left.penalty ?? 0) + (unary ? 0 : (right.penalty ?? 0));
    this.weigh(agenda, arc, { category, term, score, penalty, edge: undefined, rule: step.rule, children });
  }

  /** Admits a derivation, unless the guide lowers its score below what its place in the heap promised. */
  private weigh(agenda: Agenda<Source>, arc: number, derivation: Derivation<Source> & { penalty: number }): void {
    const { category, term, edge, rule, children } = derivation;
    const penalty = this.guide?.penalty(term, category) ?? 0;
    if (penalty >= derivation.penalty - TOLERANCE) this.admit(agenda, derivation);
    else if (penalty === Number.NEGATIVE_INFINITY || this.holds(agenda, term)) this.countTry(agenda);
    else {
      const score = derivation.score + penalty - derivation.penalty;
      const built = { category, term, score, penalty, edge, rule, children };
      pushHeap(agenda.heap, { score, rank: arc, arc, leftIndex: 0, rightIndex: 0, built });
    }
  }

  /** A child's meaning, if it is within `slack` of its bound. */
  private child(node: number, index: number, slack: number): Derivation<Source> | undefined {
    return slack >= 0 ? this.get(node, index, this.bound(node, index) - slack - TOLERANCE) : undefined;
  }

  private holds({ found }: Agenda<Source>, term: Term): boolean {
    for (let i = 0; i < found.length; i++) if (sameTerm(found[i].term, term)) return true;
    return false;
  }

  private admit(agenda: Agenda<Source>, derivation: Derivation<Source>): void {
    const { term, category } = derivation;
    if (!this.holds(agenda, term) && (this.keep === undefined || this.keep(term, category)))
      agenda.found.push(derivation);
    this.countTry(agenda);
  }

  private countTry(agenda: Agenda<Source>): void {
    if (--agenda.tries === 0 || agenda.found.length >= this.beam) agenda.heap.length = 0;
  }
}
