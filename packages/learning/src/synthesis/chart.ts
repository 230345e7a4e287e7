import { call, type Term } from "@denotate/logic";
import { type Context, cued, type GrowthRule, type Leaf, type Price, type Role, type Rule } from "./context.js";
import { complement, type Extent, overlap } from "./extents.js";
import { leafKey, leaves } from "./leaves.js";
import { growthRules } from "./rules.js";

/** One way to write a cell's set. */
interface Derivation {
  readonly cost: number;
  readonly parts: readonly Cell[];
  build(parts: readonly Term[]): Term;
}

/**
 * All the forms that denote one set, play one role and account for the same words. Later steps see only the cell,
 * which is what keeps the search small. Its derivations are kept, because only training can tell which was meant.
 */
export interface Cell extends Price {
  readonly role: Role;
  readonly extent: Extent;
  readonly derivations: Derivation[];
  forms?: readonly Costed[];
}

export interface Costed {
  readonly term: Term;
  readonly cost: number;
}

/** A step that may make a cell. It is run only if the level has room when its turn comes. */
type Offer = () => void;

const MAX_DERIVATIONS = 6;
const MAX_FORMS_IN_CELL = 8;
/** How many offers a level may try for each cell that it may keep. Most make nothing new. */
const OFFERS_FOR_CELL = 12;

export function applies(rule: Rule, { role, extent }: Cell, { negative }: Context): boolean {
  if (!rule.takes.includes(role) || rule.fits?.(extent) === false) return false;
  return (negative && extent.size === 1) || rule.domain === undefined || overlap(rule.domain, extent);
}

/** The cheapest forms in a cell. A derivation's parts are always cheaper than the cell, so this ends. */
export function formsOf(cell: Cell): readonly Costed[] {
  cell.forms ??= cell.derivations
    .flatMap(({ cost, parts, build }) => {
      let choices = [{ terms: [] as Term[], cost }];
      for (const part of parts) {
        choices = choices.flatMap((choice) =>
          formsOf(part).map((form) => ({
            terms: [...choice.terms, form.term],
            cost: choice.cost + form.cost - part.cost,
          })),
        );
      }
      return choices.map((choice) => ({ ...choice, build }));
    })
    .sort((a, b) => a.cost - b.cost)
    .slice(0, MAX_FORMS_IN_CELL)
    .map(({ terms, cost, build }) => ({ term: build(terms), cost }));
  return cell.forms;
}

/** Sets, built bottom-up in order of cost. Each level keeps those that account for most of the question. */
export class Chart {
  private readonly levels: Cell[][] = [[]];
  private readonly cells = new Map<string, Cell>();
  private readonly leaves: readonly Leaf[];
  private readonly rules: readonly GrowthRule[];

  constructor(
    private readonly context: Context,
    private readonly width: number,
  ) {
    this.leaves = leaves(context);
    this.rules = growthRules(context);
  }

  /** Makes the cells of the next cost. */
  grow(outOfTime: () => boolean): readonly Cell[] {
    const cost = this.levels.length;
    const level: Cell[] = [];
    this.levels.push(level);
    for (const tests of [true, false]) {
      const byWeight: Offer[][] = [];
      const offer = (words: number, run: Offer): void => {
        const weight = this.context.clues.weight(words);
        byWeight[weight] ??= [];
        byWeight[weight].push(run);
      };
      this.offerLeaves(cost, tests, offer);
      this.offerRules(cost, tests, offer);
      if (!tests) this.offerRestrictions(cost, offer);

      const full = level.length + this.width;
      for (const run of byWeight
        .reverse()
        .flat()
        .slice(0, OFFERS_FOR_CELL * this.width)) {
        if (level.length >= full || outOfTime()) break;
        run();
      }
    }
    return level;
  }

  private offerLeaves(cost: number, tests: boolean, offer: (words: number, run: Offer) => void): void {
    const { extents } = this.context;
    for (const leaf of this.leaves) {
      if (leaf.cost !== cost || (leaf.role === "test") !== tests) continue;
      const set = leaf.role === "entity" ? call("list", leaf.term) : leaf.term;
      offer(leaf.words, () =>
        this.add(
          leaf.role,
          extents.derive(extents.empty, leafKey(leaf), () => set),
          leaf,
          [],
          () => leaf.term,
        ),
      );
    }
  }

  private offerRules(cost: number, tests: boolean, offer: (words: number, run: Offer) => void): void {
    for (const rule of this.rules) {
      if ((rule.gives === "test") !== tests) continue;
      for (const cell of this.levels[cost - rule.cost] ?? []) {
        if (!applies(rule, cell, this.context)) continue;
        const price = { cost, words: cell.words | rule.words, spent: cell.spent };
        offer(price.words, () => {
          const extent = this.context.extents.derive(cell.extent, rule.key, (set) => rule.build(set, false));
          this.add(rule.gives, extent, price, [cell], ([term]) => rule.build(term, cell.role === "entity"));
        });
      }
    }
  }

  private offerRestrictions(cost: number, offer: (words: number, run: Offer) => void): void {
    const negation = cued(this.context, "not");
    for (const negated of negation.words === 0 ? [false] : [false, true]) {
      const [extra, cue] = negated ? [negation.cost, negation.words] : [0, 0];
      for (let nounCost = 1; nounCost + extra < cost; nounCost++) {
        const tests = this.levels[cost - extra - nounCost].filter(({ role }) => role === "test");
        for (const noun of this.levels[nounCost]) {
          if (noun.role !== "noun" || noun.extent.size === 0) continue;
          for (const test of tests) {
            const words = noun.words | test.words | cue;
            if (words === noun.words || (noun.spent & test.spent) !== 0) continue;
            // "Rivers in Alaska" may be a question with no answer. "Rivers that are cities" is not.
            const mayMiss = negated ? test.spent !== 0 : this.context.negative && test.cost > 1;
            if (!mayMiss && !overlap(noun.extent, test.extent)) continue;
            offer(words, () => {
              const extent = this.context.extents.restrict(noun.extent, test.extent, negated);
              const build = ([set, kept]: readonly Term[]): Term =>
                call("filter", set, negated ? complement(kept) : kept);
              this.add("noun", extent, { cost, words, spent: noun.spent | test.spent }, [noun, test], build);
            });
          }
        }
      }
    }
  }

  private add(
    role: Role,
    extent: Extent | undefined,
    { cost, words, spent }: Price,
    parts: readonly Cell[],
    build: Derivation["build"],
  ): void {
    if (extent === undefined) return;
    const key = `${role} ${extent.id} ${words}`;
    const known = this.cells.get(key);
    if (known === undefined) {
      const cell = { role, extent, cost, words, spent, derivations: [{ cost, parts, build }] };
      this.cells.set(key, cell);
      this.levels[cost].push(cell);
    } else if (
      known.derivations.length < MAX_DERIVATIONS &&
      cost <= known.cost + 1 &&
      parts.every((part) => part.cost < known.cost)
    ) {
      known.derivations.push({ cost, parts, build });
    }
  }
}
