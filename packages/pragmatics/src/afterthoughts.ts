import { isFunctionWord, tokenize } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import { DenotateError } from "@denotate/logic";
import { sentenceOf } from "./scales.js";

/** Words added to a sentence, such as "in fact all of them" or "if not all". */
export interface Afterthought {
  /** Without the opening words. */
  readonly text: string;
  /** "In fact" asserts, where "if not" and "perhaps" only leave open. */
  readonly asserts: boolean;
}

/** A sentence, with what follows it by way of second thoughts. */
export interface Remark {
  readonly sentence: string;
  readonly afterthoughts: readonly Afterthought[];
}

const MAX_LENGTH = 5000;
const SENTENCE_END = /(?<=[.!?])\s+(?=\p{Lu})/u;
const MARKER = "(?:and |or |but )?(in fact|indeed|actually|if not|perhaps|maybe|possibly|probably|even)\\b";
const BREAK = new RegExp(`[,;:.—–]\\s*(?=${MARKER})`, "i");
const OPENING = new RegExp(`^${MARKER},? *`, "i");
const ASSERTING = /^(?:in fact|indeed|actually)$/i;
const PRONOUNS = wordSet("it they them");
const DEGREES = wordSet("even very quite really maybe perhaps possibly probably");

export function remarksOf(text: string): Remark[] {
  if (text.length > MAX_LENGTH) throw new DenotateError("limit", `A text may have at most ${MAX_LENGTH} characters.`);
  const remarks: { sentence: string; afterthoughts: Afterthought[] }[] = [];
  for (const sentence of text.trim().split(SENTENCE_END)) {
    // Splitting also gives what the pattern captured.
    for (const part of sentence.split(BREAK).filter((_, at) => at % 2 === 0)) {
      const [opening, marker] = OPENING.exec(part) ?? [];
      const last = remarks.at(-1);
      if (opening === undefined || last === undefined) remarks.push({ sentence: part, afterthoughts: [] });
      else last.afterthoughts.push({ text: part.slice(opening.length), asserts: ASSERTING.test(marker) });
    }
  }
  return remarks;
}

const wordsIn = (text: string): string[] =>
  tokenize(text).flatMap(({ word, kind }) => (kind === "punctuation" ? [] : word));

/** Whether it has a scale's `item` in place of the sentence's own. "Actually all the guests left" is about something else. */
export function names({ text }: Afterthought, item: string, sentence: string): boolean {
  const words = wordsIn(text);
  const known = new Set(wordsIn(`${sentence} ${item} not never`));
  const isFresh = (word: string): boolean => !known.has(word) && !isFunctionWord(word) && !DEGREES.has(word);
  return (
    ` ${words.join(" ")} `.includes(` ${item} `) && (!words.some(isFresh) || words.some((word) => PRONOUNS.has(word)))
  );
}

/** Whether it holds the stronger words open, as "but actually not all" does not. */
export function raises(afterthought: Afterthought, item: string, sentence: string): boolean {
  const [before] = ` ${wordsIn(afterthought.text).join(" ")} `.split(` ${item} `);
  return names(afterthought, item, sentence) && !/\b(?:not|never)\b/.test(before);
}

/** What it asserts, read as a sentence of its own. */
export function claimOf({ text, asserts }: Afterthought): string[] {
  const clause = text.replace(/[.!]$/, "").trim();
  return asserts && clause !== "" ? [sentenceOf(clause)] : [];
}
