import { NO_FRAME } from "./categories.js";

const OF_NOUN = "(N\\N)/NP";
const TIME_UNIT = /^(?:second|minute|hour|day|night|week|month|year)$/;
const QUANTIFIER = /^(?:every|each|all|no|few|most)$/;

/**
 * A word's frames and scores, with those that its neighbours make likely whatever the tagger thinks.
 * `texts` are the sentence's words in lower case, and `before` is the best frame of the one before.
 */
export function withLikelyFrames(
  given: readonly [string, number][],
  texts: readonly string[],
  at: number,
  before?: string,
): Map<string, number> {
  const frames = new Map(given);
  const offer = (frame: string, score: number): void => {
    frames.set(frame, Math.max(frames.get(frame) ?? score, score));
  };
  const text = texts[at];
  if (text === ",") {
    // Any comma may be passed over, join two phrases or bring an apposition.
    offer(NO_FRAME, -3);
    offer("conj", texts.slice(at + 2).some((later) => later === "and" || later === "or") ? -2 : -4.5);
    offer(OF_NOUN, -3.5);
  }
  if (text === "by" && frames.has(OF_NOUN)) offer("ADV/NP", -2);
  // "Three cups a day".
  if (/^an?$/.test(text) && before === "N" && TIME_UNIT.test(texts[at + 1] ?? "")) offer("(N\\N)/N", -1);
  // "Every guest from Spain": what restricts a quantifier matters too much to be lost to the beam.
  const asAdverb = frames.get("ADV/NP");
  const isAfterQuantifier =
    before === "N" && texts.slice(Math.max(at - 4, 0), at).some((earlier) => QUANTIFIER.test(earlier));
  if (asAdverb !== undefined && isAfterQuantifier) offer(OF_NOUN, asAdverb - 2);
  // "Those who were there" says where they were. The empty "there" comes before its verb, or second in a question.
  if (text === "there" && at > 1 && /^(?:is|are|was|were)$/.test(texts[at - 1]) && !texts.includes("?"))
    return new Map([["ADV", 0]]);
  return frames;
}

const BEFORE_FLOATING = /^(?:are|were|not|n't|will|would|can|could|should|must|might|did|do)$/;
const DETERMINER = /^(?:the|these|those|of|my|your|his|her|its|our|their)$/;

/**
 * What the tagger is shown for each token. Its data has few floating quantifiers, and it would take "all poets" in
 * "they were all poets" for a noun phrase, so it is shown an adverb in their place.
 */
export function shownToTagger(texts: readonly string[]): string[] {
  return texts.map((text, at) => {
    const mayFloat = at > 1 && /^(?:all|both)$/.test(text) && BEFORE_FLOATING.test(texts[at - 1]);
    return mayFloat && !DETERMINER.test(texts[at + 1] ?? "the") ? "really" : text;
  });
}
