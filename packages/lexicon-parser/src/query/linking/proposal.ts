import type { Link } from "@denotate/core";
import type { TokenRange } from "@denotate/english";
import { apply, constant, numberLiteral, type Term, textLiteral } from "@denotate/logic";

/** How some words were tied to the table, or to the grammar. */
export interface Grounding extends Omit<Link, "start" | "end"> {
  /** How much this reading of the words should be distrusted even with no rival. Doubts add up over a question. */
  readonly doubt?: number;
  readonly note?: string;
}

/** A lexical entry derived from the table for one question. */
export interface Proposal extends TokenRange, Grounding {
  readonly category: string;
  readonly term: Term;
  readonly score: number;
  /** It spells out a whole header or cell, so its words are unlikely to mean anything else. */
  readonly exact?: boolean;
  /** It is only some of the words of the cells that it names. */
  readonly partial?: boolean;
}

/** Enough doubt to keep an answer from being `answered`. */
export const GUESS = 0.8;

/** A constant of the sketch vocabulary with its arguments. */
export function sketchTerm(name: string, ...args: (Term | string | number)[]): Term {
  const terms = args.map((arg) =>
    typeof arg === "string" ? textLiteral(arg) : typeof arg === "number" ? numberLiteral(arg) : arg,
  );
  return apply(constant(name), terms);
}
