import { applyNormal, DenotateError, type Term } from "@denotate/logic";
import { type Category, MAX_CATEGORY_LENGTH } from "./category.js";
import { type CombinatorName, combine, matchInto } from "./combinators.js";
import type { Grammar, Rule } from "./grammar.js";
import { canonical, categoriesMatch } from "./unification.js";

/** How a constituent was made, where that limits what it may do next. */
type Origin = "plain" | "forward composition" | "backward composition" | "raised" | "coordination";

/** One way to make a state from one or two others. */
export interface Step {
  readonly id: number;
  readonly rule: Rule;
  weight: number;
  readonly result: number;
  /** A unary step ignores its second argument. */
  readonly meaning: (left: Term, right: Term) => Term;
  /** Another step from the same states. */
  readonly next: Step | undefined;
}

/** A table with more states than this is not used for a new parse. */
const KEPT_STATES = 2048;
const MAX_STATES = 4096;

export const UNTRIED = 0;
export const NO_STEP = -1;

/**
 * Eisner's normal form, with Hockenmaier and Bisk's rule for raising. A derivation is left out only when another
 * gives the same meaning: (f∘g)(x) is f(g(x)), (f∘g)∘h is f∘(g∘h), and a raised x applied to f is f(x).
 */
function isRedundant(name: CombinatorName, left: Origin, right: Origin, appliesBothWays: boolean): boolean {
  if (left === "coordination" || (right === "coordination" && name !== "backward application")) return true;
  switch (name) {
    case "forward application":
      return left === "forward composition" || (left === "raised" && appliesBothWays);
    case "backward application":
      return right === "backward composition" || (right === "raised" && appliesBothWays);
    case "forward composition":
      return left === name;
    case "backward composition":
      return right === name;
    default:
      return false;
  }
}

/** Numbers each category with its origin as a state, and remembers how states combine, so the chart needs only integers. */
export class StateTable {
  readonly categories: Category[] = [];
  /** Steps by id. Ids start at 1, to leave 0 for `UNTRIED`. */
  readonly steps: Step[] = [undefined as never];
  /** `pairs[left][right]` is a step's id, `NO_STEP` or `UNTRIED`. A row grows when it is first needed. */
  readonly pairs: Int32Array[] = [];
  /** Scratch space for the forest being built. A stale value is harmless: the forest checks it against its own nodes. */
  readonly nodeOfState = new Int32Array(MAX_STATES);
  private readonly origins: Origin[] = [];
  private readonly unary: (Step | undefined | null)[] = [];
  private readonly roots: (boolean | undefined)[] = [];
  private readonly byKey = new Map<string, number>();
  private readonly appliesBothWays: boolean;
  private readonly emptyRow = new Int32Array(0);

  constructor(private readonly grammar: Grammar) {
    this.appliesBothWays = grammar.binaryRules.filter(({ name }) => name.endsWith("application")).length === 2;
  }

  get full(): boolean {
    return this.categories.length > KEPT_STATES;
  }

  stateOf(category: Category, origin: Origin = "plain"): number {
    const key = origin === "plain" ? category.text : `${category.text} ${origin}`;
    const known = this.byKey.get(key);
    if (known !== undefined) return known;
    if (this.categories.length === MAX_STATES) {
      throw new DenotateError("limit", `This sentence gives rise to more than ${MAX_STATES} categories.`);
    }
    this.byKey.set(key, this.categories.length);
    this.origins.push(origin);
    this.pairs.push(this.emptyRow);
    this.unary.push(null);
    this.roots.push(undefined);
    return this.categories.push(category) - 1;
  }

  /** Takes up its rules' present weights, which a learner changes between parses. */
  reweigh(): void {
    for (let id = 1; id < this.steps.length; id++) this.steps[id].weight = this.steps[id].rule.weight;
  }

  isRoot(state: number): boolean {
    const category = this.categories[state];
    this.roots[state] ??=
      this.origins[state] !== "coordination" && this.grammar.roots.some((root) => categoriesMatch(root, category));
    return this.roots[state];
  }

  /** Whether the state is worth showing as a phrase: not half a coordination, and not raised or composed. */
  isPlain(state: number): boolean {
    return this.origins[state] === "plain";
  }

  /** Fills in `pairs[left][right]`, and returns it. */
  tryPair(left: number, right: number): number {
    let step: Step | undefined;
    for (const rule of this.grammar.binaryRules) {
      const { name } = rule;
      const found = combine(name, this.categories[left], this.categories[right], this.grammar.truthArity);
      if (found === undefined || found.category.text.length > MAX_CATEGORY_LENGTH) continue;
      if (isRedundant(name, this.origins[left], this.origins[right], this.appliesBothWays)) continue;
      const marks = name === "forward composition" || name === "backward composition" || name === "coordination";
      step = this.addStep(rule, this.stateOf(found.category, marks ? name : "plain"), found.meaning, step);
    }
    if (right >= this.pairs[left].length) {
      const row = new Int32Array(Math.min(this.categories.length * 2, MAX_STATES));
      row.set(this.pairs[left]);
      this.pairs[left] = row;
    }
    this.pairs[left][right] = step?.id ?? NO_STEP;
    return this.pairs[left][right];
  }

  unarySteps(state: number): Step | undefined {
    const known = this.unary[state];
    if (known !== null) return known;
    let step: Step | undefined;
    for (const rule of this.origins[state] === "coordination" ? [] : this.grammar.unaryRules.toReversed()) {
      const category = matchInto(rule.from, this.categories[state], rule.to);
      if (category === undefined) continue;
      const result = this.stateOf(canonical(category), rule.raising ? "raised" : "plain");
      step = this.addStep(rule, result, (term) => applyNormal(rule.term, [term]), step);
    }
    this.unary[state] = step;
    return step;
  }

  private addStep(rule: Rule, result: number, meaning: Step["meaning"], next: Step | undefined): Step {
    const step = { id: this.steps.length, rule, weight: rule.weight, result, meaning, next };
    this.steps.push(step);
    return step;
  }
}
