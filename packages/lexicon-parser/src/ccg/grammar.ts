import { apply, bound, DenotateError, lambda, type Term, type Type, uncurry } from "@denotate/logic";
import { type Category, type FunctorCategory, isForward } from "./category.js";
import { COMBINATORS, CONJUNCTION, type CombinatorName } from "./combinators.js";
import { StateTable } from "./states.js";
import { categoriesMatch } from "./unification.js";

/** A step in a derivation. Its weight is added to the score each time it is used. */
export interface Rule {
  /** Names the rule's feature. */
  readonly name: string;
  /** What a printed derivation shows. */
  readonly symbol: string;
  readonly weight: number;
}

export interface BinaryRule extends Rule {
  readonly name: CombinatorName;
}

/** Turns one category into another. */
export interface UnaryRule extends Rule {
  readonly from: Category;
  readonly to: Category;
  /** In normal form. It is applied to the meaning of `from`. */
  readonly term: Term;
  readonly raising?: boolean;
  /** Where the rule was written, for messages. */
  readonly place?: string;
}

export interface GrammarOptions {
  /** The categories that a whole input may have. */
  readonly roots: readonly Category[];
  /** The combinators that are on, each with its weight. The default is the two kinds of application. */
  readonly combinators?: Readonly<Partial<Record<CombinatorName, number>>>;
  readonly unaryRules?: readonly UnaryRule[];
  /** The semantic type of each atomic category. Coordination needs them. */
  readonly types?: ReadonlyMap<string, Type | undefined>;
}

export const APPLICATION_ONLY = { "forward application": 0, "backward application": 0 } as const;

/** Type raising: X ⇒ T/(T\X) or T\(T/X), with the meaning λx.λf.f(x). */
export function raisingRule(from: Category, to: FunctorCategory, weight = 0, place?: string): UnaryRule {
  const term = lambda(lambda(apply(bound(0), [bound(1)])));
  const symbol = isForward(to) ? ">T" : "<T";
  return { name: `${from.text} => ${to.text}`, symbol, weight, from, to, term, raising: true, place };
}

export const MAX_UNARY_RULES = 1000;

function refuseCycles(rules: readonly UnaryRule[]): void {
  const cleared = new Set<UnaryRule>();
  const path: UnaryRule[] = [];
  const visit = (rule: UnaryRule): void => {
    if (cleared.has(rule)) return;
    if (path.includes(rule)) {
      const lines = path.slice(path.indexOf(rule)).map(({ place, from, to }) => {
        return `  ${place === undefined ? "" : `${place}: `}${from.text} => ${to.text}`;
      });
      throw new DenotateError(
        "syntax",
        `These unary rules form a cycle, so they could apply forever:\n${lines.join("\n")}`,
      );
    }
    path.push(rule);
    for (const next of rules) if (categoriesMatch(rule.to, next.from)) visit(next);
    path.pop();
    cleared.add(rule);
  };
  for (const rule of rules) visit(rule);
}

/** The rules of a CCG, without its words. Keep one for many parses: it remembers how categories combine. */
export class Grammar {
  readonly roots: readonly Category[];
  readonly binaryRules: readonly BinaryRule[];
  readonly unaryRules: readonly UnaryRule[];
  private readonly types: GrammarOptions["types"];
  private table: StateTable | undefined;

  constructor({ roots, combinators = APPLICATION_ONLY, unaryRules = [], types }: GrammarOptions) {
    if (unaryRules.length > MAX_UNARY_RULES) {
      throw new DenotateError("limit", `A grammar may have at most ${MAX_UNARY_RULES} unary rules.`);
    }
    refuseCycles(unaryRules);
    this.roots = roots;
    this.unaryRules = unaryRules;
    this.types = types;
    this.binaryRules = (Object.entries(combinators) as [CombinatorName, number][]).map(([name, weight]) => {
      return { name, symbol: COMBINATORS[name], weight };
    });
  }

  /** The table for one parse. A full one is dropped, and lives on only in the charts that use it. */
  states(): StateTable {
    if (this.table === undefined || this.table.full) this.table = new StateTable(this);
    return this.table;
  }

  /** How many arguments a category's meaning takes before it gives a truth value; undefined if it never gives one. */
  readonly truthArity = (category: Category): number | undefined => {
    if (category.kind === "functor") {
      const arity = this.truthArity(category.result);
      return arity === undefined ? undefined : arity + 1;
    }
    const type = category.kind === "atom" && category.name !== CONJUNCTION ? this.types?.get(category.name) : undefined;
    if (type === undefined) return undefined;
    const { parameters, result } = uncurry(type);
    return result.kind === "truth" ? parameters.length : undefined;
  };
}
