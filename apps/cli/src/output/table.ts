import type { Cell, Rows } from "@denotate/core";
import { amount, oneLine } from "./terminal.js";

type Measure = (text: string) => number;

const ROWS_ON_A_TERMINAL = 40;
/** One longer cell overflows its column instead of widening it for every row. */
const MAX_COLUMN_WIDTH = 80;

/** How many rows to show unless told: a screenful on a terminal, and all of them to a file or a pipe. */
export function defaultRowLimit(): number {
  return process.stdout.isTTY ? ROWS_ON_A_TERMINAL : Number.POSITIVE_INFINITY;
}

/** A number as it was in the data; only an endless fraction, such as a mean, is rounded. */
function showNumber(value: number): string {
  if (Number.isInteger(value) || Number(value.toPrecision(13)) === value) return String(value);
  return String(Number(Math.abs(value) < 1 ? value.toPrecision(4) : value.toFixed(4)));
}

export function showCell(cell: Cell): string {
  if (typeof cell === "number") return showNumber(cell);
  return typeof cell === "boolean" ? (cell ? "yes" : "no") : oneLine(cell ?? "");
}

/** A column's cells as text. Numbers get equal decimal places, so that their points line up. */
function showColumn(cells: readonly Cell[]): { texts: string[]; numeric: boolean } {
  const texts = cells.map(showCell);
  const numeric = cells.every((cell) => cell === null || typeof cell === "number");
  if (!numeric || texts.some((text) => text.includes("e"))) return { texts, numeric };
  const places = texts.reduce((most, text) => Math.max(most, text.split(".")[1]?.length ?? 0), 0);
  const padded = (text: string): string => {
    const [whole, fraction = ""] = text.split(".");
    return text === "" || places === 0 ? text : `${whole}.${fraction.padEnd(places, "0")}`;
  };
  return { texts: texts.map(padded), numeric };
}

/** Plain ASCII needs no library, and most tables are plain. */
async function measureFor(columns: readonly (readonly string[])[]): Promise<Measure> {
  const plain = columns.every((texts) => texts.every((text) => /^[ -~]*$/.test(text)));
  return plain ? (text) => text.length : (await import("string-width")).default;
}

function pad(text: string, width: number, measure: Measure, toRight = false): string {
  const gap = " ".repeat(Math.max(width - measure(text), 0));
  return toRight ? gap + text : text + gap;
}

/** Rows as aligned columns, or one block a row if they would not fit the terminal. Rows left out are counted.
 * `kept` holds the columns' widths from one page of a table to the next, and only the first page has the header. */
export async function showTable(
  { columns, rows }: Rows,
  limit: number,
  total = rows.length,
  kept: number[] = [],
): Promise<string> {
  const shown = rows.slice(0, limit);
  const parts = columns.map((_, i) => showColumn(shown.map((row) => row[i])));
  const texts = parts.map((part, i) => [oneLine(columns[i]), ...part.texts]);
  const measure = await measureFor(texts);
  const widest = (items: readonly string[]): number =>
    Math.min(
      items.reduce((most, text) => Math.max(most, measure(text)), 1),
      MAX_COLUMN_WIDTH,
    );
  const widths = texts.map((column, i) => Math.max(widest(column), kept[i] ?? 0));
  const continues = kept.splice(0, Infinity, ...widths).length > 0;

  let lines: string[];
  if (columns.length > 1 && widths.reduce((sum, width) => sum + width + 2, -2) > (process.stdout.columns || Infinity)) {
    const width = widest(texts.map(([header]) => header));
    const block = (row: number): string[] =>
      texts.map((column) => `${pad(column[0], width, measure)}  ${column[row + 1]}`);
    lines = shown.flatMap((_, row) => (row === 0 && !continues ? block(row) : ["", ...block(row)]));
  } else {
    const line = (row: number): string =>
      texts.map((column, i) => pad(column[row], widths[i], measure, parts[i].numeric)).join("  ");
    const header = continues ? [] : [line(0), widths.map((width) => "-".repeat(width)).join("  ")];
    lines = [...header, ...shown.map((_, row) => line(row + 1))];
  }
  if (total > shown.length) lines.push(`... and ${amount(total - shown.length, "more row")} (--limit all shows them)`);
  return lines.map((line) => line.trimEnd()).join("\n");
}
