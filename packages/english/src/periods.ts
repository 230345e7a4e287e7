import type { TokenRange } from "./numbers.js";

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

export function monthNamed(word = ""): number | undefined {
  const index =
    word.length === 3 || word === "sept"
      ? MONTH_NAMES.findIndex((name) => name.startsWith(word))
      : MONTH_NAMES.indexOf(word);
  return index < 0 ? undefined : index + 1;
}

export function calendarDay(year: number | undefined, month: number, day: number): Period[] {
  const real = month >= 1 && month <= 12 && Number(isoDay(year ?? 2000, month, day).slice(8)) === day;
  return real ? [{ kind: "calendar", year, month, day }] : [];
}

export function days(year: number, month: number, day: number, count: number): Period {
  return { kind: "range", since: isoDay(year, month, day), until: isoDay(year, month, day + count) };
}

export function months(year: number, month: number, count: number): Period {
  return { kind: "range", since: isoDay(year, month, 1), until: isoDay(year, month + count, 1) };
}
