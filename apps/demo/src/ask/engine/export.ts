import type { Cell, Rows } from "@denotate/core";
import Papa from "papaparse";
import type { Field } from "../protocol.js";

/** Text that a spreadsheet would run as a formula, or turn into a number, a date or a truth value. */
const MISREAD = /^[\t\r\n]|^\s*[=+\-@＝＋－＠]|^[\s(.\p{Sc}]*\d[\d\s.,:/%()eE+\p{Sc}-]*$|^(?:true|false)$/iu;
/** "MARCH1", "Sept 2" and "1-Dec". */
const MONTH_AND_DAY =
  /^(?:\d+[ /-]?)?(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:t|uary|ruary|ch|il|e|y|ust|tember|ober|ember)?(?:[ /-]?\d+){0,2}$/i;

/** A leading apostrophe is the spreadsheets' own mark for text. */
function asText(text: string): string {
  return MISREAD.test(text) || (/\d/.test(text) && MONTH_AND_DAY.test(text)) ? `'${text}` : text;
}

export function toCsv({ rows }: Rows, fields: readonly Field[]): string {
  // A doubtful cell of a date column is shown as it was written, so only a well-formed date goes unmarked.
  const isDate = (cell: string, { kind }: Field): boolean =>
    kind !== "text" && /^\d\d(?:\d\d-|:)\d\d[\d:.T-]*$/.test(cell);
  const write = (cell: Cell, at: number): Cell =>
    typeof cell === "string" && !isDate(cell, fields[at]) ? asText(cell) : cell;
  const lines = [fields.map(({ title }) => asText(title)), ...rows.map((row) => row.map(write))];
  // Excel takes a file without the byte order mark for a legacy encoding.
  return `${Papa.BYTE_ORDER_MARK}${Papa.unparse(lines, { quotes: (cell: unknown) => typeof cell === "string" })}\r\n`;
}
