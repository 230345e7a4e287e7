import type { Stage } from "@denotate/learning";
import { Arithmetic } from "../arithmetic/products.js";
import type { LearnedTensors } from "../model.js";
import type { Corpus } from "../words/corpus.js";
import type { WordVectors } from "../words/word-vectors.js";
import { learnAdjectives } from "./adjectives.js";
import { learnLowRank, type VerbOptions } from "./low-rank.js";
import { CLAUSE, NONE, type Observations, observe, WORD_CLASSES } from "./observe.js";
import { commonest, groupsOf } from "./records.js";

const MAX_VERBS = 1500;
const MIN_CLAUSES = 5;
const MAX_PAIRS = 100;

/** An even sample of the subjects and objects that a verb was seen with, end to end. */
function samplePairs(clauses: Int32Array, starts: readonly number[]): number[] {
  const whole = starts.filter((start) => clauses[start] !== NONE);
  const count = Math.min(whole.length, MAX_PAIRS);
  const sample = Array.from({ length: count }, (_, at) => whole[Math.floor((at * whole.length) / count)]);
  return sample.flatMap((start) => [clauses[start], clauses[start + 2]]);
}

/** Each word's counts as shares of 255. */
function sharesOf(counts: Uint32Array): Uint8Array {
  const shares = new Uint8Array(counts.length);
  for (let start = 0; start < counts.length; start += WORD_CLASSES.length) {
    const own = counts.subarray(start, start + WORD_CLASSES.length);
    const total = own.reduce((sum, count) => sum + count) || 1;
    shares.set(
      own.map((count) => Math.round((255 * count) / total)),
      start,
    );
  }
  return shares;
}

async function learnTensors(
  seen: Observations,
  words: WordVectors,
  options: VerbOptions,
  stage: Stage,
): Promise<LearnedTensors> {
  const { classes, phrases, clauses } = seen;
  const uses = groupsOf(clauses, CLAUSE, (start) => clauses[start + 1]);
  const ids = commonest(uses, MAX_VERBS, MIN_CLAUSES);
  const arithmetic = new Arithmetic(options);
  return {
    classes: sharesOf(classes),
    adjectives: await stage(() => learnAdjectives(phrases, words, arithmetic)).finally(() => arithmetic.release()),
    verbs: await stage((resume) => learnLowRank(clauses, ids, words, { ...options, ...resume })),
    pairs: ids.map((id) => Uint32Array.from(samplePairs(clauses, uses.get(id) ?? []))),
  };
}

/** Learns matrices for adjectives and tensors for verbs from an English corpus, over any word vectors. A corpus with no verb gives none. */
export async function trainTensors(
  corpus: Corpus,
  words: WordVectors,
  options: VerbOptions,
  stage: Stage,
): Promise<LearnedTensors | undefined> {
  const seen = await stage((resume) => {
    options.log?.("Finding adjectives with their nouns, and verbs with their arguments.");
    return observe(corpus, words, resume);
  });
  return seen.clauses.length === 0 ? undefined : learnTensors(seen, words, options, stage);
}
