import { type Binding, Branch, type Cause, type Fact, GIVEN, type Mark, OutOfSteps } from "./branch.js";
import type { Atom, Case, Rule, Theory } from "./rules.js";

/** A rule whose body holds. */
interface Instance {
  readonly rule: Rule;
  readonly binding: Binding;
  readonly from: readonly Fact[];
  readonly depth: number;
}

/** What a contradiction rests on. */
interface Conflict {
  readonly sources: Set<number>;
  readonly choices: Set<number>;
  /** Whether some existential was tried only with old elements, so that nothing is proved. */
  bounded: boolean;
}

interface Choice {
  readonly instance: Instance;
  readonly options: Iterator<readonly [Case, Binding]>;
  readonly conflict: Conflict;
  readonly mark: Mark;
  readonly queues: readonly Omit<Queue, "instances">[];
}

interface Queue {
  readonly instances: Instance[];
  next: number;
  end: number;
}

export type Finding =
  | { readonly kind: "proof"; readonly sources: ReadonlySet<number> }
  | { readonly kind: "model"; readonly branch: Branch }
  /** The search has ended with neither. */
  | { readonly kind: "nothing" };

/** Bounds on memory, on the stack, and on the time between two looks at the clock. */
const MAX_FACTS = 100_000;
const MAX_INSTANCES = 500_000;
const MAX_ATOMS = 2000;
const MAX_STEPS_AT_ONCE = 2_000_000;

function trace(clash: Cause): Conflict {
  const conflict: Conflict = { sources: new Set(), choices: new Set(), bounded: false };
  const causes = new Set([clash]);
  for (const { source, from, choice } of causes) {
    conflict.sources.add(source);
    conflict.choices.add(choice);
    for (const { cause } of from) causes.add(cause);
  }
  return conflict;
}

function* assignments(slots: readonly number[], binding: Binding, elements: readonly number[]): Generator<Binding> {
  if (slots.length === 0) yield binding;
  else for (const element of elements) yield* assignments(slots.slice(1), binding.with(slots[0], element), elements);
}

function* optionsOf({ rule, binding }: Instance, elements?: readonly number[]): Generator<readonly [Case, Binding]> {
  for (const one of rule.cases) {
    for (const each of elements === undefined ? [binding] : assignments(one.fresh, binding, elements))
      yield [one, each];
  }
}

/**
 * A hyper tableau: it applies rules forward, shallow elements first, splits on disjunctions, and jumps back over
 * choices that a contradiction does not rest on. A branch that no rule can extend is a model.
 */
export class Search {
  readonly branch: Branch;
  private readonly triggers: { rule: Rule; atom: Atom; rest: Atom[]; unbound: Binding }[][];
  /** Instances that add elements or split the branch, by priority. */
  private readonly queues: Queue[] = [];
  private readonly choices: Choice[] = [];
  /** How many facts have been matched against the rules. */
  private seen = 0;
  private waiting = 0;
  private readonly tooLarge: boolean;

  /** From `reuseDepth` on, an existential is met by an element that is already there, which keeps a model finite. */
  constructor(
    theory: Theory,
    private readonly reuseDepth: number,
  ) {
    this.branch = new Branch(theory);
    this.triggers = Array.from({ length: theory.relationCount }, () => []);
    const isLong = ({ length }: readonly Atom[]): boolean => length > MAX_ATOMS;
    this.tooLarge = theory.rules.some(({ body, cases }) => isLong(body) || cases.some(({ atoms }) => isLong(atoms)));
    if (this.tooLarge) return;
    for (const { id, kind, arity } of theory.signs) {
      if (kind !== "predicate" && arity === 0) this.branch.add(id, [this.branch.addElement(0)], GIVEN);
    }
    for (const rule of theory.rules) {
      const unbound = new Array<number>(rule.slotCount).fill(-1);
      if (rule.body.length === 0) this.schedule(rule, unbound, []);
      for (const [i, atom] of rule.body.entries()) {
        this.triggers[atom.relation].push({ rule, atom, rest: rule.body.toSpliced(i, 1), unbound });
      }
    }
  }

  /** Works for about so many steps. Undefined means that it can go on. */
  run(steps: number): Finding | undefined {
    const { branch } = this;
    const end = branch.steps + steps;
    branch.stepLimit = end + MAX_STEPS_AT_ONCE;
    try {
      while (branch.steps++ < end) {
        if (this.tooLarge || branch.facts.length > MAX_FACTS || this.waiting > MAX_INSTANCES)
          return { kind: "nothing" };
        if (branch.clash !== undefined) {
          const last = this.backjump(trace(branch.clash));
          if (last !== undefined) return last.bounded ? { kind: "nothing" } : { kind: "proof", sources: last.sources };
        } else if (this.seen < branch.facts.length) this.propagate(branch.facts[this.seen++]);
        else if (!this.expand()) return { kind: "model", branch };
      }
    } catch (error) {
      if (error instanceof OutOfSteps) return { kind: "nothing" };
      throw error;
    }
    return undefined;
  }

  private propagate(fact: Fact): void {
    const { branch } = this;
    for (const { rule, atom, rest, unbound } of this.triggers[fact.relation]) {
      branch.steps++;
      const binding = branch.bind(atom, fact, unbound);
      const visit = (full: Binding, from: readonly Fact[]): boolean => this.schedule(rule, full, from.slice());
      if (binding !== undefined && branch.match(rest, binding, fact.id, visit, [fact])) return;
    }
  }

  /** Applies an instance now if it adds only facts, and else queues it. True if the branch has closed. */
  private schedule(rule: Rule, binding: Binding, from: readonly Fact[]): boolean {
    const { cases, source } = rule;
    const depth = binding.reduce((most, element) => Math.max(most, this.branch.depths[element] ?? 0), 0);
    const instance = { rule, binding, from, depth };
    this.branch.steps += 10;
    if (cases.length === 0) this.branch.clash ??= { source, from, choice: -1 };
    else if (cases.length === 1 && cases[0].fresh.length === 0) this.apply(instance, cases[0], binding, -1);
    else {
      // A law of logic says only that something exists, which is seldom of use, so it waits a level.
      const priority = 2 * depth + (source < 0 ? 3 : +(cases.length > 1));
      while (this.queues.length <= priority) this.queues.push({ instances: [], next: 0, end: 0 });
      const queue = this.queues[priority];
      if (queue.end === queue.instances.length) this.waiting++;
      queue.instances[queue.end++] = instance;
    }
    return this.branch.clash !== undefined;
  }

  private apply({ rule, from, depth }: Instance, { fresh, atoms }: Case, binding: Binding, choice: number): void {
    const full = fresh.length === 0 ? binding : binding.slice();
    for (const slot of fresh) if (full[slot] < 0) full[slot] = this.branch.addElement(depth + 1);
    const cause = { source: rule.source, from, choice };
    for (const { relation, slots } of atoms) {
      const args = slots.map((slot) => full[slot]);
      this.branch.add(relation, args, cause);
    }
  }

  /** Takes the next queued instance. False if there is none. */
  private expand(): boolean {
    const { branch } = this;
    const queue = this.queues.find(({ next, end }) => next < end);
    if (queue === undefined) return false;
    const instance = queue.instances[queue.next++];
    const { rule, binding, from, depth } = instance;
    const isMet = ({ atoms }: Case): boolean => branch.match(atoms, binding, branch.facts.length, () => true);
    // An instance about an element that was merged away has come up again for the element that remains.
    if (!from.every((fact) => branch.isLive(fact)) || rule.cases.some(isMet)) return true;
    const bounded = depth >= this.reuseDepth && rule.cases.some(({ fresh }) => fresh.length > 0);
    if (rule.cases.length === 1 && !bounded) this.apply(instance, rule.cases[0], binding, -1);
    else {
      this.choices.push({
        instance,
        options: optionsOf(instance, bounded ? branch.elements : undefined),
        conflict: { sources: new Set(), choices: new Set(), bounded },
        mark: branch.mark(),
        queues: this.queues.map(({ next, end }) => ({ next, end })),
      });
      this.tryNext();
    }
    return true;
  }

  /** Starts the newest choice's next option. False if it has no more. */
  private tryNext(): boolean {
    const { instance, options, mark, queues } = this.choices[this.choices.length - 1];
    const option = options.next();
    if (option.done) return false;
    this.branch.restore(mark);
    this.branch.steps += 50;
    this.seen = mark.facts;
    for (const [i, queue] of this.queues.entries()) Object.assign(queue, queues[i] ?? { next: 0, end: 0 });
    this.apply(instance, ...option.value, this.choices.length - 1);
    return true;
  }

  /** Moves to the next branch that could avoid the conflict. If there is none, gives what closed them all. */
  private backjump(first: Conflict): Conflict | undefined {
    let conflict = first;
    for (; this.choices.length > 0; this.choices.pop()) {
      const level = this.choices.length - 1;
      if (!conflict.choices.delete(level)) continue;
      const gathered = this.choices[level].conflict;
      for (const source of conflict.sources) gathered.sources.add(source);
      for (const choice of conflict.choices) gathered.choices.add(choice);
      gathered.bounded ||= conflict.bounded;
      if (this.tryNext()) return undefined;
      conflict = gathered;
    }
    return conflict;
  }
}
