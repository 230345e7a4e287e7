import type { Atom, Theory } from "./rules.js";

/** Why something holds on a branch. */
export interface Cause {
  /** The formula whose rule was applied, or -1. */
  readonly source: number;
  readonly from: readonly Fact[];
  /** The depth of the choice that was made here, or -1. */
  readonly choice: number;
}

export interface Fact {
  readonly id: number;
  readonly relation: number;
  readonly args: readonly number[];
  readonly cause: Cause;
}

export interface Mark {
  readonly facts: number;
  readonly elements: number;
  readonly merges: number;
}

/** The element in each of a rule's slots, or -1. */
export type Binding = number[];

export const GIVEN: Cause = { source: -1, from: [], choice: -1 };

function because(...from: Fact[]): Cause {
  return { source: -1, from, choice: -1 };
}

/** Thrown out of a match that has used up its steps. */
export class OutOfSteps extends Error {}

/** The elements and facts of one branch of the search: a model in the making, which can be wound back. */
export class Branch {
  readonly facts: Fact[] = [];
  /** For each element, how many existentials lie between it and the constants. */
  readonly depths: number[] = [];
  /** Set when two literals turn out to name one element. */
  clash: Cause | undefined;
  /** A measure of the work done, the same on every machine. */
  steps = 0;
  /** Matching throws `OutOfSteps` past this. */
  stepLimit = Number.POSITIVE_INFINITY;
  private readonly byRelation: Fact[][];
  private readonly byElement: Fact[][] = [];
  /** For an element that was merged away, the equation that did it, with the element that remains first. */
  private readonly mergedBy: (Fact | undefined)[] = [];
  private readonly merges: number[] = [];

  constructor(private readonly theory: Theory) {
    this.byRelation = Array.from({ length: theory.relationCount }, () => []);
  }

  get elements(): number[] {
    return this.factsOf(this.theory.equality).map(({ args }) => args[0]);
  }

  isLive({ args }: Fact): boolean {
    return this.merges.length === 0 || args.every((element) => this.mergedBy[element] === undefined);
  }

  factsOf(relation: number): Fact[] {
    return this.byRelation[relation].filter((fact) => this.isLive(fact));
  }

  factsAbout(element: number): Fact[] {
    return this.byElement[element].filter((fact) => this.isLive(fact));
  }

  addElement(depth: number): number {
    const element = this.depths.push(depth) - 1;
    this.byElement[element] = [];
    this.add(this.theory.equality, [element, element], GIVEN);
    return element;
  }

  add(relation: number, given: readonly number[], reason: Cause): void {
    let [args, cause] = [given, reason];
    for (let i = 0; i < args.length; i++) {
      for (let merge = this.mergedBy[args[i]]; merge !== undefined; merge = this.mergedBy[args[i]]) {
        args = args.with(i, merge.args[0]);
        cause = { ...cause, from: [...cause.from, merge] };
      }
    }
    if (relation === this.theory.equality && args[0] !== args[1]) {
      this.merge({ id: -1, relation, args: [Math.min(...args), Math.max(...args)], cause });
      return;
    }
    const known = args.length === 0 ? this.byRelation[relation] : this.byElement[Math.max(...args)];
    this.steps += known.length;
    if (known.some((fact) => fact.relation === relation && fact.args.every((each, i) => each === args[i]))) return;
    const fact = { id: this.facts.length, relation, args, cause };
    const isLiteral = (one: Fact): boolean => this.theory.signs[one.relation]?.kind === "literal";
    const rival = isLiteral(fact) ? known.find(isLiteral) : undefined;
    if (rival !== undefined) this.clash ??= because(fact, rival);
    this.facts.push(fact);
    this.byRelation[relation].push(fact);
    for (const element of args) if (this.byElement[element].at(-1) !== fact) this.byElement[element].push(fact);
  }

  private merge(equation: Fact): void {
    const gone = equation.args[1];
    const moved = this.factsAbout(gone);
    this.mergedBy[gone] = equation;
    this.merges.push(gone);
    for (const fact of moved) this.add(fact.relation, fact.args, because(fact));
  }

  mark(): Mark {
    return { facts: this.facts.length, elements: this.depths.length, merges: this.merges.length };
  }

  restore(mark: Mark): void {
    while (this.facts.length > mark.facts) {
      const fact = this.facts.pop() as Fact;
      this.byRelation[fact.relation].pop();
      for (const element of fact.args) if (this.byElement[element].at(-1) === fact) this.byElement[element].pop();
    }
    for (const element of this.merges.splice(mark.merges)) this.mergedBy[element] = undefined;
    this.depths.length = mark.elements;
    this.clash = undefined;
  }

  /** The shortest list that holds every fact that could match the atom. */
  candidates({ relation, slots }: Atom, binding: Binding): readonly Fact[] {
    let shortest = this.byRelation[relation];
    for (const slot of slots) {
      const about = binding[slot] < 0 ? shortest : this.byElement[binding[slot]];
      if (about.length < shortest.length) shortest = about;
    }
    return shortest;
  }

  /** The binding extended so that the atom is the fact, if it can be. */
  bind({ relation, slots }: Atom, fact: Fact, binding: Binding): Binding | undefined {
    if (fact.relation !== relation || !this.isLive(fact)) return undefined;
    let extended = binding;
    for (let i = 0; i < slots.length; i++) {
      if (extended[slots[i]] === fact.args[i]) continue;
      if (extended[slots[i]] >= 0) return undefined;
      if (extended === binding) extended = binding.slice();
      extended[slots[i]] = fact.args[i];
    }
    return extended;
  }

  /** Calls `visit` for each way that the atoms hold among the facts up to `lastId`, until it returns true. */
  match(
    atoms: readonly Atom[],
    binding: Binding,
    lastId: number,
    visit: (binding: Binding, facts: readonly Fact[]) => boolean,
    matched: Fact[] = [],
  ): boolean {
    if (atoms.length === 0) return visit(binding, matched);
    // The atom with the fewest ways to hold goes first. One that is fully bound has at most one.
    let [next, fewest] = [0, Number.POSITIVE_INFINITY];
    for (let i = 0; i < atoms.length; i++) {
      const { length } = this.candidates(atoms[i], binding);
      if (length === 0) return false;
      const open = atoms[i].slots.reduce((sum, slot) => sum + +(binding[slot] < 0), 0);
      const ways = open < atoms[i].slots.length ? (open * length) / 4 : length;
      if (ways < fewest) [next, fewest] = [i, ways];
    }
    const candidates = this.candidates(atoms[next], binding);
    this.steps += atoms.length + candidates.length;
    if (this.steps > this.stepLimit) throw new OutOfSteps();
    const rest = atoms.toSpliced(next, 1);
    for (let i = 0; i < candidates.length && candidates[i].id <= lastId; i++) {
      const extended = this.bind(atoms[next], candidates[i], binding);
      if (extended === undefined) continue;
      matched.push(candidates[i]);
      const done = this.match(rest, extended, lastId, visit, matched);
      matched.pop();
      if (done) return true;
    }
    return false;
  }
}
