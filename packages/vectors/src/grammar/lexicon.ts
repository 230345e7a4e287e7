import { wordSet } from "@denotate/english/internal";
import type { Kind } from "../tensors/kinds.js";

/**
 * Each template takes the word's own constant first, and is linear in it and in every other variable.
 * Those whose names begin with "loose" only approximate a meaning, so an exact space does without them.
 */
export const TENSOR_LEXICON = String.raw`lexicon 1
category NP, S
category VP = S\NP
category TV = VP/NP
root S, NP
combinator forward composition on @ -0.1
raise NP => S/VP @ -0.1

template n = NP : \w.w
template adj = NP/NP : \w.w
template iv = VP : \w.w @ -0.3
template tv = TV : \w y x.w(x,y)
template loose_adverb = VP/VP : \w v x.v(w(x))
template loose_adverb = VP\VP : \w v x.v(w(x))
template loose_compound = NP/NP : \w.w @ -1

template rel = (NP\NP)/VP : \w.w
template rel = (NP\NP)/(S/NP) : \w.w
template neg = VP/VP : \w v x.w(v(x))
template sconj = (S\S)/S : \w q p.w(p,q)
template ivconj = (VP\VP)/VP : \w q p.w(p,q)
template tvconj = (TV\TV)/TV : \w q p y x.w(\a b.p(b,a),\a b.q(b,a),x,y)
template loose_nconj = (NP\NP)/NP : \w y x.w(x,y)
template loose_prep = (NP\NP)/NP : \w y x.w(x,y)
template loose_prep = (VP\VP)/NP : \w y v x.v(w(x,y)) @ -0.2

template determiner = NP/NP : \x.x
template auxiliary = VP/VP : \v.v
template by = (VP\TV)/NP : \y v x.v(x,y) @ 1
template between_adjectives = ((NP/NP)\(NP/NP))/(NP/NP) : \g f x.f(g(x)) @ -0.2
`;

/** A template, and the kind of constant that it takes, if it takes one. */
export type Use = readonly [template: string, kind?: Kind];

const CONJUNCTION: readonly Use[] = [
  ["sconj", "sconj"],
  ["ivconj", "ivconj"],
  ["tvconj", "tvconj"],
  ["loose_nconj", "nconj"],
];

const FUNCTION_WORDS: readonly (readonly [words: ReadonlySet<string>, uses: readonly Use[]])[] = [
  // "Is a dog" is a verb phrase too.
  [wordSet("a an some"), [["determiner"], ["auxiliary"]]],
  [wordSet("is are was were do does did"), [["auxiliary"]]],
  [wordSet("that who whom which"), [["rel", "rel"]]],
  [wordSet("and or"), CONJUNCTION],
  [wordSet("and"), [["between_adjectives"]]],
  [wordSet("not"), [["neg", "neg"]]],
  [wordSet("by"), [["by"]]],
];

/** Words that a loose reading passes over, or takes only as links. */
const LOOSE_WORDS: typeof FUNCTION_WORDS = [
  [wordSet("the this that these those my your his her its our their"), [["determiner"]]],
  [wordSet("am be been being has have had will would can could may might must should to"), [["auxiliary"]]],
  [wordSet("am is are was were be been being has have had do does did"), [["tv", "tv"]]],
  [wordSet("i you he she it we they me him her us them there this"), [["n", "n"]]],
  [wordSet("but while because when if"), CONJUNCTION],
  [wordSet("not"), [["loose_adverb", "adj"]]],
  [wordSet("of in on at to for from by with as into about 's"), [["loose_prep", "prep"]]],
];

/** The uses of a word of grammar. A content word has none. */
export function usesOf(word: string, exact: boolean): Use[] {
  return [...FUNCTION_WORDS, ...(exact ? [] : LOOSE_WORDS)].flatMap(([words, uses]) => (words.has(word) ? uses : []));
}
