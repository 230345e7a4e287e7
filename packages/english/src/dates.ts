import type { TokenRange } from "./numbers.js";
import { readNumbers } from "./numbers.js";
import type { Token } from "./tokens.js";
import { singular } from "./words.js";

/** A stretch of the calendar or the clock. */
export type Period =
  /** Any part may be left out: "March" is every March, and "Q2 2024" has no month. */
  | {
      readonly kind: "calendar";
      readonly year?: number;
      readonly quarter?: number;
      readonly month?: number;
      readonly day?: number;
    }
  /** ISO dates. `until` is the first day after the period. */
  | { readonly kind: "range"; readonly since: string; readonly until: string }
  /** An ISO time of day. */
  | { readonly kind: "clock"; readonly time: string };

export interface DatePhrase extends TokenRange {
  readonly period: Period;
}

export const MONTH_NAMES: readonly string[] =
  "january february march april may june july august september october november december".split(" ");

/** The ISO date. A month or day out of range carries over, so day 0 is the last of the month before. */
export function isoDay(year: number, month: number, day: number): string {
  const date = new Date(0);
  date.setUTCFullYear(year, month - 1, day);
  return date.toISOString().slice(0, 10);
}

function monthNamed(word = ""): number | undefined {
  const index =
    word.length === 3 || word === "sept"
      ? MONTH_NAMES.findIndex((name) => name.startsWith(word))
      : MONTH_NAMES.indexOf(word);
  return index < 0 ? undefined : index + 1;
}

function calendarDay(year: number | undefined, month: number, day: number): Period[] {
  const real = month >= 1 && month <= 12 && Number(isoDay(year ?? 2000, month, day).slice(8)) === day;
  return real ? [{ kind: "calendar", year, month, day }] : [];
}

function months(year: number, month: number, count: number): Period {
  return { kind: "range", since: isoDay(year, month, 1), until: isoDay(year, month + count, 1) };
}

/** Both readings of "1/5/2019", unless one is impossible. */
function numericDate(text: string): Period[] {
  const parts = text.split(/[-/.]/).map(Number);
  if (/^\d{4}[-/]\d\d?[-/]\d\d?$/.test(text)) return calendarDay(parts[0], parts[1], parts[2]);
  if (/^\d\d?\/\d{4}$/.test(text) && parts[0] >= 1 && parts[0] <= 12)
    return [{ kind: "calendar", year: parts[1], month: parts[0] }];
  if (/^\d{4}-\d\d$/.test(text) && parts[1] >= 1 && parts[1] <= 12)
    return [{ kind: "calendar", year: parts[0], month: parts[1] }];
  if (!/^\d\d?([-/.])\d\d?\1(?:\d\d|\d{4})$/.test(text)) return [];
  const year = parts[2] < 100 ? parts[2] + (parts[2] < 69 ? 2000 : 1900) : parts[2];
  return [
    ...calendarDay(year, parts[0], parts[1]),
    ...(parts[0] === parts[1] ? [] : calendarDay(year, parts[1], parts[0])),
  ];
}

function clock(hour: string, minute = "00", half?: string): Period[] {
  const hours = half === undefined ? Number(hour) : (Number(hour) % 12) + (half === "p" ? 12 : 0);
  const real = hours < 24 && Number(minute.slice(0, 2)) < 60 && (half === undefined || Number(hour) <= 12);
  return real ? [{ kind: "clock", time: `${String(hours).padStart(2, "0")}:${minute}` }] : [];
}

const PLACES: Readonly<Record<string, number>> = {
  first: 1,
  second: 2,
  third: 3,
  fourth: 4,
  "1 st": 1,
  "2 nd": 2,
  "3 rd": 3,
  "4 th": 4,
};
const PLACE = `(${Object.keys(PLACES).join("|")}|last)`;
const YEAR = String.raw`(?: ,| of| in)? ([12]\d{3})`;
const DAY = String.raw`(\d\d?)(?: (?:st|nd|rd|th))?`;

function optional(text: string | undefined): number | undefined {
  return text === undefined ? undefined : Number(text);
}

function dayOfMonth(day: string, monthName: string, year: string | undefined): Period[] {
  const month = monthNamed(monthName);
  return month === undefined ? [] : calendarDay(optional(year), month, Number(day));
}

/** Each pattern matches the words of a phrase joined by spaces. */
const SPELLINGS: readonly [RegExp, (...groups: string[]) => Period[]][] = [
  [/^([12]\d{3})$/, (year) => [{ kind: "calendar", year: Number(year) }]],
  [/^([12]\d\d0) '?s$/, (year) => [months(Number(year), 1, 120)]],
  [/^([3-9]0) '?s$/, (year) => [months(1900 + Number(year), 1, 120)]],
  [
    new RegExp(`^([a-z]+)(?: \\.)?(?:${YEAR})?$`),
    (name, year) => (monthNamed(name) ? [{ kind: "calendar", year: optional(year), month: monthNamed(name) }] : []),
  ],
  [new RegExp(`^([a-z]+)(?: \\.| the)? ${DAY}(?:${YEAR})?$`), (month, day, year) => dayOfMonth(day, month, year)],
  [new RegExp(`^${DAY}(?: of)? ([a-z]+)(?:${YEAR})?$`), dayOfMonth],
  [
    new RegExp(`^(?:q|quarter )([1-4])(?:${YEAR})?$`),
    (quarter, year) => [{ kind: "calendar", year: optional(year), quarter: Number(quarter) }],
  ],
  [/^([12]\d{3}) q([1-4])$/, (year, quarter) => [{ kind: "calendar", year: Number(year), quarter: Number(quarter) }]],
  [
    new RegExp(`^${PLACE} quarter(?:${YEAR})?$`),
    (place, year) =>
      place === "last" && !year ? [] : [{ kind: "calendar", year: optional(year), quarter: PLACES[place] ?? 4 }],
  ],
  [
    new RegExp(`^(?:h([12])|(first|second|last) half)${YEAR}$`),
    (digit, place, year) => [months(Number(year), digit === "1" || place === "first" ? 1 : 7, 6)],
  ],
  [/^(\d\d?):(\d\d(?::\d\d)?)$/, (hour, minute) => clock(hour, minute)],
  [/^(\d\d?)(?::(\d\d))? ([ap])(?: \. )?m$/, clock],
  [
    new RegExp(`^first (\\d\\d?) days of ([a-z]+)${YEAR}$`),
    (count, name, year) => {
      const month = monthNamed(name);
      return month === undefined
        ? []
        : [
            {
              kind: "range",
              since: isoDay(Number(year), month, 1),
              until: isoDay(Number(year), month, 1 + Number(count)),
            },
          ];
    },
  ],
  [/^(?:noon|midday)$/, () => clock("12")],
];

const MONTHS_IN: Readonly<Record<string, number | undefined>> = { month: 1, quarter: 3, year: 12 };
const STEPS = new Map([
  ["this", 0],
  ["current", 0],
  ["last", -1],
  ["previous", -1],
  ["past", -1],
  ["next", 1],
]);
const DAY_OFFSETS = new Map([
  ["today", 0],
  ["yesterday", -1],
  ["tomorrow", 1],
]);

/** "yesterday", "last month", "the past 30 days", "year to date": counted from the local date of `now`. */
function relativeDates(tokens: readonly Token[], from: number, now: Date): DatePhrase[] {
  const [year, month, day] = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  const days = (first: number, count: number): Period => ({
    kind: "range",
    since: isoDay(year, month, day + first),
    until: isoDay(year, month, day + first + count),
  });
  const offset = DAY_OFFSETS.get(tokens[from].word);
  if (offset !== undefined) return [{ from, to: from + 1, period: days(offset, 1) }];
  const phrase = tokens.slice(from, from + 3).map(({ word }) => word);
  const [, whole, initial] = /^(?:(year|quarter|month|week) to date$|([yqm])td\b)/.exec(phrase.join(" ")) ?? [];
  if (whole ?? initial) {
    const span = MONTHS_IN[whole ?? Object.keys(MONTHS_IN).find((name) => name[0] === initial)];
    const since = span
      ? isoDay(year, month - ((month - 1) % span), 1)
      : isoDay(year, month, day - ((now.getDay() + 6) % 7));
    return [
      { from, to: from + (whole ? 3 : 1), period: { kind: "range", since, until: isoDay(year, month, day + 1) } },
    ];
  }
  const step = STEPS.get(tokens[from].word);
  if (step === undefined) return [];

  const count = readNumbers(tokens.slice(from + 1, from + 2))[0]?.value;
  const to = from + (count === undefined ? 2 : 3);
  const unit = singular(tokens[to - 1]?.word ?? "");
  if (!/^(?:day|week|month|quarter|year)$/.test(unit)) return [];
  const length = MONTHS_IN[unit];
  if (count === undefined) {
    if (length !== undefined)
      return [{ from, to, period: months(year, month - ((month - 1) % length) + step * length, length) }];
    return unit === "week" ? [{ from, to, period: days(7 * step - ((now.getDay() + 6) % 7), 7) }] : [];
  }
  if (step !== -1 || !Number.isInteger(count) || count < 1 || count > 999) return [];
  const since = length
    ? isoDay(year, month - count * length, day + 1)
    : isoDay(year, month, day + 1 - count * (unit === "week" ? 7 : 1));
  return [{ from, to, period: { kind: "range", since, until: isoDay(year, month, day + 1) } }];
}

const LONGEST_PHRASE = 7;
const OPENER = /^(?:q[1-4]|h[12]|quarter|first|second|third|fourth|last|noon|midday)$/;

/** Every way to read a date or a time in the tokens of `sentence`. */
export function readDates(sentence: string, tokens: readonly Token[], now: Date = new Date()): DatePhrase[] {
  const found: DatePhrase[] = [];
  tokens.forEach((first, from) => {
    found.push(...relativeDates(tokens, from, now));
    if (first.kind !== "number" && !OPENER.test(first.word) && monthNamed(first.word) === undefined) return;
    let words = "";
    for (let to = from + 1; to <= Math.min(from + LONGEST_PHRASE, tokens.length); to++) {
      words += (words && " ") + tokens[to - 1].word;
      const periods = first.kind === "number" ? numericDate(sentence.slice(first.start, tokens[to - 1].end)) : [];
      for (const [pattern, read] of SPELLINGS) {
        const match = pattern.exec(words);
        if (match) periods.push(...read(...match.slice(1)));
      }
      for (const period of periods) found.push({ from, to, period });
    }
  });
  return found;
}
