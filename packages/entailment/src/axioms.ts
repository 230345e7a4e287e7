import { symbolsOf, type WordNet, type WordPredicate, wordNetAxioms } from "@denotate/inference";
import { embedded } from "./forms.js";
import { axiomOf, meaningPostulates, relevantPostulates } from "./postulates.js";
import type { Axiom } from "./verdict.js";
import type { Vocabulary } from "./vocabulary.js";
import { compounds, wordPostulates } from "./word-postulates.js";

/** WordNet links at least this strong may prove. Weaker ones, down to the second, are guesses. */
const SURE = 0.25;
const POSSIBLE = 0.08;

/** Every two words are compared, so of more than this many, only those linked to the hypothesis are kept. */
const MOST_WORDS = 100;

function wordsNear({ words }: Vocabulary, { words: wanted }: Vocabulary, wordNet: WordNet): WordPredicate[] {
  if (words.length <= MOST_WORDS) return words;
  const focus = wanted.slice(0, MOST_WORDS);
  const isLinked = (one: WordPredicate, other: WordPredicate): boolean =>
    one.name === other.name ||
    (one.pos === other.pos && wordNet.implies(one, other) + wordNet.implies(other, one) >= POSSIBLE);
  return words.filter((one) => focus.some((other) => isLinked(one, other))).slice(-2 * MOST_WORDS);
}

/** All that is known of the words of a pair, with `given` axioms that may bring more words. */
export function axiomsFor(
  vocabulary: Vocabulary,
  hypothesis: Vocabulary,
  given: readonly Axiom[],
  wordNet: WordNet | undefined,
  isPresent: boolean,
): Axiom[] {
  const phrases = wordNet === undefined ? { words: [], rules: [] } : compounds(vocabulary, wordNet);
  const all =
    wordNet === undefined
      ? []
      : wordNetAxioms([...wordsNear(vocabulary, hypothesis, wordNet), ...phrases.words], wordNet, POSSIBLE);
  // WordNet takes a tiger cub for a tiger, and keeps tigers and cubs apart. With both, no cub could be a tiger cub.
  const isInPhrase = (name: string): boolean => phrases.words.some(({ lemma }) => lemma.endsWith(name.slice(0, -2)));
  const links = all.filter(({ name, form }) => !name.includes(" excludes ") || !symbolsOf(form).some(isInPhrase));
  const mentioned = new Set([...vocabulary.symbols.keys(), ...phrases.words.map(({ name }) => name)]);
  const ofWords = wordNet === undefined ? [] : [...wordPostulates(vocabulary, wordNet), ...phrases.rules];
  const postulates = relevantPostulates([...meaningPostulates(vocabulary, wordNet, isPresent), ...ofWords], mentioned);
  const axioms: Axiom[] = [
    ...given,
    ...links.map(({ name, form, strength }): Axiom => ({ name, form, source: "WordNet", isGuess: strength < SURE })),
    ...postulates.map((one) => axiomOf(one, ofWords.includes(one) ? "WordNet" : "meaning")),
  ];
  const reachesInside = ({ form, source }: Axiom): boolean =>
    source !== "knowledge" && symbolsOf(form).some((name) => vocabulary.embedded.has(name));
  return [...axioms, ...axioms.filter(reachesInside).map((axiom) => ({ ...axiom, form: embedded(axiom.form) }))];
}
