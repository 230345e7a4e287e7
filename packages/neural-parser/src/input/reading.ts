import type { Mention, World } from "@denotate/core";
import {
  isFunctionWord,
  type Period,
  quotations,
  readDates,
  readNumbers,
  type Token,
  type TokenRange,
  tokenize,
} from "@denotate/english";
import {
  type Constant,
  DenotateError,
  dateLiteral,
  type Literal,
  numberLiteral,
  textLiteral,
  timeLiteral,
} from "@denotate/logic";

export const MAX_WORDS = 100;
const LONGEST_NAME = 6;
/** A phrase that is part of more names than this picks out none of them. */
const MAX_LOOSE_MATCHES = 3;

export type Leaf = Constant | Literal;

/** Words that may stand for a constant or a literal. */
export interface Sighting extends TokenRange {
  readonly term: Leaf;
  /** "written": a number, date or quotation, whether or not the world has it. "word": a word of a name. */
  readonly match: Mention["match"] | "written" | "word";
  readonly label?: string;
  /** The constant that has this value. */
  readonly owner?: string;
}

export interface Reading {
  /** Without punctuation, so that a question mark changes nothing. */
  readonly tokens: readonly Token[];
  readonly sightings: readonly Sighting[];
  /** Days with no year, as "-03-05". They can only pick among dates that the model knows. */
  readonly days: readonly (TokenRange & { readonly suffix: string })[];
}

export function liesWithin(inner: TokenRange, outer: TokenRange): boolean {
  return outer.from <= inner.from && inner.to <= outer.to;
}

async function mentionsIn(sentence: string, tokens: readonly Token[], world: World): Promise<Sighting[]> {
  const ranges: TokenRange[] = [];
  for (let from = 0; from < tokens.length; from++) {
    for (let to = from + 1; to <= Math.min(from + LONGEST_NAME, tokens.length); to++) ranges.push({ from, to });
  }
  const mentions = await world.lookup(
    ranges.map(({ from, to }) => sentence.slice(tokens[from].start, tokens[to - 1].end)),
  );
  const loose = new Int32Array(ranges.length);
  for (const { phrase, match } of mentions) if (match !== "whole") loose[phrase]++;
  const wholes = mentions.filter(({ match }) => match === "whole").map(({ phrase }) => ranges[phrase]);
  const isBare = ({ from, to }: TokenRange): boolean =>
    !isFunctionWord(tokens[from].word) && !isFunctionWord(tokens[to - 1].word);

  const found = mentions.flatMap((mention): Sighting[] => {
    const { phrase, term, match, label, property: owner } = mention;
    const range = ranges[phrase];
    if (term.kind !== "constant" && term.kind !== "literal") return [];
    const trusted =
      match === "whole" ||
      (loose[phrase] <= MAX_LOOSE_MATCHES && isBare(range) && !wholes.some((whole) => liesWithin(range, whole)));
    return trusted ? [{ ...range, term, match, label, owner }] : [];
  });
  // A world may let "of the river" match as "river" does. The function words are no part of the name.
  return found.filter(
    (one) => isBare(one) || !found.some((other) => other.term === one.term && isBare(other) && liesWithin(other, one)),
  );
}

function twoDigits(part: number | undefined): string {
  return part === undefined ? "" : `-${String(part).padStart(2, "0")}`;
}

function literalsOf(period: Period): Literal[] {
  if (period.kind === "clock") return [timeLiteral(period.time)];
  if (period.kind === "range") return [dateLiteral(period.since), dateLiteral(period.until)];
  const { year, quarter, month, day } = period;
  return year === undefined || quarter !== undefined ? [] : [dateLiteral(year + twoDigits(month) + twoDigits(day))];
}

/** A question's words, and all that they may name or spell out. */
export async function readQuestion(sentence: string, world: World, now?: Date): Promise<Reading> {
  const all = tokenize(sentence);
  const tokens = all.filter(({ kind }) => kind !== "punctuation");
  if (tokens.length > MAX_WORDS)
    throw new DenotateError("limit", `"${sentence.slice(0, 40)}…" has more than ${MAX_WORDS} words.`);
  const between = (start: number, end: number): TokenRange => ({
    from: tokens.filter((token) => token.end <= start).length,
    to: tokens.filter((token) => token.start < end).length,
  });
  const rangeOf = ({ from, to }: TokenRange): TokenRange => between(all[from].start, all[to - 1].end);

  const sightings = await mentionsIn(sentence, tokens, world);
  const written = (range: TokenRange, term: Literal): void => {
    if (range.from < range.to) sightings.push({ ...range, term, match: "written" });
  };
  for (const number of readNumbers(all)) {
    if (Number.isFinite(number.value)) written(rangeOf(number), numberLiteral(number.value));
  }
  for (const { start, end } of quotations(sentence))
    written(between(start, end), textLiteral(sentence.slice(start, end)));
  const days = readDates(sentence, all, now).flatMap(({ period, ...range }) => {
    for (const literal of literalsOf(period)) written(rangeOf(range), literal);
    if (period.kind !== "calendar" || period.year !== undefined || period.day === undefined) return [];
    return [{ ...rangeOf(range), suffix: twoDigits(period.month) + twoDigits(period.day) }];
  });
  return { tokens, sightings, days };
}
