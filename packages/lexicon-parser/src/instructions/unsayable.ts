import { wordSet } from "@denotate/english/internal";
import { sequenceOf } from "@denotate/worlds/internal";
import type { LearnedCandidate } from "../induction/index.js";
import { symbolsOf } from "../induction/symbols.js";
import type { Heard } from "./map-reader.js";

// What people say that no form can. Learning makes these words cheap to leave out, since no entry could do better.

export const JOINS: ReadonlySet<string> = wordSet("and then");
const NEGATIONS = wordSet("not cannot never no neither nor without except avoid avoiding instead rather unless if");
const CHOICES = wordSet("or otherwise");
const ASKING = wordSet("what where which who why how is are was does did");
const PRONOUNS = wordSet("it them there");
const AIMING = wordSet("to toward towards past pass face reach go walk");
const RESUMING = wordSet("that this which");
const COPULAS = wordSet("is are am was were 's");
/** Each puts the end of a walk somewhere other than at the thing that is named. */
const HEDGES = wordSet("almost nearly halfway near between beyond opposite off previous before after started");
const AIMLESS = wordSet("move dir forward");
const COORDINATES = /\b(?:to|at)\s+\(?\s*-?\d+\s*,\s*-?\d/i;

/** Whether a reading says only to go on. */
export function isAimless({ form }: LearnedCandidate): boolean {
  return symbolsOf(form).every((symbol) => AIMLESS.has(symbol));
}

/** "After A, B" and "A, after that B" keep the order in which things are said. */
function leadsIn(words: readonly string[], at: number): boolean {
  return at === 0 || JOINS.has(words[at - 1]) || RESUMING.has(words[at + 1]);
}

function isPronoun(words: readonly string[], at: number): boolean {
  return PRONOUNS.has(words[at]) && AIMING.has(words[at - 1]);
}

/** Why a sentence asks for something that its reading cannot say, if it does. */
export function refusalOf(reading: LearnedCandidate, { words, text }: Heard): string | undefined {
  const skipped = (test: (word: string, at: number) => boolean): string | undefined =>
    words.find((word, at) => reading.skipped.includes(at) && test(word, at));
  const negation =
    words.find((word, at) => NEGATIONS.has(word) && words[at - 1] === "do") ??
    skipped((word) => NEGATIONS.has(word) || CHOICES.has(word));
  if (negation !== undefined) return `I cannot follow an instruction with "${negation}". Say what to do.`;
  if (ASKING.has(words[0]) && text.endsWith("?")) return "I follow instructions, and do not answer questions.";
  const reversal = skipped((word, at) => word === (leadsIn(words, at) ? "before" : "after"));
  if (reversal !== undefined) return `I cannot follow "${reversal}" here. Say things in the order to do them.`;
  const pronoun = skipped((_, at) => isPronoun(words, at));
  if (pronoun !== undefined && isAimless(reading)) return `I cannot tell what "${pronoun}" means. Name the thing.`;
  return COORDINATES.test(text) ? "I cannot go by coordinates. Name a thing, or count steps." : undefined;
}

/** The words that a reading leaves out, though they may change where its walk ends. */
export function lostHedges({ form, skipped, derivation }: LearnedCandidate, { words }: Heard): string[] {
  // "You are right" is no command.
  const isBareDirection = symbolsOf(form).length === 2 && symbolsOf(form).includes("dir");
  const matters = (word: string, at: number): boolean =>
    (HEDGES.has(word) && !(word === "after" && leadsIn(words, at))) ||
    isPronoun(words, at) ||
    (word === "again" && derivation === undefined) ||
    (COPULAS.has(word) && isBareDirection);
  return words.filter((word, at) => skipped.includes(at) && matters(word, at));
}

/** "Come back" means all the way, but a form does not know where the agent has been. */
export function goesBack({ form }: LearnedCandidate, { words }: Heard): boolean {
  const isBareReturn = (symbols: readonly string[]): boolean =>
    symbols.includes("back") && symbols.every((symbol) => symbol === "back" || AIMLESS.has(symbol));
  return words.includes("back") && sequenceOf(form).some((event) => isBareReturn(symbolsOf(event)));
}
