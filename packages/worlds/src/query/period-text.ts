import type { Period } from "@denotate/english";
import { isoDay } from "@denotate/english/internal";

const padded = (value: number, width: number): string => String(value).padStart(width, "0");

/** "2024-Q2", "xxxx-03" for every March, "2024-01-01..2024-04-01" or "14:30". */
export function printPeriod(period: Period): string {
  if (period.kind === "clock") return period.time;
  if (period.kind === "range") return `${period.since}..${period.until}`;
  const { year, quarter, month, day } = period;
  const parts = [year === undefined ? "xxxx" : padded(year, 4)];
  if (quarter !== undefined) parts.push(`Q${quarter}`);
  if (month !== undefined || day !== undefined) parts.push(month === undefined ? "xx" : padded(month, 2));
  if (day !== undefined) parts.push(padded(day, 2));
  return parts.join("-");
}

function isDay(iso: string): boolean {
  const [year, month, day] = iso.split("-").map(Number);
  return isoDay(year, month, day) === iso;
}

/** The inverse of `printPeriod`. Undefined for a date or time that does not exist. */
export function parsePeriod(text: string): Period | undefined {
  if (/^(?:[01]\d|2[0-3])(?::[0-5]\d){1,2}$/.test(text)) return { kind: "clock", time: text };
  const [, since, until] = /^(\d{4}-\d\d-\d\d)\.\.(\d{4}-\d\d-\d\d)$/.exec(text) ?? [];
  if (since) return isDay(since) && isDay(until) && since < until ? { kind: "range", since, until } : undefined;
  const match = /^(?:(?<year>\d{4})|xxxx)(?:-Q(?<quarter>[1-4])|-(?:(?<month>\d\d)|xx)(?:-(?<day>\d\d))?)?$/.exec(text);
  const parts = Object.entries(match?.groups ?? {}).filter(([, digits]) => digits !== undefined);
  const { year = "2000", month = "01", day = "01" } = Object.fromEntries(parts);
  if (parts.length === 0 || !isDay(`${year}-${month}-${day}`)) return undefined;
  return { kind: "calendar", ...Object.fromEntries(parts.map(([part, digits]) => [part, Number(digits)])) };
}
