import { DenotateError } from "@denotate/logic";
import type Papa from "papaparse";
// @ts-expect-error The package's own minified build has no types, but Node imports it in under half the time.
import minified from "papaparse/papaparse.min.js";
import { type LoadedTable, Sheet } from "../layout/sheet.js";
import { checkLimit, LIMITS } from "../limits.js";
import type { ParseOptions } from "../options.js";

/** In order of preference: a comma is the likeliest to be part of a cell. */
const SEPARATORS = ["\t", ";", "|", ","];
const SAMPLE_ROWS = 60;
/** No text file has this character, so it turns quoting off. */
const NO_QUOTE = "\uffff";

interface Dialect {
  readonly separator: string;
  readonly quote: string;
  /** Matches the spaces before a quoted cell, in a file that pads them. */
  readonly padding?: RegExp;
  /** A quote inside a cell is written `\"` and a backslash `\\`, as MySQL does. */
  readonly backslashes?: boolean;
}

interface Parsed {
  readonly rows: string[][];
  /** The first row with a quote out of place. */
  readonly badRow?: number;
  /** The unfinished last row, to go before the next chunk. */
  readonly rest: string;
}

/** The NUL, which cleaning drops, keeps an unfinished row from being unescaped again with the next chunk. */
function doubleQuotes(text: string): string {
  return text.replace(/\\["\\]/g, (pair) => (pair[1] === '"' ? '""' : "\\\0"));
}

function parse(
  chunk: string,
  { separator, quote, padding, backslashes }: Dialect,
  isLast: boolean,
  preview = 0,
): Parsed {
  const standard = backslashes ? doubleQuotes(chunk) : chunk;
  const text = padding ? standard.replace(padding, "$1") : standard;
  const parser = new (minified as typeof Papa).Parser({
    delimiter: separator,
    newline: "\n",
    quoteChar: quote,
    fastMode: false,
    preview,
  });
  const { data, errors, meta }: Papa.ParseResult<string[]> = parser.parse(text, 0, !isLast);
  const badRow = errors.find(({ row = 0 }) => row < data.length)?.row;
  return { rows: data, badRow, rest: text.slice(meta.cursor) };
}

/** A Windows path may end in a backslash, so backslashes are escapes only in a text that cannot be read otherwise. */
function parseEitherWay(text: string, dialect: Dialect, isLast: boolean, preview = 0): Parsed & { dialect: Dialect } {
  const parsed = { ...parse(text, dialect, isLast, preview), dialect };
  if (parsed.badRow === undefined || dialect.backslashes || !text.includes('\\"')) return parsed;
  const escaping = { ...dialect, backslashes: true };
  const again = parse(text, escaping, isLast, preview);
  return again.badRow === undefined ? { ...again, dialect: escaping } : parsed;
}

function dialectOf(sample: string, separator: string): Dialect {
  const isWhole = !sample.includes("\n", 1) || sample.length < 65_000;
  const { rows, badRow, dialect: plain } = parseEitherWay(sample, { separator, quote: '"' }, isWhole, SAMPLE_ROWS);
  // Many programs write TSV with no quoting at all.
  if (separator === "\t" && badRow !== undefined) return { separator, quote: NO_QUOTE };
  if (!rows.some((row) => row.some((cell) => /^ +"/.test(cell)))) return plain;
  const start = `(?<=^|[\\n\\u{${separator.charCodeAt(0).toString(16)}}])`;
  return { ...plain, padding: new RegExp(`${start} *("[^"]*(?:""[^"]*)*(?:"|$))`, "gu") };
}

/** How well a separator explains the sample: rows that it splits, and rows that it splits alike. */
function fitness(sample: string, dialect: Dialect): number {
  const { rows, badRow } = parse(sample, dialect, true, SAMPLE_ROWS);
  const widths = rows.filter((row) => row.length > 1 || row[0].trim() !== "").map((row) => row.length);
  const split = widths.filter((width) => width > 1);
  const alike = Math.max(0, ...split.map((width) => split.filter((other) => other === width).length));
  // A separator that splits only a few rows is part of the text in a single column.
  if (dialect.separator !== "," && 2 * split.length <= widths.length && alike < 3) return 0;
  if (widths.length > 1 && widths[0] === 1 && 2 * split.length < widths.length && widths.at(-1) === 1) return 0;
  return (split.length + alike + 1 - 1 / Math.max(1, ...split)) / (badRow === undefined ? 1 : 2);
}

function guessDialect(sample: string, name: string): Dialect {
  const dialects = SEPARATORS.map((separator) => dialectOf(sample, separator));
  const scores = dialects.map((dialect) => fitness(sample, dialect));
  const best = dialects[Math.max(...scores) > 0 ? scores.indexOf(Math.max(...scores)) : dialects.length - 1];
  // A TSV file of one column has no tabs, and its commas are text.
  const isOneColumn = scores[0] === 0 && !sample.split("\n", 1)[0].includes(best.separator);
  return /\.(?:tsv|tab)$/i.test(name) && isOneColumn ? dialects[0] : best;
}

function countLineEnds(text: string): number {
  let count = 0;
  for (let at = text.indexOf("\n"); at >= 0; at = text.indexOf("\n", at + 1)) count++;
  return count;
}

/** Reads delimited text chunk by chunk, so that only one chunk's cells are ever strings. It gives the separator. */
export function scanCsv(
  start: string,
  chunks: Iterable<string>,
  sheet: Pick<Sheet, "add">,
  options: ParseOptions,
): string {
  const declared = /^"?sep=([^\n"])"?[,;\t]*\n/i.exec(start);
  let rest = start.slice(declared?.[0].length);
  let line = declared ? 2 : 1;
  let dialect = declared ? dialectOf(rest, declared[1]) : guessDialect(rest, options.name);

  const read = (text: string, isLast: boolean): void => {
    const parsed = parseEitherWay(text, dialect, isLast);
    const { rows, badRow } = parsed;
    ({ rest, dialect } = parsed);
    const hasBreaksInCells = countLineEnds(text) > rows.length - Number(isLast);
    for (let row = 0; row < rows.length; row++) {
      if (row === badRow) {
        const rule = 'A quoted cell must end with a quote, and a quote inside it must be doubled ("").';
        throw new DenotateError("syntax", `${options.name}, line ${line}, has a quote out of place. ${rule}`);
      }
      sheet.add(rows[row], line);
      line += 1 + (hasBreaksInCells ? countLineEnds(rows[row].join("")) : 0);
    }
    if (rest.length > LIMITS.rowLength) {
      checkLimit("rowLength", rest.length, `${options.name}, line ${line}, may have an unclosed quote: it`);
    }
  };
  for (const chunk of chunks) read(rest + chunk, false);
  read(rest, true);
  return dialect.separator;
}

export function readCsv(start: string, chunks: Iterable<string>, name: string, options: ParseOptions): LoadedTable[] {
  const sheet = new Sheet(options.name, "line");
  const separator = scanCsv(start, chunks, sheet, options);
  const table = sheet.finish(name, { ...options, suggestsPoint: separator === "," });
  return table ? [table] : [];
}
