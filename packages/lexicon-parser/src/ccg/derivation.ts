import { printTerm, type Term } from "@denotate/logic";
import type { Category } from "./category.js";
import type { Rule } from "./grammar.js";

/** A category and a meaning for the tokens from `start` up to, but not including, `end`. */
export interface Edge<Source = unknown> {
  readonly start: number;
  readonly end: number;
  readonly category: Category;
  /** In normal form. */
  readonly term: Term;
  readonly score: number;
  /** The caller's own. The chart only hands it back. */
  readonly source?: Source;
}

/** What the chart parses. It knows nothing of words, so edges may come from a file, a signature or a tagger. */
export interface Lattice<Source = unknown> {
  readonly length: number;
  readonly edges: readonly Edge<Source>[];
  /** The score of leaving each token out: zero or less, and -Infinity, the default, where it may not be. */
  readonly skipCosts?: ArrayLike<number>;
}

/** A tree of rules over edges. A leaf has an `edge`, and any other node a `rule` and one or two children. */
export interface Derivation<Source = unknown> {
  readonly category: Category;
  readonly term: Term;
  /** The sum of its edges, its rules, and the tokens skipped after each of its edges. */
  readonly score: number;
  /** What a guide took off for its meaning, which `score` includes. */
  readonly penalty?: number;
  readonly edge: Edge<Source> | undefined;
  readonly rule: Rule | undefined;
  readonly children: readonly Derivation<Source>[];
}

/** One meaning of the whole input, with its best derivation. */
export interface Reading<Source = unknown> {
  readonly term: Term;
  /** The sum of its edges, rules and skipped tokens. */
  readonly score: number;
  readonly derivation: Derivation<Source>;
  /** The edges used, from left to right. */
  readonly leaves: readonly Edge<Source>[];
  /** The positions of the tokens left out. */
  readonly skipped: readonly number[];
}

export function leavesOf<Source>(derivation: Derivation<Source>, found: Edge<Source>[] = []): Edge<Source>[] {
  if (derivation.edge !== undefined) found.push(derivation.edge);
  for (const child of derivation.children) leavesOf(child, found);
  return found;
}

/**
 * How often a derivation uses each rule and edge. Its score, skips aside, is these counts times their weights.
 * `edgeFeature` names an edge's feature; the default is its category and meaning.
 */
export function featuresOf<Source>(
  derivation: Derivation<Source>,
  edgeFeature = (edge: Edge<Source>): string => `${edge.category.text} : ${printTerm(edge.term)}`,
): Map<string, number> {
  const counts = new Map<string, number>();
  const visit = ({ edge, rule, children }: Derivation<Source>): void => {
    const name = edge === undefined ? (rule as Rule).name : edgeFeature(edge);
    counts.set(name, (counts.get(name) ?? 0) + 1);
    children.forEach(visit);
  };
  visit(derivation);
  return counts;
}
