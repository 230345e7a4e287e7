import { type Token, tokenize } from "@denotate/english";
import { type Sighting, sightingsIn } from "./mentions.js";
import { hashOf, mix } from "./tape.js";
import type { Vocabulary, Word } from "./vocabulary.js";

/** A question, as far as it can be read with no weights. */
export interface Reading {
  readonly sentence: string;
  readonly vocabulary: Vocabulary;
  readonly tokens: readonly Token[];
  readonly words: readonly Word[];
  readonly sightings: readonly Sighting[];
  /** The hash of each word's stem. A value's words are its kind's, so what is learned carries over to other values. */
  readonly hashes: readonly number[];
  /** The same, with values as they are written. */
  readonly stems: readonly number[];
  /** For each word, the hash of it with the word before. The last is for the end of the question. */
  readonly pairs: readonly number[];
  /** Whether each word is surely part of a value. */
  readonly isValue: readonly boolean[];
  /** Whether it opens as a question of yes or no does. */
  readonly asksWhether: boolean;
}

export const MAX_WORDS = 64;

const AUXILIARY = /^(?:is|are|was|were|do|does|did|has|have|had)$/;
/** These stand for more than themselves: "more than one" is "at least 2". */
const SMALL_NUMBER = /^(?:0|1|zero|one)$/;

export function tokensOf(sentence: string): Token[] {
  return tokenize(sentence).filter(({ kind }) => kind !== "punctuation");
}

export async function readQuestion(sentence: string, vocabulary: Vocabulary): Promise<Reading> {
  const tokens = tokensOf(sentence).slice(0, MAX_WORDS);
  const words: Word[] = [];
  for (const { word } of tokens) words.push(await vocabulary.word(word));
  const sightings = await sightingsIn(sentence, tokens, words, vocabulary);
  const sure = tokens.map((_, at) =>
    sightings.find(({ from, to, match }) => from <= at && at < to && (match === "whole" || match === "written")),
  );
  const hashes = tokens.map(({ word }, at) => {
    const kind = sure[at]?.value.range.kind;
    if (kind === undefined) return hashOf(words[at].stem);
    return hashOf(kind === "number" && SMALL_NUMBER.test(word) ? "<small>" : `<${kind === "text" ? "entity" : kind}>`);
  });
  return {
    sentence,
    vocabulary,
    tokens,
    words,
    sightings,
    hashes,
    stems: words.map(({ stem }) => hashOf(stem)),
    pairs: [...hashes, 2].map((hash, at) => mix(mix(7, hashes[at - 1] ?? 1), hash)),
    isValue: sure.map((sighting) => sighting !== undefined),
    asksWhether: AUXILIARY.test(tokens[0]?.word ?? "") && tokens[1]?.word !== "there",
  };
}
