import type { Literal } from "@denotate/logic";
import { MONTH_NAMES } from "../periods.js";
import { type Phrase, plain } from "./phrase.js";

const ISO_DATE = /^(\d{4})(?:-(0[1-9]|1[0-2])(?:-(\d\d)(?:T(.+))?)?)?$/;

export function monthName(month: number): string | undefined {
  return MONTH_NAMES[month - 1]?.replace(/^./, (initial) => initial.toUpperCase());
}

function dateInWords(iso: string): string {
  const [, year, month, day, time] = ISO_DATE.exec(iso) ?? [];
  if (year === undefined) return iso;
  const period = month === undefined ? year : `${monthName(Number(month))} ${year}`;
  if (day === undefined) return `the start of ${period}`;
  return `${Number(day)} ${period}${time === undefined ? "" : ` at ${time}`}`;
}

/** Months since year 0, for a date that starts a month. */
function monthStart(iso: string): number | undefined {
  const [, year, month = "01", day = "01", time] = ISO_DATE.exec(iso) ?? [];
  return year === undefined || day !== "01" || time !== undefined ? undefined : Number(year) * 12 + Number(month) - 1;
}

/** The days from `from` up to but not including `until`, as "in 2021" or "from 1 March 2021 to 9 March 2021". */
export function periodInWords(from: string, until: string): string | undefined {
  const [first, next] = [monthStart(from), monthStart(until)];
  if (first !== undefined && next !== undefined && first < next) {
    const year = Math.floor(first / 12);
    const month = first % 12;
    if (next - first === 1) return `in ${monthName(month + 1)} ${year}`;
    if (next - first === 3 && month % 3 === 0) return `in Q${month / 3 + 1} ${year}`;
    if (next - first === 12 && month === 0) return `in ${year}`;
  }
  const [start, end] = [Date.parse(from), Date.parse(until) - 86_400_000];
  if (from.length > 10 || until.length > 10 || !(start <= end)) return undefined;
  const [firstDay, lastDay] = [start, end].map((time) => dateInWords(new Date(time).toISOString().slice(0, 10)));
  return start === end ? `on the day of ${firstDay}` : `on a day from ${firstDay} to ${lastDay}`;
}

function withUnit(value: number, unit: string | undefined): string {
  if (unit === undefined) return String(value);
  if (/^\p{Sc}$/u.test(unit)) return `${value < 0 ? "-" : ""}${unit}${Math.abs(value)}`;
  return unit === "%" ? `${value}%` : `${value} ${unit}`;
}

export function literalPhrase({ value, type }: Literal): Phrase {
  if (type.kind === "number") return plain(withUnit(Number(value), type.unit));
  if (type.kind === "date") return plain(dateInWords(String(value)), true);
  return type.kind === "text" ? plain(JSON.stringify(value)) : plain(String(value), type.kind === "time");
}
