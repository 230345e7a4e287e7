import type { Mention } from "@denotate/core";
import {
  convert,
  type DatePhrase,
  type NumberPhrase,
  type Period,
  readDates,
  readNumbers,
  singular,
  type Token,
  type TokenRange,
  unitNamed,
  wordsOf,
} from "@denotate/english";
import { isoDay } from "@denotate/english/internal";
import type { FormGrammar, FormValue } from "@denotate/learning";
import { numberLiteral, textLiteral, timeLiteral } from "@denotate/logic";
import { MATCH } from "./matching.js";
import type { Vocabulary, Word } from "./vocabulary.js";

/** A value, and where the question has it. */
export interface Sighting extends TokenRange {
  readonly value: FormValue;
  /** "written": a number, a date or a time. */
  readonly match: Mention["match"] | "written";
  /** The name as the world spells it; or the whole date, if its year is a guess. */
  readonly label?: string;
  /** The tokens that it accounts for, if a unit makes them more. */
  readonly reach?: TokenRange;
}

const LONGEST_NAME = 8;
/** Words that are a part of more names than this name none of them. */
const MAX_NAMESAKES = 4;
const MAX_YEARS = 2;
const MAX_SIGHTINGS = 16;

function within(inner: TokenRange, outer: TokenRange): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

function isInside(inner: TokenRange, outer: TokenRange): boolean {
  return within(inner, outer) && !within(outer, inner);
}

function unitsOf({ roles }: FormGrammar): string[] {
  return [...new Set(roles.flatMap(({ object }) => object.unit ?? []))];
}

/** A number in each of the world's units that its own converts to or that the next word names; or else a bare number. */
function amounts(
  number: NumberPhrase,
  all: readonly NumberPhrase[],
  tokens: readonly Token[],
  grammar: FormGrammar,
): Sighting[] {
  const { from, to, value } = number;
  const written = all.filter((other) => other.unit !== undefined && within(number, other) && other.value === value);
  const sighting = (amount: number, unit?: string, reach?: TokenRange): Sighting[] => {
    const found = grammar.value(numberLiteral(amount, unit));
    return found ? [{ from, to, value: found, match: "written", reach }] : [];
  };
  const measured = unitsOf(grammar).flatMap((unit) => {
    const known = unitNamed(unit);
    for (const phrase of written) {
      const amount = known && phrase.unit && convert(value, phrase.unit, known);
      if (amount !== undefined) return sighting(amount, unit, phrase);
    }
    const isNamed = to < tokens.length && singular(wordsOf(unit)[0] ?? "") === singular(tokens[to].word);
    return isNamed ? sighting(value, unit, { from, to: to + 1 }) : [];
  });
  return measured.length > 0 ? measured : sighting(value);
}

/** The years that a day without one may be in, latest first: those in which the data has it or, failing that, any. */
function yearsFor(month: number, day: number, { roles }: FormGrammar): number[] {
  const dates = roles.flatMap((role) => (role.object.kind === "date" ? role.values() : [])).map(String);
  const suffix = isoDay(2000, month, day).slice(4);
  const having = dates.filter((date) => date.startsWith(suffix, 4));
  return [...new Set((having.length > 0 ? having : dates).map((date) => Number(date.slice(0, 4))))].sort(
    (a, b) => b - a,
  );
}

function periodSightings({ from, to, period }: DatePhrase, grammar: FormGrammar): Sighting[] {
  if (period.kind !== "calendar" || period.month === undefined || period.day === undefined) {
    const value = periodValue(period, grammar);
    return value ? [{ from, to, value, match: "written" }] : [];
  }
  const { year, month, day } = period;
  const years = year === undefined ? yearsFor(month, day, grammar) : [year];
  return years.slice(0, MAX_YEARS).map((one) => {
    const label = isoDay(one, month, day);
    return { from, to, value: grammar.day(label), match: "written", ...(years.length > 1 && { label }) };
  });
}

function periodValue(period: Period, grammar: FormGrammar): FormValue | undefined {
  if (period.kind === "clock") return grammar.value(timeLiteral(period.time));
  if (period.kind === "range") return undefined;
  const { year, quarter, month } = period;
  if (month !== undefined && year !== undefined) {
    return grammar.value(textLiteral(isoDay(year, month, 1).slice(0, 7)), { part: "calendarMonth" });
  }
  if (month !== undefined) return grammar.value(numberLiteral(month), { part: "monthOf" });
  if (quarter !== undefined) {
    return year === undefined ? grammar.value(numberLiteral(quarter), { part: "quarterOf" }) : undefined;
  }
  return year === undefined ? undefined : grammar.value(numberLiteral(year), { part: "yearOf" });
}

function writtenValues(sentence: string, tokens: readonly Token[], grammar: FormGrammar): Sighting[] {
  const has = (kind: string): boolean => grammar.roles.some(({ object }) => object.kind === kind);
  const periods = has("date") || has("time") ? readDates(sentence, tokens) : [];
  // A part of a date that cannot be used must not pass for the date.
  const dates = periods
    .filter((date) => !periods.some((other) => isInside(date, other)))
    .flatMap((date) => periodSightings(date, grammar))
    .filter(({ value }) => has(value.range.kind));
  const all = readNumbers(tokens);
  const bare = all.filter(({ unit, ordinal }) => unit === undefined && !ordinal);
  const numbers = bare
    .filter((number) => ![...bare, ...periods].some((other) => isInside(number, other)))
    .flatMap((number) => amounts(number, all, tokens, grammar));
  const years = bare.flatMap(({ from, to, value }): Sighting[] => {
    const isYear =
      has("date") && /^[12]\d{3}$/.test(tokens[from].word) && !periods.some((one) => within({ from, to }, one));
    const year = isYear && grammar.value(numberLiteral(value), { part: "yearOf" });
    return year ? [{ from, to, value: year, match: "written" }] : [];
  });
  return [...dates, ...years, ...numbers];
}

/** Looks up each word and each pair, and then only the phrases that continue one which named something. */
async function namedSpans(
  sentence: string,
  tokens: readonly Token[],
  words: readonly Word[],
  vocabulary: Vocabulary,
): Promise<[TokenRange, readonly Mention[]][]> {
  const spelt = new Map(
    readNumbers(tokens).flatMap(({ from, to, value, ordinal }) =>
      to === from + 1 && tokens[from].kind === "word" && !ordinal ? [[from, String(value)] as const] : [],
    ),
  );
  const hits: [TokenRange, readonly Mention[]][] = [];
  for (let length = 1; length <= LONGEST_NAME; length++) {
    const asked: [TokenRange, string][] = [];
    for (let from = 0, to = length; to <= tokens.length; from++, to++) {
      const isLed = hits.some(([hit]) => hit.from === from && to - hit.to <= 3);
      if (!words[from].isContent || (!words[to - 1].isContent && length > 2) || (length > 2 && !isLed)) continue;
      const text = sentence.slice(tokens[from].start, tokens[to - 1].end);
      asked.push([{ from, to }, text]);
      // "Block one" is "block 1".
      if (length <= 2 && spelt.has(to - 1))
        asked.push([{ from, to }, sentence.slice(tokens[from].start, tokens[to - 1].start) + spelt.get(to - 1)]);
    }
    const found = await vocabulary.lookup(asked.map(([, text]) => text));
    asked.forEach(([range], i) => {
      // "Class A" has a function word, but "Alice is" adds nothing to "Alice".
      const small = tokens.filter((_, at) => range.from <= at && at < range.to && !words[at].isContent);
      const mentions = found[i].filter(({ label }) => small.every(({ word }) => wordsOf(label).includes(word)));
      if (mentions.length > 0) hits.push([range, mentions]);
    });
  }
  return hits;
}

/** The values that a question gives, the surest first. */
export async function sightingsIn(
  sentence: string,
  tokens: readonly Token[],
  words: readonly Word[],
  vocabulary: Vocabulary,
): Promise<Sighting[]> {
  const { grammar } = vocabulary;
  const written = writtenValues(sentence, tokens, grammar);
  const isOrdinary = (at: number): boolean =>
    !words[at].isContent || words[at].matches.some((match) => match >= MATCH.stem);
  const named = (await namedSpans(sentence, tokens, words, vocabulary)).flatMap(([range, mentions]) => {
    const { from, to } = range;
    const sightings = mentions.flatMap(({ term, property: owner, match, label }): Sighting[] => {
      const value = (term.kind === "constant" || term.kind === "literal") && grammar.value(term, { owner });
      // A full name is two cells, and one of them must not pass for both.
      const [own, said] = [wordsOf(label), tokens.slice(from, to).flatMap(({ word }) => wordsOf(word))];
      const isHalf = own.length < said.length && own.every((word) => said.includes(word));
      return value && !isHalf ? [{ from, to, value, match, label }] : [];
    });
    if (sightings.every(({ match }) => match === "whole")) return sightings;
    // A scrap or a misspelling of a name is not to be found in words that mean something as they stand.
    const number = written.find((other) => within(range, other));
    const isScrap = number
      ? number.reach !== undefined || from === 0 || isOrdinary(from - 1) || number.value.range.kind !== "number"
      : tokens.slice(from, to).every(({ kind }, i) => isOrdinary(from + i) || kind === "number");
    return isScrap || sightings.length > MAX_NAMESAKES ? [] : sightings;
  });

  const isHidden = (sighting: Sighting): boolean =>
    named.some(
      (other) =>
        isInside(sighting, other) &&
        (other.match === "whole"
          ? sighting.reach === undefined
          : other.value.name === sighting.value.name && sighting.match !== "whole"),
    );
  const sure = ({ match }: Sighting): number => Number(match === "whole" || match === "written");
  return [...named, ...written]
    .filter((sighting) => !isHidden(sighting))
    .sort((left, right) => sure(right) - sure(left))
    .slice(0, MAX_SIGHTINGS);
}
