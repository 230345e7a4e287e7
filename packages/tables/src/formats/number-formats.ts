import type { RawCell } from "../cells/cell-store.js";
import { DAY } from "../cells/dates.js";
import { unitSymbol } from "../cells/numbers.js";

/** Turns a workbook's stored number into the cell that it means, with all its digits however few are shown. */
export type NumberFormat = (value: number) => RawCell;

/** Text in a format: quoted, escaped, or a currency such as `[$€-407]`; then colours, conditions and padding. */
const LITERAL = /"([^"]*)"|\\(.)|\[\$([^\]-]*)[^\]]*\]|\[(?![hms]+\])[^\]]*\]|[_*].|(\p{Sc})/giu;
/** Times, and durations such as 36:00, fall in the calendar's first weeks. */
const LONGEST_DURATION = 60;

/** The code of a format that a workbook names only by its number, as far as it bears on what a cell means. */
export function builtInFormat(id: number): string {
  if (id === 9 || id === 10) return "0%";
  if (id === 17) return "mmm-yy";
  if (id === 46) return "[h]:mm:ss";
  const dates = [
    [14, 22],
    [27, 36],
    [45, 47],
    [50, 58],
    [71, 81],
  ];
  return dates.some(([first, last]) => id >= first && id <= last) ? "d-m-yy h:mm" : "General";
}

/** A spreadsheet shows 15 digits; the rest is noise from its formulas. */
export function withoutNoise(value: number): number {
  return Number.isInteger(value) ? value : Number(value.toPrecision(15));
}

/** A fourth decimal place keeps 1.234 from being taken for a thousand and more. */
function withUnit(value: number, unit: string): string {
  return `${String(withoutNoise(value)).replace(/\.\d{3}$/, "$&0")}${unit === "%" ? "" : " "}${unit}`;
}

function dateFormat(pattern: string, dayZero: number): NumberFormat {
  const isMonth = /y/i.test(pattern) && !/[dh]/i.test(pattern);
  const isDuration = pattern.includes("[");
  return (days) => {
    // Days are stored as fractions, so 09:30 may come back a millisecond short.
    const elapsed = Math.round((days * DAY) / 10) * 10;
    const date = new Date(dayZero + elapsed);
    if (Number.isNaN(date.getTime())) return "#NUM!";
    const iso = date.toISOString().slice(0, -1).replace(".000", "");
    if (days >= 0 && (isDuration || days < LONGEST_DURATION))
      return `${String(Math.floor(elapsed / 3_600_000)).padStart(2, "0")}${iso.slice(13)}`;
    return iso.replace(isMonth ? /-01T00:00:00$|T00:00:00$/ : /T00:00:00$/, "");
  };
}

/** `dayZero` is the day from which the workbook counts. */
export function numberFormat(code: string, dayZero: number): NumberFormat {
  let label = "";
  // The first section is for positive numbers, and the others only restyle it.
  const section = /^(?:"[^"]*"|\\.|[^;])*/.exec(code)?.[0] ?? "";
  const pattern = section.replace(LITERAL, (_, quoted, escaped, currency, sign) => {
    label += quoted ?? escaped ?? currency ?? sign ?? "";
    return "";
  });
  if (/[dmyhs]/i.test(pattern) && !/[#?]/.test(pattern)) return dateFormat(pattern, dayZero);
  if (pattern.includes("%")) return (value) => withUnit(100 * value, "%");
  if (/^00+(?:-0+)*$/.test(pattern) && /^-*$/.test(label)) {
    const width = pattern.replaceAll("-", "").length;
    return (value) => (Number.isInteger(value) && value >= 0 ? String(value).padStart(width, "0") : value);
  }
  // After a comma that scales, "M" is millions and not metres.
  const unit = /,\s*$/.test(pattern) ? /\p{Sc}/u.exec(label)?.[0] : unitSymbol(label.trim());
  return unit === undefined || /^[A-Z]$/.test(label.trim()) ? withoutNoise : (value) => withUnit(value, unit);
}
