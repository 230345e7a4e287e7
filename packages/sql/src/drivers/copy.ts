import { join } from "node:path";
import type { Column, Table } from "@denotate/worlds";
import { temporalText } from "../compile/scalars.js";
import { type DialectName, quoteName } from "../dialects/dialect.js";
import type { Layout, Storage } from "../schema.js";
import type { Driver, DriverOptions } from "./driver.js";
import { createInstance, duckDbDriver, loadDuckDb } from "./duckdb.js";
import { sqliteDriver } from "./sqlite.js";

/** A table in memory, and how it is to be laid out in a database. */
export interface Copy {
  readonly table: Table;
  readonly layout: Layout;
}

export function sqlTypeOf({ kind }: Column, { number, clock }: Storage, dialect: DialectName): string {
  if (dialect === "sqlite")
    return kind === "number" && number === "float"
      ? "real"
      : kind === "number" || kind === "truth"
        ? "integer"
        : "text";
  if (kind === "number") return number === "float" ? "double precision" : "bigint";
  return { text: "varchar", date: clock ? "timestamp" : "date", time: "time", truth: "boolean" }[kind];
}

/** A cell as a value to bind. */
export function storedValue(column: Column, { clock }: Storage, row: number): string | number | null {
  if (column.kind === "text") return column.dictionary[column.codes[row]] ?? null;
  const value = column.values[row];
  if (Number.isNaN(value)) return null;
  return column.kind === "date" || column.kind === "time" ? temporalText(value, column.kind, clock) : value;
}

function definitionOf({ table, layout }: Copy, dialect: DialectName): string {
  const columns = table.columns.map(
    (column, i) =>
      `${quoteName(layout.storage[i].name ?? column.header)} ${sqlTypeOf(column, layout.storage[i], dialect)}`,
  );
  return `create table ${quoteName(...layout.path)} (${[`${quoteName(...layout.position)} integer`, ...columns].join(", ")})`;
}

export async function copyToSqlite(copies: readonly Copy[], folder: string): Promise<Driver> {
  const { DatabaseSync } = await import("@photostructure/sqlite");
  const path = join(folder, "copy.sqlite");
  const database = new DatabaseSync(path);
  database.exec("pragma journal_mode = off; pragma synchronous = off; begin");
  for (const copy of copies) {
    const { table, layout } = copy;
    database.exec(definitionOf(copy, "sqlite"));
    const insert = database.prepare(
      `insert into ${quoteName(...layout.path)} values (?${", ?".repeat(table.columns.length)})`,
    );
    for (let row = 0; row < table.rowCount; row++)
      insert.run(row, ...table.columns.map((column, i) => storedValue(column, layout.storage[i], row)));
  }
  database.exec("commit");
  database.close();
  return sqliteDriver(path, "SQLite");
}

export async function copyToDuckDb(copies: readonly Copy[], folder: string, options: DriverOptions): Promise<Driver> {
  const duckdb = await loadDuckDb('The executor "duckdb"');
  const instance = await createInstance(duckdb, folder);
  const connection = await instance.connect();
  for (const copy of copies) {
    const { table, layout } = copy;
    await connection.run(definitionOf(copy, "duckdb"));
    const appender = await connection.createAppender(layout.path[0]);
    for (let row = 0; row < table.rowCount; row++) {
      appender.appendInteger(row);
      for (const [i, column] of table.columns.entries()) {
        const value = storedValue(column, layout.storage[i], row);
        if (value === null) appender.appendNull();
        else if (typeof value === "string") appender.appendVarchar(value);
        else appender.appendDouble(value);
      }
      appender.endRow();
    }
    appender.closeSync();
  }
  connection.closeSync();
  return duckDbDriver(duckdb, instance, "DuckDB", options);
}
