import { append } from "@denotate/logic/internal";
import { type Budget, COSTS } from "./budget.js";
import type { Edge, Lattice } from "./derivation.js";
import { NO_STEP, type StateTable, type Step, UNTRIED } from "./states.js";

export const NONE = -1;

/** An arc is four integers in `Forest.arcs`, and is known by the offset of the first. */
export const STEP = 0;
export const LEFT = 1;
export const RIGHT = 2;
export const NEXT = 3;
const ARC_SIZE = 4;

/** An edge, stretched over the skipped tokens that follow it. Each skip has one such home, so it adds no ambiguity. */
export interface Leaf<Source> {
  readonly edge: Edge<Source>;
  readonly state: number;
  readonly score: number;
}

/**
 * The packed forest of an input, over categories alone. A node is a state over a span, with the score of its best
 * derivation. An arc is one way to make a node: a step with one or two child nodes, or, with no step, a leaf in `LEFT`.
 * The nodes of a span are numbered consecutively.
 */
export class Forest<Source> {
  readonly states: number[] = [];
  readonly inside: number[] = [];
  readonly firstArc: number[] = [];
  readonly leaves: Leaf<Source>[] = [];
  arcs = new Int32Array(256 * ARC_SIZE);
  private arcsEnd = 0;
  /** For each span, its first node and the one after its last. */
  private readonly bounds: Int32Array;
  private readonly length: number;
  /** The first node of the span being filled. */
  private spanStart = 0;

  constructor(
    lattice: Lattice<Source>,
    readonly table: StateTable,
    private readonly budget: Budget,
  ) {
    const { length } = lattice;
    this.length = length;
    this.bounds = new Int32Array(2 * length * (length + 1));
    const leavesBySpan = this.stretchEdges(lattice);
    for (let end = 1; end <= length; end++) {
      for (let start = end - 1; start >= 0; start--) this.fill(start, end, leavesBySpan.get(this.spanOf(start, end)));
    }
  }

  nodesOver(start: number, end: number): number[] {
    const span = this.spanOf(start, end);
    const nodes: number[] = [];
    for (let node = this.bounds[span]; node < this.bounds[span + 1]; node++) nodes.push(node);
    return nodes;
  }

  private spanOf(start: number, end: number): number {
    return 2 * (start * (this.length + 1) + end);
  }

  private stretchEdges({ edges, skipCosts, length }: Lattice<Source>): Map<number, number[]> {
    const bySpan = new Map<number, number[]>();
    for (const edge of edges) {
      const state = this.table.stateOf(edge.category);
      for (let { end, score } = edge; end <= length && score > Number.NEGATIVE_INFINITY; end++) {
        const span = this.spanOf(edge.start, end);
        const leaf = this.leaves.push({ edge, state, score }) - 1;
        append(bySpan, span, leaf);
        score += skipCosts?.[end] ?? Number.NEGATIVE_INFINITY;
        this.budget.spend(COSTS.newPair);
      }
    }
    return bySpan;
  }

  private fill(start: number, end: number, leaves: readonly number[] | undefined): void {
    const { bounds, states } = this;
    const arcsBefore = this.arcsEnd;
    this.spanStart = states.length;
    for (const leaf of leaves ?? []) {
      const { state, score } = this.leaves[leaf];
      this.addArc(state, score, NONE, leaf, NONE);
    }
    let pairs = 0;
    for (let middle = start + 1; middle < end; middle++) {
      const left = this.spanOf(start, middle);
      const right = this.spanOf(middle, end);
      const count = (bounds[left + 1] - bounds[left]) * (bounds[right + 1] - bounds[right]);
      if (count > 0) this.join(bounds[left], bounds[left + 1], bounds[right], bounds[right + 1]);
      pairs += count;
    }
    this.closeUnderUnaryRules();
    const span = this.spanOf(start, end);
    bounds[span] = this.spanStart;
    bounds[span + 1] = states.length;
    this.budget.spend(pairs + ((this.arcsEnd - arcsBefore) / ARC_SIZE) * COSTS.arc);
  }

  private join(leftFirst: number, leftEnd: number, rightFirst: number, rightEnd: number): void {
    const { states, inside, table } = this;
    for (let left = leftFirst; left < leftEnd; left++) {
      let row = table.pairs[states[left]];
      for (let right = rightFirst; right < rightEnd; right++) {
        const state = states[right];
        let id = state < row.length ? row[state] : UNTRIED;
        if (id === NO_STEP) continue;
        if (id === UNTRIED) {
          this.budget.spend(COSTS.newPair);
          id = table.tryPair(states[left], state);
          row = table.pairs[states[left]];
          if (id === NO_STEP) continue;
        }
        const score = inside[left] + inside[right];
        for (let step: Step | undefined = table.steps[id]; step !== undefined; step = step.next) {
          this.addArc(step.result, score + step.weight, step.id, left, right);
        }
      }
    }
  }

  /** Unary rules have no cycles, so this ends. A node improved after its turn passes the gain on in another round. */
  private closeUnderUnaryRules(): void {
    const { states, inside, table } = this;
    for (let first = true, stale = true; stale; first = false) {
      stale = false;
      for (let node = this.spanStart; node < states.length; node++) {
        for (let step = table.unarySteps(states[node]); step !== undefined; step = step.next) {
          if (step.weight === Number.NEGATIVE_INFINITY) continue;
          const target = this.nodeFor(step.result);
          const score = inside[node] + step.weight;
          if (score > inside[target]) {
            inside[target] = score;
            stale ||= target < node;
          }
          if (first) this.addArc(step.result, score, step.id, node, NONE);
        }
      }
    }
  }

  private nodeFor(state: number): number {
    const { nodeOfState } = this.table;
    const node = nodeOfState[state];
    if (node >= this.spanStart && node < this.states.length && this.states[node] === state) return node;
    nodeOfState[state] = this.states.length;
    this.inside.push(Number.NEGATIVE_INFINITY);
    this.firstArc.push(NONE);
    return this.states.push(state) - 1;
  }

  private addArc(state: number, score: number, step: number, left: number, right: number): void {
    const node = this.nodeFor(state);
    if (score > this.inside[node]) this.inside[node] = score;
    const arc = this.arcsEnd;
    if (arc === this.arcs.length) {
      const grown = new Int32Array(arc * 4);
      grown.set(this.arcs);
      this.arcs = grown;
    }
    const { arcs } = this;
    arcs[arc + STEP] = step;
    arcs[arc + LEFT] = left;
    arcs[arc + RIGHT] = right;
    arcs[arc + NEXT] = this.firstArc[node];
    this.firstArc[node] = arc;
    this.arcsEnd += ARC_SIZE;
  }
}
