import { MONTH_NAMES } from "@denotate/english/internal";

/** Footnotes such as `[3]` and `[note 1]`. Brackets that open the text hold its content. */
const FOOTNOTE = /(?<!^)\[[^[\]]{0,24}\]/g;
const VULGAR_FRACTION = /[¼-¾⅐-⅞]/g;

function plain(text: string): string {
  return text
    .replace(FOOTNOTE, " ")
    .replace(VULGAR_FRACTION, (fraction) => ` ${fraction.normalize("NFKC")}`)
    .replace(/[\u2010-\u2015\u2212]/g, "-")
    .replace(/[’′]/g, "'")
    .replace(/[”″]|''/g, '"')
    .replace(/[^\S\n]+/g, " ")
    .trim();
}

const DECIMAL = String.raw`\d+(?:\.\d+)?`;
const FRACTION = String.raw`\d+⁄\d+|(?:1\/[2348]|2\/3|3\/[48]|[57]\/8|\d?[13579]\/(?:16|32|64))(?![\d/])`;
const MIXED = String.raw`(?:\d+[ +])?(?:${FRACTION})`;
const SCALES: Readonly<Record<string, number>> = { k: 3, th: 3, m: 6, mi: 6, b: 9, bi: 9, bn: 9, tr: 12 };

function mixedValue(text = "0"): number {
  const [top, bottom] = text.split(/[/⁄]/);
  const parts = top.split(/[ +]/).map(Number);
  return bottom === undefined ? parts[0] : (parts.pop() as number) / Number(bottom) + (parts[0] ?? 0);
}

function seconds([hours = "0", minutes = "0", rest = "0"]: readonly (string | undefined)[]): number {
  return Number((Number(hours) * 3600 + Number(minutes) * 60 + Number(rest)).toFixed(6));
}

function scaled([digits, word, letter]: readonly string[]): number {
  const grouped = /^\d+(?:\.\d{3}){2,}|,\d\d?$/.test(digits) ? /[. ]/g : /[, ]/g;
  const power = SCALES[(word ?? letter ?? "").slice(0, 2).toLowerCase()] ?? 0;
  return Number(`${digits.replace(grouped, "").replace(",", ".")}e${power}`);
}

const DIGITS = [
  String.raw`[1-9]\d{0,2}(?:(?:,\d\d)*(?:,\d{3})+|(?: \d{3})+)(?!\d)(?:\.\d+)?`,
  String.raw`[1-9]\d{0,2}(?:\.\d{3}){2,}(?!\d)`,
  String.raw`(?<!\d,)\d+,\d\d?(?!,?\d)`,
  String.raw`(?<!\d\.)\d+\.\d+(?!\.?\d)|\d+|(?<![\p{L}\d.])\.\d+`,
].join("|");

/** The ways to write one number, with the first that fits preferred. Each is given its pattern's groups. */
const SPELLINGS: readonly (readonly [string, (groups: readonly string[]) => number])[] = [
  [
    String.raw`(1[0-2]|0?\d):([0-5]\d)(?::([0-5]\d))? ?([ap])\.?m\b`,
    ([hour, minutes, rest, half]) => seconds([String((Number(hour) % 12) + (/p/i.test(half) ? 12 : 0)), minutes, rest]),
  ],
  [String.raw`(?:(\d+):(?=[0-5]\d:))?(\d+):([0-5]\d(?:\.\d+)?)(?!\d)`, seconds],
  [String.raw`(\d+) ?h(?:rs?|ours?)? ?(\d\d?) ?(?:'|m(?:in[a-z]*)?)(?: ?(${DECIMAL}) ?["s])?`, seconds],
  [
    String.raw`(?:(?<!\+ ?)(\d) ?'|(\d+) ?f(?:ee|oo)?t\.?)[ -]?(?!0\d|1[2-9]|[2-9]\d)(${MIXED}|${DECIMAL}) ?(?:"|in)`,
    ([short, long, inches]) => Number(short ?? long) + mixedValue(inches) / 12,
  ],
  [String.raw`(\d+) ?(?:'|m(?:in[a-z]*)?) ?(${DECIMAL}) ?(?:"|s(?:ec[a-z]*)?\b)`, (parts) => seconds(["0", ...parts])],
  [String.raw`(?<!\/)(${MIXED})`, ([text]) => mixedValue(text)],
  [String.raw`(?<=\p{Sc} ?)(${DIGITS})(?: ?(thousand|(?:m|b|tr)illion)|([kmb]|bn))\b`, scaled],
  [String.raw`(${DIGITS})(?: ?(thousand|(?:m|b|tr)illion|bn)\b)?`, scaled],
];

/** A dash is a minus sign unless it joins two things, as in `3-1`, `3 -1` and `F-16`. */
const MINUS = /(?:^|[(\n:=,/] ?|[^\d ] |\p{Sc})-\p{Sc}?$/u;
/** A cell is read this far. What is longer is prose. */
const MAX_LENGTH = 2000;
/** More than this, and `2004-03` is a month. */
const MAX_SPAN_YEARS = 75;

/** The end of a span of years that leaves out its century, as in `1954-76`, is that whole year. */
function spanEnd(text: string, from: number, to: number): number | undefined {
  const first =
    to - from === 2 ? /(?<![\d.,/-])((?:1[5-9]|20)\d\d) ?[-/] ?$/.exec(text.slice(Math.max(0, from - 8), from)) : null;
  if (first === null || /^[-/.]\d/.test(text.slice(to, to + 2))) return undefined;
  const years = (Number(text.slice(from, to)) - Number(first[1].slice(2)) + 100) % 100;
  return years <= MAX_SPAN_YEARS ? Number(first[1]) + years : undefined;
}

let patterns: readonly RegExp[] | undefined;

function* numbersIn(cell: string): Generator<number> {
  patterns ??= SPELLINGS.map(([source]) => new RegExp(source, "iuy"));
  const text = plain(cell.slice(0, MAX_LENGTH));
  const starts = /\.?\d/g;
  for (let start = starts.exec(text); start !== null; start = starts.exec(text)) {
    const { index } = start;
    starts.lastIndex = index + 1;
    for (const [at, pattern] of patterns.entries()) {
      pattern.lastIndex = index;
      const match = pattern.exec(text);
      if (match === null) continue;
      starts.lastIndex = pattern.lastIndex;
      const value = spanEnd(text, index, pattern.lastIndex) ?? SPELLINGS[at][1](match.slice(1));
      if (Number.isFinite(value)) yield MINUS.test(text.slice(Math.max(0, index - 5), index)) ? 0 - value : value;
      break;
    }
  }
}

/** The n-th number written in a text, from 1. A duration is one number, in seconds, and so are feet and inches, in feet. */
export function numberIn(text: string, n = 1): number | undefined {
  let count = 0;
  for (const value of numbersIn(text)) if (++count === n) return value;
  return undefined;
}

/** As much of a date as a text gives. */
export interface WrittenDate {
  readonly year?: number;
  readonly month?: number;
  readonly day?: number;
}

const MONTH = String.raw`\b(?:jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?|oct(?:ober)?|(?:nov|dec)(?:ember)?)\b\.?`;
const DAY = String.raw`(?<![\d:.])(?:[12]\d|3[01]|0?[1-9])(?:st|nd|rd|th)?(?![\p{L}\d]|:\d)`;
const YEAR = String.raw`(?<![\d\p{Sc}]|\d[.,:])(?:1\d|20|21)\d\d(?!\d|[.,:]\d)`;
const DATES = [
  String.raw`(?<!\d)(?<isoYear>\d{4})[-/.](?<isoMonth>\d\d?)[-/.](?<isoDay>\d\d?)(?!\d)`,
  String.raw`(?<!\d)(?<left>\d\d?)(?<mark>[-/.]) ?(?<right>\d\d?)\k<mark> ?(?<lastYear>\d{4}|(?<=\/)\d\d)(?!\d)`,
  String.raw`(?<dayBefore>${DAY})(?: ?[-/&] ?${DAY})?\.?[- ](?:of )?(?<monthAfter>${MONTH})(?:-(?<shortYear>\d\d)(?![\d ]))?`,
  String.raw`(?:^\d{4},? )?(?<month>${MONTH})(?:[- ]?(?<dayAfter>${DAY})|(?=,?[-\s]${YEAR})|(?<=^(?:\d{4},? )?[a-z.]+)$)`,
  `(?<year>${YEAR})`,
].join("|");

let datePatterns: readonly [RegExp, RegExp] | undefined;

function monthNumber(name: string): number {
  return MONTH_NAMES.findIndex((month) => month.startsWith(name.slice(0, 3).toLowerCase())) + 1;
}

function fullYear(digits: string): number {
  return Number(digits) + (digits.length > 2 ? 0 : Number(digits) < 50 ? 2000 : 1900);
}

/** Whether a text has a date such as 25/03/2004, which shows that its column puts the day first. */
export function hasDayFirst(text: string): boolean {
  return /(?<![\d/-])(?:1[3-9]|2\d|3[01])([-/])(?:0?[1-9]|1[0-2])\1\d\d/.test(text);
}

/** The first date in a text. Of a range such as "5–7 March 2004" or a season such as "1990–91", it is the start. */
export function writtenDate(cell: string, dayFirst = false): WrittenDate | undefined {
  datePatterns ??= [new RegExp(DATES, "iu"), new RegExp(YEAR, "u")];
  const text = plain(cell.slice(0, MAX_LENGTH));
  const match = datePatterns[0].exec(text);
  if (match?.groups === undefined) return undefined;
  const { isoYear, isoMonth, isoDay, left, mark, right, lastYear, year, shortYear, ...named } = match.groups;
  if (year !== undefined) return { year: Number(year) };
  if (isoYear !== undefined) return { year: Number(isoYear), month: Number(isoMonth), day: Number(isoDay) };
  if (left !== undefined) {
    const isDayFirst = Number(left) > 12 || (Number(right) <= 12 && (dayFirst || mark === "."));
    const [month, day] = (isDayFirst ? [right, left] : [left, right]).map(Number);
    return { year: fullYear(lastYear), month, day };
  }
  const day = named.dayBefore ?? named.dayAfter;
  const digits = shortYear ?? datePatterns[1].exec(text.slice(match.index))?.[0];
  return {
    year: digits === undefined ? undefined : fullYear(digits),
    month: monthNumber(named.month ?? named.monthAfter),
    day: day === undefined ? undefined : Number.parseInt(day, 10),
  };
}

/** The year of a date that names none, such as "September 7". It is a leap year, and is shown as `xxxx`. */
export const NO_YEAR = 0;

/** Milliseconds since 1970 at the start of a date, if the calendar has it. */
export function startOf({ year = NO_YEAR, month = 1, day = 1 }: WrittenDate): number | undefined {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date.getUTCMonth() === month - 1 ? date.getTime() : undefined;
}

/** The first date or year written in a text, as milliseconds since 1970 at its start. */
export function dateIn(text: string): number | undefined {
  const date = writtenDate(text);
  return date && startOf(date);
}

const QUOTED = String.raw`"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'`;
const LITERAL_ITEM = new RegExp(String.raw`(?:${QUOTED})(?=\s*(?:,|$))|[^,\s][^,]*`, "g");

/** From the strongest. Only the first kind that a text has splits it, so "Paris, France; Rome, Italy" has two items. */
const SEPARATORS = [
  /\n/g,
  /[;|•·]/g,
  /,(?!(?<=\d,)(?:\d{3}(?!\d)|(?<=\p{L}\.? \d\d?,) \d{4})| [JS]r\b)(?: (?:and|&) )?|(?<!\d)\/|\/(?!\d)| (?:and|&) /gu,
];

function unquote(item: string): string {
  if (!/^(["']).*\1$/s.test(item)) return item;
  return item
    .slice(1, -1)
    .replace(
      /\\(?:u([\da-f]{4})|(["'\\/]))/gi,
      (_, code, char) => char ?? String.fromCharCode(Number.parseInt(code, 16)),
    );
}

function split(text: string): string[] {
  // What is in brackets belongs to its item, so it is hidden from the search.
  const masked = text.replace(/\([^()]*\)|\[[^[\]]*\]|\bN\/A\b|\w:\/\/[^\s,;|]*/gi, (part) => "_".repeat(part.length));
  const cuts = SEPARATORS.map((separator) => [...masked.matchAll(separator)]).find((found) => found.length > 0) ?? [];
  const starts = [0, ...cuts.map((cut) => cut.index + cut[0].length)];
  return starts.map((start, at) => text.slice(start, cuts[at]?.index).replace(/^\s*(?:[*•]|and )|[,;]$/g, ""));
}

/** The items of a list in a text: a JSON or Python list, or else the parts between its separators. */
export function itemsOf(text: string): string[] {
  const literal = /^\[([^[\]]*|["'].*["'])\]$/s.exec(text.trim());
  const items = literal ? (literal[1].match(LITERAL_ITEM) ?? []).map((item) => unquote(item.trim())) : split(text);
  return items.map((item) => item.trim()).filter(Boolean);
}
