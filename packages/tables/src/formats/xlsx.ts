import { DenotateError } from "@denotate/logic";
import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import type { RawCell } from "../cells/cell-store.js";
import { DAY } from "../cells/dates.js";
import { type LoadedTable, Sheet } from "../layout/sheet.js";
import { checkLimit } from "../limits.js";
import type { ParseOptions } from "../options.js";

/** Where a workbook's count of days starts, which is also the day it gives to a time with no date. */
interface Calendar {
  readonly dayZero: number;
  /** To add to each date that the reader gives. */
  readonly correction: number;
}

function unzipXml(data: Uint8Array, source: string): Record<string, Uint8Array> {
  let bytes = 0;
  return unzipSync(data, {
    filter: ({ name, originalSize }) => {
      if (!/\.xml(?:\.rels)?$/.test(name)) return false;
      bytes += originalSize;
      checkLimit("documentBytes", bytes, source);
      return true;
    },
  });
}

/** The reader knows `date1904="1"`, but not LibreOffice's `date1904="true"`. */
function calendarOf(workbook: string): Calendar {
  const flag = /\sdate1904=["'](1|true)["']/.exec(workbook)?.[1];
  const [usual, mac] = [Date.UTC(1899, 11, 30), Date.UTC(1904, 0, 1)];
  return { dayZero: flag ? mac : usual, correction: flag === "true" ? mac - usual : 0 };
}

/** The reader fills in every cell up to the farthest, so a tiny file could otherwise take all the memory there is. */
function checkCells(parts: Record<string, Uint8Array>, source: string): void {
  let cells = 0;
  for (const part of Object.values(parts)) {
    let [rows, farthest] = [0, "A"];
    // A cell that closes itself has a style but no value, and takes no room.
    for (const [, column, row] of strFromU8(part).matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>]{0,500}(?<!\/)>/g)) {
      rows = Math.max(rows, Number(row));
      if (column.length > farthest.length || (column.length === farthest.length && column > farthest))
        farthest = column;
    }
    cells += rows * [...farthest].reduce((count, letter) => count * 26 + letter.charCodeAt(0) - 64, 0);
  }
  checkLimit("cells", cells, source);
}

function toCell(value: unknown, { dayZero, correction }: Calendar): RawCell {
  // A spreadsheet shows 15 digits; the rest is noise from its formulas.
  if (typeof value === "number") return Number.isInteger(value) ? value : Number(value.toPrecision(15));
  if (!(value instanceof Date)) return value as RawCell;
  // Days are stored as fractions, so 09:30 may come back a millisecond short.
  const time = Math.round(value.getTime() / 10) * 10 + correction;
  if (Number.isNaN(time)) return "#NUM!";
  const iso = new Date(time).toISOString().slice(0, -1);
  const hours = Math.floor(((time - dayZero) / DAY) * 24 + 1e-9);
  // Times, and durations such as 36:00, fall in the calendar's first weeks.
  return hours >= 0 && hours < 60 * 24
    ? `${String(hours).padStart(2, "0")}${iso.slice(13).replace(".000", "")}`
    : iso.replace(/(?:T00:00:00)?\.000$/, "");
}

async function readSheets(data: Uint8Array, source: string): Promise<{ title: string; rows: RawCell[][] }[]> {
  try {
    const parts = unzipXml(data, source);
    checkCells(parts, source);
    const calendar = calendarOf(strFromU8(parts["xl/workbook.xml"] ?? new Uint8Array()));
    const sheets = await readWorkbook(new Uint8Array(data).buffer);
    return sheets.map(({ sheet, data: rows }) => ({
      title: sheet,
      rows: rows.map((row) => row.map((value) => toCell(value, calendar))),
    }));
  } catch (cause) {
    if (cause instanceof DenotateError) throw cause;
    throw new DenotateError("input", `${source} is not a readable xlsx workbook: ${(cause as Error).message}.`, {
      cause,
    });
  }
}

/** One table for each sheet that has cells. */
export async function readXlsx(data: Uint8Array, name: string, options: ParseOptions): Promise<LoadedTable[]> {
  const tables = (await readSheets(data, options.name)).flatMap(({ title, rows }) => {
    const sheet = new Sheet(`${options.name} (${title})`, "row");
    for (let row = 0; row < rows.length; row++) sheet.add(rows[row], row + 1);
    return sheet.finish(title, { ...options, suggestsPoint: false }) ?? [];
  });
  const isUnnamed =
    tables.length === 1 && /^(?:sheet|tabelle|feuil|hoja|foglio|planilha|blad) ?\d*$/i.test(tables[0].name);
  return isUnnamed ? [{ ...tables[0], name }] : tables;
}
