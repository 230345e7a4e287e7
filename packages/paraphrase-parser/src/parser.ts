import type { Candidate, Parse, ParseFailure, Parser, Similarity } from "@denotate/core";
import { nearestNames } from "@denotate/english";
import { DenotateError } from "@denotate/logic";
import { isTableWorld } from "@denotate/worlds";
import { type Account, accountFor } from "./account.js";
import { Analysis, type Hypothesis } from "./analysis.js";
import { type ParaphraseModel, startingModel } from "./model.js";
import { MAX_WORDS, type Reading, readQuestion, tokensOf } from "./reading.js";
import { tableFault } from "./tables.js";
import { vocabularies } from "./vocabulary.js";

export interface ParaphraseOptions {
  /** Compares words with constants' phrases, and the question with canonical utterances. */
  readonly similarity?: Similarity;
  /** How many partial forms of each type are kept at each depth. The default is 8. */
  readonly beam?: number;
}

/** Training on paraphrases, a tenth of which are careless, leaves the scores too flat for questions that are meant. */
const SHARPNESS = 1.5;

export function checkBeam({ beam = 1 }: ParaphraseOptions): void {
  if (!Number.isInteger(beam) || beam < 1 || beam > 100) {
    throw new DenotateError("usage", `The beam must be a whole number from 1 to 100, not ${beam}.`);
  }
}

function failureOf({ sentence, tokens, vocabulary }: Reading, positions: readonly number[]): ParseFailure {
  const unplaced = positions.map((at) => ({ start: tokens[at].start, end: tokens[at].end }));
  const words = unplaced.map(({ start, end }) => sentence.slice(start, end));
  if (words.length === 0) return { reason: "I found no reading that fits this data.", unplaced };
  const names = new Set(
    vocabulary.symbols.flatMap(({ kind, phrase }) => (kind === "operation" || !phrase ? [] : phrase)),
  );
  const suggestions = [...new Set(words.flatMap((word) => nearestNames(word, names)))];
  return { reason: `I could not place ${words.map((word) => `"${word}"`).join(", ")}.`, unplaced, suggestions };
}

/** How likely it is that the question asks for what the world lacks, or for what the rules cannot write. */
function doubtOf(reading: Reading, { links, unplaced, plausibility, assumes }: Account): number {
  const { sentence, tokens } = reading;
  const named = links.filter(({ role }) => role !== "grammar").length;
  const isName = (at: number): boolean => /[\d\p{Lu}]/u.test(sentence[tokens[at].start]) && at > 0;
  if (unplaced.some(isName) || (named === 0 && (unplaced.length > 0 || plausibility < 1))) return 1;
  // "The salary of Carmen" must not be answered with some other property of hers.
  if (unplaced.length > 0 && (assumes || plausibility < 0.5) && named <= unplaced.length) return 1;
  return (0.7 * unplaced.length) / (unplaced.length + named || 1);
}

/** A parser that chooses the form whose canonical English best paraphrases the question. It needs no training. */
export function paraphraseParser(model?: ParaphraseModel, options: ParaphraseOptions = {}): Parser {
  checkBeam(options);
  const vocabularyOf = vocabularies(options.similarity);
  return {
    name: "paraphrase",
    async parse(sentence, world, context): Promise<Parse> {
      if (context?.signal?.aborted) throw new DenotateError("limit", "The question was cancelled.");
      if (tokensOf(sentence).length > MAX_WORDS) {
        return { candidates: [], failure: { reason: `A question may have at most ${MAX_WORDS} words.`, unplaced: [] } };
      }
      model ??= startingModel();
      const { usage } = model;
      const reading = await readQuestion(sentence, vocabularyOf(world));
      const content = [...reading.words.keys()].filter((at) => reading.words[at].isContent);
      const { found } =
        content.length === 0 ? { found: [] as Hypothesis[] } : await new Analysis(reading, model, options).search();
      if (found.length === 0) return { candidates: [], failure: failureOf(reading, content) };

      const all = found.map((hypothesis) => ({ ...hypothesis, ...accountFor(reading, hypothesis.derivation, usage) }));
      const isTables = isTableWorld(world);
      const kept = isTables ? all.filter((one) => tableFault(reading, one.derivation, one) === undefined) : all;
      if (kept.length === 0) {
        const [{ derivation, unplaced }] = all;
        const reason = unplaced.length === 0 ? tableFault(reading, derivation, all[0]) : undefined;
        return { candidates: [], failure: { ...failureOf(reading, unplaced), ...(reason && { reason }) } };
      }
      const candidates = kept.map(({ utterance: { form }, score, links, plausibility }): Candidate => {
        return { form, score: SHARPNESS * score, links, plausibility };
      });
      const probability = doubtOf(reading, kept[0]);
      if (probability === 0) return { candidates };
      return { candidates, objection: { ...failureOf(reading, kept[0].unplaced), probability } };
    },
  };
}
