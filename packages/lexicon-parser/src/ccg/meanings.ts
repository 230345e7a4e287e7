import { sameTerm, type Term } from "@denotate/logic";
import { type Budget, COSTS } from "./budget.js";
import type { Category } from "./category.js";
import type { Derivation } from "./derivation.js";
import { type Forest, LEFT, NEXT, NONE, RIGHT, STEP } from "./forest.js";
import { popHeap, pushHeap } from "./heap.js";

/** An arc with a choice of meaning for each child. Until those are known, `score` is an upper bound. */
interface Candidate {
  score: number;
  readonly rank: number;
  readonly arc: number;
  readonly leftIndex: number;
  readonly rightIndex: number;
}

interface Agenda<Source> {
  /** The node's distinct meanings so far, best first. */
  readonly found: Derivation<Source>[];
  readonly heap: Candidate[];
  /** How many more candidates may be tried. */
  tries: number;
}

export type MeaningTest = (term: Term, category: Category) => boolean;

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
    const heap: Candidate[] = [];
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

  private offer(heap: Candidate[], arc: number, leftIndex: number, rightIndex: number): void {
    const score = this.scoreOf(arc, leftIndex, rightIndex);
    if (score > Number.NEGATIVE_INFINITY) pushHeap(heap, { score, rank: arc, arc, leftIndex, rightIndex });
  }

  /** Takes the node's best candidate, and either builds it or puts it back with a lower bound. */
  private advance(node: number, agenda: Agenda<Source>, floor: number): void {
    const { arcs, leaves, states, table } = this.forest;
    const { heap } = agenda;
    const { arc, leftIndex, rightIndex } = popHeap(heap);
    const category = table.categories[states[node]];
    if (arcs[arc + STEP] === NONE) {
      const { edge, score } = leaves[arcs[arc + LEFT]];
      this.admit(agenda, { category, term: edge.term, score, edge, rule: undefined, children: NO_CHILDREN });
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
    const { rule, meaning } = table.steps[arcs[arc + STEP]];
    const children = unary ? [left] : [left, right];
    this.admit(agenda, { category, term: meaning(left.term, right.term), score, edge: undefined, rule, children });
  }

  /** A child's meaning, if it is within `slack` of its bound. */
  private child(node: number, index: number, slack: number): Derivation<Source> | undefined {
    return slack >= 0 ? this.get(node, index, this.bound(node, index) - slack - TOLERANCE) : undefined;
  }

  private admit(agenda: Agenda<Source>, derivation: Derivation<Source>): void {
    const { found } = agenda;
    const { term, category } = derivation;
    let isNew = true;
    for (let i = 0; isNew && i < found.length; i++) isNew = !sameTerm(found[i].term, term);
    if (isNew && (this.keep === undefined || this.keep(term, category))) found.push(derivation);
    if (--agenda.tries === 0 || found.length >= this.beam) agenda.heap.length = 0;
  }
}
