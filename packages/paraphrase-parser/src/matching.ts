import { baseForms, isFunctionWord, scalesOf, singular, stem, synonymsOf, unitNamed } from "@denotate/english";
import { editDistance } from "@denotate/logic";
import type { FormSymbol } from "./symbols.js";

/** How a word of a question is like a symbol's words, from not at all to exactly. */
export const MATCH = { none: 0, piece: 1, unit: 2, scale: 3, synonym: 4, typo: 5, stem: 6, exact: 7 } as const;
export type Match = (typeof MATCH)[keyof typeof MATCH];

function sharedStart(left: string, right: string): number {
  let length = 0;
  while (length < left.length && left[length] === right[length]) length++;
  return length;
}

function isMeasuredBy(measure: string, { phrases, isDate }: FormSymbol): boolean {
  return measure === "@date" ? isDate : phrases.some((words) => words.some((own) => own.startsWith(measure)));
}

/** For a gradable adjective: 1 if more of it means a higher value of this role, and -1 if a lower. Otherwise 0. */
export function scaleSign(word: string, role: FormSymbol): number {
  const measures = scalesOf(word).flatMap((scale) => scale.measures);
  return measures.find((measure) => isMeasuredBy(measure.word, role))?.sign ?? 0;
}

function operationMatch(word: string, { name, phrases }: FormSymbol): Match {
  if (phrases.some(([own]) => own === word)) return MATCH.exact;
  const degree = / (?:max|min)$/.test(name) ? "superlative" : / [lg][te]$/.test(name) ? "comparative" : undefined;
  return scalesOf(word).some((scale) => scale.degree === degree) ? MATCH.scale : MATCH.none;
}

/** Compares one word with each symbol. */
export function matchesOf(word: string, symbols: readonly FormSymbol[]): Match[] {
  const [one, root] = [singular(word), stem(word)];
  const forms = baseForms(word);
  const synonyms = new Set(synonymsOf(word).map(stem));
  const unit = unitNamed(word);
  return symbols.map((symbol): Match => {
    if (symbol.kind === "operation") return operationMatch(word, symbol);
    const some = (test: (own: string) => boolean): boolean => symbol.phrases.some((words) => words.some(test));
    if (some((own) => singular(own) === one)) return MATCH.exact;
    if (isFunctionWord(word) || /\d/.test(word)) return MATCH.none;
    if (some((own) => stem(own) === root || forms.includes(own))) return MATCH.stem;
    if (word.length > 4 && some((own) => own.length > 4 && editDistance(singular(own), one, 1) <= 1)) return MATCH.typo;
    if (some((own) => synonyms.has(stem(own)))) return MATCH.synonym;
    if (symbol.kind === "role" && scaleSign(word, symbol) !== 0) return MATCH.scale;
    if (symbol.units.some((own) => singular(own) === one || (unit && unitNamed(own)?.dimension === unit.dimension))) {
      return MATCH.unit;
    }
    // "Birthday" and "birthdate", "takeout" and "take-out", "dogfriendly" and "dogs".
    const overlaps = (own: string): boolean =>
      sharedStart(own, word) >= 4 ||
      (own.length > 2 && word.length > own.length + 3 && word.startsWith(singular(own))) ||
      (Math.min(own.length, one.length) > 3 && (own.endsWith(one) || one.endsWith(own)));
    return some(overlaps) ? MATCH.piece : MATCH.none;
  });
}
