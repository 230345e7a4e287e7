import type { World } from "@denotate/core";
import {
  isFunctionWord,
  type Period,
  readDates,
  readNumbers,
  scalesOf,
  stem,
  type Token,
  tokenize,
  wordsOf,
} from "@denotate/english";
import { isoDay, wordSet } from "@denotate/english/internal";
import {
  type Constant,
  dateLiteral,
  type Literal,
  numberLiteral,
  type OperatorName,
  sameTerm,
  timeLiteral,
} from "@denotate/logic";

/** A set of the question's tokens, as bits. Tokens past the thirtieth share bits with earlier ones. */
export type Words = number;

/** An entity or a literal that the question gives. */
export interface Value {
  readonly term: Constant | Literal;
  readonly words: Words;
  /** 1 for a name given in part or misspelt, or else 0. */
  readonly doubt: number;
  /** The property that has this value, if the world says. */
  readonly property?: string;
  /** The part of a date that the value is. */
  readonly part?: OperatorName;
  /** The larger part that goes with it: the year of "March 2023", or the month of "5 March". */
  readonly within?: readonly [OperatorName, number];
}

const CUES = {
  superlative: wordSet("most least fewest maximum minimum max min top best worst first last"),
  comparison: wordSet("than over under above below before after since until exceed exceeds between"),
  same: wordSet("same equal"),
  count: wordSet("many number count"),
  sum: wordSet("total sum combined altogether overall"),
  mean: wordSet("average mean avg"),
  not: wordSet("not no without except excluding never other"),
  or: wordSet("or either"),
} as const;

export type Cue = keyof typeof CUES;

/** What a question says about its form. It steers the search, so the search stays small. */
export interface Clues {
  readonly values: readonly Value[];
  /** The words that name a predicate or a function; 0 if none does. */
  naming(constant: string): Words;
  /** The words that call for an operation; 0 if none does. */
  cue(cue: Cue): Words;
  /** How much of the question some words account for. A value counts double: a form must not drop one. */
  weight(words: Words): number;
  /** Every word that some form could account for. */
  readonly all: Words;
}

const LONGEST_NAME = 6;
const MAX_VALUES = 16;

function wordsBetween(from: number, to: number): Words {
  let words = 0;
  for (let i = from; i < to; i++) words |= 1 << (i % 30);
  return words;
}

function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}

function isCue(cue: Cue, word: string, previous: string | undefined): boolean {
  if (previous === "at" && (word === "least" || word === "most")) return cue === "comparison";
  const degree = cue === "comparison" ? "comparative" : cue;
  return CUES[cue].has(word) || scalesOf(word).some((scale) => scale.degree === degree);
}

function periodValues(period: Period): Pick<Value, "term" | "part" | "within">[] {
  if (period.kind === "clock") return [{ term: timeLiteral(period.time) }];
  if (period.kind === "range") return [];
  const { year, quarter, month, day } = period;
  if (year !== undefined && month !== undefined && day !== undefined)
    return [{ term: dateLiteral(isoDay(year, month, day)) }];
  if (month !== undefined && day !== undefined)
    return [{ term: numberLiteral(day), part: "dayOf", within: ["monthOf", month] }];
  const within = year === undefined ? undefined : (["yearOf", year] as const);
  if (month !== undefined) return [{ term: numberLiteral(month), part: "monthOf", within }];
  if (quarter !== undefined) return [{ term: numberLiteral(quarter), part: "quarterOf", within }];
  return year === undefined ? [] : [{ term: numberLiteral(year), part: "yearOf" }];
}

function writtenValues(sentence: string, tokens: readonly Token[]): Value[] {
  const numbers = readNumbers(tokens).map(({ from, to, value }) => ({
    term: numberLiteral(value),
    words: wordsBetween(from, to),
    doubt: 0,
  }));
  const dates = readDates(sentence, tokens).flatMap(({ from, to, period }) =>
    periodValues(period).map((value) => ({ ...value, words: wordsBetween(from, to), doubt: 0 })),
  );
  return [...numbers, ...dates];
}

export async function readClues(sentence: string, world: World): Promise<Clues> {
  const tokens = tokenize(sentence).filter(({ kind }) => kind !== "punctuation");
  const where = (test: (word: string, previous?: string) => boolean): Words =>
    tokens.reduce(
      (words, { word }, i) => (test(word, tokens[i - 1]?.word) ? words | wordsBetween(i, i + 1) : words),
      0,
    );
  const content = where((word) => !isFunctionWord(word));
  const spans = tokens.flatMap((_, from) =>
    tokens.slice(from, from + LONGEST_NAME).map(({ end }, extra) => ({
      text: sentence.slice(tokens[from].start, end),
      words: wordsBetween(from, from + extra + 1),
    })),
  );

  const named = new Map<string, Words>();
  const found = writtenValues(sentence, tokens);
  for (const { phrase, term, property, match } of await world.lookup(spans.map(({ text }) => text))) {
    const { words } = spans[phrase];
    if (term.kind === "constant" && world.signature.get(term.name)?.type.kind === "function") {
      named.set(term.name, (named.get(term.name) ?? 0) | words);
    } else if (
      (term.kind === "constant" || term.kind === "literal") &&
      (match === "whole" || (words & content) !== 0)
    ) {
      found.push({ term, words, property, doubt: match === "whole" ? 0 : 1 });
    }
  }
  // Words that name one thing in full are not a scrap or a misspelling of another.
  const certain = found.reduce(
    (all, { words, doubt }) => (doubt === 0 ? all | words : all),
    [...named.values()].reduce((a, b) => a | b, 0),
  );
  const values = found
    .filter(({ words, doubt }) => doubt === 0 || (words & content & ~certain) !== 0)
    .sort((a, b) => a.doubt - b.doubt || countBits(b.words & content) - countBits(a.words & content))
    .filter(
      (value, i, all) =>
        i ===
        all.findIndex(
          ({ term, property, part }) =>
            sameTerm(term, value.term) && property === value.property && part === value.part,
        ),
    )
    .slice(0, MAX_VALUES);

  const stems = new Map(tokens.map(({ word }) => [word, stem(word)]));
  for (const { name, type, phrases } of world.signature.declarations) {
    if (type.kind !== "function") continue;
    const own = new Set(phrases.flatMap(wordsOf).map(stem));
    named.set(name, ((named.get(name) ?? 0) | where((word) => own.has(stems.get(word) ?? word))) & content);
  }
  const cues = new Map(
    (Object.keys(CUES) as Cue[]).map((cue) => [cue, where((word, previous) => isCue(cue, word, previous))]),
  );
  const valued = values.reduce((all, { words, doubt }) => (doubt === 0 ? all | words : all), 0);
  return {
    values,
    naming: (name) => named.get(name) ?? 0,
    cue: (cue) => cues.get(cue) ?? 0,
    weight: (words) => countBits(words & content) + countBits(words & valued),
    all: [...named.values(), ...cues.values(), ...values.map(({ words }) => words)].reduce((a, b) => a | b, 0),
  };
}
