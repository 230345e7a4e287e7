import { DenotateError } from "@denotate/logic";
import { CellStore, type RawCell } from "../cells/cell-store.js";
import { cleanText } from "../cells/reading.js";
import { typeColumns } from "../cells/type-columns.js";
import { distinctHeaders } from "../layout/header.js";
import type { LoadedTable } from "../layout/sheet.js";
import { checkLimit } from "../limits.js";
import { checkOptions, type ReadOptions } from "../options.js";

export type Fields = Readonly<Record<string, unknown>>;

export function isRecord(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value) && !(value instanceof Date);
}

/** A key, with the keys of the objects found under it. */
interface Field {
  readonly header: string;
  readonly children: Map<string, Field>;
  store?: CellStore;
}

/** Gathers objects into columns. `{address: {city}}` gives the column `address.city`. */
export class RecordTable {
  private readonly root: Field = { header: "", children: new Map() };
  private readonly columns: { readonly header: string; readonly store: CellStore; readonly field: Field }[] = [];
  private rowCount = 0;

  constructor(private readonly source: string) {}

  add(record: Fields): void {
    this.addFields(record, this.root, 1);
    checkLimit("cells", ++this.rowCount * this.columns.length, this.source);
  }

  finish(name: string, options: ReadOptions): LoadedTable {
    for (const { store } of this.columns) while (store.length < this.rowCount) store.push(null);
    const headers = distinctHeaders(this.columns.map(({ header }) => cleanText(header)));
    const raw = this.columns.map(({ store }, at) => ({ header: headers[at], store }));
    // A key that holds null in some records and an object in the others is no column of its own.
    const columns = typeColumns(raw, { ...options, suggestsPoint: true }).filter(
      (column, at) =>
        this.columns[at].field.children.size === 0 || column.kind !== "text" || column.dictionary.length > 0,
    );
    return { name, rowCount: this.rowCount, columns, notes: [] };
  }

  private addFields(record: Fields, parent: Field, depth: number): void {
    checkLimit("nesting", depth, this.source);
    for (const key of Object.keys(record)) {
      let field = parent.children.get(key);
      if (field === undefined) {
        field = { header: parent === this.root ? key : `${parent.header}.${key}`, children: new Map() };
        parent.children.set(key, field);
      }
      const value = record[key];
      if (isRecord(value)) this.addFields(value, field, depth + 1);
      else {
        const store = field.store ?? this.addColumn(field);
        while (store.length < this.rowCount) store.push(null);
        store.push(toCell(value, this.source, depth));
      }
    }
  }

  private addColumn(field: Field): CellStore {
    const store = new CellStore();
    field.store = store;
    checkLimit("columns", this.columns.push({ header: field.header, store, field }), this.source);
    checkLimit("cells", this.rowCount * this.columns.length, this.source);
    return store;
  }
}

/** A list inside a record is one text cell. The spaces keep `[1, 234]` from reading as a number. */
export function toCell(value: unknown, source: string, depth = 1): RawCell {
  if (typeof value === "string" || typeof value === "number" || typeof value === "boolean") return value;
  if (value === null || value === undefined) return null;
  if (value instanceof Date) return Number.isNaN(value.getTime()) ? null : value.toISOString();
  if (typeof value !== "object") return String(value);
  checkLimit("nesting", depth, source);
  const item = (inner: unknown): RawCell => toCell(inner, source, depth + 1);
  if (Array.isArray(value)) return value.map(item).join(", ");
  return `{${Object.entries(value)
    .map(([key, inner]) => `${key}: ${item(inner)}`)
    .join(", ")}}`;
}

/** A table from objects in memory, typed as a JSON file's would be. A `Date` is read in UTC. */
export function tableFromRecords(name: string, records: Iterable<object>, options: ReadOptions = {}): LoadedTable {
  checkOptions(options);
  if (typeof records?.[Symbol.iterator] !== "function") {
    throw new DenotateError("usage", `The records of ${name} must be an array of objects.`);
  }
  const table = new RecordTable(name);
  let count = 0;
  for (const record of records) {
    count++;
    if (!isRecord(record)) throw new DenotateError("input", `Record ${count} of ${name} is not an object.`);
    table.add(record);
  }
  return table.finish(name, options);
}
