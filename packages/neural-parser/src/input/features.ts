import { stem } from "@denotate/english";
import type { Names } from "./names.js";
import { isOvershadowed, isSlot, isValue, type Offer, typeFeaturesOf } from "./offers.js";
import type { Reading } from "./reading.js";

/** How many features a word or an offer has, padded with `NO_FEATURE`. */
export const FEATURES_A_ROW = 10;
/** A word's first features say which word it is. Word dropout hides those. */
export const SPELLING_FEATURES = 3;
export const NO_FEATURE = "";

/**
 * Features for the start of the question, each word, and the end.
 * A word that names a value is known only by the value's type, so what is learned of one holds for all.
 * A slot is known by its cluster, and marked with its number.
 * With no pretrained encoder to give context, a word also has its place and its neighbours.
 */
export function wordFeatures(
  reading: Reading,
  offers: readonly Offer[],
  names: Names,
  pretrained: boolean,
): string[][] {
  const spellings = reading.tokens.map(({ word }) => stem(word));
  const marks = reading.tokens.map(() => new Set<string>());
  for (const offer of offers) {
    const { term } = offer;
    const slot = term.kind === "constant" && isSlot(offer, names) ? names.get(term.name).words : undefined;
    for (const sighting of offer.sightings) {
      const { from, to, match } = sighting;
      if (match === "word" || isOvershadowed(sighting, reading)) continue;
      const value = isValue(offer, names);
      for (let at = from; at < to; at++) {
        marks[at].add(`in ${match} ${typeFeaturesOf(offer, names)[value ? 0 : 1]}`);
        if (value && !offer.standing && (match === "whole" || match === "written")) spellings[at] = "<value>";
        if (slot !== undefined) {
          spellings[at] = `<${slot[0]}>`;
          marks[at].add(`slot ${slot.join(" ")}`);
        }
      }
    }
  }
  const words = ["<start>", ...spellings, "<end>"];
  return words.map((word, at) => {
    const context = pretrained
      ? [NO_FEATURE, NO_FEATURE]
      : [`after ${words[at - 1] ?? ""}`, `before ${words[at + 1] ?? ""}`, `place ${at}`];
    return [`word ${word}`, ...context, ...(marks[at - 1] ?? [])];
  });
}

export function offerFeatures(offer: Offer, reading: Reading, names: Names): string[] {
  const { term, sightings, values, standing } = offer;
  const [surest] = sightings;
  const features = [...typeFeaturesOf(offer, names), `match ${surest?.match ?? "none"} ${isValue(offer, names)}`];
  if (surest !== undefined && isOvershadowed(surest, reading)) features.push("overshadowed");
  if (values.length > 0) features.push("has a value");
  if (standing || isSlot(offer, names))
    features.push(...(term.kind === "literal" ? [`literal ${term.value}`] : names.get(term.name).wordFeatures));
  return features;
}
