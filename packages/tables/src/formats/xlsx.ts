import { DenotateError } from "@denotate/logic";
import { strFromU8, unzipSync } from "fflate";
import readWorkbook from "read-excel-file/universal";
import type { RawCell } from "../cells/cell-store.js";
import { DAY } from "../cells/dates.js";
import { type LoadedTable, Sheet } from "../layout/sheet.js";
import { checkLimit } from "../limits.js";
import type { ParseOptions } from "../options.js";

/** Day 0 of a spreadsheet's calendar, on which it puts a time with no date. */
const DAY_ZERO = Date.UTC(1899, 11, 30);

/** The reader fills in every cell up to the farthest, so a tiny file could otherwise take all the memory there is. */
function checkSize(data: Uint8Array, source: string): void {
  let bytes = 0;
  const parts = unzipSync(data, {
    filter: ({ name, originalSize }) => {
      if (!/\.xml(?:\.rels)?$/.test(name)) return false;
      bytes += originalSize;
      checkLimit("documentBytes", bytes, source);
      return true;
    },
  });
  let cells = 0;
  for (const part of Object.values(parts)) {
    let [rows, farthest] = [0, "A"];
    // A cell that closes itself has a style but no value, and takes no room.
    for (const [, column, row] of strFromU8(part).matchAll(/\sr=["']([A-Z]*)(\d+)["'][^<>]*(?<!\/)>/g)) {
      rows = Math.max(rows, Number(row));
      if (column.length > farthest.length || (column.length === farthest.length && column > farthest))
        farthest = column;
    }
    cells += rows * [...farthest].reduce((count, letter) => count * 26 + letter.charCodeAt(0) - 64, 0);
  }
  checkLimit("cells", cells, source);
}

function toCell(value: unknown): RawCell {
  // A spreadsheet shows 15 digits; the rest is noise from its formulas.
  if (typeof value === "number") return Number.isInteger(value) ? value : Number(value.toPrecision(15));
  if (!(value instanceof Date)) return value as RawCell;
  // Days are stored as fractions, so 09:30 may come back a millisecond short.
  const time = Math.round(value.getTime() / 10) * 10;
  if (Number.isNaN(time)) return "#NUM!";
  const iso = new Date(time).toISOString().slice(0, -1);
  const hours = Math.floor(((time - DAY_ZERO) / DAY) * 24 + 1e-9);
  // Times, and durations such as 36:00, fall in the calendar's first weeks.
  return hours >= 0 && hours < 60 * 24
    ? `${String(hours).padStart(2, "0")}${iso.slice(13).replace(".000", "")}`
    : iso.replace(/(?:T00:00:00)?\.000$/, "");
}

async function readSheets(data: Uint8Array, source: string): ReturnType<typeof readWorkbook<number>> {
  try {
    checkSize(data, source);
    return await readWorkbook(new Uint8Array(data).buffer);
  } catch (cause) {
    if (cause instanceof DenotateError) throw cause;
    throw new DenotateError("input", `${source} is not a readable xlsx workbook: ${(cause as Error).message}.`, {
      cause,
    });
  }
}

/** One table for each sheet that has cells. */
export async function readXlsx(data: Uint8Array, name: string, options: ParseOptions): Promise<LoadedTable[]> {
  const tables = (await readSheets(data, options.name)).flatMap(({ sheet: title, data: rows }) => {
    const sheet = new Sheet(`${options.name} (${title})`, "row");
    for (let row = 0; row < rows.length; row++) sheet.add(rows[row].map(toCell), row + 1);
    return sheet.finish(title, { ...options, suggestsPoint: false }) ?? [];
  });
  const isUnnamed =
    tables.length === 1 && /^(?:sheet|tabelle|feuil|hoja|foglio|planilha|blad) ?\d*$/i.test(tables[0].name);
  return isUnnamed ? [{ ...tables[0], name }] : tables;
}
