import type { Link } from "@denotate/core";
import { baseForms, fold, singular } from "@denotate/english";
import { LINK, LINK_KINDS, linkStrength } from "./links.js";
import type { TableModel } from "./model.js";
import { hasTrait } from "./names.js";
import type { Offer } from "./offers.js";
import type { LinkedName, Scene } from "./scene.js";
import { isName, isOffer, isWord, type Step } from "./walk.js";
import type { Word } from "./words.js";

/** How a query's steps account for the question's words. */
export interface Account {
  readonly links: readonly Link[];
  readonly evidence: Readonly<Record<string, number>>;
}

/** A word this close to a name that the query uses is taken to name it. */
const NAMES = 0.13;
/** A word must have been left untied on this many tables to count as grammar. */
const MIN_TABLES = 2;

const wordPull = (links: Float32Array, at: number): number =>
  linkStrength(links, at, (kind) => kind <= LINK.meaning || kind === LINK.cellMeaning);
const covers = ({ from, to }: Offer, at: number): boolean => from <= at && at < to;

function valueLink(offer: Offer, steps: readonly Step[]): Omit<Link, "start" | "end"> {
  const constant = ownerOf(offer, steps)?.node.name;
  const cell = offer.cells.get(constant ?? "");
  const isRespelt = (offer.kind === "near" || offer.kind === "typo" || offer.kind === "part") && cell !== offer.text;
  return { role: "value", constant, correction: isRespelt ? cell : undefined };
}

/** The column of the query that an offer gives a cell of. */
const ownerOf = ({ cells }: Offer, steps: readonly Step[]): LinkedName | undefined =>
  steps.filter(isName).find(({ node }) => cells.has(node.name));

/**
 * What speaks for a cell that no word spells. Meaning alone is not enough: "Spain" is as near to `France` as "French"
 * is, and "open" as near to `Closed`. So some word must begin as it does, unless it is the yes or no of a flag.
 */
function groundsFor(offer: Offer, { words }: Scene, steps: readonly Step[]): "flag" | "spelling" | undefined {
  const owner = ownerOf(offer, steps);
  const cell = fold(offer.cells.get(owner?.node.name ?? "") ?? "");
  if (owner !== undefined && hasTrait(owner.node, "flag")) return "flag";
  if (cell.length === 1) return words.some(({ word, content }) => content && word[0] === cell) ? "spelling" : undefined;
  if (baseForms(words[offer.from].word).includes(cell)) return "spelling";
  const start = words[offer.from].word.slice(0, 3);
  return offer.kind === "near" && start.length === 3 && cell.startsWith(start) && !words[offer.from].capital
    ? "spelling"
    : undefined;
}

/** For each word, the part of the query that it stands behind, if any. */
function ties(scene: Scene, steps: readonly Step[]): (Link | undefined)[] {
  const { words } = scene;
  const used = steps.filter(isName);
  const names = scene.names.filter((name) => used.some((one) => one === name || one.node.table === name.node.name));
  const offers = steps
    .filter(isOffer)
    .filter((offer) => !offer.vector || (offer.kind === "near" && groundsFor(offer, scene, steps) === "spelling"));
  return words.map((word, at): Link | undefined => {
    const { start, end } = word;
    const offer = offers.find((one) => covers(one, at));
    if (offer !== undefined)
      return { start: words[offer.from].start, end: words[offer.to - 1].end, ...valueLink(offer, steps) };
    if (steps.includes(word)) return { start, end, role: "value" };
    const pulls = names.map(({ links }) => wordPull(links, at));
    const best = names[pulls.indexOf(Math.max(...pulls))];
    if (best === undefined || wordPull(best.links, at) < NAMES || !word.content) return undefined;
    return { start, end, role: best.node.kind === "table" ? "rows" : "name", constant: best.node.name };
  });
}

/** The content words that a right query ties to nothing. Those seen so on many tables are grammar. */
export function untiedWords(scene: Scene, steps: readonly Step[]): string[] {
  const tied = ties(scene, steps);
  return scene.words.flatMap((word, at) => (word.content && !tied[at] && !word.capital ? [singular(word.word)] : []));
}

/** `absent` are the words that the query compares with a column though no cell has them. */
export function accountFor(
  scene: Scene,
  steps: readonly Step[],
  absent: readonly Word[],
  grammarWords: TableModel["grammarWords"],
): Account {
  const { words, names, offers } = scene;
  const guesses = steps.filter(isOffer).filter((offer) => offer.vector && !groundsFor(offer, scene, steps));
  const doubted = [...absent, ...guesses.map(({ from }) => words[from])];
  const tied = ties(scene, steps).map((link, at) => (doubted.includes(words[at]) ? undefined : link));
  const open = [...words.keys()].filter((at) => words[at].content && !tied[at]);
  const seen = (at: number): number => grammarWords.get(singular(words[at].word)) ?? 0;
  const isOffered = (at: number, ...kinds: Offer["kind"][]): boolean =>
    offers.some((offer) => kinds.includes(offer.kind) && covers(offer, at));
  const spells = (at: number, kind: "table" | "column"): boolean =>
    names.some(({ node, links }) => node.kind === kind && links[at * LINK_KINDS + LINK.wholeName] > 0);
  const isGrammar = (at: number): boolean => {
    const { capital, quoted, kind } = words[at];
    if (doubted.includes(words[at])) return false;
    if (spells(at, "table")) return true;
    const isValue = quoted || kind === "number" || isOffered(at, "period") || (isOffered(at, "whole") && seen(at) < 20);
    return !isValue && seen(at) >= (capital ? 20 : MIN_TABLES);
  };

  const columns = [...new Set(steps.filter(isName))].filter(({ node }) => node.kind === "column");
  const used = steps.filter(isOffer);
  const pulls = columns
    .filter(({ node }) => !used.some(({ cells }) => cells.has(node.name)))
    .map(({ links }) => Math.max(...words.map((_, at) => wordPull(links, at))));
  const rivalled = tied.filter((link, at) => {
    const own = columns.find(({ node }) => link?.role === "name" && node.name === link.constant);
    return (
      own && names.some((name) => !steps.includes(name) && wordPull(name.links, at) > wordPull(own.links, at) - 0.05)
    );
  });
  const count = (test: (at: number) => boolean): number => open.filter(test).length;
  const usedOf = (kind: Offer["kind"]): number => used.filter((offer) => offer.kind === kind).length;
  return {
    links: [
      ...new Map(tied.flatMap((link) => (link === undefined ? [] : [[link.start, link] as const]))).values(),
      ...open.filter(isGrammar).map((at): Link => ({ start: words[at].start, end: words[at].end, role: "grammar" })),
    ],
    evidence: {
      steps: steps.length / 10,
      rareWords: open.reduce((sum, at) => sum + (spells(at, "table") ? 0 : 1 / Math.sqrt(1 + seen(at))), 0),
      unusedCells: count((at) => isOffered(at, "whole")),
      unusedParts: count((at) => isOffered(at, "part", "typo")),
      unusedNumbers: count((at) => isOffered(at, "number", "year", "period")),
      unusedColumns: count((at) => spells(at, "column")),
      unusedTables: count((at) => spells(at, "table")),
      unusedCapitals: count((at) => words[at].capital),
      absentValues: absent.length,
      guessedCells: guesses.length,
      looseWords: steps.filter(isWord).length,
      unsaidColumns: pulls.filter((pull) => pull < NAMES).length,
      weakestColumn: Math.min(1, ...pulls),
      rivalColumns: rivalled.length,
      repeatedValues: used.length - new Set(used).size,
      ...Object.fromEntries(
        (["part", "typo", "near", "unsaid"] as const).map((kind) => [`${kind}Cells`, usedOf(kind)]),
      ),
      unsaidNumbers: steps.filter((step) => typeof step === "object" && "value" in step).length,
    },
  };
}
