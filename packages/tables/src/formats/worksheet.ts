import { type Attributes, walkXml, type XmlHandlers } from "@denotate/worlds/internal";
import type { RawCell } from "../cells/cell-store.js";
import { checkLimit } from "../limits.js";
import { type NumberFormat, withoutNoise } from "./number-formats.js";

/** What the sheets of a workbook share. */
export interface Workbook {
  readonly source: string;
  readonly strings: readonly string[];
  /** By the number of a cell's style. */
  readonly formats: readonly NumberFormat[];
  /** Its writer left the formulas for a spreadsheet program to work out. */
  readonly awaitsCalculation: boolean;
  /** How many cells its sheets have spanned so far. */
  cells: number;
}

export interface Worksheet {
  /** Both the rows and their cells may have holes. */
  readonly rows: (RawCell[] | undefined)[];
  /** For a column's position, why its cells cannot be trusted. */
  readonly faults: Map<number, string>;
}

/** The row and column of `B3`, from 0. */
function placeOf(address: string): [row: number, column: number] {
  let [column, at] = [0, 0];
  for (; address.charCodeAt(at) >= 65; at++) column = column * 26 + address.charCodeAt(at) - 64;
  return [Number(address.slice(at)) - 1, column - 1];
}

/** Walks XML, and gives each `item` element's text: its value, or its runs without their phonetic guides. */
function walkTexts(xml: string, item: string, take: (text: string) => void, open?: XmlHandlers["open"]): void {
  let [text, inText, inGuide] = ["", false, false];
  walkXml(xml, {
    open(name, attributes, line) {
      if (name === item) text = "";
      inText = name === "v" || name === "t";
      inGuide ||= name === "rPh";
      open?.(name, attributes, line);
    },
    close(name) {
      inText = false;
      inGuide &&= name !== "rPh";
      if (name !== item) return;
      take(text.replace(/_x([\dA-F]{4})_/gi, (_, code) => String.fromCharCode(Number.parseInt(code, 16))));
    },
    text(piece) {
      if (inText && !inGuide) text += piece;
    },
  });
}

export function readStrings(xml: string): string[] {
  const strings: string[] = [];
  walkTexts(xml, "si", (text) => strings.push(text));
  return strings;
}

function cellOf(text: string, { t: type = "n", s: style = "0" }: Attributes, book: Workbook): RawCell {
  if (type === "b") return text === "1" || text === "true";
  // Every error, such as #SPILL!, is no value.
  if (type === "e") return "#N/A";
  if (type !== "s" && type !== "n") return text;
  const cell = type === "s" ? book.strings[Number(text)] : (book.formats[Number(style)] ?? withoutNoise)(Number(text));
  if (cell === undefined || Number.isNaN(Number(text))) throw new Error(`a cell has the value "${text.slice(0, 20)}"`);
  return cell;
}

/** A label merged down several rows belongs to each. An amount may be each row's or all of theirs together. */
function applyMerge(range: string, { rows, faults }: Worksheet): number {
  const [[top, column], [bottom] = [0]] = range.split(":").map(placeOf);
  const cell = rows[top]?.[column];
  if (cell === undefined || !(bottom > top)) return 0;
  const isFirst = rows[top]?.findIndex((other) => other !== undefined) === column;
  if (
    !isFirst &&
    /^-?\d+(?:\.\d+)?(?: \S{1,4})?$/.test(String(cell)) &&
    !/^(?:19\d\d|20\d\d|0\d+)$/.test(String(cell))
  ) {
    if (!faults.has(column))
      faults.set(
        column,
        `has a number in the merged cells ${range}, which could count once or for each row. Unmerge them.`,
      );
    return 0;
  }
  const end = Math.min(bottom + 1, rows.length);
  for (let row = top + 1; row < end; row++) {
    const cells = rows[row];
    if (cells !== undefined) cells[column] = cell;
  }
  return end - top;
}

export function readWorksheet(xml: string, book: Workbook): Worksheet {
  const sheet: Worksheet = { rows: [], faults: new Map() };
  let [row, column, width, merged] = [-1, -1, 0, 0];
  let cell: Attributes = {};
  let [isFormula, isCalculated] = [false, !book.awaitsCalculation];
  const zeroFormulas = new Set<number>();
  const unsaved = "has formulas whose values were never saved. Open the file in a spreadsheet program and save it.";

  const take = (text: string): void => {
    if (isFormula && text === "0") zeroFormulas.add(column);
    else if (isFormula && text !== "") isCalculated = true;
    else if (isFormula && cell.t !== "str") sheet.faults.set(column, unsaved);
    if (text === "") return;
    if (!(row >= 0 && column >= 0)) throw new Error(`a cell has the address "${cell.r}"`);
    width = Math.max(width, column + 1);
    checkLimit("cells", book.cells + (row + 1) * width, book.source);
    const cells = sheet.rows[row] ?? [];
    cells[column] = cellOf(text, cell, book);
    sheet.rows[row] = cells;
  };
  walkTexts(xml, "c", take, (name, attributes) => {
    if (name === "c") {
      cell = attributes();
      isFormula = false;
      if (cell.r === undefined) column++;
      else [row, column] = placeOf(cell.r);
    } else if (name === "f") isFormula = true;
    else if (name === "row") [row, column] = [Number(attributes().r ?? row + 2) - 1, -1];
    else if (name === "mergeCell") {
      merged += applyMerge(attributes().ref ?? "", sheet);
      checkLimit("cells", merged, book.source);
    }
  });
  // Some writers save 0 as the value of every formula.
  if (!isCalculated) for (const at of zeroFormulas) sheet.faults.set(at, unsaved);
  book.cells += sheet.rows.length * width;
  return sheet;
}
