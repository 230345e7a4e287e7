import { randomUUID } from "node:crypto";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Cell } from "@denotate/core";
import type { Table } from "@denotate/worlds";
import { DuckDBInstance } from "@duckdb/node-api";
import { DatabaseSync } from "@photostructure/sqlite";
import pg from "pg";
import { type DialectName, quoteName, quoteText } from "../src/dialects/dialect.js";
import { sqlTypeOf, storedValue } from "../src/drivers/copy.js";
import { storageOf } from "../src/schema.js";

/** The addresses of throwaway servers, which tooling/servers/with.js sets. */
export const SERVERS = { postgres: process.env.DENOTATE_TEST_POSTGRES, trino: process.env.DENOTATE_TEST_TRINO };
export const DIALECTS: DialectName[] = ["sqlite", "duckdb", "postgres", "trino"];
export const isAbsent = (dialect: DialectName) => (dialect === "postgres" || dialect === "trino") && !SERVERS[dialect];

let folder: string | undefined;

export function temporary(name: string): string {
  folder ??= mkdtempSync(join(tmpdir(), "denotate-sql-"));
  return join(folder, name);
}

export function removeTemporary(): void {
  if (folder !== undefined) rmSync(folder, { recursive: true, force: true });
  folder = undefined;
}

export async function onPostgres(sql: string) {
  const client = new pg.Client(SERVERS.postgres);
  await client.connect();
  return client.query(sql).finally(() => client.end());
}

export async function onTrino(sql: string, schema = "default", catalog = "memory") {
  const headers = { "X-Trino-User": "test", "X-Trino-Catalog": catalog, "X-Trino-Schema": schema };
  const { host } = new URL(SERVERS.trino as string);
  let reply = await (await fetch(`http://${host}/v1/statement`, { method: "POST", headers, body: sql })).json();
  const rows: Cell[][] = [];
  while (reply.nextUri) {
    reply = await (await fetch(reply.nextUri, { headers })).json();
    rows.push(...(reply.data ?? []));
  }
  if (reply.error) throw new Error(`${reply.error.message} in ${sql.slice(0, 300)}`);
  return rows;
}

/** A new database, or a new schema on a server, made by some statements. It gives the arguments of `openDatabase`. */
export async function createDatabase(
  dialect: DialectName,
  ...statements: string[]
): Promise<[string, { schemas?: string[] }]> {
  const name = `t${randomUUID().slice(0, 8)}`;
  if (dialect === "postgres") {
    await onPostgres([`create schema ${name}`, `set search_path = ${name}`, ...statements].join(";\n"));
    return [SERVERS.postgres as string, { schemas: [name] }];
  }
  if (dialect === "trino") {
    for (const sql of [`create schema ${name}`, ...statements]) await onTrino(sql, name);
    return [`${SERVERS.trino}/memory/${name}`, {}];
  }
  const path = temporary(`${name}.db`);
  if (dialect === "sqlite") {
    const database = new DatabaseSync(path, { enableForeignKeyConstraints: false });
    database.exec(["pragma synchronous = off; pragma user_version = 1", ...statements].join(";\n"));
    database.close();
  } else {
    const instance = await DuckDBInstance.create(path);
    const connection = await instance.connect();
    for (const sql of statements) await connection.run(sql);
    connection.closeSync();
    instance.closeSync();
  }
  return [path, {}];
}

/** The statements that make a table from memory, with its rows in their order. */
export function statementsFor({ name, columns, rowCount }: Table, dialect: DialectName): string[] {
  const storage = columns.map(storageOf);
  const types = columns.map((column, i) => sqlTypeOf(column, storage[i], dialect));
  const literal = (row: number, i: number): string => {
    const value = storedValue(columns[i], storage[i], row);
    return value === null
      ? "null"
      : typeof value === "string" || dialect !== "sqlite"
        ? quoteText(String(value))
        : String(value);
  };
  const rows = Array.from({ length: rowCount }, (_, row) => `(${columns.map((_, i) => literal(row, i)).join(", ")})`);
  const names = columns.map(({ header }) => quoteName(header));
  // SQLite goes by a column's declared type only where it has no values to go by.
  const declared = columns.map(({ kind }, i) =>
    dialect === "sqlite" && kind !== "number"
      ? { truth: "boolean", text: "text", date: "date", time: "time" }[kind]
      : types[i],
  );
  const create = `create table ${quoteName(name)} (${names.map((column, i) => `${column} ${declared[i]}`).join(", ")})`;
  if (rowCount === 0) return [create];
  if (dialect === "sqlite") return [create, `insert into ${quoteName(name)} values ${rows.join(", ")}`];
  // PostgreSQL would put a short row back in an earlier page, unless the table is made with its rows.
  const casts = names.map((column, i) => `cast(${column} as ${types[i]}) as ${column}`).join(", ");
  return [
    `create table ${quoteName(name)} as select ${casts} from (values ${rows.join(", ")}) as given(${names.join(", ")})`,
  ];
}
