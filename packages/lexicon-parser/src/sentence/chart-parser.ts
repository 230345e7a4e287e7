import type { Candidate, Parse, ParseContext, Parser, World } from "@denotate/core";
import type { Token } from "@denotate/english";
import { argumentsOf, operatorOf, subterms } from "@denotate/logic";
import { oncePer } from "@denotate/logic/internal";
import { isModelWorld } from "@denotate/worlds/internal";
import type { Reading } from "../ccg/derivation.js";
import { isLearned } from "../lexicon/parse-lexicon.js";
import type { LexiconParserOptions } from "../lexicon-parser.js";
import { GUESS, weighByData } from "./evidence.js";
import type { WordUse } from "./lattice.js";
import { parseWith, vocabularyFor } from "./parse-sentence.js";
import type { Vocabulary } from "./vocabulary.js";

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

/** Parses with a written or learned lexicon, or else with the English fragment. */
export async function chartParser({ lexicon, beam }: LexiconParserOptions): Promise<Pick<Parser, "parse">> {
  if (lexicon !== undefined && isLearned(lexicon)) {
    return (await import("../induction/parser.js")).learnedParser(lexicon, { beam });
  }
  const vocabularyOf = oncePer((world: World): Vocabulary => vocabularyFor(lexicon, world));
  return {
    async parse(sentence: string, world: World, context: ParseContext = {}): Promise<Parse> {
      const vocabulary = vocabularyOf(world);
      const { tokens, readings, failure } = await parseWith(sentence, vocabulary, { ...context, beam, margin: MARGIN });
      const candidates = readings.map((reading) => candidateOf(reading, tokens, world));
      if (!isModelWorld(world)) return { candidates, failure };
      return { candidates: weighByData(candidates, world.model, vocabulary.kinds, context), failure };
    },
  };
}
