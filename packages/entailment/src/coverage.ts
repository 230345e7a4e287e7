import type { Similarity } from "@denotate/core";
import { type Condition, conditionsIn, type Drs } from "@denotate/discourse";
import { stem, wordsOf } from "@denotate/english";
import type { PartOfSpeech, WordNet } from "@denotate/inference";
import { append } from "@denotate/logic/internal";

/** A word, and the referent that it is said of. */
interface Mention {
  readonly word: string;
  readonly kind: PartOfSpeech | "name" | "number";
  readonly referent: string;
}

export interface Coverage {
  /** From 0, if the premises have all the hypothesis's words, linked as it links them, to 1 or more if they have none. */
  readonly cost: number;
  /** The words that nothing in the premises stands for. */
  readonly assumed: readonly string[];
}

interface Lexicon {
  readonly wordNet?: WordNet;
  readonly similarity?: Similarity;
}

/** What each fault adds to the share of words that are missing. These were chosen on the RTE-3 development set. */
const PRICES = { name: 0.25, number: 0.35, stretch: 0.25, reversal: 0.45 } as const;
/** Similarity counts for nothing below the first, and in full from the second. */
const [UNRELATED, SYNONYMOUS] = [0.35, 0.85];
const FOUND = 0.5;
/** So many links out of the way is as good as unconnected. */
const FAR = 4;

const CLASSES: readonly string[] = ["noun", "verb", "adjective", "adverb"];

function mentionsIn(condition: Condition): Mention[] {
  if (condition.kind === "count")
    return [
      {
        word: `${condition.count}`,
        kind: typeof condition.count === "number" ? "number" : "adjective",
        referent: condition.referent,
      },
    ];
  if (condition.kind === "named") {
    return wordsOf(condition.name).map((word) => ({
      word,
      kind: /\d/.test(word) ? "number" : "name",
      referent: condition.referent,
    }));
  }
  if (condition.kind !== "predicate" || !(CLASSES.includes(condition.class) || condition.class === "comparison"))
    return [];
  const kind = condition.class === "comparison" ? "adjective" : (condition.class as PartOfSpeech);
  const words = wordsOf(condition.lemma);
  return (kind === "verb" ? words.slice(0, 1) : words).map((word) => ({ word, kind, referent: condition.args[0] }));
}

/** A DRS as words on referents, and links between referents. Its boxes are flattened. */
class Graph {
  readonly mentions: readonly Mention[];
  readonly links: (readonly string[])[] = [];
  /** The referents that are spoken of under a negation. */
  readonly denied: ReadonlySet<string>;
  private readonly neighbours = new Map<string, string[]>();
  private readonly distances = new Map<string, Map<string, number>>();

  constructor(drs: Drs) {
    const conditions = conditionsIn(drs);
    this.mentions = conditions.flatMap(mentionsIn);
    for (const one of conditions) {
      if (one.kind === "predicate" && one.args.length === 2) this.links.push(one.args);
      if (one.kind === "equal") this.links.push([one.left, one.right]);
      if (one.kind === "proposition") this.links.push(...one.drs.referents.map(({ name }) => [one.referent, name]));
    }
    for (const [one, other] of this.links.flatMap((link) => [link, link.toReversed()])) {
      append(this.neighbours, one, other);
    }
    this.denied = new Set(
      conditions.flatMap((one) => (one.kind === "not" ? one.drs.referents.map(({ name }) => name) : [])),
    );
  }

  distance(from: string, to: string): number {
    let found = this.distances.get(from);
    if (found === undefined) {
      found = new Map([[from, 0]]);
      for (const [referent, steps] of found) {
        for (const next of this.neighbours.get(referent) ?? []) if (!found.has(next)) found.set(next, steps + 1);
      }
      this.distances.set(from, found);
    }
    return found.get(to) ?? Number.POSITIVE_INFINITY;
  }
}

function lexicalSupport(ours: Mention, theirs: Mention, wordNet: WordNet | undefined): number {
  if (ours.word === theirs.word || (theirs.kind !== "number" && stem(ours.word) === stem(theirs.word))) return 1;
  if (wordNet === undefined || ours.kind === "number" || theirs.kind === "number") return 0;
  const [one, other] = [ours, theirs].map(({ word, kind }) => ({
    lemma: word,
    pos: kind === "name" ? "noun" : (kind as PartOfSpeech),
  }));
  if (
    wordNet.relativesOf(one).some(({ lemma }) => lemma === other.lemma) ||
    wordNet.relativesOf(other).some(({ lemma }) => lemma === one.lemma)
  )
    return 1;
  return Math.sqrt(wordNet.implies(one, other));
}

/** For each word of the text, how well it stands for the word of the claim, from 0 to 1. */
async function supportFor(mention: Mention, text: Graph, { wordNet, similarity }: Lexicon): Promise<number[]> {
  const lexical = text.mentions.map((one) => lexicalSupport(one, mention, wordNet));
  if (similarity === undefined || mention.kind === "number" || lexical.length === 0 || lexical.includes(1))
    return lexical;
  const alike = await similarity(
    mention.word,
    text.mentions.map(({ word }) => word),
  );
  return lexical.map((score, i) => Math.min(Math.max(score, (alike[i] - UNRELATED) / (SYNONYMOUS - UNRELATED)), 1));
}

/** How much further apart the text keeps things that the claim links, on average, from 0 to 1. */
function stretchOf(text: Graph, claim: Graph, supports: readonly (readonly number[])[]): number {
  const imagesOf = (referent: string): string[] =>
    claim.mentions.flatMap((one, i) =>
      one.referent === referent
        ? text.mentions.filter((_, j) => supports[i][j] > FOUND).map((each) => each.referent)
        : [],
    );
  // The two ends of a link, and any two that hang from one event.
  const pairs = claim.links.flatMap(([head, one]) => [
    [head, one],
    ...claim.links.filter(([same, other]) => same === head && other > one).map(([, other]) => [one, other]),
  ]);
  const stretches = pairs.flatMap(([one, other]) => {
    const ends = imagesOf(other);
    const steps = imagesOf(one).flatMap((from) => ends.map((to) => text.distance(from, to)));
    if (steps.length === 0) return [];
    const extra = steps.reduce((least, each) => Math.min(least, each)) - claim.distance(one, other);
    return Math.min(Math.max(extra, 0), FAR) / FAR;
  });
  return stretches.reduce((sum, each) => sum + each, 0) / Math.max(stretches.length, 1);
}

/**
 * The price of assuming whatever a proof would still need, as in weighted abduction. News seldom yields a whole proof,
 * since a paraphrase or a parse fails somewhere, but a true hypothesis leaves little to assume.
 */
export async function coverageOf(premises: Drs, hypothesis: Drs, lexicon: Lexicon): Promise<Coverage> {
  const [text, claim] = [new Graph(premises), new Graph(hypothesis)];
  if (claim.mentions.length === 0) return { cost: Number.POSITIVE_INFINITY, assumed: [] };
  const supports: number[][] = [];
  for (const mention of claim.mentions) supports.push(await supportFor(mention, text, lexicon));
  const lacks = supports.map((row) => 1 - row.reduce((best, each) => Math.max(best, each), 0));
  const lackOf = (kind?: Mention["kind"]): number =>
    lacks.reduce((sum, lack, i) => (kind === undefined || claim.mentions[i].kind === kind ? sum + lack : sum), 0);
  const isReversed = claim.mentions.some(({ kind, referent }, i) => {
    const same = text.mentions[supports[i].indexOf(1)];
    return kind === "verb" && same !== undefined && claim.denied.has(referent) !== text.denied.has(same.referent);
  });
  const cost =
    lackOf() / lacks.length +
    PRICES.name * Math.min(lackOf("name"), 1) +
    PRICES.number * Math.min(lackOf("number"), 1) +
    PRICES.stretch * stretchOf(text, claim, supports) +
    PRICES.reversal * +isReversed;
  return { cost, assumed: [...new Set(claim.mentions.filter((_, i) => lacks[i] >= FOUND).map(({ word }) => word))] };
}
