import type { Cell } from "@denotate/core";
import type { Field, Preview } from "./protocol.js";

const formats = new Map<string, Intl.NumberFormat>();

/** Making a format costs as much as a hundred uses of it. */
function formatNumber(value: number, options: Intl.NumberFormatOptions): string {
  const key = JSON.stringify(options);
  const format = formats.get(key) ?? new Intl.NumberFormat("en-US", options);
  formats.set(key, format);
  return format.format(value);
}

function withUnit(digits: string, unit: string | undefined): string {
  if (unit === undefined) return digits;
  if (/^\p{Sc}$/u.test(unit)) return digits.replace(/^-?/, (sign) => sign + unit);
  return unit === "%" ? `${digits}%` : `${digits} ${unit}`;
}

export function isAmount({ kind, standsFor }: Field): boolean {
  return kind === "number" && standsFor === undefined;
}

export function showCell(cell: Cell, { unit, decimals, standsFor }: Field): string {
  if (cell === null) return "—";
  if (typeof cell === "boolean") return cell ? "Yes" : "No";
  if (typeof cell === "string" || standsFor !== undefined) return String(cell);
  // A small number is never rounded away to nothing.
  const keepsDigits = decimals === undefined || (cell !== 0 && Math.abs(cell) < 10 ** -decimals);
  const options = keepsDigits
    ? { maximumSignificantDigits: decimals === undefined ? 17 : 3 }
    : { minimumFractionDigits: decimals, maximumFractionDigits: decimals };
  return withUnit(formatNumber(cell, options), unit);
}

/** For an axis: "$12K". */
export function showTick(value: number, { unit, standsFor }: Field): string {
  if (standsFor !== undefined) return String(value);
  return withUnit(formatNumber(value, { notation: "compact", maximumSignificantDigits: 6 }), unit);
}

/** An answer in one short line. */
export function summarise({ fields, rows, rowCount }: Preview): string {
  if (rowCount === 0) return "No rows";
  const shown = rows.slice(0, 3).map((row) =>
    row
      .slice(0, 3)
      .map((cell, at) => showCell(cell, fields[at]))
      .join(row.length === 2 ? ": " : ", "),
  );
  const rest = rowCount - shown.length;
  return shown.join(" · ") + (rest > 0 ? ` and ${rest.toLocaleString("en-US")} more` : "");
}

export const OPTION_LABELS = {
  dateOrder: "Date order",
  decimal: "Decimal mark",
  encoding: "Encoding",
  missing: "Also missing",
  text: "Type",
  totals: "Total rows",
} as const;

/** The library's messages name its options, as in "Set dateOrder (--date-order)". Here those are controls. */
export function inPageTerms(message: string): string {
  return Object.entries(OPTION_LABELS).reduce(
    (text, [option, label]) => text.replace(new RegExp(`\\b${option} \\(--[a-z-]+\\)`, "g"), `“${label}”`),
    message,
  );
}
