import type { Signature } from "@denotate/logic";
import type { Column, Database, DeclaredTable, Table } from "@denotate/worlds";
import { matchRows } from "@denotate/worlds/internal";
import type { Template } from "./dialects/dialect.js";

/** How a database holds a column's values. */
export interface Storage {
  /** Its name there, if not its header. */
  readonly name?: string;
  /** How to read the column, if not as it is. */
  readonly read?: Template;
  /** A number finds its row in the column as it is, where an index can help, whatever `read` says. */
  readonly joinsAsStored?: boolean;
  readonly nullable: boolean;
  /** "narrow" is an integer of under 64 bits, which arithmetic could overflow. */
  readonly number?: "narrow" | "integer" | "decimal" | "float";
  /** The most decimal places that a value has, if known. */
  readonly places?: number;
  /** Its dates may have a time of day. */
  readonly clock?: boolean;
  /** Every text in it, if they are known. */
  readonly texts?: readonly string[];
}

/** Where a table is, and how its rows are told apart. */
export interface Layout {
  readonly path: readonly string[];
  /** One for each column, in order. */
  readonly storage: readonly Storage[];
  /** Columns, perhaps hidden ones, that tell the rows apart and put them in order. There may be none. */
  readonly position: readonly string[];
  /** "from0": the position counts the rows off from 0. "sorts": its order is the table's. "arbitrary": it is not. */
  readonly order: "from0" | "sorts" | "arbitrary";
  /** The table in the schema has all the rows, and not a sample. */
  readonly whole: boolean;
}

export interface SqlTable extends DeclaredTable, Layout {}

/** What the compiler needs to know of a database. A `Database` in memory will do in its place. */
export interface SqlSchema {
  readonly kind: "sql";
  readonly signature: Signature;
  readonly tables: readonly SqlTable[];
}

const DAY = 86_400_000;
const MAX_PLACES = 10;

/** The most decimal places that any of the values has, unless one has too many to be a written number. */
export function placesOf(values: Iterable<number>): number | undefined {
  let [places, scale] = [0, 1];
  for (const value of values) {
    while (!Number.isNaN(value) && Math.round(value * scale) / scale !== value) {
      if (++places > MAX_PLACES) return undefined;
      scale *= 10;
    }
  }
  return places;
}

/** How a column in memory is held once it is copied into a database. */
export function storageOf(column: Column): Storage {
  if (column.kind === "text") return { nullable: column.codes.includes(-1), texts: column.dictionary };
  const { kind, values, decimals } = column;
  const nullable = values.includes(Number.NaN);
  if (kind !== "number")
    return { nullable, clock: kind === "date" && values.some((value) => Math.abs(value % DAY) > 0) };
  const isWhole = values.every((value) => Number.isNaN(value) || Number.isSafeInteger(value));
  return { nullable, number: isWhole ? "integer" : "float", places: isWhole ? 0 : decimals };
}

const layouts = new WeakMap<Table, Layout>();

/** A table in memory, as if it were in a database under its own name. */
export function layoutOf(table: Table): Layout {
  const layout = layouts.get(table) ?? {
    path: [table.name],
    storage: table.columns.map(storageOf),
    position: [],
    order: "sorts",
    whole: true,
  };
  layouts.set(table, layout);
  return layout;
}

export function schemaOf({ signature, tables }: SqlSchema | Database): SqlSchema {
  return {
    kind: "sql",
    signature,
    tables: tables.map((table) => ("path" in table ? table : { ...table, ...layoutOf(table.data) })),
  };
}

/** Whether some texts find their row only if case and the space around them are ignored, as they are in memory. */
export function matchesLoosely(column: Column, target: Column): boolean {
  if (column.kind !== "text" || target.kind !== "text") return false;
  const differs = (row: number, at: number): boolean =>
    row >= 0 && column.dictionary[column.codes[at]] !== target.dictionary[target.codes[row]];
  const loose = (): Set<string> => new Set(target.dictionary.map((text) => text.trim().toLowerCase()));
  return matchRows(column, target).rows.some(differs) && loose().size === target.dictionary.length;
}
