import { corrections, scalesOf, singular, spellOut, stem, synonymsOf } from "@denotate/english";
import { speaksOfMoney } from "@denotate/english/internal";
import { hasTrait, type NameNode, type NameWord } from "./names.js";
import type { Offer } from "./offers.js";
import { dot, type WordVectors } from "./word-vectors.js";
import type { Word } from "./words.js";

/** The ways in which a word may point at a name. Each has a strength from 0 to 1. */
export const LINK = {
  sameWord: 0,
  sameStem: 1,
  /** The words around it spell the whole name. */
  wholeName: 2,
  synonym: 3,
  /** A typo, or one word inside the other. */
  spelling: 4,
  meaning: 5,
  wholeCell: 6,
  partCell: 7,
  /** It means something like the column's cells. */
  cellMeaning: 8,
  /** A number in the column's range, or a date for a column of dates. */
  inRange: 9,
} as const;
export const LINK_KINDS = 10;

/** Vectors of unrelated words are about this close. */
const UNRELATED = 0.25;

interface Analysis {
  readonly one: string;
  readonly stem: string;
  readonly related: ReadonlySet<string>;
  readonly vector: Float32Array;
}

const closeness = (left: Float32Array, right: Float32Array): number =>
  Math.max(0, (dot(left, right) - UNRELATED) / (1 - UNRELATED));

function isSpelledLike(word: string, other: string): boolean {
  const [short, long] = word.length < other.length ? [word, other] : [other, word];
  if (short.length >= 4 ? long.includes(short) : short.length === 3 && short === other && long.startsWith(short))
    return true;
  return corrections(word, [other]).length > 0;
}

/** Gives, for each name, the strengths of its links to the words: [words, LINK_KINDS]. */
export function nameLinker(
  words: readonly Word[],
  offers: readonly Offer[],
  vectors: WordVectors,
): (name: NameNode) => Float32Array {
  const analyses = words.map(({ word }): Analysis => {
    const measures = scalesOf(word).flatMap((scale) => scale.measures.map((measure) => measure.word));
    const related = new Set([...synonymsOf(word), ...spellOut(word), ...measures]);
    if (speaksOfMoney(word)) related.add("@money");
    return { one: singular(word), stem: stem(word), related, vector: vectors.of(word) };
  });
  // Headers share most of their words, so each is compared with the question once.
  const compared = new Map<string, Float32Array>();
  const compare = (part: NameWord): Float32Array => {
    const known = compared.get(part.word);
    if (known !== undefined) return known;
    const links = new Float32Array(words.length * LINK_KINDS);
    const vector = vectors.of(part.word);
    analyses.forEach((analysis, at) => {
      const row = at * LINK_KINDS;
      const { content, word } = words[at];
      const joined = [words[at - 1]?.word + analysis.one, word + analyses[at + 1]?.one];
      if (analysis.one === part.word || joined.includes(part.word)) links[row + LINK.sameWord] = 1;
      else if (!content) return;
      else if (analysis.stem === part.stem) links[row + LINK.sameStem] = 1;
      else if (analysis.related.has(part.word)) links[row + LINK.synonym] = 1;
      else if (isSpelledLike(analysis.one, part.word)) links[row + LINK.spelling] = 1;
      links[row + LINK.meaning] = closeness(analysis.vector, vector);
    });
    compared.set(part.word, links);
    return links;
  };
  const spells = (links: Float32Array, at: number): boolean =>
    links[at * LINK_KINDS + LINK.sameWord] + links[at * LINK_KINDS + LINK.sameStem] > 0;

  return (name) => {
    const links = new Float32Array(words.length * LINK_KINDS);
    const raise = (at: number, kind: number, strength = 1): void => {
      links[at * LINK_KINDS + kind] = Math.max(links[at * LINK_KINDS + kind], strength);
    };
    const isDated = hasTrait(name, "period") || hasTrait(name, "holdsDates");
    for (const phrase of name.phrases) {
      const parts = phrase.map(compare);
      for (const part of parts) for (let i = 0; i < links.length; i++) links[i] = Math.max(links[i], part[i]);
      const needed = parts.filter((_, i) => !phrase[i].optional);
      for (let at = 0; at < words.length; at++) {
        if (!parts.some((part) => spells(part, at))) continue;
        const isAround = (part: Float32Array): boolean =>
          words.some((_, other) => Math.abs(other - at) <= phrase.length + 1 && spells(part, other));
        if (needed.every(isAround)) raise(at, LINK.wholeName);
      }
    }
    analyses.forEach(({ related, vector }, at) => {
      if (words[at].content) raise(at, LINK.cellMeaning, closeness(vector, name.cellVector));
      if ((isDated && related.has("@date")) || (related.has("@money") && hasTrait(name, "money")))
        raise(at, LINK.synonym, 0.5);
    });
    for (const { from, to, kind, said, cells, nearness = 1 } of offers) {
      const [least, most] = name.range ?? [];
      const fits =
        ((kind === "period" || kind === "year") && isDated) ||
        (said?.kind === "number" && said.value >= (least as number) && said.value <= (most as number));
      for (let at = from; at < to; at++) {
        if (fits) raise(at, LINK.inRange);
        if (!cells.has(name.name) || kind === "unsaid") continue;
        raise(at, kind === "whole" ? LINK.wholeCell : kind === "near" ? LINK.cellMeaning : LINK.partCell, nearness);
      }
    }
    return links;
  };
}

const WEIGHTS = [0.6, 0.5, 0.6, 0.7, 0.4, 0.4, 1.2, 0.6, 0.4, 0.2];

/** How strongly one word points at a name, over all the kinds of link or those that count. */
export function linkStrength(links: Float32Array, at: number, counts?: (kind: number) => boolean): number {
  let strength = 0;
  for (let kind = 0; kind < LINK_KINDS; kind++) {
    if (counts?.(kind) ?? true) strength += WEIGHTS[kind] * links[at * LINK_KINDS + kind];
  }
  return strength;
}
