import {
  allOf,
  apply,
  bound,
  conjunctsOf,
  DenotateError,
  lambda,
  OPERATORS,
  type Signature,
  shift,
  type Term,
  type Type,
  typeOf,
  uncurry,
} from "@denotate/logic";
import { headOf } from "@denotate/logic/internal";

/** An abstract sentence, as its words, and an abstract form. */
export interface AbstractExample {
  readonly words: readonly string[];
  readonly form: Term;
}

/** `Color` for `Color2`, and undefined for anything that is no slot. */
export type ClusterOf = (word: string) => string | undefined;

export function isWellTyped(form: Term, signature: Signature, expected?: Type): boolean {
  try {
    typeOf(form, signature, { expected });
    return form.reach === 0;
  } catch (error) {
    if (error instanceof DenotateError) return false;
    throw error;
  }
}

/** The name of the constant or built-in that a term is or applies, or a literal's value. */
export function symbolOf(term: Term): string | undefined {
  const head = headOf(term);
  return head.kind === "literal" ? JSON.stringify(head.value) : "name" in head ? head.name : undefined;
}

/** Undoes eta reduction under built-ins, so that the one conjunct of `count(yellow)` can be found and added to. */
export function expanded(term: Term): Term {
  if (term.kind === "lambda") return lambda(expanded(term.body));
  if (term.kind !== "application") return term;
  const { head } = term;
  const wanted = head.kind === "operator" ? uncurry(OPERATORS[head.name].type).parameters : [];
  const args = term.args.map((arg, i) => {
    const isShort = headOf(arg).kind === "constant" && ["function", "collection"].includes(wanted[i]?.kind);
    return expanded(isShort ? lambda(apply(shift(arg, 1), [bound(0)])) : arg);
  });
  return apply(head, args);
}

/**
 * Every term that comes of changing one conjunction in a term. A lone part counts as a conjunction of one.
 * `change` gives the lists of conjuncts that may take the place of one, which lies under `depth` lambdas.
 */
export function variantsOf(
  term: Term,
  change: (conjuncts: readonly Term[], depth: number) => readonly (readonly Term[])[],
  depth = 0,
): Term[] {
  if (term.kind === "lambda") return variantsOf(term.body, change, depth + 1).map(lambda);
  if (term.kind === "bound") return [];
  const parts = conjunctsOf(term);
  const found = change(parts, depth).flatMap((changed) => (changed.length === 0 ? [] : allOf(changed)));
  for (const [i, part] of parts.entries()) {
    if (part.kind !== "application") continue;
    for (const [j, arg] of part.args.entries()) {
      for (const changed of variantsOf(arg, change, depth))
        found.push(allOf(parts.with(i, apply(part.head, part.args.with(j, changed)))));
    }
  }
  return found;
}

/** The slots that a form uses, once for each use. */
export function slotsIn(term: Term, clusterOf: ClusterOf, found: string[] = []): string[] {
  if (term.kind === "constant" && clusterOf(term.name) !== undefined) found.push(term.name);
  else if (term.kind === "lambda") slotsIn(term.body, clusterOf, found);
  else if (term.kind === "application") for (const part of [term.head, ...term.args]) slotsIn(part, clusterOf, found);
  return found;
}

/** A sentence's runs of so many words, with each slot as its cluster, and marks for the start and the end. */
export function runsOf(words: readonly string[], size: number, clusterOf: ClusterOf): string[] {
  const plain = ["^", ...words.map((word) => clusterOf(word) ?? word), "$"];
  return plain.slice(size - 1).map((_, at) => plain.slice(at, at + size).join(" "));
}

/** Its different runs of one to three words. */
export function phrasesOf(words: readonly string[], clusterOf: ClusterOf): string[] {
  return [...new Set([1, 2, 3].flatMap((size) => runsOf(words, size, clusterOf)))];
}
