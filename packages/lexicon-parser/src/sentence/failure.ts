import type { ParseFailure } from "@denotate/core";
import { nearestNames, type Token } from "@denotate/english";
import type { Chart } from "../ccg/chart.js";
import type { Lattice } from "../ccg/derivation.js";
import { coveredTokens } from "./lattice.js";
import type { Vocabulary } from "./vocabulary.js";

/** Text that parsed as a phrase, by its character offsets. */
export interface ParsedPhrase {
  readonly start: number;
  readonly end: number;
  readonly category: string;
}

export interface SentenceFailure extends ParseFailure {
  /** The longest phrases that did parse, from left to right. */
  readonly phrases: readonly ParsedPhrase[];
}

const MOST_SHOWN = 8;

function listOf(items: readonly string[]): string {
  return items.slice(0, MOST_SHOWN).join(", ") + (items.length > MOST_SHOWN ? ", …" : "");
}

/** Names the words that mean nothing, and the longest phrases that did parse. */
export function explainFailure(
  sentence: string,
  tokens: readonly Token[],
  lattice: Lattice,
  chart: Chart,
  vocabulary: Vocabulary,
): SentenceFailure {
  const quote = ({ start, end }: { start: number; end: number }): string =>
    `"${sentence.slice(start, end).replace(/\p{Cc}/gu, " ")}"`;
  const covered = coveredTokens(lattice.edges, tokens.length);
  const stray = tokens.filter(({ kind }, at) => !covered[at] && kind !== "punctuation");
  const unknown = stray.filter(({ word }) => !vocabulary.knows(word));
  const unplaced = unknown.length > 0 ? unknown : stray;
  const phrases = chart.longestSpans().map(({ start, end, category }) => ({
    start: tokens[start].start,
    end: tokens[end - 1].end,
    category: category.text,
  }));

  const words = listOf([...new Set(unplaced.map(quote))]);
  const fault =
    unplaced.length === 0
      ? "I know these words, but cannot put them together."
      : `I ${unknown.length > 0 ? "do not know" : "cannot place"} the word${unplaced.length > 1 ? "s" : ""} ${words}.`;
  const parts = listOf(phrases.map((phrase) => `${quote(phrase)} (${phrase.category})`));
  const { lexicon, world } = vocabulary;
  const names =
    world?.signature.declarations.slice(0, 5000).flatMap(({ phrases: [first] }) => first ?? []) ?? lexicon.words;
  return {
    reason: phrases.length === 0 ? fault : `${fault} These parts did parse: ${parts}.`,
    unplaced: unplaced.map(({ start, end }) => ({ start, end })),
    suggestions: [...new Set(unknown.slice(0, 3).flatMap(({ word }) => nearestNames(word, names)))],
    phrases,
  };
}
