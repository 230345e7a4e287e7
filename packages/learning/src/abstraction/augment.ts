import { normalize, sameTerm, type Term } from "@denotate/logic";
import { append } from "@denotate/logic/internal";
import { seededRandom, shuffled } from "../training/random.js";
import type { Abstraction } from "./abstraction.js";
import { type AbstractExample, expanded, isWellTyped, phrasesOf, slotsIn } from "./form-parts.js";
import { type Rewrite, rewriteForm, rewritesBetween, rewriteWords } from "./rewrites.js";

export interface AugmentOptions {
  /** The most examples to make. */
  readonly count: number;
  /** Abstract sentences of the domain, with no forms. Most new sentences are made only of their phrases. */
  readonly sentences?: readonly (readonly string[])[];
  /** How many pairs of examples must show a rewrite. The default is 1; ask more of examples that may be wrong. */
  readonly support?: number;
  readonly seed?: number;
}

/** A rewrite is dropped if it contradicts more than this share of the known examples that it leads to. */
const MAX_CLASHES = 0.25;
/** How many rewrites may lie between a given example and a new one, and how many tries go to each new one. */
const [MAX_DEPTH, TRIES] = [4, 12];

/** The share of tries whose words need not have been seen together, since people will say what the sentences do not. */
const BOLD = 0.08;

interface Tally {
  readonly rewrite: Rewrite;
  pairs: number;
}

function keyOf({ from, to, removed, added, holes }: Rewrite): string {
  const hashes = (terms: readonly Term[]): number[] => terms.map(({ hash }) => hash).sort();
  return JSON.stringify([from, to, hashes(removed), hashes(added), holes]);
}

/**
 * New abstract examples from a few. Two examples that differ in one phrase show how that phrase changes a form, and the
 * same change is then made to others. To fill an example's slots would teach a parser of abstract sentences nothing.
 */
export function augment(
  given: readonly AbstractExample[],
  { clusterOf, world }: Abstraction,
  { count, sentences, support = 1, seed = 1 }: AugmentOptions,
): AbstractExample[] {
  if (count === 0) return [];
  const random = seededRandom(seed);
  const examples = given.map(({ words, form }) => ({ words, form: expanded(form) }));
  const tallies = new Map<string, Tally>();
  for (const left of examples) {
    for (const rewrite of examples.flatMap((right) =>
      left === right ? [] : rewritesBetween(left, right, clusterOf),
    )) {
      const key = keyOf(rewrite);
      tallies.set(key, { rewrite, pairs: 1 + (tallies.get(key)?.pairs ?? 0) });
    }
  }
  const byWords = new Map<string, Rewrite[]>();
  for (const { rewrite, pairs } of tallies.values()) {
    const key = rewrite.from.map(({ word }) => word).join(" ");
    if (pairs >= support) append(byWords, key, rewrite);
  }
  const placesIn = ({ words }: AbstractExample): [Rewrite, number][] => {
    const plain = words.map((word) => clusterOf(word) ?? word);
    return plain.flatMap((_, at) =>
      plain.slice(at).flatMap((_, more) => {
        const rewrites = byWords.get(plain.slice(at, at + more + 1).join(" ")) ?? [];
        return rewrites.map((rewrite): [Rewrite, number] => [rewrite, at]);
      }),
    );
  };

  const known = new Map(given.map(({ words, form }) => [words.join(" "), normalize(form)]));
  const record = new Map<Rewrite, number>();
  const places = examples.map(placesIn);
  for (const [i, example] of examples.entries()) {
    for (const [rewrite, at] of places[i]) {
      const form = known.get(rewriteWords(rewrite, example.words, at, clusterOf).words.join(" "));
      const made = form && rewriteForm(rewrite, example, at, clusterOf);
      if (made === undefined || form === undefined) continue;
      const agrees = sameTerm(form, normalize(made));
      record.set(rewrite, (record.get(rewrite) ?? 0) + (agrees ? MAX_CLASHES : MAX_CLASHES - 1));
    }
  }

  const natural = sentences && new Set(sentences.flatMap((words) => phrasesOf(words, clusterOf)));
  // Rewrites tend to lengthen, and long examples are slow to learn from.
  const lengths = (sentences ?? []).map(({ length }) => length).sort((a, b) => a - b);
  const longest = lengths[Math.floor(0.97 * lengths.length)] ?? Infinity;
  // A benchmark has few very plain sentences, and they are the first that people try.
  const plainest = lengths[Math.floor(0.2 * lengths.length)] ?? 0;
  const unused = ({ words, form }: AbstractExample): number =>
    words.filter(clusterOf).length - new Set(slotsIn(form, clusterOf)).size;
  const pool = examples.map((example, i) => ({ example, depth: 0, places: shuffled(places[i], random) }));
  const made: AbstractExample[] = [];
  for (let tries = 0; tries < TRIES * count && made.length < count && pool.length > 0; tries++) {
    const [one, other] = [random(), random()].map((draw) => Math.floor(draw * pool.length));
    const from = pool[one].example.words.length <= pool[other].example.words.length ? one : other;
    const { example, depth, places: open } = pool[from];
    const [rewrite, at] = open.pop() ?? [];
    if (rewrite === undefined || at === undefined) pool.splice(from, 1);
    else if ((record.get(rewrite) ?? 0) >= 0) {
      const { words } = rewriteWords(rewrite, example.words, at, clusterOf);
      if (words.length > longest || known.has(words.join(" "))) continue;
      const isBold = random() < BOLD || (words.length < example.words.length && words.length <= plainest);
      if (natural && !isBold && !phrasesOf(words, clusterOf).every((phrase) => natural.has(phrase))) continue;
      const rough = rewriteForm(rewrite, example, at, clusterOf);
      if (!rough || unused({ words, form: rough }) > unused(example) || !isWellTyped(rough, world.signature)) continue;
      const form = normalize(rough);
      known.set(words.join(" "), form);
      made.push({ words, form });
      const parent = { words, form: expanded(form) };
      if (depth + 1 < MAX_DEPTH)
        pool.push({ example: parent, depth: depth + 1, places: shuffled(placesIn(parent), random) });
    }
  }
  return made;
}
