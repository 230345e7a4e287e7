import type { Mention, World } from "@denotate/core";
import { type Token, tokenize, wordsOf } from "@denotate/english";
import type { Question } from "@denotate/learning";
import {
  apply,
  bound,
  call,
  constant,
  lambda,
  normalize,
  printTerm,
  printType,
  subterms,
  type Term,
  uncurry,
} from "@denotate/logic";
import { literalPhrases } from "../fragment/literals.js";
import type { FactoredLexicon, Lexeme } from "./factored-lexicon.js";
import { INEXACT_NAME, INNER_NAME, PADDED_NAME, SKIP, SKIP_NAME, skipFeature } from "./features.js";

/** A lexeme, over the words from `start` up to `end`. */
export interface Placed {
  readonly start: number;
  readonly end: number;
  readonly lexeme: Lexeme;
  /** Set for a name or a value that the world knows. */
  readonly mention?: Mention;
  /** Set if the words were taken for others. */
  readonly correction?: string;
}

/** A sentence with all that does not depend on the weights. */
export interface Utterance {
  readonly question: Question;
  /** Without punctuation. */
  readonly tokens: readonly Token[];
  readonly words: readonly string[];
  /** Its names, values and numbers. */
  readonly given: readonly Placed[];
  /** The phrases by which the world knows its other constants. */
  readonly terms: readonly { readonly start: number; readonly end: number; readonly name: string }[];
  /** Whether each word is part of a name, a value or a number. */
  readonly isName: readonly boolean[];
  /** For each word, the features of leaving it out. */
  readonly skips: readonly (readonly number[])[];
}

export const MAX_WORDS = 100;
const DAY_MS = 86_400_000;

export function wordTokens(sentence: string): Token[] {
  return tokenize(sentence).filter(({ kind }) => kind !== "punctuation");
}

/** The predicate of having a value, for the column or property that has it. */
function having({ term, property }: Mention, { signature }: World): Term | undefined {
  const type = property === undefined ? undefined : signature.get(property)?.type;
  if (property === undefined || type === undefined) return undefined;
  const { parameters, result } = uncurry(type);
  const own = apply(constant(property), [bound(0)]);
  if (parameters.length === 1) return normalize(lambda(call("eq", own, term)));
  return parameters.length === 2 && result.kind === "truth" ? lambda(apply(own, [term])) : undefined;
}

/** The day that a period is, if it is just one. A longer period is not a value. */
function dayOf(period: Term): Term | undefined {
  const [since, until] = subterms(period).filter((part) => part.kind === "literal");
  const length = Date.parse(String(until.value)) - Date.parse(String(since.value));
  return since.type.kind === "date" && length === DAY_MS ? since : undefined;
}

export async function readUtterance(
  question: Question,
  lexicon: FactoredLexicon,
  tokens: readonly Token[] = wordTokens(question.sentence),
  now?: Date,
): Promise<Utterance> {
  const { sentence, world } = question;
  const { weights, families } = lexicon;
  const words = tokens.map(({ word }) => word);
  const given: Placed[] = [];
  const terms: Utterance["terms"][number][] = [];
  const place = (
    start: number,
    end: number,
    family: string,
    meaning: Term,
    names: string[],
    mention?: Mention,
  ): void => {
    if (!families.has(family)) return;
    const [phrase, sense] = [words.slice(start, end).join(" "), lexicon.passingSense(family, meaning)];
    const features = names.map((name) => weights.named(name));
    const correction = mention?.match === "whole" ? undefined : mention?.label;
    given.push({ start, end, lexeme: { phrase, sense, bias: 0, features, support: 1 }, mention, correction });
  };

  const found = await lexicon.mentions.find(sentence, tokens, world);
  const whole = found.filter(({ mention }) => mention.match === "whole");
  const isStrange = (at: number): boolean =>
    !lexicon.words.has(words[at]) && !whole.some(({ start, end }) => start <= at && at < end);
  const exact = whole.filter(
    ({ start, end, mention }) => end - start === 1 || wordsOf(mention.label).length >= end - start,
  );
  for (const each of found) {
    const { start, end, mention } = each;
    const { term, match, property } = mention;
    const type = term.kind === "constant" ? world.signature.get(term.name)?.type : undefined;
    if (term.kind === "constant" && type?.kind !== "entity") {
      if (exact.includes(each)) terms.push({ start, end, name: term.name });
      continue;
    }
    if (match !== "whole" && !words.slice(start, end).some((_, i) => isStrange(start + i))) continue;
    const rivals = found.filter((other) => other.start === start && other.end === end);
    const isInner = exact.some(
      (outer) => outer.start <= start && end <= outer.end && outer.end - outer.start > end - start,
    );
    const inexact = [
      ...(exact.includes(each) ? [] : [match === "whole" ? PADDED_NAME : INEXACT_NAME]),
      ...(isInner ? [INNER_NAME] : []),
    ];
    if (type === undefined) {
      const test = having(mention, world);
      place(start, end, "value", term, inexact, mention);
      if (test !== undefined) place(start, end, "having", test, [`value of ${property}`, ...inexact], mention);
    } else {
      const isShared = rivals.some((other) => other.mention !== mention && other.mention.term.kind === "constant");
      const choice = isShared ? [`${words.slice(start, end).join(" ")} names ${printTerm(term)}`] : [];
      place(start, end, "name", term, [`name of ${printType(type)}`, ...choice, ...inexact], mention);
    }
  }
  const literals = families.has("value") ? literalPhrases(sentence, tokens, lexicon.units, now) : [];
  for (const { start, end, template, term } of literals) {
    const value = template === "number" ? term : dayOf(term);
    if (value !== undefined) place(start, end, "value", value, [template === "number" ? "number" : "date"]);
  }

  // In "state of Texas" only "Texas" is the name.
  const cores = given.filter(
    ({ start, end, correction }) =>
      correction === undefined &&
      !given.some((inner) => inner.start >= start && inner.end <= end && inner.end - inner.start < end - start),
  );
  const isName = words.map((_, at) => cores.some(({ start, end }) => start <= at && at < end));
  return { question, tokens, words, given, terms, isName, skips: skipsOf(words, isName, lexicon) };
}

function skipsOf(words: readonly string[], isName: readonly boolean[], { weights }: FactoredLexicon): number[][] {
  return words.map((word, at) => [SKIP, isName[at] ? SKIP_NAME : skipFeature(word)].map((name) => weights.named(name)));
}

/** The same sentence with some of its words read as others. Names stay as they are. */
export function reworded(utterance: Utterance, read: (word: string) => string, lexicon: FactoredLexicon): Utterance {
  const { isName } = utterance;
  const words = utterance.words.map((word, at) => (isName[at] ? word : read(word)));
  if (words.every((word, at) => word === utterance.words[at])) return utterance;
  return { ...utterance, words, skips: skipsOf(words, isName, lexicon) };
}
