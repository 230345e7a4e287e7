import type { Cell } from "@denotate/core";
import type { DuckDBConnection } from "@duckdb/node-api";
import type { Opener } from "../harness/case.js";

export function tableName(file: string): string {
  return file.replace(/\.\w+$/, "");
}

export async function connectDuckDb(): Promise<DuckDBConnection> {
  const { DuckDBInstance } = await import("@duckdb/node-api");
  return (await DuckDBInstance.create(":memory:", { autoinstall_known_extensions: "false" })).connect();
}

/** The peer: each task's hand-written SQL. A CSV is loaded first, and Parquet is read in place, as Denotate does. */
export const byHand: Opener = async (sources) => {
  const connection = await connectDuckDb();
  for (const file of sources) {
    await connection.run(`create ${file.endsWith(".parquet") ? "view" : "table"} ${tableName(file)} as from '${file}'`);
  }
  return async ({ sql = "" }) =>
    (await connection.runAndReadAll(sql))
      .getRowsJS()
      .map((row) => row.map((cell) => (typeof cell === "bigint" ? Number(cell) : (cell as Cell))));
};
