import { softmax } from "@denotate/learning";
import { printType } from "@denotate/logic";
import { routeSignature } from "@denotate/worlds/internal";
import { wordTokens } from "../induction/utterance.js";
import { nounGroups } from "./names.js";

/** A sentence, and the landmarks that stand out where its walk ends. */
export interface Occasion {
  readonly sentence: string;
  readonly landmarks: ReadonlySet<string>;
}

export interface Grounding {
  /** How many sentences must use a guessed lexeme of a word for it to be kept. */
  leastUses(word: string): number;
  /** For the learner: from 0 to 1 for a word and a landmark, and -Infinity for any pair that is not worth a guess. */
  affinity(word: string, constant: string): number | undefined;
}

/** How often a landmark stands out when it is named. */
const PRESENT = 0.85;
/** The log odds, before any evidence, that a word names a given landmark. */
const PRIOR = -4.5;
/** Taken off the evidence of each use, since many sentences describe the same routes and so are not independent. */
const DISCOUNT = 0.2;
/** A noun follows an article in at least this share of its uses. */
const NOUN_SHARE = 0.4;
const LEAST_AFFINITY = 0.2;
/** Of the sentences with a word, the share that must vote for a lexeme that nothing else speaks for. */
const LEAST_SHARE = 0.25;
const NEVER = Number.NEGATIVE_INFINITY;

function tally(counts: Map<string, number>, keys: Iterable<string>): Map<string, number> {
  for (const key of keys) counts.set(key, (counts.get(key) ?? 0) + 1);
  return counts;
}

/**
 * Cross-situational learning, as in Chen and Mooney (2011): if "bench" means a sofa, there is nearly always a sofa
 * about when it is said. It narrows the guesses of GENLEX, which a walk that is right by luck would otherwise confirm.
 */
export function groundingOf(occasions: readonly Occasion[], known: ReadonlySet<string>): Grounding {
  const [uses, sightings] = [new Map<string, number>(), new Map<string, number>()];
  const together = new Map<string, Map<string, number>>();
  const [nounUses, headUses] = [new Map<string, number>(), new Map<string, number>()];
  for (const { sentence, landmarks } of occasions) {
    const spoken = wordTokens(sentence).map(({ word }) => word);
    const words = new Set(spoken);
    const groups = nounGroups(spoken).map((group) => group.map((at) => spoken[at]));
    tally(nounUses, new Set(groups.flat()));
    tally(headUses, new Set(groups.flatMap((group) => group.slice(-1))));
    tally(uses, words);
    tally(sightings, landmarks);
    for (const word of words) together.set(word, tally(together.get(word) ?? new Map(), landmarks));
  }
  const posteriorOf = (word: string, counts: ReadonlyMap<string, number>): Map<string, number> => {
    const odds = Array.from(counts, ([landmark, count]) => {
      const chance = Math.min((sightings.get(landmark) ?? 0) / occasions.length, PRESENT);
      const misses = (uses.get(word) ?? 0) - count;
      const evidence = count * Math.log(PRESENT / chance) + misses * Math.log((1 - PRESENT) / (1 - chance));
      return PRIOR + evidence - DISCOUNT * (count + misses);
    });
    // The last rival is that the word names none.
    const shares = softmax([...odds, 0]);
    return new Map([...counts.keys()].map((landmark, i) => [landmark, shares[i]]));
  };
  const posteriors = new Map(Array.from(together, ([word, counts]) => [word, posteriorOf(word, counts)]));

  const affinity: Grounding["affinity"] = (word, constant) => {
    const type = routeSignature().get(constant)?.type;
    const isLandmark = sightings.has(constant);
    const isNoun = isLandmark || (type !== undefined && printType(type) === "<thing,t>");
    const count = uses.get(word) ?? 0;
    // A word that has a meaning is not given a landmark as well.
    if (isLandmark && known.has(word)) return NEVER;
    if (count < 2 || isNoun !== (nounUses.get(word) ?? 0) >= NOUN_SHARE * count) return NEVER;
    // A word for a hall or a junction also ends its phrase.
    if (isNoun && !isLandmark && (headUses.get(word) ?? 0) < NOUN_SHARE * count) return NEVER;
    // "Grassy" needs no more evidence than its spelling.
    const posterior = word.startsWith(constant) ? 1 : (posteriors.get(word)?.get(constant) ?? 0);
    return !isLandmark ? undefined : posterior >= LEAST_AFFINITY ? posterior : NEVER;
  };
  const leastUses = (word: string): number => {
    const isGrounded = [...sightings.keys()].some((landmark) => (affinity(word, landmark) ?? 0) > 0.9);
    return isGrounded ? 1 : Math.max(2, LEAST_SHARE * (uses.get(word) ?? 0));
  };
  return { affinity, leastUses };
}
