import { isFunctionWord, readNumbers, singular, wordsOf } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import { editDistance, type Signature } from "@denotate/logic";
import { COMPARISON_PHRASES, type SpelledToken, wordTokens } from "./mentions.js";

/** The words of a domain, each with the number of sentences that have it. */
export type WordCounts = readonly (readonly [word: string, count: number])[];

/** A word is a slip for a near one that is this many times as common. */
const FAR_COMMONER = 20;
/** A name's words are as sure as a word of this many sentences. */
const NAME_COUNT = 200;
/** To take one of these for a slip would change the meaning. */
const LOGICAL = wordSet("not no none nor never some any all each every only both either neither or if then than but");

function isGrammatical(token: SpelledToken): boolean {
  return (
    token.kind !== "word" || isFunctionWord(token.word) || LOGICAL.has(token.word) || readNumbers([token]).length > 0
  );
}

/** The likeliest word or two words that `word` is a slip for, among those of `least` sentences or more. */
function mend(word: string, counts: ReadonlyMap<string, number>, least: number): string[] | undefined {
  const countOf = (one: string): number => counts.get(one) ?? 0;
  const options: [words: string[], merit: number][] = [];
  for (const [other, count] of word.length < 3 ? [] : counts) {
    // Another first letter makes another word, as "bellow" and "yellow" show, unless it is only out of place.
    const begins = other[0] === word[0] || (other[0] === word[1] && other[1] === word[0]);
    if (begins && count >= least && other !== word && editDistance(word, other, 1) <= 1) options.push([[other], count]);
  }
  for (let at = 1; at < word.length; at++) {
    const parts = [word.slice(0, at), word.slice(at)];
    const count = Math.min(...parts.map(countOf));
    if (count >= Math.max(least, NAME_COUNT) && parts.some(isFunctionWord)) options.push([parts, count * 10]);
  }
  return options.sort((left, right) => right[1] - left[1])[0]?.[0];
}

/** Counts the words of sentences and of a signature's phrases, leaving out those that look like slips for others. */
export function countWords(sentences: Iterable<string>, { declarations }: Signature): WordCounts {
  const counts = new Map<string, number>();
  for (const sentence of sentences) {
    for (const word of new Set(wordTokens(sentence).map((token) => token.word)))
      counts.set(word, (counts.get(word) ?? 0) + 1);
  }
  const phrases = [...declarations.flatMap((one) => one.phrases), ...Object.values(COMPARISON_PHRASES).flat()];
  const names = new Set(phrases.flatMap(wordsOf));
  for (const word of names) counts.set(word, Math.max(counts.get(word) ?? 0, NAME_COUNT));
  for (const [word, count] of counts) if (names.has(singular(word))) counts.set(word, Math.max(count, NAME_COUNT));
  return [...counts].filter(
    ([word, count]) =>
      count >= FAR_COMMONER ||
      wordTokens(word).every(isGrammatical) ||
      mend(word, counts, Math.min(FAR_COMMONER * count, NAME_COUNT)) === undefined,
  );
}

/** Respells each unknown word that is one slip away from a common word, or is two run together, and a first word that has lost its first letter. */
export function speller(words: WordCounts): (tokens: readonly SpelledToken[]) => SpelledToken[] {
  const counts = new Map(words);
  const openers = [...counts.keys()].filter((word) => isFunctionWord(word) || LOGICAL.has(word));
  return (tokens) =>
    tokens.flatMap((token, at) => {
      if (isGrammatical(token)) return token;
      const whole = at === 0 ? openers.find((word) => word.slice(1) === token.word) : undefined;
      const isKnown = counts.has(token.word) || counts.has(singular(token.word));
      const mended = whole
        ? [whole]
        : isKnown
          ? undefined
          : (mend(token.word, counts, FAR_COMMONER) ?? mend(singular(token.word), counts, FAR_COMMONER));
      return mended?.map((word) => ({ ...token, word, correction: mended.join(" ") })) ?? token;
    });
}
