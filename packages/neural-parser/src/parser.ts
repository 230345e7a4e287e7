import type { Candidate, Parse, Parser } from "@denotate/core";
import { contentWords, nearestNames, tokenize } from "@denotate/english";
import { DenotateError, type Span } from "@denotate/logic";
import { type Prepared, Preparer } from "./input/prepare.js";
import { MAX_WORDS } from "./input/reading.js";
import { linksFor } from "./links.js";
import { architectureOf, type NeuralModel } from "./model.js";
import { beamSearch } from "./network/beam.js";
import { checkSearch, limitCheck, noReading } from "./parsing.js";
import { type RuntimeOptions, Sessions } from "./sessions.js";

export interface NeuralParserOptions extends RuntimeOptions {
  /** The most candidates, and how many partial forms are kept at each step. Default 5. */
  readonly beam?: number;
  /** False lets any action go anywhere, so forms may be ill-typed. For comparison only. Default true. */
  readonly constrained?: boolean;
  /** A form further than this below the best, in log probability, is not looked for. Default 6. */
  readonly margin?: number;
  /** A partial form further than this below the best of its length is dropped, which is quicker. By default none is. */
  readonly spread?: number;
  /** Taken off a form's score for each content word that it leaves unplaced. Default 2. */
  readonly unplacedCost?: number;
}

export interface NeuralParser extends Parser {
  /** Frees the sessions. The parser cannot be used after. */
  release(): Promise<void>;
}

function countUnplaced(words: readonly Span[], links: readonly Span[]): number {
  return words.filter((word) => !links.some(({ start, end }) => start < word.end && word.start < end)).length;
}

/** A decoder writes some form for any text. One that accounts for none of the words is no reading of them. */
function judge(sentence: string, words: readonly Span[], { names }: Prepared, candidates: readonly Candidate[]): Parse {
  if (candidates.some(({ links }) => countUnplaced(words, links) < words.length)) return { candidates };
  if (candidates.length === 0 || words.length === 0) return noReading("I found no reading of this question.");
  const texts = words.map(({ start, end }) => sentence.slice(start, end));
  const phrases = names.functions.map((name) => names.get(name).words.join(" "));
  const failure = {
    reason: `I could not place ${texts.map((text) => `"${text}"`).join(", ")}.`,
    unplaced: words.map(({ start, end }) => ({ start, end })),
    suggestions: [...new Set(texts.flatMap((text) => nearestNames(text, phrases, 1)))],
  };
  return { candidates: [], failure };
}

/** A parser that runs a trained model. It works in any world, and best in those like its training's. */
export async function neuralParser(model: NeuralModel, options: NeuralParserOptions = {}): Promise<NeuralParser> {
  const { beam = 5, constrained = true, margin = 6, spread, unplacedCost = 2, ...runtime } = options;
  checkSearch(beam, margin);
  if (!(unplacedCost >= 0 && Number.isFinite(unplacedCost)))
    throw new DenotateError("usage", `unplacedCost must be a number, at least 0, not ${unplacedCost}.`);
  const { settings, vocabulary, usage } = model;
  const architecture = architectureOf(model);
  const sessions = new Sessions(runtime);
  const preparer = new Preparer(vocabulary, constrained, await sessions.openFrozen(model.frozen));
  const runners = { encoder: await sessions.open(model.encoder), decoder: await sessions.open(model.decoder) };

  return {
    name: "neural",
    async parse(sentence, world, context = {}) {
      const check = limitCheck(context);
      check();
      const { length } = tokenize(sentence).filter(({ kind }) => kind !== "punctuation");
      if (length === 0) return noReading("The question has no words.");
      if (length > MAX_WORDS) return noReading(`The question has more than ${MAX_WORDS} words.`);

      const [question] = await preparer.prepare([{ sentence, world }], context.now);
      const [found] = await beamSearch(architecture, runners, [question], {
        beam,
        margin,
        spread,
        joinForced: spread !== undefined,
        check,
        maxSteps: vocabulary.maxSteps,
      });
      const words = contentWords(sentence);
      const candidates = found.map(({ form, score, steps }): Candidate => {
        const links = linksFor(question, form, usage);
        // Smoothing teaches the model to hold back a share at every step, which is no doubt about this form.
        const plausibility = Math.min(Math.exp(score) / (1 - settings.smoothing) ** steps, 1);
        // A decoder's commonest fault is to skip a clause, since short forms are likelier.
        return { form, score: score - unplacedCost * countUnplaced(words, links), plausibility, links };
      });
      return judge(
        sentence,
        words,
        question,
        candidates.sort((left, right) => right.score - left.score),
      );
    },
    release: () => sessions.release(),
  };
}
