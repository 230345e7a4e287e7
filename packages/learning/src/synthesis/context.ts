import { call, type OperatorName, type Term } from "@denotate/logic";
import type { AnswerRows } from "./answers.js";
import type { Clues, Cue, Value, Words } from "./clues.js";
import type { Extent, Extents } from "./extents.js";
import { over, type Property, type Vocabulary } from "./vocabulary.js";

/**
 * What a set can go on to be. An "entity" is a term for one individual. A "noun" can be narrowed by a "test".
 * The "winners" of a superlative cannot.
 */
export type Role = "entity" | "noun" | "test" | "winners";

/** What a piece of a form costs, and what it accounts for in the question. */
export interface Price {
  readonly cost: number;
  readonly words: Words;
  /** The words of the values that it uses. A form uses each value once. */
  readonly spent: Words;
}

/** A set that is built from no other. */
export interface Leaf extends Price {
  readonly role: Role;
  readonly term: Term;
}

/** One way to build on a set. */
export interface Rule extends Price {
  /** Names the operation, whatever the question. */
  readonly key: string;
  readonly takes: readonly Role[];
  /** It is only worth trying on a set that overlaps this one, which holds both the types and the data to account. */
  readonly domain: Extent | undefined;
  fits?(extent: Extent): boolean;
  /** `single` says that the term is one entity rather than a set. */
  build(term: Term, single: boolean): Term;
}

export interface GrowthRule extends Rule {
  readonly gives: Role;
}

export interface Context {
  readonly vocabulary: Vocabulary;
  readonly clues: Clues;
  readonly extents: Extents;
  /** The predicates that hold of a table's rows. A question need not name them. */
  readonly tables: ReadonlySet<string>;
  /** Whether the answer is nothing, zero or no. Only then is a step that finds nothing worth taking. */
  readonly negative: boolean;
}

export const ANY_SET: readonly Role[] = ["entity", "noun", "winners"];
export const COMPARISONS: readonly OperatorName[] = ["gt", "lt", "ge", "le"];

export function sum(...prices: readonly Price[]): Price {
  return prices.reduce((a, b) => ({ cost: a.cost + b.cost, words: a.words | b.words, spent: a.spent | b.spent }));
}

/** A constant costs more when the question does not name it. */
export function named({ clues, tables }: Context, name: string): Price {
  const words = clues.naming(name);
  return { cost: words !== 0 || tables.has(name) ? 1 : 2, words, spent: 0 };
}

/** So does an operation that the question does not call for. */
export function cued({ clues }: Context, cue: Cue): Price {
  const words = clues.cue(cue);
  return { cost: words === 0 ? 3 : 1, words, spent: 0 };
}

export function given({ words, doubt }: Value): Price {
  return { cost: 1 + doubt, words, spent: words };
}

/** The entities that have a value of a property or, `backwards`, that are one. */
export function domainOf(
  { extents }: Context,
  { name, has, passes, functional }: Property,
  backwards = false,
): Extent | undefined {
  const holds = (x: Term): Term => {
    if (functional && !backwards) return passes(x, (value) => call("not", call("missing", value)));
    return call(
      "exists",
      over("y", (y) => (backwards ? has(y, x) : has(x, y))),
    );
  };
  return extents.derive(extents.empty, `domain ${backwards} ${name}`, () => over("x", holds));
}

/** Each link from each end: `relates(x, y)` with y in `domain`. */
export function directions(
  context: Context,
): { link: Property; key: string; domain: Extent | undefined; relates: Property["has"] }[] {
  return context.vocabulary.links.flatMap((link) => [
    { link, key: `to ${link.name}`, domain: domainOf(context, link, true), relates: link.has },
    { link, key: `from ${link.name}`, domain: domainOf(context, link), relates: (x: Term, y: Term) => link.has(y, x) },
  ]);
}

/** The distinct values of a property. */
export function rangeOf(context: Context, property: Property): AnswerRows {
  const domain = domainOf(context, property);
  const distinct = (set: Term): Term => call("distinct", property.valuesOf(set));
  return (domain && context.extents.rowsOf(domain, `range ${property.name}`, distinct)) ?? [];
}
