import { plainSigns, type Reading } from "./reading.js";

const MINUTE = 60_000;
export const DAY = 86_400_000;
const MAX_LENGTH = 64;
const MONTHS = "january february march april may june july august september october november december".split(" ");

/** What programs write, which is read digit by digit. Other spellings take the general patterns. */
const PLAIN_STAMP =
  /^(?:\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{4})[T ](?:[01]?\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d{3})?)?Z?$/;
const TIME = /^(\d\d?)(?::(\d\d)(?::(\d\d)(?:[.,](\d+))?)?)? ?(?:([ap])\.?m\.?)?$/i;
const ZONE = / ?(?:Z|UTC|GMT|(?:UTC|GMT)?([-+])(\d\d):?(\d\d)?)$/i;
const WEEKDAY = /^(?:mon|tue|wed|thu|fri|sat|sun)[a-z]*\.?,? /i;
const THEN_TIME = String.raw`(?:(?:T|,? +| at )(\d.*))?$`;
const YEAR_FIRST = new RegExp(String.raw`^(\d{4})([-/.])(\d\d?|[a-z]{3,9})\2(\d\d?)${THEN_TIME}`, "i");
const YEAR_LAST = new RegExp(String.raw`^(\d\d?)([-/.])(\d\d?)\2(\d{4}|\d\d)${THEN_TIME}`);
const DAY_THEN_NAME = new RegExp(
  String.raw`^(\d\d?)(?:st|nd|rd|th|\.)?[-/ ]?(?:of )?([a-z]{3,9})[.,]?[-/ ]?(\d{4}|\d\d)${THEN_TIME}`,
  "i",
);
const NAME_THEN_DAY = new RegExp(
  String.raw`^([a-z]{3,9})\.?[-/ ]+(\d\d?)(?:st|nd|rd|th)?[-/, ]+(\d{4}|\d\d)${THEN_TIME}`,
  "i",
);
const MONTH_ALONE = /^(?:((?:19|20)\d\d)[-/](\d\d)|([a-z]{3,9})\.?[-, ]+(\d{4})|([a-z]{3})-(\d\d))$/i;

/** From 1; NaN for what is no month. */
function monthNumber(text: string): number {
  return Number(text) || MONTHS.findIndex((name) => name.startsWith(text.toLowerCase())) + 1 || Number.NaN;
}

/** Two-digit years run from 1950 to 2049. */
function yearNumber(text: string): number {
  const written = Number(text);
  return text.length > 2 ? written : written + (written < 50 ? 2000 : 1900);
}

/** Days since 1970. Counting years from March puts the leap day last. */
function firstDay(year: number, month: number): number {
  const years = month > 2 ? year : year - 1;
  const leapDays = Math.floor(years / 4) - Math.floor(years / 100) + Math.floor(years / 400);
  return 365 * years + leapDays + Math.floor((153 * (month > 2 ? month - 3 : month + 9) + 2) / 5) - 719_468;
}

/** NaN for a day that is not in the calendar. */
export function dayStart(year: number, month: number, day: number): number {
  if (!(month >= 1 && month <= 12 && day >= 1)) return Number.NaN;
  const days = firstDay(year, month) + day - 1;
  return day <= 28 || days < firstDay(year, month + 1) ? days * DAY : Number.NaN;
}

function sinceMidnight(text: string): number {
  const match = TIME.exec(text);
  if (!match) return Number.NaN;
  const [, hourText, minutes, seconds = "0", fraction, half] = match;
  const written = Number(hourText);
  if ((half ? written > 12 : written > 23 || !minutes) || Number(minutes) > 59 || Number(seconds) > 59)
    return Number.NaN;
  const hours = half ? (written % 12) + (half.toLowerCase() === "p" ? 12 : 0) : written;
  const milliseconds = fraction ? Number(fraction.padEnd(3, "0").slice(0, 3)) : 0;
  return (hours * 60 + Number(minutes ?? 0)) * MINUTE + Number(seconds) * 1000 + milliseconds;
}

export function readTime(text: string): Reading | undefined {
  const time = text.length > MAX_LENGTH ? Number.NaN : sinceMidnight(plainSigns(text));
  return Number.isNaN(time) ? undefined : { first: time, second: time };
}

function withTime(monthFirst: number, dayFirst: number, timeText: string | undefined): Reading | undefined {
  const zone = timeText === undefined ? null : ZONE.exec(timeText);
  const time = timeText === undefined ? 0 : sinceMidnight(zone ? timeText.slice(0, zone.index) : timeText);
  const [first, second] = [monthFirst + time, dayFirst + time];
  if (Number.isNaN(first) && Number.isNaN(second)) return undefined;
  if (!zone) return { first, second };
  const minutes = Number(zone[2] ?? 0) * 60 + Number(zone[3] ?? 0);
  return { first, second, offset: (zone[1] === "-" ? -minutes : minutes) * MINUTE };
}

function certain(year: string, month: string, day: string, time?: string): Reading | undefined {
  const start = dayStart(yearNumber(year), monthNumber(month), Number(day));
  return withTime(start, start, time);
}

function readPlainStamp(cell: string): Reading | undefined {
  const parts = [0, 0, 0, 0, 0, 0, 0, 0];
  for (let at = 0, part = 0; at < cell.length; at++) {
    const digit = cell.charCodeAt(at) - 48;
    if (digit >= 0 && digit <= 9) parts[part] = parts[part] * 10 + digit;
    else part++;
  }
  const time = (parts[3] * 60 + parts[4]) * MINUTE + parts[5] * 1000 + parts[6];
  const isIso = cell[4] === "-";
  const first = time + (isIso ? dayStart(parts[0], parts[1], parts[2]) : dayStart(parts[2], parts[0], parts[1]));
  const second = isIso ? first : time + dayStart(parts[2], parts[1], parts[0]);
  if (Number.isNaN(first) && Number.isNaN(second)) return undefined;
  return { first, second, offset: cell.endsWith("Z") ? 0 : undefined };
}

/** A date with or without a time, read month first (first) and day first (second), by the clock as written. */
export function readDate(cell: string): Reading | undefined {
  if (cell.length > MAX_LENGTH) return undefined;
  if (PLAIN_STAMP.test(cell)) return readPlainStamp(cell);
  let match = YEAR_FIRST.exec(cell);
  if (match) return certain(match[1], match[3], match[4], match[5]);
  const text = plainSigns(cell).replace(WEEKDAY, "");
  match = YEAR_LAST.exec(text);
  if (match) {
    const [, left, mark, right, year, time] = match;
    // 1.2.10 is a version.
    if (mark === "." && left.length + right.length + year.length < 6) return undefined;
    return withTime(
      dayStart(yearNumber(year), Number(left), Number(right)),
      dayStart(yearNumber(year), Number(right), Number(left)),
      time,
    );
  }
  match = DAY_THEN_NAME.exec(text);
  if (match) return certain(match[3], match[2], match[1], match[4]);
  match = NAME_THEN_DAY.exec(text);
  if (match) return certain(match[3], match[1], match[2], match[4]);
  return text === cell ? undefined : readDate(text);
}

/** A date that cannot be still to come, as a birth cannot: `14/03/45` is in 1945. */
export function readPastDate(cell: string): Reading | undefined {
  const reading = readDate(cell);
  if (reading === undefined || /\d{4}/.test(cell)) return reading;
  const past = (time: number): number =>
    time > Date.now() ? new Date(time).setUTCFullYear(new Date(time).getUTCFullYear() - 100) : time;
  return { ...reading, first: past(reading.first), second: past(reading.second) };
}

/** `2021-03`, `March 2021` or, with `shortYears`, `Mar-21`, as the month's first day. */
export function readMonth(text: string, shortYears = false): Reading | undefined {
  const match = MONTH_ALONE.exec(text);
  if (!match || (match[5] && !shortYears)) return undefined;
  return certain(match[1] ?? match[4] ?? match[6], match[2] ?? match[3] ?? match[5], "1");
}

/** `2010-11`, which may be a season or a financial year rather than a November. */
export function isYearSpan(text: string): boolean {
  return /^\d{4}[-/]\d\d$/.test(text) && (Number(text.slice(2, 4)) + 1) % 100 === Number(text.slice(5));
}
