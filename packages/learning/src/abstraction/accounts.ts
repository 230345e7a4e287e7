import { wordsOf } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import { type Signature, subterms, type Term, type Type, uncurry } from "@denotate/logic";
import type { AbstractWord } from "./abstraction.js";
import { symbolOf } from "./form-parts.js";

const each = (words: string, symbols: string): (readonly [string, string[]])[] =>
  words.split(" ").map((word) => [word, symbols.split(" ")]);

/** Words that change a meaning, each with the built-ins that can account for it. One built-in serves one word. */
const LOGICAL = new Map([
  ...each("no not n't none without never", "not"),
  ...each("or", "or"),
  ...each("all each every both", "forall distinct"),
  ...each("only", "eq le forall"),
  ...each("same", "eq distinct"),
  ...each("different", "distinct not"),
]);
/** Words that place one thing by another, so that only a relation can account for them. */
const RELATIONAL = wordSet("second third between");
/** How many words a phrase may be spread over, as "touching a box corner" is. */
const SPREAD = 3;

/** The types of a predicate's arguments. Any other term has none. */
export function argumentTypes(term: Term | undefined, signature: Signature): readonly Type[] {
  const type = term?.kind === "constant" ? signature.get(term.name)?.type : undefined;
  return type !== undefined && uncurry(type).result.kind === "truth" ? uncurry(type).parameters : [];
}

/** A noun for a whole sort, as "item" is, holds of everything and so goes without saying. */
export function isSortNoun(term: Term, signature: Signature): boolean {
  const [type, second] = argumentTypes(term, signature);
  return type?.kind === "entity" && second === undefined && type.sort === symbolOf(term);
}

/** Whether a term relates two things of one sort. */
export function isRelation(term: Term | undefined, signature: Signature): boolean {
  const [first, second] = argumentTypes(term, signature);
  return first?.kind === "entity" && second?.kind === "entity" && first.sort === second.sort;
}

/** Whether a name is only part of a longer phrase: of "on top of", or of one for a value nearby. */
function isPartOfPhrase(words: readonly AbstractWord[], at: number, signature: Signature): boolean {
  const { word } = words[at];
  if (words[at - 1]?.word === "on" && words[at + 1]?.word === "of") return true;
  const phrasesOf = ({ term, cluster }: AbstractWord): string[][] =>
    cluster !== undefined && term?.kind === "constant" ? (signature.get(term.name)?.phrases.map(wordsOf) ?? []) : [];
  const before = words.slice(Math.max(at - 1, 0), at).flatMap(phrasesOf);
  const after = words.slice(at + 1, at + 1 + SPREAD).flatMap(phrasesOf);
  return before.some((phrase) => phrase.at(-1) === word) || after.some((phrase) => phrase[0] === word);
}

/**
 * The values, names and logical words of a sentence that an abstract form leaves out.
 * `isOftenIdle` says whether a cluster's slot often goes unused in such a sentence, as "one" does in "a blue one".
 */
export function wordsLeftOut(
  form: Term,
  words: readonly AbstractWord[],
  signature: Signature,
  isOftenIdle: (cluster: string) => boolean,
): AbstractWord[] {
  const leaves = subterms(form).filter(({ kind }) => kind !== "application");
  const used = leaves.map(symbolOf);
  const spare = [...used];
  const take = (symbols: readonly string[]): boolean => {
    const symbol = symbols.find((one) => spare.includes(one));
    // "All 3 different colors" says one thing twice.
    if (symbol !== undefined && symbol !== "distinct") spare.splice(spare.indexOf(symbol), 1);
    return symbol !== undefined;
  };
  return words.filter(({ word, term, cluster }, at) => {
    if (term !== undefined && used.includes(word)) return false;
    if (cluster !== undefined) return !(term?.kind === "literal" && term.value === 1 && isOftenIdle(cluster));
    if (term !== undefined) return !isSortNoun(term, signature) && !isPartOfPhrase(words, at, signature);
    if (RELATIONAL.has(word)) return !leaves.some((leaf) => isRelation(leaf, signature));
    const symbols = LOGICAL.get(word);
    const isReciprocal = word === "each" && words[at + 1]?.word === "other";
    return symbols !== undefined && !isReciprocal && !take(symbols);
  });
}
