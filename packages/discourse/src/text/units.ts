import { readNumbers, tokenize } from "@denotate/english";
import { MONTH_NAMES } from "@denotate/english/internal";
import type { Span } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { isPunctuation, type Token } from "./tokens.js";

export interface Numeral {
  readonly value: number;
  readonly bound?: "at least" | "more than" | "at most" | "fewer than" | "exactly" | "about";
}

/** What the parser takes as one word: a token, or a name, number, date or set phrase of several. */
export interface Unit extends Span {
  readonly text: string;
  /** Its first and last tokens. */
  readonly first: number;
  readonly last: number;
  readonly numeral?: Numeral;
  readonly isDate?: boolean;
  /** What it is, where that is not left to the tagger. */
  readonly known?: { readonly lemma: string; readonly pos: string; readonly frames: readonly string[] };
}

/** A part of speech, frames with the likeliest first, and phrases, each with its lemma if that differs. */
const SET_PHRASES: readonly (readonly [string, string, string])[] = [
  [
    "IN",
    "ADV/NP (N\\N)/NP",
    `in front of, on top of, next to, out of, close to, away from, because of, instead of, according to, due to, prior to,
    along with, together with, in spite of, ahead of, inside of=inside, outside of=outside, off of=off, apart from`,
  ],
  ["IN", "(N\\N)/NP ADV/NP", "such as"],
  ["CC", "conj", "as well as=and, &=and"],
  ["JJ", "N/N N", "a few, at least a few=a few, quite a few=many, a great many=many"],
  ["JJ", "N/N", "a lot of=many, lots of=many, plenty of=many, a number of=several, a couple of=a few"],
  ["DT", "NP/N", "one or more=some"],
  ["NN", "NP", "no one=nobody, no-one=nobody"],
  ["PRP", "NP", "each other=themselves, one another=themselves"],
  ["RB", "ADV", "at all, of course, at once"],
  ["RB", "ADV VP/VP", "no longer=not"],
  ["NN", "N N/N", "%=percent, per cent=percent"],
];

const BOUNDS: readonly (readonly [Numeral["bound"], string])[] = [
  ["at most", "at most, no more than, not more than, up to"],
  ["at least", "at least, no fewer than, no less than"],
  ["more than", "more than, over"],
  ["fewer than", "fewer than, less than"],
  ["exactly", "exactly, just, only, precisely"],
  ["about", "about, around, approximately, roughly, nearly, almost"],
];

const CURRENCIES: Readonly<Record<string, string>> = { $: "dollar", "£": "pound", "€": "euro", "¥": "yen" };
const LONGEST_PHRASE = 4;

const phrasesIn = (list: string): string[] => list.split(/,\s+/);
const bounds = lazy(() => new Map(BOUNDS.flatMap(([bound, list]) => phrasesIn(list).map((phrase) => [phrase, bound]))));
const setPhrases = lazy(() => {
  const entries = SET_PHRASES.flatMap(([pos, frames, list]) =>
    phrasesIn(list).map((entry) => {
      const [phrase, lemma = phrase] = entry.split("=");
      return [phrase, { lemma, pos, frames: frames.split(" ") }] as const;
    }),
  );
  return new Map(entries);
});

/** The month, from 1, that a word names. */
export function monthOf(word: string): number {
  const name = word.toLowerCase().replace(/\.$/, "");
  return (
    MONTH_NAMES.findIndex((month) =>
      [month, month.slice(0, 3), month.slice(0, 4)].some((form) => form.toLowerCase() === name),
    ) + 1
  );
}

const QUESTION_TAG =
  /^, (?:is|are|was|were|do|does|did|has|have|had|can?|could|will|wo|would|should)(?: n't)? (?:I|you|s?he|it|we|they|there) \?/;
const CORRELATIVES = new Map([
  ["neither", "nor"],
  ["either", "or"],
  ["both", "and"],
]);
const DAY = /^(?:0?[1-9]|[12]\d|3[01])(?:st|nd|rd|th)?$/;
export const YEAR = /^(?:1\d|20)\d\d$/;

/** What the tagger says of each token. */
export interface Hints {
  joins(token: number): boolean;
  pos(token: number): string;
}

type Found = Pick<Unit, "numeral" | "isDate" | "known"> & { readonly length: number };

class UnitFinder {
  constructor(
    private readonly texts: readonly string[],
    private readonly hints: Hints,
  ) {}

  at(start: number): Found {
    const phrase = this.listed(start, setPhrases());
    if (phrase !== undefined) return { length: phrase.length, known: phrase.value };
    return (
      this.correlative(start) ?? this.questionTag(start) ?? this.date(start) ?? this.number(start) ?? this.name(start)
    );
  }

  private listed<Value>(start: number, list: ReadonlyMap<string, Value>): { length: number; value: Value } | undefined {
    for (let length = Math.min(LONGEST_PHRASE, this.texts.length - start); length > 0; length--) {
      const value = list.get(
        this.texts
          .slice(start, start + length)
          .join(" ")
          .toLowerCase(),
      );
      if (value !== undefined && !(length === 1 && this.hints.joins(start))) return { length, value };
    }
    return undefined;
  }

  /** In "neither A nor B", "nor" says it all. */
  private correlative(start: number): Found | undefined {
    const partner = CORRELATIVES.get(this.texts[start].toLowerCase());
    const at = partner === undefined ? -1 : this.texts.indexOf(partner, start + 2);
    // "Both dogs bark and bite" has a determiner.
    const isDeterminer = partner === "and" && at > start + 2 && !/^(?:DT|PRP|NNP$)/.test(this.hints.pos(start + 1));
    const isPaired = at > 0 && !isDeterminer && !(partner === "and" && this.hints.pos(start) === "RB");
    return isPaired ? { length: 1, known: { lemma: "-", pos: "CC", frames: ["-"] } } : undefined;
  }

  private questionTag(start: number): Found | undefined {
    const tag = this.texts[start] === "," ? QUESTION_TAG.exec(this.texts.slice(start, start + 5).join(" ")) : null;
    return tag === null
      ? undefined
      : { length: tag[0].split(" ").length, known: { lemma: "?", pos: ".", frames: ["-"] } };
  }

  private date(start: number): Found | undefined {
    const is = (pattern: RegExp, at: number): boolean => pattern.test(this.texts[at] ?? "");
    const month = is(DAY, start) ? start + 1 : start;
    if (!is(/^\p{Lu}/u, month) || monthOf(this.texts[month]) === 0) return undefined;
    let end = month === start && is(DAY, month + 1) ? month + 2 : month + 1;
    if (is(YEAR, end)) end++;
    else if (is(/^,$/, end) && is(YEAR, end + 1)) end += 2;
    if (
      end === start + 1 &&
      (!this.hints.pos(start).startsWith("NNP") ||
        this.hints.joins(end) ||
        (is(/^(?:May|April|June|Jan)$/, start) && !is(/^(?:in|of|since|until|last|next)$/i, start - 1)))
    )
      return undefined;
    return { length: end - start, isDate: true, known: { lemma: "", pos: "NNP", frames: ["N", "N/N", "ADV"] } };
  }

  private number(start: number): Found | undefined {
    const listed = this.listed(start, bounds());
    // "Over two hills" is a preposition and its object.
    const bound = listed?.length === 1 && this.hints.pos(start) === "IN" ? undefined : listed;
    let from = start + (bound?.length ?? 0);
    const sign = this.texts[from]?.at(-1) ?? "";
    const currency = Object.hasOwn(CURRENCIES, sign) ? CURRENCIES[sign] : undefined;
    if (currency !== undefined) from++;
    let end = from;
    while (end < this.texts.length && this.hints.pos(end) === "CD" && (end === from || !/\d/.test(this.texts[end])))
      end++;
    if (end === from) return undefined;
    const words = tokenize(this.texts.slice(from, end).join(" "));
    const [number] = readNumbers(words);
    if (number === undefined || number.ordinal || number.to < words.length) return undefined;
    const numeral = { value: number.value, bound: bound?.value };
    if (currency !== undefined)
      return { length: end - start, numeral, known: { lemma: currency, pos: "NNS", frames: ["N", "N/N"] } };
    if (bound === undefined && end === from + 1 && YEAR.test(this.texts[from]) && this.hints.pos(end) !== "NNS")
      return { length: 1, isDate: true, known: { lemma: "", pos: "CD", frames: ["N", "N/N", "N\\N"] } };
    return { length: end - start, numeral };
  }

  private name(start: number): Found {
    let end = start + 1;
    while (end < this.texts.length && this.hints.joins(end) && !isPunctuation(this.texts[end])) end++;
    while (end > start + 1 && /^\p{Ll}/u.test(this.texts[end - 1]) && !this.hints.pos(end - 1).startsWith("NNP")) end--;
    return { length: isPunctuation(this.texts[start]) ? 1 : end - start };
  }
}

/** Whether a unit may be passed over with nothing lost: a mark, the "either" before an "or", or a tag such as "isn't he?". */
export function isSilent({ text, known }: Unit): boolean {
  return isPunctuation(known?.lemma || text);
}

export function unitsOf(tokens: readonly Token[], hints: Hints): Unit[] {
  const finder = new UnitFinder(
    tokens.map(({ text }) => text),
    hints,
  );
  const units: Unit[] = [];
  for (let first = 0; first < tokens.length; ) {
    const { length, ...found } = finder.at(first);
    const parts = tokens.slice(first, first + length);
    const text = parts
      .map((token, i) => (i > 0 && token.start > parts[i - 1].end ? ` ${token.text}` : token.text))
      .join("");
    units.push({ ...found, text, first, last: first + length - 1, start: parts[0].start, end: parts[length - 1].end });
    first += length;
  }
  return units;
}
