import { calendarDay, type DatePhrase, days, monthNamed, months, type Period } from "./periods.js";
import { relativeDates, yearsFrom } from "./relative-dates.js";
import type { Token } from "./tokens.js";

/** Both readings of "1/5/2019", unless one is impossible. */
function numericDate(text: string): Period[] {
  const parts = text.split(/[-/.]/).map(Number);
  if (/^\d{4}[-/]\d\d?[-/]\d\d?$/.test(text)) return calendarDay(parts[0], parts[1], parts[2]);
  if (/^\d\d?\/\d{4}$/.test(text) && parts[0] >= 1 && parts[0] <= 12)
    return [{ kind: "calendar", year: parts[1], month: parts[0] }];
  if (/^\d{4}-\d\d$/.test(text) && parts[1] >= 1 && parts[1] <= 12)
    return [{ kind: "calendar", year: parts[0], month: parts[1] }];
  if (!/^\d\d?([-/.])\d\d?\1(?:\d\d|\d{4})$/.test(text)) return [];
  const year = fullYear(parts[2]);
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
      return month === undefined ? [] : [days(Number(year), month, 1, Number(count))];
    },
  ],
  [
    new RegExp(`^week (?:of|starting|beginning|commencing) (?:([a-z]+) ${DAY}|${DAY}(?: of)? ([a-z]+))${YEAR}$`),
    (name, day, dayFirst, nameLast, year) => {
      const [month, first] = [monthNamed(name ?? nameLast), Number(day ?? dayFirst)];
      return month === undefined ? [] : [days(Number(year), month, first, 7)];
    },
  ],
  [
    new RegExp(`^(?:christmas|(new) year(?:s| 's)?) (day|eve)(?:${YEAR})?$`),
    (isNew, part, year) =>
      isNew && part === "day"
        ? calendarDay(optional(year), 1, 1)
        : calendarDay(optional(year), 12, isNew ? 31 : part === "day" ? 25 : 24),
  ],
  [/^(?:noon|midday)$/, () => clock("12")],
];

const LONGEST_PHRASE = 7;
const OPENER = /^(?:q[1-4]|h[12]|quarter|first|second|third|fourth|last|noon|midday|week|christmas|new)$/;

function fullYear(digits: number): number {
  return digits < 100 ? digits + (digits < 69 ? 2000 : 1900) : digits;
}

/** The ways to spell a phrase out, so that "Jan '23", "Jan-23" and "January last year" have a year in full. */
function spellingsOf(sentence: string, phrase: readonly Token[], now: Date): string[] {
  const words = phrase.map(({ word }) => word);
  const last = phrase[phrase.length - 1];
  const ending = (count: number, year: number): string => [...words.slice(0, -count), year].join(" ");
  const step = words.length > 2 && last.word === "year" ? yearsFrom(words[words.length - 2]) : undefined;
  if (step !== undefined) return [ending(2, now.getFullYear() + step)];
  const mark = words.length > 1 && /^\d\d$/.test(last.word) ? sentence[last.start - 1] : "";
  if (!/['’-]/.test(mark)) return [words.join(" ")];
  const withYear = ending(1, fullYear(Number(last.word)));
  return mark === "-" ? [withYear, words.join(" ")] : [withYear];
}

/** Every way to read a date or a time in the tokens of `sentence`. */
export function readDates(sentence: string, tokens: readonly Token[], now: Date = new Date()): DatePhrase[] {
  const found: DatePhrase[] = [];
  tokens.forEach((first, from) => {
    found.push(...relativeDates(tokens, from, now));
    if (first.kind !== "number" && !OPENER.test(first.word) && monthNamed(first.word) === undefined) return;
    for (let to = from + 1; to <= Math.min(from + LONGEST_PHRASE, tokens.length); to++) {
      const periods = first.kind === "number" ? numericDate(sentence.slice(first.start, tokens[to - 1].end)) : [];
      for (const words of spellingsOf(sentence, tokens.slice(from, to), now)) {
        for (const [pattern, read] of SPELLINGS) {
          const match = pattern.exec(words);
          if (match) periods.push(...read(...match.slice(1)));
        }
      }
      for (const period of periods) found.push({ from, to, period });
    }
  });
  return found;
}
