import type { Dictionary } from "../text/dictionary.js";

export const FEATURES_PER_WORD = 10;

/** What the network is told of a word, before it sees the others. */
export interface WordInput {
  /** The first is the word itself. */
  readonly features: readonly string[];
  /** Spellings under which to look for its vector, best first. */
  readonly spellings: readonly string[];
}

function shapeOf(text: string): string {
  const letters = text
    .replace(/\p{Lu}/gu, "A")
    .replace(/\p{Ll}/gu, "a")
    .replace(/\d/g, "0");
  return letters
    .replace(/([Aa])\1+/g, "$1$1")
    .replace(/0{5,}/, "00000")
    .slice(0, 7);
}

export function inputOf(text: string, isFirst: boolean, dictionary: Dictionary): WordInput {
  const word = text.toLowerCase().replace(/[“”]/, '"');
  const last = word.slice(word.lastIndexOf("-", word.length - 2) + 1);
  const [noun, verb] = [dictionary.lemma(last, "NNS"), dictionary.lemma(last, "VBD")];
  const [entry, asNoun, asVerb] = [last, noun, verb].map((form) => dictionary.get(form));
  const graded = /e(?:r|st)$/.test(last) && dictionary.get(dictionary.lemma(last, "JJR"))?.adjective;
  const classes = [entry?.noun, entry?.verb, entry?.adjective, entry?.adverb, graded].map((has) => (has ? 1 : 0));
  const inflected = `${noun !== last && asNoun?.noun ? asNoun.usual : ""},${verb !== last && asVerb?.verb ? last.at(-1) + asVerb.usual : ""}`;
  return {
    features: [
      `word ${word}`,
      `shape ${shapeOf(text)} ${isFirst}`,
      `end ${word.slice(-1)}`,
      `ends ${word.slice(-2)}`,
      `ending ${word.slice(-3)}`,
      `classes ${classes.join("")}${entry?.usual ?? ""}`,
      `inflected ${inflected}`,
      `noun ${(asNoun ?? entry)?.noun}`,
      `verb ${asVerb?.verb}`,
      `lemma ${asVerb?.verb ? verb : ""}`,
    ],
    spellings: [word, last, noun, verb],
  };
}
