import type { ParseContext, World } from "@denotate/core";
import { typeFaultOf } from "@denotate/core/internal";
import { type Token, tokenize } from "@denotate/english";
import { DenotateError, markedAsSet, TermMap } from "@denotate/logic";
import { isModelWorld, sortFaultOf } from "@denotate/worlds/internal";
import { MAX_SENTENCE_LENGTH } from "../ccg/budget.js";
import { DEFAULT_BEAM, parseChart } from "../ccg/chart.js";
import type { Reading } from "../ccg/derivation.js";
import { rewriteLists, rewriteQuantifiers } from "../fragment/rewrite.js";
import { tidyForm } from "../fragment/tidy.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { englishLexicon, isLearned, parseLexicon } from "../lexicon/parse-lexicon.js";
import { explainFailure, type SentenceFailure } from "./failure.js";
import { buildLattice, type WordUse } from "./lattice.js";
import { Vocabulary } from "./vocabulary.js";

export interface SentenceOptions extends ParseContext {
  /** A lexicon, or the text of one. The default is the English fragment. */
  readonly lexicon?: Lexicon | string;
  /** Supplies content words through the lexicon's templates. Readings that do not type-check in it are left out. */
  readonly world?: World;
  /** The most readings, and the most meanings kept for any one phrase. The default is 50. */
  readonly beam?: number;
  /** Readings that score more than this below the best are left out. The default is no margin. */
  readonly margin?: number;
}

export interface ParsedSentence {
  /** What the edges of a derivation count. */
  readonly tokens: readonly Token[];
  /** The tokens as written, for `printDerivation` and `derivationToSvg`. */
  readonly words: readonly string[];
  /** One for each meaning, best first. */
  readonly readings: readonly Reading<WordUse>[];
  /** Why there is no reading. */
  readonly failure?: SentenceFailure;
}

const MAX_CHARACTERS = 5000;
/** About half a second, and several times what a 40-word sentence takes. */
const MAX_WORK = 80_000_000;

/** Prepares a lexicon for a world. It is worth keeping for many sentences. */
export function vocabularyFor(lexicon: Lexicon | string | undefined, world: World | undefined): Vocabulary {
  const loaded =
    typeof lexicon === "string"
      ? parseLexicon(lexicon, { signature: world?.signature })
      : (lexicon ?? englishLexicon());
  const fromTriples = world !== undefined && isModelWorld(world) && world.model.fromTriples;
  return new Vocabulary(loaded, world, fromTriples ? "owner first" : "owner last");
}

/** Whether a lexicon is the fragment or is built on it, and so has the words that `rewriteQuantifiers` puts in. */
function isEnglish({ words, templates }: Lexicon): boolean {
  return templates.has("noun") && ["every", "everyone", "all", "some", "any", "no"].every((word) => words.has(word));
}

/** A clitic or a rewritten word is shown as it was read, and any other word as it was written. */
function shownWords(sentence: string, tokens: readonly Token[]): string[] {
  return tokens.map(({ start, end, word }, at) =>
    tokens[at - 1]?.start === start || tokens[at + 1]?.start === start ? word : sentence.slice(start, end),
  );
}

export async function parseWith(
  sentence: string,
  vocabulary: Vocabulary,
  options: SentenceOptions,
): Promise<ParsedSentence> {
  if (typeof sentence !== "string") throw new DenotateError("usage", "A sentence must be a string.");
  const { lexicon, world, personNoun } = vocabulary;
  const { beam = DEFAULT_BEAM, margin = Number.POSITIVE_INFINITY, now, signal, timeoutMs } = options;
  const written = tokenize(sentence.slice(0, MAX_CHARACTERS));
  const english = isEnglish(lexicon);
  const tokens = english ? rewriteQuantifiers(rewriteLists(written), personNoun) : written;
  const words = shownWords(sentence, tokens);
  const fail = (reason: string): ParsedSentence => ({
    tokens,
    words,
    readings: [],
    failure: { reason, unplaced: [], phrases: [] },
  });
  if (sentence.length > MAX_CHARACTERS) return fail(`A sentence may have at most ${MAX_CHARACTERS} characters.`);
  if (tokens.every(({ kind }) => kind === "punctuation")) return fail("There are no words to parse.");
  if (tokens.length > MAX_SENTENCE_LENGTH) return fail(`A sentence may have at most ${MAX_SENTENCE_LENGTH} words.`);

  const lattice = await buildLattice(sentence, tokens, vocabulary, now);
  const chart = parseChart(lattice, lexicon.grammar, { beam, limits: { signal, timeoutMs, maxWork: MAX_WORK } });
  const readings = new TermMap<Reading<WordUse>>();
  let firstFault: string | undefined;
  for (const reading of chart) {
    const tidied = english ? tidyForm(reading.term) : reading.term;
    const term = world && reading.derivation.category.text === "Q" ? markedAsSet(tidied, world.signature) : tidied;
    const fault = world && typeFaultOf(term, world.signature);
    firstFault ??= fault;
    if (fault !== undefined || readings.get(term) !== undefined) continue;
    const sortFault = world && isModelWorld(world) ? sortFaultOf(term, world.model) : undefined;
    // The best reading is what was meant, so a lesser one must not answer in its place.
    if (sortFault !== undefined && readings.size === 0) return fail(sortFault);
    if (sortFault !== undefined) continue;
    chart.raiseFloor(reading.score - margin);
    readings.set(term, { ...reading, term });
    if (readings.size >= beam) break;
  }
  if (readings.size > 0) return { tokens, words, readings: readings.values() };
  if (firstFault !== undefined) return fail(`The sentence parses, but no reading makes sense here. ${firstFault}`);
  return { tokens, words, readings: [], failure: explainFailure(sentence, tokens, lattice, chart, vocabulary) };
}

/** Parses a sentence to its meanings, each with its best derivation. It needs no world if the lexicon has the words. */
export async function parseSentence(sentence: string, options: SentenceOptions = {}): Promise<ParsedSentence> {
  if (options.lexicon !== undefined && isLearned(options.lexicon))
    return (await import("../induction/sentence.js")).parseLearned(sentence, options.lexicon, options);
  return parseWith(sentence, vocabularyFor(options.lexicon, options.world), options);
}
