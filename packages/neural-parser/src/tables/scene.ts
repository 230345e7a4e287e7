import { singular, tokenize } from "@denotate/english";
import type { TableSchema, TableWorld } from "@denotate/worlds";
import { liesWithin } from "../input/reading.js";
import { linkStrength, nameLinker } from "./links.js";
import { hasTrait, type NameNode, tableDescriber } from "./names.js";
import { cellOffers, nearOfferer, type Offer, writtenOffers } from "./offers.js";
import type { WordVectors } from "./word-vectors.js";
import { readWords, type Word } from "./words.js";

/** A name, with its links to one question's words. */
export interface LinkedName {
  readonly node: NameNode;
  readonly links: Float32Array;
  /** How likely the question is to need it, on no fixed scale. */
  readonly relevance: number;
}

/** All that the model may see for one question, as plain data. It holds no rows. */
export interface Scene {
  readonly words: readonly Word[];
  readonly names: readonly LinkedName[];
  readonly offers: readonly Offer[];
}

/** Of a larger database, only this many tables are linked in full. */
const MAX_TABLES_LINKED = 16;
const MAX_OFFERS = 96;

/** The tables that the words spell most of, and those that they refer to. */
function likelyTables(words: readonly Word[], { tables }: TableWorld): readonly TableSchema[] {
  if (tables.length <= MAX_TABLES_LINKED) return tables;
  const asked = [...new Set(words.filter(({ content }) => content).map(({ word }) => singular(word)))];
  const hits = tables.map((table) =>
    asked.map((word): number => {
      if (table.words.includes(word)) return 1 + 2 / table.words.length;
      return table.columns.some(({ profile }) => profile.words.includes(word)) || table.values.hasWord(word) ? 1 : 0;
    }),
  );
  const spread = asked.map((_, i) => Math.sqrt(hits.filter((hit) => hit[i] > 0).length) || 1);
  const scores = new Map(
    tables.map(({ name }, t) => [name, hits[t].reduce((sum, hit, i) => sum + hit / spread[i], 0)]),
  );
  const own = (name: string): number => scores.get(name) ?? 0;
  const merit = ({ name, references }: TableSchema): number =>
    own(name) + 0.3 * Math.max(0, ...references.map(({ target }) => own(target)));
  return tables.toSorted((a, b) => merit(b) - merit(a)).slice(0, MAX_TABLES_LINKED);
}

/** A column counts for more in a table that the question speaks of, and most if it names that table's rows. */
function withRelevance(nodes: readonly NameNode[], links: readonly Float32Array[], words: number): LinkedName[] {
  const strengths = links.map((own) => Array.from({ length: words }, (_, at) => linkStrength(own, at)));
  const best = strengths.map((own) => Math.max(0, ...own));
  // A word counts once for a table, however many of its columns it points at.
  const cover = strengths[0].reduce((sum, _, at) => sum + Math.max(...strengths.map((own) => own[at])), 0);
  const ofTable = (0.5 * best[0] + cover / Math.sqrt(words + 1)) / 2;
  return nodes.map((node, i) => {
    const standing = (["label", "foreignKey", "keyTarget", "period", "first"] as const).some((one) =>
      hasTrait(node, one),
    );
    const own = best[i] + 0.1 * strengths[i].reduce((sum, strength) => sum + strength, 0);
    return { node, links: links[i], relevance: own + ofTable * (standing || i === 0 ? 1.6 : 1) };
  });
}

export type SceneReader = (sentence: string, world: TableWorld, now?: Date) => Scene;

export function sceneReader(vectors: WordVectors): SceneReader {
  const describe = tableDescriber(vectors);
  const nearOffers = nearOfferer(vectors);
  return (sentence, world, now) => {
    const tokens = tokenize(sentence);
    const words = readWords(sentence, tokens);
    const tables = likelyTables(words, world);
    const spelled = [...writtenOffers(sentence, tokens, words, now), ...cellOffers(sentence, words, tables)];
    const near = tables
      .flatMap((table) => nearOffers(words, table, spelled))
      .sort((a, b) => (b.nearness ?? 0) - (a.nearness ?? 0));
    const isInside = (one: Offer): boolean =>
      spelled.some((other) => liesWithin(one, other) && !liesWithin(other, one));
    const offers = [...spelled, ...near].slice(0, MAX_OFFERS).map((one) => ({ ...one, inside: isInside(one) }));
    const link = nameLinker(words, offers, vectors);
    const names = tables.flatMap((table) => {
      const nodes = describe(table, world);
      return withRelevance(nodes, nodes.map(link), words.length);
    });
    return { words, names, offers };
  };
}

/** The `most` names that matter most, in their own order, with the tables of the columns and the offers that fit. */
export function narrowScene(scene: Scene, most: number, merit = (name: LinkedName): number => name.relevance): Scene {
  const kept = new Set<string>();
  const ranked = scene.names.map((name) => ({ name, merit: merit(name) })).sort((a, b) => b.merit - a.merit);
  for (const { name, merit } of ranked) {
    if (kept.size < most && merit > -Infinity) kept.add(name.node.name).add(name.node.table);
  }
  return {
    words: scene.words,
    names: scene.names.filter(({ node }) => kept.has(node.name)),
    offers: scene.offers.filter(({ said, cells }) => said || [...cells.keys()].some((column) => kept.has(column))),
  };
}

/** The content words that point at nothing, the strangest first: names, and then long words. Three at most. */
export function unlinkedWords({ words, names, offers }: Scene): Word[] {
  const pull = (at: number): number => Math.max(0, ...names.map(({ links }) => linkStrength(links, at)));
  const isOffered = (at: number): boolean => offers.some(({ from, to, vector }) => !vector && from <= at && at < to);
  const strangeness = (word: Word, at: number): number =>
    (word.capital ? 1 : 0) +
    Math.min(word.word.length, 9) / 10 -
    2 * pull(at) -
    (isOffered(at) ? 1 : 0) -
    (word.content ? 0 : 2);
  const ranked = words.map((word, at) => ({ word, rank: strangeness(word, at) })).sort((a, b) => b.rank - a.rank);
  return ranked.slice(0, 3).map(({ word }) => word);
}
