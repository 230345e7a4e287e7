import type { Span } from "@denotate/logic";

const LETTER_OR_DIGIT = /[\p{L}\p{N}]/u;

/** A parser may split a word that the language keeps whole ("6kg"), so several links can cover one word together. */
function isCovered(sentence: string, word: Span, links: readonly Span[]): boolean {
  let position = word.start;
  let touched = false;
  while (position < word.end) {
    const link = links.find(({ start, end }) => start <= position && position < end);
    if (link === undefined && LETTER_OR_DIGIT.test(sentence[position])) return false;
    touched ||= link !== undefined;
    position = link?.end ?? position + 1;
  }
  return touched;
}

/** The words that no link accounts for, as written. */
export function unplacedWords(sentence: string, words: readonly Span[], links: readonly Span[]): string[] {
  return words.filter((word) => !isCovered(sentence, word, links)).map(({ start, end }) => sentence.slice(start, end));
}
