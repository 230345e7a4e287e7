import type { Link, Mention, Span, World } from "@denotate/core";
import { isFunctionWord, type Period, readDates, readNumbers, singular, type Token, tokenize } from "@denotate/english";
import { findNamings } from "@denotate/learning";
import { uncurry } from "@denotate/logic";
import { isTableWorld } from "@denotate/worlds";
import { PREPOSITION, plainWords } from "./wording.js";

/** Words that give a value, with all that they may stand for. */
export interface Piece extends Span {
  readonly text: string;
  /** Cells and individuals. */
  readonly mentions: readonly Mention[];
  readonly number?: number;
  readonly periods: readonly Period[];
  /** The word after it, which may be a unit. */
  readonly next?: string;
}

/** A question with its values lifted out. */
export interface Pattern {
  /** The words that are left, with "#" for each piece and "@name" for each type or column. */
  readonly words: readonly string[];
  readonly pieces: readonly Piece[];
  /** One for each word of the question. */
  readonly links: readonly Link[];
}

interface Stretch extends Span {
  readonly text: string;
  readonly tokens: readonly Token[];
}

/** "Which one" counts nothing, and "1st" is a place. */
function numberIn({ tokens }: Stretch, next: string | undefined): number | undefined {
  const whole = readNumbers(tokens).filter(({ from, to }) => from === 0 && to === tokens.length);
  const isPlain = whole.length === 1 && !whole[0].unit && !whole[0].ordinal && !/^(?:st|nd|rd|th)$/.test(next ?? "");
  return isPlain && (tokens.length > 1 || tokens[0].word !== "one") ? whole[0].value : undefined;
}

/** A part of a name, or a slip in one, is taken for it only where a name is surely meant. */
function valuesAmong(mentions: readonly Mention[], { text, start }: Stretch, world: World): Mention[] {
  const isCapitalised = start > 0 && /^\p{Lu}/u.test(text);
  if (isFunctionWord(text.toLowerCase()) && (!isCapitalised || text === "I")) return [];
  const isPersonal = (name?: string): boolean =>
    isTableWorld(world) &&
    world.tables.some(({ columns }) => columns.some((one) => one.name === name && one.profile.personal));
  const whole = mentions.filter(({ match }) => match === "whole");
  const meant =
    whole.length > 0
      ? whole
      : mentions.filter(({ match, property }) => isCapitalised || (match === "part" && isPersonal(property)));
  return meant.filter(({ term }) => term.kind !== "constant" || world.signature.get(term.name)?.type.kind === "entity");
}

/** The type or column that some words name, if they name just one. Two phrases for a relation may run opposite ways. */
function nameAmong(mentions: readonly Mention[], { signature }: World): string | undefined {
  const names = new Set(
    mentions.flatMap(({ term, match }) => (match === "whole" && term.kind === "constant" ? term.name : [])),
  );
  const [name] = names;
  const type = names.size === 1 ? signature.get(name)?.type : undefined;
  return type !== undefined && uncurry(type).parameters.length === 1 ? name : undefined;
}

/** The question in stretches: the longest names, numbers and dates, and between them single words. */
function stretchesOf(question: string, tokens: readonly Token[], spans: readonly Span[]): Stretch[] {
  const words = tokens.filter(({ kind }) => kind !== "punctuation");
  const kept: Span[] = [];
  for (const span of [...spans.toSorted((a, b) => b.end - b.start - (a.end - a.start)), ...words])
    if (kept.every(({ start, end }) => end <= span.start || span.end <= start)) kept.push(span);
  return kept
    .sort((a, b) => a.start - b.start)
    .map(({ start, end }) => ({
      start,
      end,
      text: question.slice(start, end),
      tokens: words.filter((token) => start <= token.start && token.end <= end),
    }));
}

/** "In 2023, who won?" is "who won in 2023?" */
function unfronted(stretches: readonly Stretch[], question: string): Stretch[] {
  const comma = stretches.findIndex(({ end }) => question[end] === ",") + 1;
  const isFronted = comma > 1 && comma <= 3 && PREPOSITION.test(stretches[0].tokens[0].word);
  return isFronted ? [...stretches.slice(comma), ...stretches.slice(0, comma)] : [...stretches];
}

/** A name is found whatever signs stand beside it, yet "price >" is not "price <". */
function withSigns(word: string, { tokens }: Stretch): string[] {
  const isWord = ({ kind }: Token): boolean => kind !== "symbol";
  const [before, after] = [tokens.slice(0, tokens.findIndex(isWord)), tokens.slice(tokens.findLastIndex(isWord) + 1)];
  return [...before.map(plainWord), word, ...after.map(plainWord)];
}

/** "#" is kept for a piece. */
function plainWord({ word }: Token): string {
  return word === "#" ? "№" : singular(word);
}

export async function patternOf(question: string, world: World, now: Date | undefined): Promise<Pattern> {
  const tokens = tokenize(question);
  const dates = readDates(question, tokens, now).map(({ from, to, period }) => ({
    start: tokens[from].start,
    end: tokens[to - 1].end,
    period,
  }));
  const namings = (await findNamings(question, world)).filter(({ term }) => term.kind !== "operator");
  const stretches = unfronted(stretchesOf(question, tokens, [...namings, ...dates]), question);
  const found = await world.lookup(stretches.map(({ text }) => text));

  const [words, pieces, links]: [string[], Piece[], Link[]] = [[], [], []];
  for (const [at, stretch] of stretches.entries()) {
    const { start, end, text } = stretch;
    const own = found.filter(({ phrase }) => phrase === at);
    const next = stretches[at + 1]?.tokens[0].word;
    const [mentions, number] = [valuesAmong(own, stretch, world), numberIn(stretch, next)];
    const periods = dates.flatMap((date) => (date.start === start && date.end === end ? date.period : []));
    if (periods.length === 0 && /^[12]\d{3}$/.test(text)) periods.push({ kind: "calendar", year: Number(text) });
    if (mentions.length + periods.length === 0 && number === undefined) {
      const name = nameAmong(own, world);
      words.push(...(name === undefined ? stretch.tokens.map(plainWord) : withSigns(`@${name}`, stretch)));
      links.push({ start, end, role: name === undefined ? "grammar" : "name", constant: name });
      continue;
    }
    // "In March", "on 5 March" and "last month" all say when.
    if (periods.length > 0 && /^(?:on|during)$/.test(words.at(-1) ?? "")) words[words.length - 1] = "in";
    else if (periods[0]?.kind === "range" && !PREPOSITION.test(words.findLast((word) => word !== "the") ?? ""))
      words.push("in");
    words.push(...withSigns("#", stretch));
    pieces.push({ start, end, text, mentions, number, periods, next });
    const [first] = mentions;
    links.push({
      start,
      end,
      role: "value",
      constant: first?.property,
      correction: first?.match === "typo" ? first.label : undefined,
    });
  }
  return { words: plainWords(words), pieces, links: links.sort((a, b) => a.start - b.start) };
}

/** The pattern itself and, if it ends as in "by Ann in 2023", the one that ends "in 2023 by Ann". */
export function ordersOf(pattern: Pattern): Pattern[] {
  const { words, pieces } = pattern;
  const [first, one, second, other] = words.slice(-4);
  const isPlace = (word: string): boolean => /^(?:in|on|at|by|from|for)$/.test(word);
  if (one !== "#" || other !== "#" || !isPlace(first) || !isPlace(second)) return [pattern];
  const turned = [...pieces.slice(0, -2), ...pieces.slice(-2).reverse()];
  return [pattern, { ...pattern, words: [...words.slice(0, -4), second, "#", first, "#"], pieces: turned }];
}
