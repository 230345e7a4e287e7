import type { Similarity } from "@denotate/core";
import { subsumption, type WordNet, type WordPredicate } from "@denotate/inference";
import type { Axiom } from "./verdict.js";
import type { Vocabulary } from "./vocabulary.js";

const USUAL = 0.25;
/** Nouns such as "guitar" and "piano" keep the same company because they are rivals, so they must be more alike. */
const SISTER_MARGIN = 0.15;

function only(some: readonly WordPredicate[], others: readonly WordPredicate[]): WordPredicate[] {
  return some.filter(({ name }) => !others.some((other) => other.name === name));
}

function areOfAKind(one: WordPredicate, other: WordPredicate): boolean {
  return one.pos === other.pos && one.arity === other.arity;
}

/** Words that are used alike are not always alike in meaning. WordNet knows opposites, and which word is the broader. */
function areKnownApart(one: WordPredicate, other: WordPredicate, wordNet: WordNet | undefined): boolean {
  if (wordNet === undefined) return false;
  return wordNet.excludes(one, other) > 0 || Math.max(wordNet.implies(one, other), wordNet.implies(other, one)) > 0.5;
}

/** Guesses that a word of the hypothesis alone means the same as a similar word of the premises alone. */
export async function bridges(
  ours: readonly WordPredicate[],
  theirs: readonly WordPredicate[],
  similarity: Similarity,
  threshold: number,
  wordNet: WordNet | undefined,
): Promise<Axiom[]> {
  const spelt = ({ lemma }: WordPredicate): string => lemma.replaceAll("_", " ");
  const axioms: Axiom[] = [];
  for (const word of only(theirs, ours)) {
    const candidates = only(ours, theirs).filter((one) => areOfAKind(one, word) && !areKnownApart(one, word, wordNet));
    const scores = candidates.length === 0 ? [] : await similarity(spelt(word), candidates.map(spelt));
    const leastFor = (one: WordPredicate): number =>
      threshold + (one.pos === "noun" && wordNet?.areSisters(one, word) ? SISTER_MARGIN : 0);
    for (const one of candidates.filter((each, i) => scores[i] >= leastFor(each))) {
      const name = `"${spelt(one)}" is like "${spelt(word)}"`;
      for (const form of [subsumption(one, word), subsumption(word, one)]) {
        axioms.push({ name, form, source: "similarity", isGuess: true });
      }
    }
  }
  return axioms;
}

/**
 * Of two descriptions of one scene, either may have the more exact word: one sees a fish cut and the other sees it
 * sliced. These guess that any two words which WordNet links at all, either way, are used of the same thing.
 */
export function looseWording(ours: Vocabulary, theirs: Vocabulary, wordNet: WordNet): Axiom[] {
  const [said, wanted] = [only(ours.words, theirs.words), only(theirs.words, ours.words)];
  const areLinked = (one: WordPredicate, other: WordPredicate): boolean =>
    areOfAKind(one, other) &&
    (wordNet.implies(one, other) > 0 || wordNet.implies(other, one) > USUAL) &&
    wordNet.excludes(one, other) === 0;
  return said.flatMap((one) =>
    wanted
      .filter((other) => areLinked(one, other))
      .map((other) => ({
        name: `${one.name} may stand for ${other.name}`,
        form: subsumption(one, other),
        source: "scene",
        isGuess: true,
      })),
  );
}
