import { monthOf, YEAR } from "../text/units.js";
import { quoted, type Sheet } from "./sheet.js";

const WEEKDAY = /^(?:mon|tues|wednes|thurs|fri|satur|sun)day$/i;
const CLOCK = /^(\d\d?):(\d\d)$/;
const twoDigits = (value: number): string => quoted(String(value).padStart(2, "0"));

export function isTime(text: string): boolean {
  return WEEKDAY.test(text) || CLOCK.test(text) || /^(?:noon|midnight|today|yesterday|tomorrow|tonight)$/i.test(text);
}

export function writeTense(sheet: Sheet, box: string, tense: string): string {
  const time = sheet.declare(box, "t");
  sheet.concept(box, "time.n.08", time);
  if (tense === "future") sheet.write(box, "TPR", '"now"', time);
  else sheet.write(box, tense === "past" ? "TPR" : "EQU", time, '"now"');
  return time;
}

function writeDay(sheet: Sheet, box: string, word: string, time: string): void {
  const today = sheet.declare(box, "t");
  const day = word === "today" || word === "tonight" ? today : sheet.declare(box, "t");
  for (const one of new Set([today, day])) sheet.concept(box, "day.n.03", one);
  sheet.write(box, "TIN", '"now"', today);
  sheet.write(box, "TIN", time, day);
  if (day !== today) sheet.write(box, "TAB", ...(word === "yesterday" ? [day, today] : [today, day]));
}

/** Says when `time` is, from a date, a weekday, a time of day or a word such as "yesterday". */
export function writeTime(sheet: Sheet, box: string, text: string, time: string): void {
  for (const part of text.toLowerCase().split(/[ ,]+/)) {
    const clock = CLOCK.exec({ noon: "12:00", midnight: "00:00" }[part] ?? part);
    if (clock !== null) sheet.write(box, "ClockTime", time, quoted(`${clock[1].padStart(2, "0")}:${clock[2]}`));
    else if (WEEKDAY.test(part)) sheet.write(box, "DayOfWeek", time, quoted(part));
    else if (YEAR.test(part)) sheet.write(box, "YearOfCentury", time, quoted(part));
    else if (monthOf(part) > 0) sheet.write(box, "MonthOfYear", time, twoDigits(monthOf(part)));
    else if (/^\d/.test(part)) sheet.write(box, "DayOfMonth", time, twoDigits(Number.parseInt(part, 10)));
    else writeDay(sheet, box, part, time);
  }
}
