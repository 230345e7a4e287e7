import { readFileSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "@photostructure/sqlite";
import type { Case } from "../harness/case.js";
import { asking } from "./asking.js";
import { byHand, connectDuckDb, tableName } from "./duckdb.js";
import { ordersWorkload } from "./inputs/orders.js";
import { shopWorkload } from "./inputs/shop.js";

async function toSqlite(folder: string, sources: readonly string[]): Promise<string[]> {
  const database = new DatabaseSync(join(folder, "data.sqlite"));
  database.exec("begin");
  for (const file of sources) {
    const [headers, ...rows] = readFileSync(join(folder, file), "utf8")
      .trim()
      .split("\n")
      .map((line) => line.split(","));
    const columns = headers.map(
      (name, at) =>
        `${name} ${name === "id" ? "integer primary key" : Number.isNaN(Number(rows[0][at])) ? "text" : "numeric"}`,
    );
    database.exec(`create table ${tableName(file)} (${columns})`);
    const insert = database.prepare(`insert into ${tableName(file)} values (${headers.map(() => "?")})`);
    for (const row of rows) insert.run(...row);
  }
  database.exec("commit");
  database.close();
  return ["data.sqlite"];
}

async function toParquet(folder: string, [file]: readonly string[]): Promise<string[]> {
  const quoted = (name: string): string => `'${join(folder, name).replaceAll("'", "''")}'`;
  const [connection, written] = [await connectDuckDb(), `${tableName(file)}.parquet`];
  await connection.run(`copy (from ${quoted(file)}) to ${quoted(written)}`);
  connection.closeSync();
  return [written];
}

const DATABASE = { feature: "SQL database", ...asking(), browser: false };
const ROWS = [1000, 10_000, 100_000] as const;

export const cases: readonly Case[] = [
  { ...DATABASE, grows: "SQLite rows", sizes: ROWS, workload: ordersWorkload, convert: toSqlite },
  {
    ...DATABASE,
    grows: "SQLite tables",
    sizes: [3, 30, 300],
    workload: (tables, dice) => shopWorkload(1000, tables, dice),
    convert: toSqlite,
  },
  { ...DATABASE, grows: "Parquet rows", sizes: ROWS, workload: ordersWorkload, convert: toParquet, duckdb: byHand },
];
