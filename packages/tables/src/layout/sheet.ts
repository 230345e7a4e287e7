import { DenotateError } from "@denotate/logic";
import { append } from "@denotate/logic/internal";
import type { Column, Table } from "@denotate/worlds";
import { CellStore, type RawCell } from "../cells/cell-store.js";
import { doubtAbout, gapNotes, withDoubts } from "../cells/doubts.js";
import { type RawColumn, type TypingOptions, typeColumns } from "../cells/type-columns.js";
import { checkLimit } from "../limits.js";
import { cellText, distinctHeaders, findLayout, type HeadRow, isAnotherHeader, type Layout } from "./header.js";
import { endsInSums, findTotals, isSummaryLabel, type Summary } from "./totals.js";

export interface LoadedTable extends Table {
  /** The rows of the file that were left out as not data, each kind in a sentence. */
  readonly notes: readonly string[];
}

/** The header must be among this many rows that are not empty. */
const HEAD_ROWS = 50;
const FOOTNOTE =
  /^(?:[*†©]|# |```|(?:sources?|notes?|copyright)\s*[:©]|(?:generated|exported|printed|last updated) |\(?\d+ (?:rows?|records?)\b|end of )/i;

function isEmpty(cell: RawCell | undefined): boolean {
  return cell === "" || cell === null || cell === undefined || (typeof cell === "string" && cell.trim() === "");
}

function isEmptyColumn(column: Column): boolean {
  return column.kind === "text" && column.dictionary.length === 0;
}

/** Takes the rows of a CSV file or a worksheet one by one, and tells the table from what surrounds it. */
export class Sheet {
  private readonly head: HeadRow[] = [];
  private layout?: Layout;
  private stores: CellStore[] = [];
  private afterGap = false;
  private rowCount = 0;
  private readonly suspects: Summary[] = [];
  /** The run of one-cell rows at the end so far, which may turn out to be footnotes. */
  private readonly tail: (HeadRow & { readonly text: string })[] = [];
  private last?: { readonly line: number; readonly cells: readonly RawCell[] };
  private readonly leftOut = new Map<string, number[]>();
  /** The rows since the first gap in the data, while they could still be the start of a second table. */
  private sinceGap?: HeadRow[];
  private headerKey?: { readonly column: number; readonly text: string };

  /** `unit` is what a row is called in messages: a "line" of a text file, or a "row" of a worksheet. */
  constructor(
    private readonly source: string,
    private readonly unit: "line" | "row",
  ) {}

  add(cells: readonly RawCell[], line: number): void {
    if (cells.every(isEmpty)) {
      this.afterGap = true;
      return;
    }
    if (this.layout !== undefined) this.addData(cells, line, this.afterGap);
    else {
      checkLimit("columns", cells.length, this.source);
      if (this.head.push({ cells, line, afterGap: this.afterGap }) === HEAD_ROWS) this.start();
    }
    this.afterGap = false;
  }

  /** Undefined for a sheet with no cells. `faults` are what the format found wrong with columns, by position. */
  finish(name: string, options: TypingOptions, faults?: ReadonlyMap<number, string>): LoadedTable | undefined {
    if (this.head.length === 0) return undefined;
    const { headers, units } = this.layout ?? this.start();
    this.removeFootnotes();
    const names = distinctHeaders(headers ?? this.stores.map(() => ""));
    const leading = this.stores.length > 1 ? headers?.findIndex(Boolean) : undefined;
    const raw = this.stores.map((store, at) => ({
      header: names[at],
      store,
      unit: units?.[at],
      leads: at === leading,
    }));
    const columns = this.typeWithoutTotals(raw, options).flatMap((column, at) => {
      if (!headers?.[at] && isEmptyColumn(column)) return [];
      const fault = faults?.get(at);
      return fault === undefined ? column : withDoubts(column, doubtAbout(column.header, fault));
    });
    const notes = [...this.leftOut].map(([what, lines]) => {
      const shown = lines.slice(0, 5).join(", ") + (lines.length > 5 ? ` and ${lines.length - 5} more` : "");
      return `Left out ${this.unit}${lines.length > 1 ? "s" : ""} ${shown} of ${this.source}: ${what}.`;
    });
    if (headers === undefined) notes.push(`${this.source} has no header, so its columns are numbered.`);
    return { name, rowCount: this.rowCount, columns, notes: [...notes, ...columns.flatMap(gapNotes)] };
  }

  private leaveOut(what: string, line: number): void {
    append(this.leftOut, what, line);
  }

  private remove(rows: readonly number[]): void {
    const removed = new Set(rows);
    if (removed.size > 0) for (const store of this.stores) store.remove(removed);
    this.rowCount -= removed.size;
  }

  private start(): Layout {
    const layout = findLayout(this.head);
    this.layout = layout;
    this.stores = this.head[layout.titles].cells.map(() => new CellStore());
    const written = this.head[layout.titles].cells.map(cellText);
    // In a single column, a value may well equal the header.
    if (layout.headers && written.filter(Boolean).length > 1) {
      const column = written.findIndex(Boolean);
      this.headerKey = { column, text: written[column] };
    }
    for (const { line } of this.head.slice(0, layout.titles - (layout.isGrouped ? 1 : 0)))
      this.leaveOut("above the header", line);
    for (const { cells, line, afterGap } of this.head.slice(layout.body)) this.addData(cells, line, afterGap);
    return layout;
  }

  private repeatsHeader(cells: readonly RawCell[]): boolean {
    const key = this.headerKey;
    const cell = key && cells[key.column];
    if (!key || typeof cell !== "string" || !cell.includes(key.text)) return false;
    return this.head[this.layout?.titles ?? 0].cells.every((header, at) => cellText(header) === cellText(cells[at]));
  }

  private addData(cells: readonly RawCell[], line: number, afterGap: boolean): void {
    if (this.repeatsHeader(cells)) {
      this.leaveOut("the header again", line);
      return;
    }
    const { stores } = this;
    if (cells.length === 1 && stores.length > 1 && String(cells[0]).startsWith("# ")) {
      this.leaveOut("comments", line);
      return;
    }
    if (cells.length > stores.length && !cells.slice(stores.length).every(isEmpty)) {
      const counts = `${cells.length} cells, but the header has ${stores.length}`;
      const hint = "A cell that holds the separator must be in double quotes.";
      throw new DenotateError("syntax", `${this.source}, ${this.unit} ${line}, has ${counts}. ${hint}`);
    }
    if (afterGap) this.sinceGap ??= [];
    if (this.sinceGap !== undefined && this.sinceGap.length < 4)
      this.checkOneTable(this.sinceGap, { cells, line, afterGap });
    checkLimit("cells", (this.rowCount + 1) * stores.length, this.source);
    for (let column = 0; column < stores.length; column++) stores[column].push(cells[column] ?? null);
    this.inspect(cells, line, afterGap);
    this.last = { line, cells };
    this.rowCount++;
  }

  /** A second table's rows would pass for more rows of the first. */
  private checkOneTable(sinceGap: HeadRow[], row: HeadRow): void {
    const previous = sinceGap.at(-1);
    const earlier = sinceGap.slice(0, -1);
    sinceGap.push(row);
    const onlyTitles = earlier.every(({ cells }) => cells.filter((cell) => !isEmpty(cell)).length === 1);
    if (previous === undefined || row.afterGap || !onlyTitles) return;
    const above = this.head.slice(this.layout?.body).filter(({ line }) => line < sinceGap[0].line);
    if (!isAnotherHeader(previous, above, row)) return;
    const fix =
      "Put each table in a file or sheet of its own or, if this is a row of data, remove the empty row above it.";
    throw new DenotateError("input", `${this.source}, ${this.unit} ${previous.line}, starts a second table. ${fix}`);
  }

  /** A total's label is in one of the row's first two cells, and a footnote has only one. */
  private inspect(cells: readonly RawCell[], line: number, afterGap: boolean): void {
    let seen = 0;
    let label: string | undefined;
    let spans = false;
    for (let column = 0; column < cells.length && seen < 2; column++) {
      const cell = cells[column];
      if (isEmpty(cell)) continue;
      seen++;
      if (typeof cell !== "string" || cell.length <= 2 || !isSummaryLabel(cell.trim())) continue;
      spans = label === cell.trim();
      label ??= cell.trim();
    }
    if (label !== undefined) this.suspects.push({ row: this.rowCount, line, label, spans });
    if (seen === 1 && this.stores.length > 1) {
      if (this.tail.length === HEAD_ROWS) this.tail.shift();
      this.tail.push({ cells, line, afterGap, text: cellText(cells.find((cell) => !isEmpty(cell))) });
    } else if (this.tail.length > 0) this.tail.length = 0;
  }

  /** A lone cell at the end may be a row with missing values, so it must read like a note or stand apart as a sentence. */
  private removeFootnotes(): void {
    const start = this.tail.findIndex(
      ({ text, afterGap }) => FOOTNOTE.test(text) || (afterGap && (text.endsWith(":") || text.split(" ").length >= 4)),
    );
    if (start < 0) return;
    for (const { line } of this.tail.slice(start)) this.leaveOut("notes under the table", line);
    this.remove(this.tail.slice(start).map((_, at) => this.rowCount - 1 - at));
    while ((this.suspects.at(-1)?.row ?? -1) >= this.rowCount) this.suspects.pop();
    this.last = undefined;
  }

  private typeWithoutTotals(raw: readonly RawColumn[], options: TypingOptions): Column[] {
    const columns = typeColumns(raw, options);
    const { suspects, last, rowCount } = this;
    if (last && isEmpty(last.cells[0]) && suspects.at(-1)?.line !== last.line) {
      suspects.push({ row: rowCount - 1, line: last.line, label: "" });
    }
    if (options.totals === "keep") return columns;
    const found = findTotals(columns, suspects, rowCount, options.totals === "drop");
    const isSum = last !== undefined && found.totals.length === 0 && endsInSums(columns, rowCount);
    const { totals, doubtful } = isSum ? { totals: [{ row: rowCount - 1, line: last.line }] } : found;
    for (const { line } of totals) this.leaveOut("totals of other rows", line);
    this.remove(totals.map(({ row }) => row));
    const kept = totals.length > 0 ? typeColumns(raw, options) : columns;
    if (doubtful === undefined) return kept;
    const reason = `${this.source}, ${this.unit} ${doubtful.line}, is labelled "${doubtful.label}" but is not the sum of the rows above. Set totals (--totals) to "drop" to leave it out, or to "keep" if it is data.`;
    return kept.map((column) => (column.kind === "number" ? withDoubts(column, { reason }) : column));
  }
}
