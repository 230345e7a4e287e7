import type { Span } from "@denotate/logic";
import { isFunctionWord } from "./function-words.js";
import { fold } from "./words.js";

export interface Token extends Span {
  /** Lower case and without accents. A contraction is spelled out: "doesn't" is "does" and "not". */
  readonly word: string;
  /** A "number" is any run of digits with its separators, so dates and times too. A "symbol" is such as % or >=. */
  readonly kind: "word" | "number" | "symbol" | "punctuation";
}

const TOKEN = new RegExp(
  [
    String.raw`(?<number>(?:\d{4}-\d\d?-\d\d?|\d+(?:/\d+){1,2}|\d\d?(?::\d\d){1,2}|(?:(?<![\p{L}\p{N}%)])[-−])?(?:\d{1,3}(?:,\d{3})+(?:\.\d+)?|\d+(?:\.\d+)*|(?<![\p{L}\p{N}])\.\d+))(?!\d))(?<suffix>\p{L}[\p{L}\p{N}]*)?`,
    String.raw`(?<word>w/o?(?![\p{L}\p{N}])|\p{L}[\p{L}\p{M}\p{N}]*(?:['’]\p{L}+)*)`,
    String.raw`(?<punctuation>[,;:()[\]?.…¿¡]|!(?!=))`,
    // Hyphens, underscores and quotation marks only separate words.
    String.raw`(?<symbol>[<>!=]=|<>|[^\s\p{L}\p{N}_'’‘"“”\x60–—-])`,
  ].join("|"),
  "gu",
);

const CLITIC = /(?:n['’]t|['’](?:s|re|ve|d|m|ll))$/i;
const CLITIC_WORDS: Readonly<Record<string, string>> = {
  nt: "not",
  s: "'s",
  re: "are",
  ve: "have",
  d: "would",
  m: "am",
  ll: "will",
};
/** Contractions typed without their apostrophe, where that spells no other word. */
const BARE_CLITIC =
  /(?<=^(?:do|does|did|is|are|was|were|has|have|had|would|could))nt$|(?<=^(?:what|who|where|when|how|that|there))s$|(?<=^(?:i|we|they))ve$/i;
const SHORTHAND = new Map([
  ["w/", "with"],
  ["w/o", "without"],
]);
const NEGATED_STEMS = new Map([
  ["ca", "can"],
  ["wo", "will"],
]);

function pushWord(text: string, start: number, tokens: Token[]): void {
  const end = start + text.length;
  const clitic = (CLITIC.exec(text) ?? BARE_CLITIC.exec(text))?.[0];
  if (clitic === undefined || clitic.length === text.length) {
    tokens.push({ word: SHORTHAND.get(text) ?? fold(text), kind: "word", start, end });
    return;
  }
  const split = end - clitic.length;
  const host = fold(text.slice(0, -clitic.length));
  const word = CLITIC_WORDS[fold(clitic)];
  tokens.push({ word: (word === "not" && NEGATED_STEMS.get(host)) || host, kind: "word", start, end: split });
  tokens.push({ word, kind: "word", start: split, end });
}

/** A sentence's words, numbers and marks, each with its place. */
export function tokenize(sentence: string): Token[] {
  const tokens: Token[] = [];
  for (const match of sentence.matchAll(TOKEN)) {
    const { number, suffix, word, punctuation } = match.groups as Record<string, string | undefined>;
    const start = match.index;
    if (word !== undefined) {
      pushWord(word, start, tokens);
    } else if (number !== undefined) {
      const end = start + number.length;
      tokens.push({ word: number.replace("−", "-"), kind: "number", start, end });
      if (suffix !== undefined) pushWord(suffix, end, tokens);
    } else {
      tokens.push({
        word: match[0],
        kind: punctuation ? "punctuation" : "symbol",
        start,
        end: start + match[0].length,
      });
    }
  }
  return tokens;
}

/** The tokens that carry meaning, which a reading must account for. */
export function contentWords(sentence: string): Token[] {
  return tokenize(sentence).filter((token) => token.kind !== "punctuation" && !isFunctionWord(token.word));
}

const QUOTED = /(?<![\p{L}\p{N}])(?:["“]([^"“”]+)["”]|['‘`]([^'‘’`]+(?:['’]\p{L}[^'‘’`]*)*)['’`])(?![\p{L}\p{N}])/gu;

/** The text inside each pair of quotation marks. */
export function quotations(sentence: string): Span[] {
  return Array.from(sentence.matchAll(QUOTED), (match) => ({
    start: match.index + 1,
    end: match.index + match[0].length - 1,
  }));
}
