import { quotations, readDates, readNumbers, type Token, type TokenRange, wordsOf } from "@denotate/english";
import type { Column, Said, TableSchema, ValueMatch } from "@denotate/worlds";
import { liesWithin } from "../input/reading.js";
import { textsOf } from "./names.js";
import { dot, type WordVectors } from "./word-vectors.js";
import { type Word, wordsIn } from "./words.js";

/** "near": a cell whose meaning is close to a word's. "unsaid": one of a column's two or three values, such as W or L. */
export const OFFER_KINDS = [
  ...(["whole", "part", "typo", "near", "unsaid"] as const),
  ...(["number", "ordinal", "year", "period", "quotation"] as const),
];

/** A value that the model may point at. */
export interface Offer extends TokenRange {
  readonly kind: (typeof OFFER_KINDS)[number];
  /** Its words as they are written. */
  readonly text: string;
  /** What it says against any column; or else, for cells, against each column that has them. */
  readonly said?: Said;
  readonly cells: ReadonlyMap<string, string>;
  /** For a cell that is not spelled out: its meaning, and how close that is to the word. */
  readonly vector?: Float32Array;
  readonly nearness?: number;
  /** It is only some of the words of a longer offer. */
  readonly inside?: boolean;
}

const LONGEST_VALUE = 12;
/** Phrases up to this long may be an alias or hold a typo, so they are looked up even with unknown words. */
const LONGEST_LOOSE = 3;
const MAX_CATEGORIES = 250;
const [NEAR_AMONG_FEW, NEAR_AMONG_MANY] = [0.45, 0.65];
const NO_CELLS: ReadonlyMap<string, string> = new Map();

/** Numbers, dates and quotations: values whether or not the tables have them. */
export function writtenOffers(sentence: string, tokens: readonly Token[], words: readonly Word[], now?: Date): Offer[] {
  const offer = (start: number, end: number, kind: Offer["kind"], said: Said): Offer => ({
    ...wordsIn(words, { start, end }),
    kind,
    said,
    text: sentence.slice(start, end),
    cells: NO_CELLS,
  });
  const over = ({ from, to }: TokenRange): [number, number] => [tokens[from].start, tokens[to - 1].end];
  const numbers = readNumbers(tokens).filter(({ value }) => Number.isFinite(value));
  const periods = readDates(sentence, tokens, now).filter(
    // A bare year is offered as a number, which serves against any column.
    ({ from, to, period }) =>
      !(to - from === 1 && period.kind === "calendar" && String(period.year) === tokens[from].word),
  );
  return [
    ...numbers.map((number) => {
      const { value, unit, ordinal } = number;
      const isYear = /^(?:1[5-9]|20)\d\d$/.test(tokens[number.from].word);
      const said: Said = unit === undefined ? { kind: "number", value } : { kind: "number", value, unit: unit.symbol };
      return offer(...over(number), ordinal ? "ordinal" : isYear ? "year" : "number", said);
    }),
    ...periods.map((date) => offer(...over(date), "period", { kind: "period", value: date.period })),
    ...quotations(sentence).map(({ start, end }) =>
      offer(start, end, "quotation", { kind: "text", value: sentence.slice(start, end) }),
    ),
  ].filter(({ from, to }) => from < to);
}

interface Sighting extends TokenRange {
  readonly match: ValueMatch["match"];
  readonly column: string;
  readonly text: string;
  readonly cell: string;
}

function sightingsIn(sentence: string, words: readonly Word[], { values }: TableSchema): Sighting[] {
  const isKnown = words.map(({ word, content, kind }) => !content || kind !== "word" || values.hasWord(word));
  const found: Sighting[] = [];
  for (let from = 0; from < words.length; from++) {
    for (let to = from + 1, unknown = 0; to <= Math.min(from + LONGEST_VALUE, words.length); to++) {
      if (!isKnown[to - 1]) unknown++;
      if (unknown > 1 && to - from > LONGEST_LOOSE) break;
      const [first, last] = [words[from], words[to - 1]];
      const isBare = first.content && last.content;
      const text = sentence.slice(first.start, last.end);
      for (const { columns, values: cells, match } of values.find(text, { typos: isBare && unknown === 1 })) {
        // A function word names a cell only if it is written as one, and is no edge of a part.
        const isSmallWord = to - from === 1 && !first.content && !first.capital && !first.quoted;
        if (isSmallWord || (match !== "whole" && !isBare)) continue;
        columns.forEach(({ name }, i) => {
          found.push({
            from,
            to,
            match,
            text,
            column: name,
            cell: cells.length === 1 && columns.length === 1 ? cells[0][i] : text,
          });
        });
      }
    }
  }
  const outranks = (other: Sighting, one: Sighting): boolean => {
    if (other === one || other.column !== one.column) return false;
    if (other.to - other.from === one.to - one.from) return false;
    // "the Lions" adds nothing to "Lions", unless the cell has the article too.
    const adds = (outer: Sighting, inner: Sighting): boolean =>
      words.slice(outer.from, outer.to).filter(({ content }) => content).length >
        words.slice(inner.from, inner.to).filter(({ content }) => content).length ||
      (outer.match === "whole" && inner.match !== "whole");
    if (liesWithin(one, other)) return adds(other, one) && (one.match !== "whole" || other.match === "whole");
    return liesWithin(other, one) && !adds(one, other);
  };
  return found.filter((one) => !found.some((other) => outranks(other, one)));
}

/** The cells that the question's words spell, whole or in part. Words that name cells of several columns are one offer. */
export function cellOffers(sentence: string, words: readonly Word[], tables: readonly TableSchema[]): Offer[] {
  const offers = new Map<string, Offer & { cells: Map<string, string> }>();
  for (const { from, to, match, text, column, cell } of tables.flatMap((one) => sightingsIn(sentence, words, one))) {
    const key = `${from} ${to} ${match}`;
    const offer = offers.get(key) ?? { from, to, kind: match, text, cells: new Map() };
    offers.set(key, offer);
    offer.cells.set(column, cell);
  }
  return [...offers.values()];
}

/** Finds the categories that words only suggest, such as `France` for "French". */
export function nearOfferer(
  vectors: WordVectors,
): (words: readonly Word[], table: TableSchema, spelled: readonly Offer[]) => Offer[] {
  const embedded = new WeakMap<Column, Float32Array[]>();
  return (words, table, spelled) => {
    const open = words.flatMap(({ word, content, kind }, at) =>
      content && kind === "word" ? [{ at, vector: vectors.of(word) }] : [],
    );
    return table.columns.flatMap((column) => {
      const { name, data, profile } = column;
      const dictionary = textsOf(column);
      if (dictionary.length > MAX_CATEGORIES || open.length === 0) return [];
      const isBinary = data.kind === "truth" || (dictionary.length <= 3 && dictionary.length < table.data.rowCount);
      if (profile.role === "prose" || profile.role === "identifier" || (profile.personal && !isBinary)) return [];
      const cellVectors = embedded.get(data) ?? dictionary.map((cell) => vectors.ofPhrase(wordsOf(cell).slice(0, 4)));
      embedded.set(data, cellVectors);
      const own = spelled.filter(({ cells }) => cells.has(name));
      const free = open.filter(({ at }) => !own.some(({ from, to }) => from <= at && at < to));
      const least = isBinary ? -1 : dictionary.length <= 12 ? NEAR_AMONG_FEW : NEAR_AMONG_MANY;
      const offers = dictionary.flatMap((cell, i): Offer[] => {
        if (own.some(({ cells }) => cells.get(name) === cell) || !/\p{L}/u.test(cell)) return [];
        let [nearness, at] = [least, -1];
        for (const word of free) {
          const similarity = dot(word.vector, cellVectors[i]);
          if (similarity > nearness) [nearness, at] = [similarity, word.at];
        }
        if (at < 0) return [];
        const kind = nearness > NEAR_AMONG_FEW ? "near" : "unsaid";
        const cells = new Map([[name, cell]]);
        return [{ from: at, to: at + 1, kind, text: words[at].text, cells, nearness, vector: cellVectors[i] }];
      });
      return offers.sort((a, b) => (b.nearness ?? 0) - (a.nearness ?? 0)).slice(0, 3);
    });
  };
}
