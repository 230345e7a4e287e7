import { baseForms, isFunctionWord } from "@denotate/english";

/** A word is not folded into one that is this many times rarer: "physics" is not the plural of "physic". */
const RARER = 10;

/** The plain form of an English word, as far as a corpus's counts bear it out. Any other word comes back as it is. */
export function plainForm(word: string, countOf: (word: string) => number): string {
  const count = countOf(word);
  const isOwnWord =
    isFunctionWord(word) ||
    /^[^aeiouy]+ing$|eed$/.test(word) ||
    // "Building" and "wedding" have plurals.
    (word.endsWith("ing") && count > 0 && countOf(`${word}s`) * 2 * RARER > count);
  if (isOwnWord) return word;
  let forms = baseForms(word).filter((form) => form.length > 2 || form === "go");
  // "Car" would have doubled its r, so "caring" is of "care".
  if (/[^aeiou][aeiou][^aeiouwxy](?:ed|ing)$/.test(word) && countOf(forms[1]) > 0) forms = [forms[1]];
  const best = forms.reduce((most, form) => (countOf(form) > countOf(most) ? form : most), forms[0] ?? word);
  return countOf(best) > 0 && countOf(best) * RARER >= count ? best : word;
}
