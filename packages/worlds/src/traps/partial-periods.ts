import { MONTH_NAMES } from "@denotate/english/internal";
import {
  allOf,
  apply,
  bound,
  call,
  dateLiteral,
  lambda,
  type OperatorName,
  operatorOf,
  sameTerm,
  subterms,
  type Term,
} from "@denotate/logic";
import { oncePer } from "@denotate/logic/internal";
import { DAY } from "../executor/cells.js";
import { rangeOf } from "../executor/indices.js";
import type { Resolve } from "../executor/support.js";
import type { Database } from "../relational/database.js";
import type { NumericColumn } from "../relational/table.js";
import { cellsRead, mentions, type Selection } from "./selections.js";

// A day is a number here, counted from 1 January 1970.

interface Period {
  readonly first: number;
  readonly last: number;
  readonly name: string;
  /** The operators that group dates by periods of this length. */
  readonly keys: readonly (OperatorName | undefined)[];
}

/** Where a column's dates start or end, and the periods that this cuts short, the shortest first. */
interface Edge {
  readonly isEnd: boolean;
  readonly phrase: string;
  readonly cut: readonly Period[];
}

const LEAST_ROWS = 12;
/** The ordinary gap between dates is judged from at least this many at that end. */
const NEAR_DATES = 30;
/** A period that lacks less than this share of its days is as good as whole. */
const LEAST_MISSING = 0.05;
const FINER_THAN_DATES: Period["keys"] = ["weekdayOf", "hourOf", "timeOf"];

const dateOf = (day: number): Date => new Date(day * DAY);

function monthText(day: number): string {
  const name = MONTH_NAMES[dateOf(day).getUTCMonth()];
  return `${name[0].toUpperCase()}${name.slice(1)} ${dateOf(day).getUTCFullYear()}`;
}

const dayText = (day: number): string => `${dateOf(day).getUTCDate()} ${monthText(day)}`;

function periodsAround(day: number): Period[] {
  const [year, month] = [dateOf(day).getUTCFullYear(), dateOf(day).getUTCMonth()];
  const months = (length: number, name: string, ...keys: OperatorName[]): Period => {
    const from = month - (month % length);
    return { first: Date.UTC(year, from) / DAY, last: Date.UTC(year, from + length, 0) / DAY, name, keys };
  };
  const monday = day - ((dateOf(day).getUTCDay() + 6) % 7);
  return [
    { first: monday, last: monday + 6, name: `the week of ${dayText(monday)}`, keys: ["calendarWeek"] },
    months(1, monthText(day), "calendarMonth", "monthOf"),
    months(3, `Q${Math.floor(month / 3) + 1} ${year}`, "calendarQuarter", "quarterOf"),
    months(12, String(year), "yearOf"),
  ];
}

function daysIn(values: Float64Array): number[] {
  const [least, most] = rangeOf(values).map((value) => Math.floor(value / DAY));
  // Dates with no year are stored in the year 0.
  if (!(least <= most && dateOf(least).getUTCFullYear() >= 1000)) return [];
  const isHeld = new Uint8Array(most - least + 1);
  for (let row = 0; row < values.length; row++)
    if (!Number.isNaN(values[row])) isHeld[Math.floor(values[row] / DAY) - least] = 1;
  const days: number[] = [];
  for (let at = isHeld.indexOf(1); at >= 0; at = isHeld.indexOf(1, at + 1)) days.push(least + at);
  return days;
}

const edgesOf = oncePer(({ values, whole, doubts }: NumericColumn): Edge[] => {
  const days = values.length < LEAST_ROWS || doubts?.some(({ only }) => only === "day") ? [] : daysIn(values);
  if (days.length < 2) return [];
  const isMonthly = days.every((day) => dateOf(day).getUTCDate() === 1);
  return [false, true].flatMap((isEnd) => {
    const inward = isEnd ? days.toReversed() : days;
    const day = whole === undefined ? inward[0] : Math.floor(((isEnd ? whole.max : whole.min) ?? Number.NaN) / DAY);
    if (Number.isNaN(day)) return [];
    const cut = periodsAround(day).filter(({ first, last }) => {
      const near = inward.filter((other, at) => at <= NEAR_DATES || Math.abs(other - inward[0]) <= 2 * (last - first));
      const gap = Math.max(...near.slice(1).map((other, at) => Math.abs(other - near[at])));
      return (isEnd ? last - day : day - first) >= Math.max(1.5 * gap, LEAST_MISSING * (last - first));
    });
    const when = isMonthly ? `in ${monthText(day)}` : `on ${dayText(day)}`;
    return { isEnd, phrase: `${isEnd ? "ends" : "starts"} ${when}`, cut };
  });
});

/** A test of a row as a test of the date `cell` alone. It still reaches further if it reads anything else of the row. */
function ofDate(term: Term, cell: Term): Term {
  if (sameTerm(term, cell)) return bound(0);
  if (term.reach === 0) return term;
  if (term.kind !== "application") return bound(1);
  return apply(
    term.head,
    term.args.map((arg) => ofDate(arg, cell)),
  );
}

/** The period at an edge that a selection groups by, or else the longest that its filter holds whole and stops at. */
function periodAsked(
  { isEnd, cut }: Edge,
  { tests, key }: Selection,
  cell: Term,
  resolve: Resolve,
): Period | undefined {
  const uses = (term: Term, names: Period["keys"]): boolean =>
    subterms(term).some((part) => names.includes(operatorOf(part)) && mentions(part, cell));
  const own = tests
    .filter((test) => mentions(test, cell) && !uses(test, FINER_THAN_DATES))
    .map((test) => ofDate(test, cell))
    .filter(({ reach }) => reach === 1);
  const grouped = periodsAround(0).find(({ keys }) => key !== undefined && uses(key, keys));
  const tried = cut.filter(({ keys }) => (grouped ? keys[0] === grouped.keys[0] : own.length > 0));
  if (own.length === 0 || tried.length === 0) return tried[0];
  const days = tried.flatMap(({ first, last }) => (isEnd ? [first, last, last + 1] : [last, first, first - 1]));
  const dates = days.map((day) => dateLiteral(dateOf(day).toISOString().slice(0, 10)));
  const value = resolve(call("map", call("list", ...dates), lambda(allOf(own))));
  const passes = value?.kind === "bags" && value.members.kind === "numbers" ? value.members.values : [];
  return tried.findLast((_, i) => {
    const [inner, outer, beyond] = passes.slice(3 * i);
    return grouped ? outer === 1 : inner === 1 && outer === 1 && beyond === 0;
  });
}

/** Says where the data starts or ends part of the way through a week, month, quarter or year that was asked about. */
export function partialPeriodNotes(selections: readonly Selection[], database: Database, resolve: Resolve): string[] {
  const asked = new Map<NumericColumn, Map<Edge, Period>>();
  for (const selection of selections) {
    for (const [cell, { data }] of cellsRead(selection, database)) {
      if (data.kind !== "date") continue;
      for (const edge of edgesOf(data)) {
        const period = edge.cut.length > 0 && periodAsked(edge, selection, cell, resolve);
        if (period) asked.set(data, (asked.get(data) ?? new Map()).set(edge, period));
      }
    }
  }
  const dated = database.tables.flatMap(({ columns }) => columns).filter(({ data }) => data.kind === "date");
  return Array.from(asked, ([column, periods]) => {
    const edges = edgesOf(column).filter((edge) => periods.has(edge));
    const names = [...new Set(edges.map((edge) => periods.get(edge)?.name))];
    const subject = dated.length > 1 ? `By ${column.header}, the data` : "The data";
    const where = edges.map(({ phrase }) => phrase).join(" and ");
    return `${subject} ${where}, so ${names.join(" and ")} ${names.length > 1 ? "are" : "is"} incomplete.`;
  });
}
