import type { DiscourseReading } from "@denotate/discourse";
import { stem } from "@denotate/english";
import type { WordNet, WordPredicate } from "@denotate/inference";
import type { PairReading } from "./readings.js";
import { Vocabulary } from "./vocabulary.js";

/** How many words postulates might supply: "wear" for "in", or "have" for "with". */
const SPARE_WORDS = 1;

/** A cheap test, for whether other parses are worth trying: a proof needs one side's words to cover the other's. */
export function mayBeRelated({ premises, alone }: PairReading, wordNet: WordNet | undefined): boolean {
  const wordsOf = (readings: DiscourseReading[]): WordPredicate[] => Vocabulary.of(readings).words;
  const [ours, theirs] = [wordsOf([premises.whole ?? []].flat()), wordsOf([alone])];
  const areLinked = (one: WordPredicate, other: WordPredicate): boolean =>
    stem(one.lemma.split("_")[0]) === stem(other.lemma.split("_")[0]) ||
    (wordNet !== undefined &&
      one.pos === other.pos &&
      wordNet.implies(one, other) + wordNet.implies(other, one) > 0.05);
  const strays = (some: WordPredicate[], others: WordPredicate[]): number =>
    some.filter((one) => !others.some((other) => areLinked(one, other))).length;
  return Math.min(strays(ours, theirs), strays(theirs, ours)) <= SPARE_WORDS;
}
