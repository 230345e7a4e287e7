import { existsSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { DenotateError } from "@denotate/logic";
import type { ForeignKey } from "@denotate/worlds";
import { readJsonRecords } from "./json-records.js";

/** One table of a Spider database. */
export interface SpiderTable {
  readonly name: string;
  /** The path of its CSV file. A table with no rows may have none. */
  readonly file?: string;
  /** As `tables.json` declares them. Empty for a database that is not in it. */
  readonly columns: readonly { readonly header: string; readonly type: string }[];
  readonly foreignKeys: readonly ForeignKey[];
}

interface Declared {
  readonly db_id: string;
  readonly table_names_original: readonly string[];
  readonly column_names_original: readonly (readonly [table: number, name: string])[];
  readonly column_types: readonly string[];
  readonly foreign_keys: readonly (readonly [column: number, target: number])[];
}

/** The paths of a database's CSV files, by their tables' names in lower case. */
export function csvFiles(root: string, database: string): Map<string, string> {
  const folder = join(root, "csv", database);
  const files = existsSync(folder) ? readdirSync(folder).filter((file) => /\.csv$/i.test(file)) : [];
  return new Map(files.sort().map((file) => [file.slice(0, -4).toLowerCase(), join(folder, file)]));
}

function declaredTables(declared: Declared): SpiderTable[] {
  const { table_names_original: names, column_names_original: columns, column_types, foreign_keys } = declared;
  return names.map((name, table) => ({
    name,
    columns: columns.flatMap(([owner, header], at) => (owner === table ? [{ header, type: column_types[at] }] : [])),
    foreignKeys: foreign_keys
      .map(([from, to]) => [columns[from], columns[to]])
      .filter(([[owner]]) => owner === table)
      .map(([[, column], [target, targetColumn]]) => ({ column, table: names[target], targetColumn })),
  }));
}

/** A function that gives a database's tables: those that `tables.json` in `root` declares, and any other CSV file's. */
export function spiderSchemas(root: string): (database: string) => SpiderTable[] {
  const path = join(root, "tables.json");
  const schemas = existsSync(path) ? readJsonRecords(path).map(({ fields }) => fields as unknown as Declared) : [];
  return (database) => {
    const files = csvFiles(root, database);
    const schema = schemas.find(({ db_id }) => db_id === database);
    const declared = (schema ? declaredTables(schema) : [])
      .filter(({ name }) => name !== "sqlite_sequence")
      .map((table) => ({ ...table, file: files.get(table.name.toLowerCase()) }));
    const others = [...files]
      .filter(([, file]) => declared.every((table) => table.file !== file))
      .map(([name, file]) => ({ name, file, columns: [], foreignKeys: [] }));
    if (declared.length + others.length > 0) return [...declared, ...others];
    throw new DenotateError("input", `The database ${database} needs CSV files in ${join(root, "csv", database)}.`);
  };
}
