import type { Candidate, Parse, ParseContext, Parser, World } from "@denotate/core";
import type { Token } from "@denotate/english";
import { argumentsOf, DenotateError, operatorOf, subterms } from "@denotate/logic";
import { oncePer } from "@denotate/logic/internal";
import { isTableWorld } from "@denotate/worlds";
import { isModelWorld } from "@denotate/worlds/internal";
import type { Reading } from "./ccg/derivation.js";
import type { Lexicon } from "./lexicon/lexicon.js";
import { isLearned } from "./lexicon/parse-lexicon.js";
import { parseQuery } from "./query/parse-query.js";
import { GUESS, weighByData } from "./sentence/evidence.js";
import type { WordUse } from "./sentence/lattice.js";
import { parseWith, vocabularyFor } from "./sentence/parse-sentence.js";
import type { Vocabulary } from "./sentence/vocabulary.js";

export interface LexiconParserOptions {
  /** A lexicon, or the text of one, which is then checked against each world. The default is built-in English. */
  readonly lexicon?: Lexicon | string;
  /** The most readings, and the most meanings kept for any one phrase. The default is 50. */
  readonly beam?: number;
}

/** A reading further below the best than this has too little probability to change any decision. */
const MARGIN = 5;

/** In triples, "Merlot is dry" more likely gives the value of some property than says that two things are one. */
function isDoubtfulIdentity({ term, leaves }: Reading<WordUse>, world: World): boolean {
  if (!isModelWorld(world) || !world.model.fromTriples) return false;
  const isIdentity = leaves.some(({ category }) => /\bName\b/.test(category.text));
  return (
    isIdentity && subterms(term).some((part) => argumentsOf(part, "eq")?.every(({ kind }) => kind !== "application"))
  );
}

/** "Is Pat sad or happy?" may well ask which, and then a yes is no answer. */
function mayAskWhich({ term, derivation }: Reading<WordUse>, tokens: readonly Token[]): boolean {
  return (
    derivation.category.text === "S[q]" && operatorOf(term) === "or" && tokens.every(({ word }) => word !== "either")
  );
}

function candidateOf(reading: Reading<WordUse>, tokens: readonly Token[], world: World): Candidate {
  const { term, score, leaves } = reading;
  const uses = leaves.map(({ source }) => source as WordUse);
  const links = leaves.map(({ start, end }, i) => {
    const { role, constant, correction } = uses[i];
    return { start: tokens[start].start, end: tokens[end - 1].end, role, constant, correction };
  });
  const notes = [...new Set(uses.flatMap(({ note }) => note ?? []))];
  const asksWhich = mayAskWhich(reading, tokens);
  if (asksWhich) notes.push("I answered whether either is so. To learn which, ask about each.");
  // "What is Rex?" is not answered by "Rex".
  const echoes = term.kind === "constant" && leaves.some(({ category }) => category.text.includes("/,Name"));
  const doubtful = asksWhich || echoes || uses.some((use) => use.doubtful) || isDoubtfulIdentity(reading, world);
  return { form: term, score, plausibility: doubtful ? GUESS : 1, links, notes };
}

/** The CCG parser, with an English grammar for tables, an English fragment for other worlds, or your own lexicon. */
export function lexiconParser({ lexicon, beam }: LexiconParserOptions = {}): Parser {
  if (beam !== undefined && !(beam >= 1)) throw new DenotateError("usage", `The beam must be at least 1, not ${beam}.`);
  const vocabularyOf = oncePer((world: World): Vocabulary => vocabularyFor(lexicon, world));
  let learned: Parser | undefined;
  return {
    name: "lexicon",
    async parse(sentence: string, world: World, context: ParseContext = {}): Promise<Parse> {
      if (lexicon === undefined && isTableWorld(world)) return parseQuery(sentence, world, context);
      if (lexicon !== undefined && isLearned(lexicon)) {
        learned ??= (await import("./induction/parser.js")).learnedParser(lexicon, { beam });
        return learned.parse(sentence, world, context);
      }
      const vocabulary = vocabularyOf(world);
      const { tokens, readings, failure } = await parseWith(sentence, vocabulary, { ...context, beam, margin: MARGIN });
      const candidates = readings.map((reading) => candidateOf(reading, tokens, world));
      if (!isModelWorld(world)) return { candidates, failure };
      return { candidates: weighByData(candidates, world.model, vocabulary.kinds, context), failure };
    },
  };
}
