// The names of the features that every lexicon has.

export const SKIP = "skip any word";
export const SKIP_NAME = "skip any name";
export const skipFeature = (word: string): string => `skip ${word}`;
/** Misspelt, or only part of a name. */
export const INEXACT_NAME = "inexact name";
/** "Cities in New York", taken for the name "New York City". */
export const PADDED_NAME = "name with other words in it";
/** "York" in "New York". */
export const INNER_NAME = "name inside a longer name";
/** A combination that nothing in the data has, such as a city that borders something. */
export const UNATTESTED = "never so in the data";
/** A river that is a city. */
export const TWO_KINDS = "two kinds that exclude each other";
/** A thing of which the form does not say what it is. */
export const NO_KIND = "thing of no kind";
export const ONLY_A_NAME = "only a name";

/** Where learning starts, unless the seed has a `weight` line. */
export const STARTING_WEIGHTS: Readonly<Record<string, number>> = {
  [SKIP_NAME]: -6,
  [INEXACT_NAME]: -3,
  [PADDED_NAME]: -1.5,
  [INNER_NAME]: -2.5,
  [UNATTESTED]: -2,
  [TWO_KINDS]: -5,
  [NO_KIND]: -1,
  [ONLY_A_NAME]: -2,
};
