import { wordSet } from "@denotate/english/internal";
import type { Span } from "@denotate/logic";

/** A word or mark as written. The tagger needs case and punctuation, which the tokens of a question leave out. */
export interface Token extends Span {
  readonly text: string;
}

const ABBREVIATIONS = wordSet(`mr mrs ms dr prof st mt jr sr gen sen rep gov lt col sgt capt rev inc corp co ltd vs
  jan feb aug sept sep oct nov dec etc approx dept`);

const TOKEN = new RegExp(
  [
    String.raw`(?:https?://|www\.)\S*[\w/]`,
    String.raw`(?:\p{L}\.){2,}`,
    // A rule drawn with one mark is one token, however long.
    String.raw`([\p{P}\p{S}])\1{3,}`,
    String.raw`\p{Lu}{0,2}\$`,
    String.raw`[\p{L}\p{N}](?:[\p{L}\p{M}\p{N}]|(?<=\d)[.,:/](?=\d)|[-&'’.](?=\p{Ll})|[-&'’](?=[\p{L}\p{N}]))*`,
    String.raw`['’]s\b|\.{2,}|-{2,}|\S`,
  ].join("|"),
  "gu",
);
const CLITIC = /(?<=.)(?:n['’]t|['’](?:s|re|ve|d|m|ll)|(?<=^can)not)$/i;

export function isPunctuation(text: string): boolean {
  return !/[\p{L}\p{N}\p{Sc}%&]/u.test(text);
}

function keepsStop(word: string, before: Token | undefined): boolean {
  if (ABBREVIATIONS.has(word.toLowerCase())) return true;
  // An initial follows a name or starts one. After "vitamin" or "plan", the letter ends the sentence.
  return /^[A-HJ-Z]$/.test(word) && (before === undefined || /^\p{Lu}|^(?:by|with|and|,)$/u.test(before.text));
}

function tokensOf(text: string): Token[] {
  const tokens: Token[] = [];
  const push = (start: number, end: number): void => {
    tokens.push({ text: text.slice(start, end).replaceAll("’", "'"), start, end });
  };
  for (const { 0: word, index: start } of text.matchAll(TOKEN)) {
    if (start < (tokens.at(-1)?.end ?? 0)) continue;
    const end = start + word.length;
    const clitic = CLITIC.exec(word);
    if (clitic !== null) {
      push(start, start + clitic.index);
      push(start + clitic.index, end);
    } else push(start, text[end] === "." && keepsStop(word, tokens.at(-1)) ? end + 1 : end);
  }
  return tokens;
}

const OPENERS = /^(?:The|A|An|He|She|It|They|We|I|His|Her|Their|There|This|But|In|Is|Every|No)$/;

function endsSentence(text: string, token: Token, next: Token, stopped: boolean): boolean {
  if (/\n\s*\n/.test(text.slice(token.end, next.start))) return true;
  if (next.start === token.end && isPunctuation(next.text)) return false;
  if (/^[.?!]+$/.test(token.text)) return token.text.length === 1 || /^\p{Lu}/u.test(next.text);
  if (stopped) return !/^\p{Ll}/u.test(next.text);
  return token.text.length > 2 && token.text.endsWith(".") && OPENERS.test(next.text);
}

/** The tokens of each sentence. Marks with no word among them are no sentence. */
export function splitSentences(text: string): Token[][] {
  const tokens = tokensOf(text);
  const sentences: Token[][] = [[]];
  // Whether a stop has been passed, with only closing quotes and brackets since.
  let stopped = false;
  tokens.forEach((token, index) => {
    sentences[sentences.length - 1].push(token);
    stopped =
      /^[.?!]$/.test(token.text) || (stopped && token.start === tokens[index - 1].end && /^["'”)\]]$/.test(token.text));
    if (index + 1 < tokens.length && endsSentence(text, token, tokens[index + 1], stopped)) sentences.push([]);
  });
  return sentences.filter((sentence) => sentence.some((token) => !isPunctuation(token.text)));
}
