import { tokenize } from "@denotate/english";
import type { Piece } from "./source.js";

const MAX_PHRASES_PER_ENTRY = 2000;
const MAX_NESTING = 20;

type Phrases = (readonly string[])[];

const PART = /"[^"]*"|[()[\]|]|[^\s()[\]|]+/g;
/** Text that is one token as it stands. Most of a lexicon is, and so loads without the tokenizer. */
const ONE_TOKEN = /^(?:[a-z][a-z\d]*|\d+|'s|[<>!=]=|<>|[!-/:-@£¥°×÷€\u2190-\u22ff])$/;
const ONLY_ALTERNATIVES = /^[a-z]+(?: [a-z]+)*(?: ?\| ?[a-z]+(?: [a-z]+)*)*$/;

/** Splits written words as a sentence would be split, so that "doesn't" and "Tiburón" match. */
export function wordsOfPhrase(text: string): string[] {
  if (ONE_TOKEN.test(text)) return [text];
  if (text.includes(" ")) return text.split(" ").filter(Boolean).flatMap(wordsOfPhrase);
  const words = tokenize(text).map(({ word }) => word);
  return words.length > 0 ? words : [text];
}

function joinAll(starts: Phrases, endings: Phrases): Phrases {
  const joined: Phrases = [];
  for (const start of starts) for (const ending of endings) joined.push(start.concat(ending));
  return joined;
}

/** Every phrase that a pattern such as `[in] total | (more|greater) than` stands for. */
export function expandPhrases(pattern: Piece): Phrases {
  if (ONLY_ALTERNATIVES.test(pattern.text)) return pattern.text.split("|").map((phrase) => phrase.trim().split(" "));
  const parts = pattern.text.match(PART) ?? [];
  let at = 0;

  function failHere(reason: string): never {
    const offset = [...pattern.text.matchAll(PART)][at]?.index ?? pattern.text.length;
    return pattern.fail(reason, "syntax", offset, offset + 1);
  }

  function checkCount(count: number): void {
    if (count <= MAX_PHRASES_PER_ENTRY) return;
    pattern.fail(`An entry may stand for at most ${MAX_PHRASES_PER_ENTRY} phrases.`, "limit");
  }

  function readItem(depth: number): Phrases {
    const part = parts[at++];
    if (part !== "(" && part !== "[") return [wordsOfPhrase(part[0] === '"' ? part.slice(1, -1) : part)];
    if (depth === MAX_NESTING) failHere(`Brackets may nest at most ${MAX_NESTING} deep.`);
    const inner = readAlternatives(depth + 1);
    const close = part === "(" ? ")" : "]";
    if (parts[at] !== close) failHere(`Expected "${close}".`);
    at++;
    return part === "[" ? [...inner, []] : inner;
  }

  function readSequence(depth: number): Phrases {
    let phrases: Phrases | undefined;
    while (at < parts.length && parts[at] !== "|" && parts[at] !== ")" && parts[at] !== "]") {
      const endings = readItem(depth);
      checkCount((phrases?.length ?? 1) * endings.length);
      phrases = phrases === undefined ? endings : joinAll(phrases, endings);
    }
    return phrases ?? failHere("Expected a word.");
  }

  function readAlternatives(depth: number): Phrases {
    const phrases = readSequence(depth);
    while (parts[at] === "|") {
      at++;
      checkCount(phrases.push(...readSequence(depth)));
    }
    return phrases;
  }

  const phrases = readAlternatives(0);
  if (at < parts.length) failHere(`This "${parts[at]}" closes nothing. Put it in quotation marks to make it a word.`);
  return phrases.filter((phrase) => phrase.length > 0);
}
