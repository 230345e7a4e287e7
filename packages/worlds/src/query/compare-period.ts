import type { Period } from "@denotate/english";
import { isoDay } from "@denotate/english/internal";
import { allOf, anyOf, call, dateLiteral, numberLiteral, type Term } from "@denotate/logic";
import type { ColumnProfile } from "../relational/profile.js";

export type Comparison = "eq" | "lt" | "le" | "gt" | "ge";

/** A stretch of the calendar. */
export type Dates = Exclude<Period, { kind: "clock" }>;

export interface PeriodTest {
  readonly term: Term;
  /** The part of a date that tells this period from others of its size. "date" is the date itself. */
  readonly part?: "date" | "yearOf" | "quarterOf" | "monthOf" | "calendarMonth" | "calendarQuarter" | "calendarDay";
  /** The period lies outside the column's dates. */
  readonly outside?: boolean;
  /** It orders by a day of the year, though the dates span several years. */
  readonly lacksYear?: boolean;
}

/** The first day of a period that has a year, and the first day after it. */
export function dayBounds(period: Dates): [since: string, until: string] {
  if (period.kind === "range") return [period.since, period.until];
  const { year = 0, quarter, month, day } = period;
  if (month && day) return [isoDay(year, month, day), isoDay(year, month, day + 1)];
  const [first, length] = month ? [month, 1] : quarter ? [3 * quarter - 2, 3] : [1, 12];
  return [isoDay(year, first, 1), isoDay(year, first + length, 1)];
}

function compareDayOfYear(comparison: Comparison, date: Term, month: number, day: number): Term {
  const byMonth = (name: Comparison): Term => call(name, call("monthOf", date), numberLiteral(month));
  const inMonth = allOf([byMonth("eq"), call(comparison, call("dayOf", date), numberLiteral(day))]);
  return comparison === "eq" ? inMonth : anyOf([byMonth(comparison[0] === "l" ? "lt" : "gt"), inMonth]);
}

/** Compares a date with a whole period: "eq" is inside it, "lt" before its start, and "gt" after its end. */
export function comparePeriod(comparison: Comparison, date: Term, period: Dates, profile?: ColumnProfile): PeriodTest {
  const { min = NaN, max = NaN, hasClock = true } = profile ?? {};
  if (period.kind === "calendar" && !period.year) {
    const { quarter = 0, month, day } = period;
    if (!month && day) return { term: call(comparison, call("dayOf", date), numberLiteral(day)) };
    const part = month ? "monthOf" : "quarterOf";
    if (!month || !day) return { term: call(comparison, call(part, date), numberLiteral(month || quarter)), part };
    const year = new Date(min).getUTCFullYear();
    return year > 0 && year === new Date(max).getUTCFullYear()
      ? comparePeriod(comparison, date, { ...period, year }, profile)
      : { term: compareDayOfYear(comparison, date, month, day), lacksYear: comparison !== "eq" };
  }

  const [since, until] = dayBounds(period);
  const outside = comparison === "eq" && (Date.parse(until) <= min || Date.parse(since) > max);
  const { year, quarter, month, day } = period.kind === "calendar" ? period : ({} as Record<string, undefined>);
  if (year && !quarter && !month) {
    return { term: call(comparison, call("yearOf", date), numberLiteral(year)), part: "yearOf", outside };
  }
  if (month && day && !hasClock) return { term: call(comparison, date, dateLiteral(since)), part: "date", outside };
  const from = (iso: string): Term => call("ge", date, dateLiteral(iso));
  const before = (iso: string): Term => call("lt", date, dateLiteral(iso));
  const tests = { eq: [from(since), before(until)], lt: [before(since)], le: [before(until)] };
  const term = allOf({ ...tests, gt: [from(until)], ge: [from(since)] }[comparison]);
  const part = month ? (day ? "calendarDay" : "calendarMonth") : quarter ? "calendarQuarter" : undefined;
  return { term, part, outside };
}
