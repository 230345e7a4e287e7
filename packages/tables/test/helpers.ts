import type { Column, Table } from "@denotate/worlds";
import { type ParseOptions, parseTables } from "../src/index.js";

export function valuesOf(column: Column) {
  if (column.kind === "text") return Array.from(column.codes, (code) => column.dictionary[code] ?? null);
  return Array.from(column.values, (value) => {
    if (Number.isNaN(value)) return null;
    if (column.kind === "number") return value;
    if (column.kind === "truth") return value === 1;
    const iso = new Date(value).toISOString().replace(/(T00:00)?(:00)?\.000Z$|Z$/, "");
    return column.kind === "date" ? iso : (iso.split("T")[1] ?? "00:00");
  });
}

export function doubtOf(column: Column) {
  return column.doubts?.map(({ reason }) => reason).join(" ");
}

/** The header row, then the data. */
export function gridOf(table: Table) {
  const columns = table.columns.map(valuesOf);
  const rows = Array.from({ length: table.rowCount }, (_, row) => columns.map((values) => values[row]));
  return [table.columns.map(({ header }) => header), ...rows];
}

export async function load(data: string | Uint8Array, options: Partial<ParseOptions> = {}) {
  return (await parseTables(data, { name: "t.csv", ...options }))[0];
}

export async function grid(data: string | Uint8Array, options: Partial<ParseOptions> = {}) {
  return gridOf(await load(data, options));
}
