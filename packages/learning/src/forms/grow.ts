import type { FormGrammar, Head, Noun, Role, Value } from "./grammar.js";
import { covers, isOrdered, meets, type Range } from "./ranges.js";
import {
  EQUALITIES,
  EXTREMES,
  type FormOperation,
  type FormRule,
  type FormTree,
  ORDERINGS,
  STATISTICS,
} from "./tree.js";

export interface ScoredTree extends FormTree {
  readonly score: number;
}

/** Builds and scores a tree. It may give undefined for one that makes no sense, or that cannot score above `floor`. */
export type TreeJudge<Tree extends ScoredTree> = (
  rule: FormRule,
  head: Head | undefined,
  operation: FormOperation | undefined,
  parts: readonly Tree[],
  floor: number,
) => Tree | undefined;

export interface GrowOptions {
  /** How many trees are kept for each range at each depth, and how many whole forms. */
  readonly width: number;
  readonly forms: number;
  /** A tree is dropped if it scores this much less than the best of its range, or twice as much less than any of its depth. */
  readonly margin: number;
  /** How deeply tests may nest. */
  readonly depth: number;
}

const COMPARISONS = [...EQUALITIES, ...ORDERINGS];
const COUNTINGS = ["eq", ...ORDERINGS] as const;
const SUMMARIES = [...STATISTICS, ...EXTREMES];
const MAX_TESTS = 4;

/** The best trees of each kind, best first. */
class Beams<Tree extends ScoredTree> {
  private readonly beams = new Map<unknown, Tree[]>();
  private top = -Infinity;

  constructor(
    private readonly judge: TreeJudge<Tree>,
    private readonly width: number,
    private readonly margin: number,
  ) {}

  offer(
    key: unknown,
    rule: FormRule,
    head: Head | undefined,
    operation: FormOperation | undefined,
    parts: Tree[],
  ): void {
    let beam = this.beams.get(key);
    if (beam === undefined) {
      beam = [];
      this.beams.set(key, beam);
    }
    let floor = this.top - 2 * this.margin;
    if (beam.length > 0) floor = Math.max(floor, beam[0].score - this.margin);
    if (beam.length === this.width) floor = Math.max(floor, beam[this.width - 1].score);
    const tree = this.judge(rule, head, operation, parts, floor);
    if (tree === undefined || !(tree.score > floor)) return;
    let at = Math.min(beam.length, this.width - 1);
    for (; at > 0 && beam[at - 1].score < tree.score; at--) beam[at] = beam[at - 1];
    beam[at] = tree;
    this.top = Math.max(this.top, tree.score);
  }

  trees(): Tree[] {
    const kept: Tree[] = [];
    for (const beam of this.beams.values()) {
      for (const tree of beam) {
        if (tree.score >= Math.max(beam[0].score - this.margin, this.top - 2 * this.margin)) kept.push(tree);
      }
    }
    return kept.sort((left, right) => right.score - left.score);
  }
}

function isToMany({ object, property, reversed }: Role): boolean {
  return object.kind === "entity" && (reversed || !property.functional);
}

function isCount({ head }: FormTree): boolean {
  if (head?.kind !== "value" || head.term.kind !== "literal") return false;
  return head.range.kind === "number" && head.range.unit === undefined && Number.isInteger(head.term.value);
}

class Growth<Tree extends ScoredTree> {
  /** Every test so far. */
  private tests: Tree[] = [];
  private readonly whole: Beams<Tree>;

  constructor(
    private readonly grammar: FormGrammar,
    private readonly judge: TreeJudge<Tree>,
    private readonly options: GrowOptions,
  ) {
    this.whole = new Beams(judge, options.forms, options.margin);
  }

  private beams(times = 1): Beams<Tree> {
    return new Beams(this.judge, times * this.options.width, this.options.margin);
  }

  private leaves(rule: FormRule, heads: readonly Head[]): Tree[] {
    return heads.flatMap((head) => this.judge(rule, head, undefined, [], -Infinity) ?? []);
  }

  private pairsOf(values: readonly Tree[]): Tree[] {
    const pairs = this.beams();
    values.forEach((first, i) => {
      for (const second of values.slice(i + 1)) {
        if (meets(first.range, second.range)) pairs.offer(first.range, "either", undefined, "or", [first, second]);
      }
    });
    return pairs.trees();
  }

  private testsOf(objects: readonly Tree[], first: boolean): Tree[] {
    const { flags, roles } = this.grammar;
    const tests = this.beams(2);
    for (const object of objects) {
      const { range, rule } = object;
      for (const role of this.grammar.rolesTo(range)) {
        if (rule === "values" && role.object !== range) continue;
        for (const sign of isOrdered(range) ? COMPARISONS : EQUALITIES) {
          tests.offer(role.range, "compare", role, sign, [object]);
        }
      }
      for (const role of isCount(object) ? roles.filter(isToMany) : []) {
        for (const sign of COUNTINGS) tests.offer(role.range, "tally", role, sign, [object]);
      }
    }
    for (const flag of first ? flags : []) {
      for (const sign of [undefined, "not"] as const) tests.offer(flag.range, "flag", flag, sign, []);
    }
    return tests.trees();
  }

  /** "People that are students" are just "students". */
  private isKindOf({ rule, head, operation, range }: FormTree, noun: Noun): boolean {
    if (rule !== "flag" || operation !== undefined || !covers(noun.range, range)) return false;
    return this.grammar.nouns.some(({ name }) => name === head?.name);
  }

  /** Nouns with one fresh test, and then with more tests of any depth, each set of them taken in one order only. */
  private thingsOf(fresh: readonly Tree[]): Tree[] {
    const tests = [...fresh, ...this.tests];
    const places = new Map(tests.map((test, i) => [test as FormTree, i]));
    this.tests = tests;
    const keyOf = (noun: Noun, test: FormTree): Noun | Range => (noun.name === "" ? test.range : noun);
    let things = this.beams(2);
    for (const test of fresh) {
      for (const noun of this.grammar.nounsFor(test.range).filter((one) => !this.isKindOf(test, one)))
        things.offer(keyOf(noun, test), "things", noun, undefined, [test]);
    }
    const all = things.trees();
    for (let count = 2, last = all.slice(); count <= MAX_TESTS && last.length > 0; count++) {
      things = this.beams();
      for (const { head, parts, range, score } of last) {
        const fitting = (test: Tree): boolean =>
          (test.range === range || this.grammar.nounsFor(test.range).includes(head as Noun)) &&
          meets(range, test.range) &&
          !this.isKindOf(test, head as Noun);
        const judge = (test: Tree): void =>
          things.offer(keyOf(head as Noun, parts[0]), "things", head, undefined, [...(parts as Tree[]), test]);
        // A third test is tried only where the second was a gain.
        if (count > 2 && score < all[0].score) continue;
        for (let i = (places.get(parts[parts.length - 1]) as number) + 1; i < tests.length; i++) {
          if (fitting(tests[i])) judge(tests[i]);
        }
      }
      last = things.trees();
      all.push(...last);
    }
    return all;
  }

  private winnersOf(sets: readonly Tree[]): Tree[] {
    const { thing } = this.grammar;
    const winners = this.beams();
    for (const set of sets) {
      for (const role of this.grammar.rolesFrom(set.range)) {
        const rule = isOrdered(role.object) ? "best" : isToMany(role) ? "most" : undefined;
        // "The thing with the most…" is said only where no noun would do.
        const isVague = set.head === thing && set.parts.length === 0;
        if (rule === undefined || (isVague && !this.grammar.nounsFor(role.range).includes(thing))) continue;
        for (const end of EXTREMES) winners.offer(isVague ? role.range : set.range, rule, role, end, [set]);
      }
    }
    return winners.trees();
  }

  private valuesOf(owners: readonly Tree[]): Tree[] {
    const values = this.beams();
    for (const owner of owners) {
      for (const role of this.grammar.rolesFrom(owner.range)) {
        if (role.object.kind !== "entity") values.offer(role.object, "values", role, undefined, [owner]);
      }
    }
    return values.trees();
  }

  private finish(trees: readonly Tree[]): void {
    for (const tree of trees) {
      this.whole.offer(0, "list", undefined, undefined, [tree]);
      if (tree.rule !== "things") continue;
      this.whole.offer(0, "count", undefined, "count", [tree]);
      for (const role of this.grammar.rolesFrom(tree.range)) {
        if (!isOrdered(role.object)) continue;
        for (const statistic of role.object.kind === "number" ? SUMMARIES : EXTREMES) {
          this.whole.offer(0, "aggregate", role, statistic, [tree]);
        }
      }
    }
  }

  run(given: readonly Value[]): Tree[] {
    const values = this.leaves("value", given);
    const pairs = this.pairsOf(values);
    const nouns = this.leaves("things", this.grammar.nouns);
    const isEntity = ({ range }: Tree): boolean => range.kind === "entity";
    const individuals = [...values, ...pairs].filter(isEntity);
    const unnamed = this.grammar.roles.some(({ range }) => this.grammar.nounsFor(range).includes(this.grammar.thing));
    const anything = unnamed ? this.leaves("things", [this.grammar.thing]) : [];

    const winners = this.winnersOf([...nouns, ...anything, ...pairs.filter(isEntity)]);
    const own = this.valuesOf([...individuals, ...winners, ...nouns]);
    this.finish([...pairs.filter(({ range }) => range.kind !== "text"), ...nouns, ...winners, ...own]);
    let objects = [...values, ...pairs, ...nouns, ...winners, ...own];
    for (let depth = 0; depth < this.options.depth && objects.length > 0; depth++) {
      const tests = this.testsOf(objects, depth === 0);
      for (const value of values.filter(isEntity)) {
        for (const test of tests) {
          if (meets(value.range, test.range)) this.whole.offer(0, "whether", undefined, undefined, [value, test]);
        }
      }
      const things = this.thingsOf(tests);
      const sets = [...things, ...this.winnersOf(things)];
      objects = [...sets, ...this.valuesOf(sets)].sort((left, right) => right.score - left.score);
      this.finish(objects);
    }
    return this.whole.trees();
  }
}

/**
 * Builds the typed forms over some values bottom-up, as a floating parser does, and keeps a beam of each range at each
 * depth. The judge steers it: by a question's words to parse, and by chance to generate. Whole forms come best first.
 */
export function growForms<Tree extends ScoredTree>(
  grammar: FormGrammar,
  values: readonly Value[],
  judge: TreeJudge<Tree>,
  options: GrowOptions,
): Tree[] {
  return new Growth(grammar, judge, options).run(values);
}
