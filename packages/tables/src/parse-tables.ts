import type { Column, Table } from "@denotate/worlds";
import Papa from "papaparse";
import type { ParseOptions } from "./options.js";

const MISSING = /^(|NA|N\/A|#N\/A|null|NULL|-)$/;

function typeColumn(header: string, cells: readonly string[]): Column {
  const present = cells.filter((cell) => !MISSING.test(cell));
  const read = (parse: (cell: string) => number): Float64Array =>
    Float64Array.from(cells, (cell) => (MISSING.test(cell) ? Number.NaN : parse(cell)));
  const all = (pattern: RegExp): boolean => present.length > 0 && present.every((cell) => pattern.test(cell));
  if (all(/^-?(0|[1-9]\d{0,14})(\.\d+)?$/)) {
    const decimals = present.reduce((most, cell) => Math.max(most, cell.split(".")[1]?.length ?? 0), 0);
    return { kind: "number", header, values: read(Number), decimals };
  }
  if (all(/^\d\d:\d\d(:\d\d)?$/)) return { kind: "time", header, values: read((c) => Date.parse(`1970-01-01T${c}Z`)) };
  if (all(/^(\d{4}-\d\d-\d\d|\d\d?\/\d\d?\/\d{4}|\d\d-[A-Z]{3}-\d\d)( [\d:]+)?$/)) {
    return { kind: "date", header, values: read((cell) => Date.parse(`${cell} UTC`)) };
  }
  const dictionary = [...new Set(present)];
  const positions = new Map(dictionary.map((value, position) => [value, position]));
  return { kind: "text", header, dictionary, codes: Int32Array.from(cells, (cell) => positions.get(cell) ?? -1) };
}

/** The tables in a file's bytes or text. */
export async function parseTables(data: Uint8Array | string, options: ParseOptions): Promise<Table[]> {
  const text = typeof data === "string" ? data : new TextDecoder(options.encoding).decode(data);
  const [headers, ...rows] = Papa.parse<string[]>(text, { skipEmptyLines: true }).data;
  const columns = headers.map((header, index) =>
    typeColumn(
      header,
      rows.map((row) => row[index]?.trim() ?? ""),
    ),
  );
  return [{ name: options.name.replace(/\.\w+$/, ""), rowCount: rows.length, columns }];
}
