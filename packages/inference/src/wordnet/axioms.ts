import type { Statement } from "@denotate/core";
import { apply, bound, call, constant, lambda, type Term } from "@denotate/logic";
import type { Word } from "./database.js";
import type { WordNet } from "./wordnet.js";

/** A predicate that stands for a word. */
export interface WordPredicate extends Word {
  readonly name: string;
  /** The default is 1. */
  readonly arity?: number;
}

export interface WordAxiom extends Statement {
  /** How common the senses are that make it true, up to 1. */
  readonly strength: number;
}

/** That whatever is the one is the other or, with `denied`, is not. */
export function subsumption(narrow: WordPredicate, broad: WordPredicate, denied: boolean = false): Term {
  const args = Array.from({ length: narrow.arity ?? 1 }, (_, i) => bound(i)).reverse();
  const conclusion = apply(constant(broad.name), args);
  const body = call("implies", apply(constant(narrow.name), args), denied ? call("not", conclusion) : conclusion);
  return args.reduce((inner: Term) => call("forall", lambda(inner)), body);
}

/** How much weaker than its converse a link may be and still hold beside it. */
const LOPSIDED = 0.3;

/** What WordNet says of just these predicates: no other word could matter to a proof that uses only them. */
export function wordNetAxioms(
  predicates: readonly WordPredicate[],
  wordNet: WordNet,
  least: number = 0.3,
): WordAxiom[] {
  const axioms: WordAxiom[] = [];
  const add = (one: WordPredicate, other: WordPredicate, strength: number, denied: boolean): void => {
    if (strength === 0 || strength < least) return;
    const name = `${one.name} ${denied ? "excludes" : "implies"} ${other.name}`;
    axioms.push({ name, form: subsumption(one, other, denied), strength });
  };
  for (const [position, one] of predicates.entries()) {
    for (const other of predicates.slice(position + 1)) {
      if (one.pos !== other.pos || (one.arity ?? 1) !== (other.arity ?? 1)) continue;
      const [up, down] = [wordNet.implies(one, other), wordNet.implies(other, one)];
      if (up >= down * LOPSIDED) add(one, other, up, false);
      if (down >= up * LOPSIDED) add(other, one, down, false);
      const apart = wordNet.excludes(one, other);
      if (apart > Math.max(up, down)) add(one, other, apart, true);
    }
  }
  return axioms;
}
