import { isFunctionWord, quotations, type Token, type TokenRange, tokenize } from "@denotate/english";
import type { Span } from "@denotate/logic";

export interface Word extends Token {
  /** As it is written. */
  readonly text: string;
  readonly content: boolean;
  /** It begins with a capital, and not just because it opens a sentence. */
  readonly capital: boolean;
  readonly quoted: boolean;
  readonly afterPause: boolean;
}

/** A question's words. Punctuation is no word, so a question mark changes nothing. */
export function readWords(sentence: string, tokens: readonly Token[] = tokenize(sentence)): Word[] {
  const quoted = quotations(sentence);
  return tokens.flatMap((token, at) => {
    if (token.kind === "punctuation") return [];
    const before = tokens[at - 1]?.kind === "punctuation" ? tokens[at - 1].word : undefined;
    const text = sentence.slice(token.start, token.end);
    const opens = at === 0 || /[.?!]/.test(before ?? "");
    return {
      ...token,
      // Training text has the word, and hardly ever the sign.
      ...(/^(?:!=|<>|≠)$/.test(token.word) && { word: "not", kind: "word" as const }),
      text,
      content: !isFunctionWord(token.word),
      capital: /^\p{Lu}/u.test(text) && !opens && text !== "I",
      quoted: quoted.some(({ start, end }) => start <= token.start && token.end <= end),
      afterPause: before !== undefined,
    };
  });
}

/** The words that a stretch of text touches. */
export function wordsIn(words: readonly Word[], { start, end }: Span): TokenRange {
  return {
    from: words.filter((word) => word.end <= start).length,
    to: words.filter((word) => word.start < end).length,
  };
}
