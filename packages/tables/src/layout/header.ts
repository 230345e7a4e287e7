import { unitNamed } from "@denotate/english";
import type { RawCell } from "../cells/cell-store.js";
import { readDate, readTime } from "../cells/dates.js";
import { isMissing, isMissingQuantity } from "../cells/missing.js";
import { readNumber, unitSymbol } from "../cells/numbers.js";
import { cleanText } from "../cells/reading.js";

/** One of the first rows of a sheet that are not empty. */
export interface HeadRow {
  readonly cells: readonly RawCell[];
  /** Its line in a text file, or its row in a sheet, from 1. */
  readonly line: number;
  readonly afterGap: boolean;
}

export interface Layout {
  /** How many of the rows are titles or remarks above the table. */
  readonly titles: number;
  /** The last of those rows named groups of columns, and is part of the headers. */
  readonly isGrouped?: boolean;
  /** Absent when the table starts with data. */
  readonly headers?: readonly string[];
  readonly units?: readonly (string | undefined)[];
  /** The position of the first row of data. */
  readonly body: number;
}

type Texts = readonly string[];

/** How many rows under a header show what its columns hold. */
const SAMPLE_ROWS = 12;

export function cellText(cell: RawCell | undefined): string {
  return cleanText(String(cell ?? ""));
}

function filled(row: Texts): number {
  return row.filter(Boolean).length;
}

function isQuantity(text: string): boolean {
  return (readNumber(text) ?? readDate(text) ?? readTime(text)) !== undefined;
}

function isYear(text: string): boolean {
  return /^(?:19|20)\d\d$/.test(text);
}

/** Whether the numbers in a row are the steps of a cross table: years, days, or 1, 2, 3. */
function isSeries(row: Texts): boolean {
  const steps = row.filter(isQuantity);
  if (steps.length >= 2 && steps.every(isYear)) return true;
  if (steps.length >= 3 && steps.every((text) => readDate(text))) return true;
  return steps.length >= 3 && steps.every((text, at) => Number(text) === Number(steps[0]) + at);
}

function looksLikeHeader(row: Texts): boolean {
  return row.every((text) => isYear(text) || !isQuantity(text)) || isSeries(row);
}

/** `# Exported 2021`, or `Source:` and its value; but not a header that starts with a column called `#`. */
function isRemark(row: Texts): boolean {
  const [first = "", second = ""] = row.filter(Boolean);
  return (
    (/^(?:#|\/\/)./.test(first) && (filled(row) === 1 || first.includes(":"))) ||
    (first.endsWith(":") && !second.endsWith(":"))
  );
}

/** Whether a row has a word over a column of numbers or dates, as only a header would. */
function namesQuantities(row: Texts, body: readonly Texts[]): boolean {
  return quantityColumns(body, row.length).some(
    (column) => !isMissingQuantity(row[column]) && !isQuantity(row[column]),
  );
}

/** The last row that has nothing above it but titles and remarks. */
function findHeader(rows: readonly Texts[], head: readonly HeadRow[]): number {
  const widths = rows.map(filled);
  const remarks = rows.map(isRemark);
  // Two wide rows are a table already, and what follows them is never its header.
  const secondWide = [...rows.keys()].filter((at) => widths[at] > 2 && !remarks[at]).at(1) ?? rows.length - 1;
  for (let at = secondWide; at > 0; at--) {
    const lastGap = head.findLastIndex(({ afterGap }, index) => afterGap && index <= at);
    const isAbove = (row: Texts, index: number): boolean => {
      const isNarrower = widths[index] < widths[at];
      if (remarks[index] && (isNarrower || widths[index] === 1 || index < lastGap || /^[#/]/.test(row[0]))) return true;
      if (index < lastGap && isNarrower) return true;
      // A header that lacks only its first name is over an index column.
      if (row[0] === "" && rows[at][0] !== "" && widths[index] === widths[at] - 1) return false;
      if (widths[index] === 1) return isNarrower;
      // Right above the header: names of groups of columns, or a detail of the export and its value.
      const isDetail = widths[index] === 2 && (isNarrower || remarks[index] || readDate(row[1]) !== undefined);
      return (isDetail || 2 * widths[index] <= widths[at]) && namesQuantities(rows[at], rows.slice(at + 1));
    };
    if (remarks[at] || !rows.slice(0, at).every(isAbove)) continue;
    const onlyTitles = rows.slice(0, at).every((_, index) => widths[index] === 1 || remarks[index]);
    if (looksLikeHeader(rows[at]) || (onlyTitles && (lastGap === at || remarks[at - 1]))) return at;
  }
  return 0;
}

/** The columns whose cells are all numbers, dates or times. */
function quantityColumns(body: readonly Texts[], width: number): number[] {
  return Array.from({ length: width }, (_, column) => column).filter((column) => {
    const present = body
      .slice(0, SAMPLE_ROWS)
      .map((row) => row[column] ?? "")
      .filter((text) => !isMissing(text));
    return present.length > 0 && present.every(isQuantity);
  });
}

/** Whether the first row is like the rest: a quantity over every column of quantities. */
function isData(row: Texts, body: readonly Texts[]): boolean {
  if (!row.some(isQuantity) || isSeries(row)) return false;
  const columns = quantityColumns(body, row.length).filter((column) => !isMissing(row[column]));
  const alike = (column: number): boolean =>
    isQuantity(row[column]) &&
    [isYear, readDate].every((test) => !test(row[column]) || body.some((other) => test(other[column] ?? "")));
  return columns.length > 0 && columns.every(alike);
}

/** The units in a row such as `, kg, (m/s), -` that stands between the header and columns of numbers. */
function readUnits(row: Texts, body: readonly Texts[]): (string | undefined)[] | undefined {
  if (row.some(isQuantity)) return undefined;
  const numeric = quantityColumns(body, row.length);
  const bare = row.map((text) => text.replace(/^[[(](.*)[\])]$/, "$1"));
  const named = [...row.keys()].filter((column) => !isMissing(bare[column]));
  const isUnit = (column: number): boolean =>
    bare[column] !== row[column] || bare[column].split("/").some((part) => unitSymbol(part) !== undefined);
  const over = named.filter((column) => numeric.includes(column));
  const elsewhere = named.filter(
    (column) => !numeric.includes(column) && !isUnit(column) && !/^units?$/i.test(row[column]),
  );
  if (!over.some(isUnit) || elsewhere.length > 0) return undefined;
  return bare.map((text) => (isMissing(text) ? undefined : (unitNamed(text)?.symbol ?? text)));
}

/** Names a column after its group too, when its own header is empty, repeated or a year: `2023 Q1`, `2024 Q1`. */
function withGroups(headers: Texts, groups: Texts): Texts {
  let group = "";
  return headers.map((header, column) => {
    group = groups[column] || group;
    if (header === "") return groups[column] ?? "";
    const standsAlone = headers.indexOf(header) === headers.lastIndexOf(header) && !isYear(header);
    return standsAlone || group === header ? header : `${group} ${header}`.trim();
  });
}

/** Whether a row names groups of the columns that the next row names: each name is repeated or followed by a gap. */
function namesGroups(groups: Texts, [headers, ...body]: readonly Texts[]): boolean {
  if (headers === undefined || readUnits(headers, body) !== undefined) return false;
  const spans = (column: number): boolean =>
    Boolean(groups[column] && headers[column] && headers[column + 1]) &&
    [groups[column], ""].includes(groups[column + 1] ?? "");
  const isName = (column: number): boolean =>
    isYear(headers[column])
      ? !body.some((row) => isYear(row[column] ?? ""))
      : !isQuantity(headers[column]) && !isMissingQuantity(headers[column]);
  const numeric = quantityColumns(body, headers.length).filter((column) => headers[column] !== "");
  return numeric.length >= 2 && numeric.every(isName) && groups.some((_, column) => spans(column));
}

/** Whether a row under a gap has only words, where the rows above it and the row below have numbers. */
export function isAnotherHeader(row: HeadRow, above: readonly HeadRow[], below: HeadRow): boolean {
  const [texts, next, ...body] = [row, below, ...above].map(({ cells }) => cells.map(cellText));
  const isWords = filled(texts) > 1 && !isRemark(texts) && !texts.some(isQuantity);
  return isWords && body.length > 1 && namesQuantities(texts, body) && namesQuantities(texts, [next]);
}

/** Finds the header among a sheet's first rows. */
export function findLayout(head: readonly HeadRow[]): Layout {
  const rows = head.map(({ cells }) => cells.map(cellText));
  let titles = findHeader(rows, head);
  if (namesGroups(rows[titles], rows.slice(titles + 1)) && !head[titles + 1].afterGap) titles++;
  else if (isData(rows[titles], rows.slice(titles + 1))) return { titles, body: titles };
  const above = titles > 0 && !head[titles].afterGap ? rows[titles - 1] : [];
  const headers = filled(above) > 1 && !isRemark(above) ? withGroups(rows[titles], above) : rows[titles];
  let body = titles + 1;
  // The rule under the header of a Markdown or SQL client's table, or a row of units that has only dashes.
  const isRule = (text: string): boolean => /^(?::?[-=+]{3,}:?)?$/.test(text) || (text === "-" && headers.length > 2);
  if (rows[body]?.every(isRule)) body++;
  const units = rows[body] && readUnits(rows[body], rows.slice(body + 1));
  const isGrouped = headers.some((header, column) => header !== rows[titles][column]);
  return { titles, isGrouped, headers, units, body: units ? body + 1 : body };
}

/** Names empty headers by position and numbers repeated ones, so that no two are the same. */
export function distinctHeaders(headers: Texts): string[] {
  const written = new Set(headers);
  const used = new Set<string>();
  return headers.map((header, column) => {
    const base = header.replace(/\s+/g, (gap) => (/[\n\r\t]/.test(gap) ? " " : gap)) || `column ${column + 1}`;
    let name = base;
    for (let copy = 2; used.has(name) || (name !== header && written.has(name)); copy++) name = `${base} ${copy}`;
    used.add(name);
    return name;
  });
}
