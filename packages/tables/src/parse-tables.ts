import { DenotateError } from "@denotate/logic";
import { textChunks } from "./formats/decode.js";
import { readJson } from "./formats/json.js";
import { cellText } from "./layout/header.js";
import type { LoadedTable } from "./layout/sheet.js";
import { checkLimit } from "./limits.js";
import { checkOptions, type ParseOptions } from "./options.js";

const OTHER_FORMATS = /\.(?:xls|xlsb|ods|numbers|parquet|sqlite3?|db|pdf|docx?|zip|gz)$/i;

function isZip(data: Uint8Array | string): data is Uint8Array {
  return typeof data !== "string" && [0x50, 0x4b, 3, 4].every((byte, at) => data[at] === byte);
}

async function readFormat(data: Uint8Array | string, options: ParseOptions): Promise<LoadedTable[]> {
  const file = options.name;
  const name = file.replace(/^.*[\\/]/, "").replace(/(?<=.)\.[a-z][a-z\d]{0,5}$/i, "");
  if (OTHER_FORMATS.test(file)) {
    throw new DenotateError("input", `${file} is not in a format that can be read. Save it as CSV, JSON or xlsx.`);
  }
  if (isZip(data)) return (await import("./formats/xlsx.js")).readXlsx(data, name, options);
  if (/\.xls[xm]$/i.test(file) && data.length > 0) {
    throw new DenotateError("input", `${file} is not an xlsx workbook. It may be an old xls file, or have a password.`);
  }

  const chunks = textChunks(data, options);
  const start: string = chunks.next().value ?? "";
  if (/^\s*<(?:!doctype|html|\?xml)/i.test(start))
    throw new DenotateError("input", `${file} holds HTML or XML, not a table.`);
  const isJson = /\.(?:jsonl?|ndjson)$/i.test(file) || /^\s*(?:\[\s*)?(?:\{\s*"|\[\s*\[)/.test(start);
  if (isJson) return readJson(start, chunks, name, options);
  return (await import("./formats/csv.js")).readCsv(start, chunks, name, options);
}

/** The tables in a file's bytes or text: one, or one for each sheet of a workbook or array of a JSON object. */
export async function parseTables(data: Uint8Array | string, options: ParseOptions): Promise<LoadedTable[]> {
  if (typeof options?.name !== "string" || !(typeof data === "string" || ArrayBuffer.isView(data))) {
    throw new DenotateError("usage", "parseTables takes a string or a Uint8Array, and options with the file's name.");
  }
  checkOptions(options);
  checkLimit("bytes", data.length, options.name);
  const tables = await readFormat(data, options);
  if (tables.length === 0) throw new DenotateError("input", `${options.name} is empty.`);
  return tables;
}

export interface TextRow {
  /** From 1: the line of a text file on which it starts, or the row of a worksheet. */
  readonly line: number;
  readonly cells: readonly string[];
}

/** The rows of delimited text, or of each sheet of a workbook, as they are written: none is typed or left out. */
export async function parseRows(data: Uint8Array | string, options: ParseOptions): Promise<TextRow[][]> {
  checkLimit("bytes", data.length, options.name);
  if (isZip(data)) {
    const sheets = [...(await import("./formats/xlsx.js")).readSheets(data, options.name)];
    return sheets.map(([, { rows }]) =>
      rows.flatMap((cells, at) => (cells ? { line: at + 1, cells: Array.from(cells, cellText) } : [])),
    );
  }
  const chunks = textChunks(data, options);
  const rows: TextRow[] = [];
  const { scanCsv } = await import("./formats/csv.js");
  scanCsv(
    chunks.next().value ?? "",
    chunks,
    { add: (cells, line) => rows.push({ line, cells: cells.map(cellText) }) },
    options,
  );
  return [rows];
}
