import { readNumbers } from "./numbers.js";
import { type DatePhrase, days, isoDay, monthNamed, months, type Period } from "./periods.js";
import type { Token } from "./tokens.js";
import { singular } from "./words.js";

const MONTHS_IN = new Map([
  ["month", 1],
  ["quarter", 3],
  ["year", 12],
]);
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
const UNIT = /^(?:day|week|month|quarter|year)$/;
const MAX_COUNT = 999;

/** How far "last year" or "next year" is from this one, by its first word. */
export function yearsFrom(word: string): number | undefined {
  return STEPS.get(word);
}

/** The date of `now`, moved by whole units and then by days. */
function shifted(now: Date, unit: string, count: number, extraDays: number): string {
  const length = MONTHS_IN.get(unit);
  const [year, month, day] = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  if (length === undefined) return isoDay(year, month, day + extraDays + count * (unit === "week" ? 7 : 1));
  // A month before 31 March is the last of February.
  const lastDay = Number(isoDay(year, month + count * length + 1, 0).slice(8));
  return isoDay(year, month + count * length, Math.min(day, lastDay) + extraDays);
}

/** The calendar's day, week, month, quarter or year that is `step` of them from the present one. */
function wholeUnit(now: Date, unit: string, step: number): Period {
  const length = MONTHS_IN.get(unit);
  const [year, month, day] = [now.getFullYear(), now.getMonth() + 1, now.getDate()];
  if (length !== undefined) return months(year, month - ((month - 1) % length) + step * length, length);
  return unit === "week"
    ? days(year, month, day + 7 * step - ((now.getDay() + 6) % 7), 7)
    : days(year, month, day + step, 1);
}

/** The units that end with today or, for a positive count, start with it. */
function rolling(now: Date, unit: string, count: number): Period {
  return count < 0
    ? { kind: "range", since: shifted(now, unit, count, 1), until: shifted(now, "day", 1, 0) }
    : { kind: "range", since: shifted(now, "day", 0, 0), until: shifted(now, unit, count, 1) };
}

function countOf(token: Token | undefined): number | undefined {
  const count = token === undefined ? undefined : readNumbers([token]).find(({ ordinal }) => !ordinal)?.value;
  return count !== undefined && Number.isInteger(count) && count >= 1 && count <= MAX_COUNT ? count : undefined;
}

/** "yesterday", "last month", "the past 30 days", "2 days ago", "year to date": counted from the local date of `now`. */
export function relativeDates(tokens: readonly Token[], from: number, now: Date): DatePhrase[] {
  const words = tokens.slice(from, from + 3).map(({ word }) => word);
  const [first, second = "", third = ""] = words;
  const phrase = (length: number, period: Period): DatePhrase[] => [{ from, to: from + length, period }];
  const offset = DAY_OFFSETS.get(first);
  if (offset !== undefined) return phrase(1, wholeUnit(now, "day", offset));
  const [, whole, initial] = /^(?:(year|quarter|month|week) to date$|([yqm])td\b)/.exec(words.join(" ")) ?? [];
  const soFar = whole ?? [...MONTHS_IN.keys()].find((name) => name[0] === initial);
  if (soFar !== undefined)
    return phrase(whole ? 3 : 1, { ...wholeUnit(now, soFar, 0), until: shifted(now, "day", 1, 0) } as Period);
  if (third === "ago" && UNIT.test(singular(second))) {
    const count = first === "a" ? 1 : countOf(tokens[from]);
    // "More than 2 years ago" is before a day, and not after a year, so it is left unread.
    const isBound = /^(?:than|over|under|least|most)$/.test(tokens[from - 1]?.word);
    return count === undefined || isBound ? [] : phrase(3, wholeUnit(now, singular(second), -count));
  }

  const step = STEPS.get(first);
  if (step === undefined) return [];
  const count = countOf(tokens[from + 1]);
  if (count !== undefined)
    return step !== 0 && UNIT.test(singular(third)) ? phrase(3, rolling(now, singular(third), step * count)) : [];
  const month = second.length > 3 || second === "may" ? monthNamed(second) : undefined;
  if (month !== undefined) {
    const isOtherYear = step * (month - now.getMonth() - 1) <= 0;
    return phrase(2, { kind: "calendar", year: now.getFullYear() + (isOtherYear ? step : 0), month });
  }
  const unit = singular(second);
  if (!UNIT.test(unit) || unit === "day") return [];
  return phrase(2, first === "past" ? rolling(now, unit, -1) : wholeUnit(now, unit, step));
}
