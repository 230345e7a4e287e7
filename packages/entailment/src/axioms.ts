import { symbolsOf, type WordNet, wordNetAxioms } from "@denotate/inference";
import { embedded } from "./forms.js";
import { axiomOf, meaningPostulates, relevantPostulates } from "./postulates.js";
import type { Axiom } from "./verdict.js";
import type { Vocabulary } from "./vocabulary.js";
import { compounds, wordPostulates } from "./word-postulates.js";

/** WordNet links at least this strong may prove. Weaker ones, down to the second, are guesses. */
const SURE = 0.25;
const POSSIBLE = 0.08;

/** All that is known of the words of a pair, with `given` axioms that may bring more words. */
export function axiomsFor(
  vocabulary: Vocabulary,
  given: readonly Axiom[],
  wordNet: WordNet | undefined,
  isPresent: boolean,
): Axiom[] {
  const phrases = wordNet === undefined ? { words: [], rules: [] } : compounds(vocabulary, wordNet);
  const all = wordNet === undefined ? [] : wordNetAxioms([...vocabulary.words, ...phrases.words], wordNet, POSSIBLE);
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
