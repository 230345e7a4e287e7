import { subtrees } from "@denotate/learning/internal";
import type { Slot } from "./alignment.js";
import { MATCH } from "./matching.js";
import type { Reading } from "./reading.js";
import type { Derivation } from "./scorer.js";
import type { FormSymbol } from "./symbols.js";

/** What training showed of one word, by its stem. */
export interface WordUsage {
  /** How many questions had it, and in how many it was no name of anything in the form. */
  readonly seen: number;
  readonly loose: number;
  /** Of the loose ones, how many had each symbol that no word matched. */
  readonly beside: Readonly<Record<string, number>>;
}

export type Usage = ReadonlyMap<string, WordUsage>;

/** A word that is loose less often than this means what it says. */
const OFTEN_LOOSE = 0.3;
/** A loose word stands for a symbol that is beside it this often. */
const USUALLY = 0.7;

/** A symbol of a form, with where the question has it if it is a value. */
export type Use = Pick<Slot, "symbol" | "sighting">;

export function usesOf(derivation: Derivation): Use[] {
  return subtrees(derivation).flatMap(({ slots }) => slots.map(({ symbol, sighting }) => ({ symbol, sighting })));
}

/** The symbol that each word matches, if any does; and the names of the symbols that match no word. */
export function matchedWords(
  { words, vocabulary }: Reading,
  uses: readonly Use[],
): { matched: (FormSymbol | undefined)[]; unmatched: Set<string> } {
  const matched: (FormSymbol | undefined)[] = words.map(() => undefined);
  const unmatched = new Set<string>();
  for (const { symbol, sighting } of uses) {
    if (sighting === undefined) continue;
    const { from, to } = sighting.reach ?? sighting;
    matched.fill(symbol, from, to);
  }
  for (const { symbol, sighting } of uses) {
    if (sighting !== undefined) continue;
    const place = vocabulary.symbols.indexOf(symbol);
    // A word that is another constant's own name is no mere likeness of this one.
    const own = [...words.keys()].filter((at) => {
      const { matches, best } = words[at];
      return matches[place] > MATCH.none && (matches[place] >= MATCH.stem || best < MATCH.exact);
    });
    for (const at of own) matched[at] ??= symbol;
    if (own.length === 0) unmatched.add(symbol.name);
  }
  return { matched, unmatched };
}

/** The symbols that a word may stand for though it does not match them. Undefined for a word that must match. */
export function standsFor(usage: WordUsage | undefined): string[] | undefined {
  if (usage === undefined || usage.loose < OFTEN_LOOSE * usage.seen) return undefined;
  return Object.keys(usage.beside).filter((name) => usage.beside[name] >= USUALLY * usage.loose);
}

/** How one question used one of its content words. */
export interface WordUse {
  readonly stem: string;
  readonly isLoose: boolean;
  /** The symbols that it may have stood for. */
  readonly names: readonly string[];
}

export function wordUsesOf(reading: Reading, uses: readonly Use[]): WordUse[] {
  const { matched, unmatched } = matchedWords(reading, uses);
  return reading.words.flatMap(({ stem, isContent, matches }, at) => {
    if (!isContent || reading.isValue[at]) return [];
    // A word that is only like a constant may say more than it does: "takings" are a total of revenue.
    const symbol = matched[at];
    const isLikeness = symbol !== undefined && matches[reading.vocabulary.symbols.indexOf(symbol)] < MATCH.stem;
    const isLoose = symbol === undefined || isLikeness;
    return { stem, isLoose, names: isLikeness ? [...unmatched, symbol.name] : isLoose ? [...unmatched] : [] };
  });
}

export function withUsage(old: Usage, uses: readonly WordUse[]): Usage {
  const usage = new Map(old);
  for (const { stem, isLoose, names } of uses) {
    const { seen = 0, loose = 0, beside = {} } = usage.get(stem) ?? {};
    const counts = { ...beside };
    for (const name of names) counts[name] = (counts[name] ?? 0) + 1;
    usage.set(stem, { seen: seen + 1, loose: loose + Number(isLoose), beside: counts });
  }
  return usage;
}

/** The words that are passed over in at least `least` of some worlds, and so in any. */
export function sharedUsage(worlds: readonly Usage[], least: number): Usage {
  const stems = new Set(worlds.flatMap((usage) => [...usage.keys()]));
  const shared = new Map<string, WordUsage>();
  for (const stem of [...stems].sort()) {
    const having = worlds.flatMap((usage) => usage.get(stem) ?? []);
    const idle = having.filter((usage) => standsFor(usage)?.every((name) => name.startsWith("noun ")));
    if (idle.length < least || idle.length < 0.7 * having.length) continue;
    const seen = Math.min(
      idle.reduce((sum, { loose }) => sum + loose, 0),
      20,
    );
    shared.set(stem, { seen, loose: seen, beside: {} });
  }
  return shared;
}
