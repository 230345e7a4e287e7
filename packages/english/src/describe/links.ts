import { argumentsOf, bodyOf, conjunctsOf, type Term, uncurry } from "@denotate/logic";
import { headOf, usesBound } from "@denotate/logic/internal";
import { singular } from "../words.js";
import { type Agreement, isNoun, pluralOf, toBe, verbPhrase } from "./predicates.js";
import { argsOf, isBound, nameOf, type Scope } from "./scope.js";

// How a relation of two places is said of the variable that a phrase is about.

/** A relation, seen from one of its ends. */
export interface Link {
  readonly name: string;
  readonly phrase: string;
  /** The position of the variable that is spoken of. */
  readonly side: 0 | 1;
}

/** The relation that a test applies to the variable `index`, and its other end. */
export function linkOf(test: Term, scope: Scope, index = 0): { link: Link; other: Term } | undefined {
  const [head, args] = [headOf(test), argsOf(test)];
  const side = isBound(args[0], index) ? 0 : 1;
  if (head.kind !== "constant" || args.length !== 2 || !isBound(args[side], index)) return undefined;
  const other = args[1 - side];
  return usesBound(other, index)
    ? undefined
    : { link: { name: head.name, phrase: nameOf(head.name, scope), side }, other };
}

/** A join, `exists y.(link & tests of y alone)`, or the same tests of a set that is counted. */
export function joinOf(fn: Term | undefined, scope: Scope): { link: Link; rest: readonly Term[] } | undefined {
  const tests = fn === undefined ? [] : conjunctsOf(bodyOf(fn));
  const [test, another] = tests.filter((one) => usesBound(one, 1));
  const found = test === undefined || another !== undefined ? undefined : linkOf(test, scope, 1);
  return found && isBound(found.other) ? { link: found.link, rest: tests.filter((one) => one !== test) } : undefined;
}

/** A noun that is already plural, such as "statistics", stays as it is. */
export function severalOf(noun: string): string {
  return noun.replace(/\p{L}+$/u, singular) === noun ? pluralOf(noun) : noun;
}

/** "that cite X", "that X cites", "whose author is X", "that are the author of X". `several` says that X is plural. */
export function linked({ phrase, side }: Link, other: string, agreement: Agreement, several = false): string {
  if (!isNoun(phrase, 2)) {
    if (side === 0) return `that ${verbPhrase(phrase, 2, agreement)} ${other}`;
    return `that ${other} ${verbPhrase(phrase, 2, { negated: agreement.negated, plural: several })}`;
  }
  if (side === 1) return `that ${toBe(agreement)} the ${phrase} of ${other}`;
  // "Whose author is not X" would seem to hold of what has two authors, one of them X.
  return agreement.negated ? `that ${verbPhrase(phrase, 2, agreement)} ${other}` : `whose ${phrase} is ${other}`;
}

/** What to call the things at a link's far end: their sort's noun, if the signature has one. */
function farNoun({ name, side }: Link, scope: Scope): string {
  const declared = scope.signature.get(name)?.type;
  const type = declared && uncurry(declared).parameters[1 - side];
  return type?.kind === "entity" && scope.signature.get(type.sort) ? nameOf(type.sort, scope) : "thing";
}

/** For `count(λy.link)`: "that have at least 2 authors", "that the most articles cite". */
export function tallied(term: Term, amount: string, agreement: Agreement, scope: Scope): string | undefined {
  const { link, rest = [] } = joinOf(argumentsOf(term, "count")?.[0], scope) ?? {};
  if (link === undefined || rest.length > 0) return undefined;
  const several = !/(?:^| )1$/.test(amount);
  const counted = (noun: string): string => `${amount} ${several ? severalOf(noun) : noun}`;
  if (link.side === 0 && isNoun(link.phrase, 2))
    return `that ${verbPhrase("has", 2, agreement)} ${counted(link.phrase)}`;
  return linked(link, counted(farNoun(link, scope)), agreement, several);
}
