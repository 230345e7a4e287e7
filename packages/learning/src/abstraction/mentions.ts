import type { World } from "@denotate/core";
import { readNumbers, type Token, type TokenRange, tokenize } from "@denotate/english";
import { numberLiteral, type OperatorName, operator, type Span, type Term } from "@denotate/logic";

/** A token, which may have been respelled. */
export interface SpelledToken extends Token {
  readonly correction?: string;
}

/** Words that name a constant, a value or a comparison. `from` and `to` count the tokens. */
export interface Naming extends Span, TokenRange {
  readonly term: Term;
  /** For a value in the data, the column or property that has it. */
  readonly property?: string;
}

/** What may be said beside a number. The first phrase of each is the one to show. */
export const COMPARISON_PHRASES: Readonly<Partial<Record<OperatorName, readonly string[]>>> = {
  eq: ["exactly", "precisely"],
  ge: ["at least", "or more", "no fewer than", "no less than"],
  le: ["at most", "or fewer", "or less", "no more than"],
  gt: ["more than"],
  lt: ["fewer than", "less than"],
};

const LONGEST_NAME = 6;

export function wordTokens(sentence: string): Token[] {
  return tokenize(sentence).filter(({ kind }) => kind !== "punctuation");
}

function comparisonsIn(tokens: readonly Token[]): (TokenRange & { term: Term })[] {
  return Object.entries(COMPARISON_PHRASES).flatMap(([name, phrases]) =>
    phrases.flatMap((phrase) => {
      const words = phrase.split(" ");
      return [...tokens.keys()]
        .filter((from) => words.every((word, i) => tokens[from + i]?.word === word))
        .map((from) => ({ from, to: from + words.length, term: operator(name as OperatorName) }));
    }),
  );
}

/** The names, values, numbers and comparisons that a sentence spells in full, in order. Of two that overlap, the longer. */
export async function findNamings(
  sentence: string,
  world: World,
  tokens: readonly SpelledToken[] = wordTokens(sentence),
): Promise<Naming[]> {
  const ranges: TokenRange[] = [];
  for (let from = 0; from < tokens.length; from++) {
    for (let to = from + 1; to <= Math.min(from + LONGEST_NAME, tokens.length); to++) ranges.push({ from, to });
  }
  const spanOf = ({ from, to }: TokenRange): Span => ({ start: tokens[from].start, end: tokens[to - 1].end });
  const phrases = ranges.map(({ from, to }) => {
    const own = tokens.slice(from, to);
    if (own.some(({ correction }) => correction)) return own.map(({ word }) => word).join(" ");
    return sentence.slice(tokens[from].start, tokens[to - 1].end);
  });
  const found: Omit<Naming, keyof Span>[] = [
    ...(await world.lookup(phrases)).flatMap(({ match, phrase, term, property }) =>
      match === "whole" ? [{ ...ranges[phrase], term, property }] : [],
    ),
    ...readNumbers(tokens).flatMap(({ from, to, value, unit, ordinal }) =>
      unit || ordinal || !Number.isFinite(value) ? [] : [{ from, to, term: numberLiteral(value) }],
    ),
    ...comparisonsIn(tokens),
  ];
  const kept: Naming[] = [];
  for (const one of found.sort((left, right) => right.to - right.from - (left.to - left.from))) {
    if (kept.every(({ from, to }) => to <= one.from || one.to <= from)) kept.push({ ...one, ...spanOf(one) });
  }
  return kept.sort((left, right) => left.from - right.from);
}
