import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { DenotateError } from "@denotate/logic";
import { dataFolder } from "./data-folder.js";

/** A word, and its part in the phrase where the set gives one. */
export interface RatedWord {
  readonly word: string;
  readonly role?: "noun" | "adjective" | "verb";
}

/** Two words, phrases or sentences, and the mean of people's ratings of how alike they are. */
export interface RatedPair {
  readonly left: readonly RatedWord[];
  readonly right: readonly RatedWord[];
  readonly rating: number;
}

/** "organization that army install" is a property of "garrison". */
export interface Property {
  readonly term: string;
  readonly head: string;
  readonly verb: string;
  readonly argument: string;
  readonly headIsSubject: boolean;
}

const PATHS = {
  men: ["word-similarity", "EN-MEN-TR-3k.txt"],
  wordsim: ["word-similarity", "EN-WS-353-ALL.txt"],
  simlex: ["word-similarity", "EN-SIMLEX-999.txt"],
  gs2011: ["gs2011", "GS2011data.txt"],
  ks2013: ["ks2013-2014", "KS2013data.txt"],
  ks2014: ["ks2013-2014", "emnlp2013_turk.txt"],
  ml2010: ["ml2010", "mitchell_data.txt"],
  relpron: ["relpron", "relpron.test"],
  "relpron-dev": ["relpron", "relpron.dev"],
  stsb: ["stsb", "stsb-en-test.csv"],
  "stsb-dev": ["stsb", "stsb-en-dev.csv"],
} as const;

export type SimilaritySet = keyof typeof PATHS;

export function similarityFile(set: SimilaritySet): string {
  return join(dataFolder(PATHS[set][0]), PATHS[set][1]);
}

export function wikipediaFiles(): string[] {
  const folder = dataFolder("wikipedia-en");
  return readdirSync(folder)
    .filter((name) => name.endsWith(".txt"))
    .sort()
    .map((name) => join(folder, name));
}

const ROLES = { n: "noun", a: "adjective", v: "verb" } as const;

/** By the first words of its header: the parts of a phrase, and the columns of the two phrases and of the rating. */
const LAYOUTS: Readonly<Record<string, readonly [roles: string, left: number[], right: number[], rating: number]>> = {
  "participant verb": ["nvn", [2, 1, 3], [2, 4, 3], 5],
  "sentence_id annotator_id": ["anvan", [2, 3, 5, 6, 7], [2, 3, 4, 6, 7], 8],
  "annotator subject1": ["nvn", [1, 2, 3], [4, 5, 6], 7],
  "participant type": ["an", [3, 4], [5, 6], 7],
};

const PROPERTY = /^(SBJ|OBJ) (\S+)_N: (\S+)_N that (\S+)_[NV] (\S+)_[NV]$/;
const SENTENCES = /^("(?:[^"]|"")*"|[^,]*),("(?:[^"]|"")*"|[^,]*),([\d.]+)$/;

function readProperty(line: string): Property | undefined {
  const [, side, term, head, first, second] = PROPERTY.exec(line) ?? [];
  const [verb, argument] = side === "SBJ" ? [first, second] : [second, first];
  return side === undefined ? undefined : { term, head, verb, argument, headIsSubject: side === "SBJ" };
}

function readPair(line: string, layout: (typeof LAYOUTS)[string] | undefined): RatedPair {
  const fields = line.split(/\s+/);
  if (layout !== undefined) {
    const [roles, left, right, rating] = layout;
    const phrase = (columns: number[]): RatedWord[] =>
      columns.map((column, at) => ({ word: fields[column], role: ROLES[roles[at] as keyof typeof ROLES] }));
    return { left: phrase(left), right: phrase(right), rating: Number(fields[rating]) };
  }
  const unquoted = (field: string): string => field.replace(/^"(.*)"$/, "$1").replaceAll('""', '"');
  const [left, right, rating] = SENTENCES.exec(line)?.slice(1).map(unquoted) ?? fields;
  return { left: [{ word: left }], right: [{ word: right }], rating: Number(rating) };
}

/**
 * Reads any of the similarity sets, each of which is known by its first line. Ratings of one pair are averaged.
 * Of Mitchell and Lapata's phrases it takes the adjectives with nouns.
 */
export function readSimilarity(path: string): { pairs: RatedPair[] } | { properties: Property[] } {
  let text: string;
  try {
    text = readFileSync(path, "utf8");
  } catch (cause) {
    throw new DenotateError("input", `Cannot read ${path}: ${(cause as Error).message}`, { cause });
  }
  const lines = [
    ...text
      .split(/\r\n?|\n/)
      .map((line) => line.trim())
      .entries(),
  ].filter(([, line]) => line !== "");
  const fault = (at: number): never => {
    throw new DenotateError("input", `${path}, line ${at + 1}: this is not a row of a similarity set.`);
  };
  const first = lines[0]?.[1] ?? "";
  if (PROPERTY.test(first)) return { properties: lines.map(([at, line]) => readProperty(line) ?? fault(at)) };
  const header = first.toLowerCase().split(/\s+/, 2).join(" ");
  const layout = LAYOUTS[header];
  const ratings = new Map<string, RatedPair[]>();
  for (const [at, line] of lines.slice(layout === undefined ? 0 : 1)) {
    if (header === "participant type" && !/\sadjectivenouns\s/.test(line)) continue;
    const pair = readPair(line, layout);
    if (!Number.isFinite(pair.rating)) fault(at);
    // Without a header, each line is a pair of its own.
    const key = layout === undefined ? String(at) : JSON.stringify([pair.left, pair.right]);
    if (!ratings.has(key)) ratings.set(key, []);
    ratings.get(key)?.push(pair);
  }
  const mean = (all: RatedPair[]): number => all.reduce((sum, { rating }) => sum + rating, 0) / all.length;
  return { pairs: Array.from(ratings.values(), (all) => ({ ...all[0], rating: mean(all) })) };
}
