import type { Candidate, Link, Parse, ParseContext, Parser, World } from "@denotate/core";
import type { Token } from "@denotate/english";
import { DenotateError, type Signature, type Span, sameTerm } from "@denotate/logic";
import { append } from "@denotate/logic/internal";
import { isModelWorld } from "@denotate/worlds/internal";
import type { Derivation } from "../ccg/derivation.js";
import type { Lexicon } from "../lexicon/lexicon.js";
import { parseLexicon } from "../lexicon/parse-lexicon.js";
import { GUESS } from "../sentence/evidence.js";
import type { Features, SharedOptions } from "./contracts.js";
import { FactoredLexicon } from "./factored-lexicon.js";
import { Phrases } from "./phrases.js";
import { type Analysis, Search } from "./search.js";
import { MAX_WORDS, readUtterance, reworded, type Utterance, wordTokens } from "./utterance.js";

export interface LearnedParserOptions extends SharedOptions {
  /** The most readings. The default is 10. */
  readonly beam?: number;
  /** Readings that score more than this below the best are left out. The default is 6. */
  readonly margin?: number;
  /** What messages call the file. */
  readonly name?: string;
}

export interface LearnedCandidate extends Candidate {
  /** For `printDerivation`, with the parse's `words`. Absent if every word was left out. */
  readonly derivation: Derivation | undefined;
  /** The positions in `words` of those left out. */
  readonly skipped: readonly number[];
}

export interface LearnedParse extends Parse {
  readonly words: readonly string[];
  readonly candidates: readonly LearnedCandidate[];
}

export interface LearnedParser extends Parser {
  parse(sentence: string, world: World, context?: ParseContext): Promise<LearnedParse>;
  /** The score of some features, such as those of an execution, under the lexicon's weights. */
  weigh(features: Features, world: World): number;
}

const MAX_CHARACTERS = 5000;
/** An unknown word is taken for a known one that starts with the same letters, if there are this many. */
const LEAST_SHARED = 4;

/** Words that differ by more than this may be no inflections of each other, as "countries" and "count" are not. */
const LONGEST_ENDING = 3;

function sharedLetters(first: string, second: string): number {
  let count = 0;
  while (count < first.length && first[count] === second[count]) count++;
  return count;
}

/** A lexicon made ready for one signature. */
class Reader {
  readonly lexicon: FactoredLexicon;
  readonly search: Search;
  private readonly byStart = new Map<string, string[]>();

  constructor(written: Lexicon, world: World, formFeatures?: boolean) {
    this.lexicon = new FactoredLexicon(written);
    const { weights, words } = this.lexicon;
    weights.closed = true;
    const { signature } = world;
    const own = written.scope.signature;
    const known: Signature = {
      get declarations() {
        return [...written.constants, ...signature.declarations];
      },
      get: (name) => signature.get(name) ?? own.get(name),
    };
    const phrases = new Phrases(weights, known, isModelWorld(world) ? world.model : undefined, formFeatures);
    this.search = new Search(this.lexicon, phrases);
    for (const word of words) {
      const start = word.slice(0, LEAST_SHARED);
      append(this.byStart, start, word);
    }
  }

  /** An unknown word is read as another inflection of a known one if it can be. */
  known(word: string): string {
    if (this.lexicon.words.has(word)) return word;
    let [best, most] = [word, Math.max(LEAST_SHARED, word.length / 2) - 0.5];
    for (const other of this.byStart.get(word.slice(0, LEAST_SHARED)) ?? []) {
      const shared = sharedLetters(word, other);
      if (shared > most || (shared === most && other.length < best.length)) [best, most] = [other, shared];
    }
    return best;
  }

  weigh(features: Features): number {
    const { weights } = this.lexicon;
    return Object.entries(features).reduce(
      (sum, [name, value]) => sum + weights.values[weights.named(name)] * value,
      0,
    );
  }

  candidateOf(analysis: Analysis, { tokens, words, isName, question }: Utterance, extra: Features): LearnedCandidate {
    const { form, derivation, skipped } = analysis;
    const { signature } = question.world;
    const span = (start: number, end: number): Pick<Link, "start" | "end"> => ({
      start: tokens[start].start,
      end: tokens[end - 1].end,
    });
    const links = analysis.placed.map(({ start, end, lexeme, mention, correction }): Link => {
      const isAsWritten = tokens.slice(start, end).every(({ word }, i) => word === words[start + i]);
      const isValue = mention?.term.kind === "literal" || lexeme.sense.meaning.kind === "literal";
      const constant = mention?.property ?? lexeme.sense.symbols.find((symbol) => signature.get(symbol) !== undefined);
      const role = isValue ? "value" : constant === undefined ? "grammar" : "name";
      return { ...span(start, end), role, constant, correction: mention || isAsWritten ? correction : lexeme.phrase };
    });
    for (const at of skipped)
      if (!isName[at] && this.lexicon.skippable.has(tokens[at].word))
        links.push({ ...span(at, at + 1), role: "grammar" });
    const isFarOff = ({ word }: Token, at: number): boolean =>
      Math.max(word.length, words[at].length) - sharedLetters(word, words[at]) > LONGEST_ENDING &&
      !skipped.includes(at);
    const isGuess = analysis.placed.some(({ mention }) => mention?.match === "part") || tokens.some(isFarOff);
    const score = this.search.scoreOf(analysis) + this.weigh(extra);
    return { form, score, plausibility: isGuess ? GUESS : 1, links, derivation, skipped };
  }
}

/** The parser for a lexicon that `induceLexicon` wrote, or for any other in version 2 of the format. */
export function learnedParser(lexicon: Lexicon | string, options: LearnedParserOptions = {}): LearnedParser {
  const { beam = 10, margin = 6, features, empty, name } = options;
  if (!(beam >= 1)) throw new DenotateError("usage", `The beam must be at least 1, not ${beam}.`);
  const readers = new WeakMap<Signature, Reader>();
  const readerFor = (world: World): Reader => {
    const { signature } = world;
    const reader =
      readers.get(signature) ??
      new Reader(
        typeof lexicon === "string" ? parseLexicon(lexicon, { name, signature }) : lexicon,
        world,
        options.formFeatures,
      );
    readers.set(signature, reader);
    return reader;
  };
  return {
    name: "lexicon",
    weigh: (values, world) => readerFor(world).weigh(values),
    async parse(sentence: string, world: World, { signal, timeoutMs, now }: ParseContext = {}): Promise<LearnedParse> {
      if (typeof sentence !== "string") throw new DenotateError("usage", "A sentence must be a string.");
      const tokens = wordTokens(sentence.slice(0, MAX_CHARACTERS));
      const words = tokens.map(({ start, end }) => sentence.slice(start, end));
      const failed = (reason: string, unplaced: readonly Span[] = []): LearnedParse => {
        return { words, candidates: [], failure: { reason, unplaced } };
      };
      if (sentence.length > MAX_CHARACTERS) return failed(`A sentence may have at most ${MAX_CHARACTERS} characters.`);
      if (words.length > MAX_WORDS) return failed(`A sentence may have at most ${MAX_WORDS} words.`);
      if (words.length === 0 && empty === undefined) return failed("There are no words to parse.");

      const reader = readerFor(world);
      const { search, lexicon: known } = reader;
      const written = await readUtterance({ sentence, world }, known, tokens, now);
      const utterance = reworded(written, (word) => reader.known(word), known);
      const analyses: Analysis[] = [];
      for (const analysis of search.forms(utterance, search.place(utterance), { beam, margin, signal, timeoutMs }))
        if (analyses.push(analysis) >= beam) break;
      if (empty !== undefined && !analyses.some(({ form }) => sameTerm(form, empty)))
        analyses.push(search.silence(utterance, empty));
      const candidates = analyses
        .map((analysis) => reader.candidateOf(analysis, utterance, features?.(analysis.form, utterance.question) ?? {}))
        .sort((first, second) => second.score - first.score);
      if (candidates.length > 0) return { words, candidates };

      const unknown = tokens.filter(({ word }, at) => !utterance.isName[at] && !known.words.has(word));
      if (unknown.length === 0) return failed("The lexicon has no reading of this sentence.");
      const listed = unknown.map(({ start, end }) => `"${sentence.slice(start, end)}"`).join(", ");
      return failed(
        `The lexicon does not know ${listed}.`,
        unknown.map(({ start, end }) => ({ start, end })),
      );
    },
  };
}
