import type { Cell } from "@denotate/core";
import { DatabaseSync } from "@photostructure/sqlite";
import { readTables } from "denotate";
import { statementsFor } from "../../../../packages/sql/test/databases.js";
import type { PromptTable } from "./sql-prompt.js";

const MAX_LISTED_VALUES = 15;
const SAMPLE_ROWS = 2;

export interface Sandbox extends PromptTable {
  /** The rows, or undefined for anything but a query that runs. */
  run(sql: string): Cell[][] | undefined;
}

/**
 * A file as the table `t`, in memory. The peer is given clean data: typed cells, ISO dates, plain column names, and
 * text that matches in any case.
 */
export async function sandboxOf(path: string): Promise<Sandbox> {
  const [{ data }] = (await readTables(path)).situation.tables;
  const plain = (header: string): string => (header.toLowerCase().match(/[a-z\d]+/g) ?? []).join("_");
  const columns = data.columns.map((column) => ({ ...column, header: plain(column.header) }));
  const database = new DatabaseSync(":memory:", { allowExtension: false, enableDoubleQuotedStringLiterals: true });
  const [create, insert] = statementsFor({ ...data, name: "t", columns }, "sqlite");
  database.exec(`${create.replaceAll('" text', '" text collate nocase')}; ${insert}`);
  database.exec("pragma query_only = on");

  const run = (sql: string): Cell[][] | undefined => {
    // Only the first statement is prepared, and a SELECT cannot attach or write a file. Recursion might never end.
    if (!/^\s*select\b/i.test(sql) || /\bwith\s+(recursive|\w+\s*(as\s*)?\()/i.test(sql)) return undefined;
    try {
      const statement = database.prepare(sql);
      statement.setReturnArrays(true);
      return statement.all() as Cell[][];
    } catch {
      return undefined;
    }
  };
  return {
    run,
    sample: run(`select * from t limit ${SAMPLE_ROWS}`) ?? [],
    columns: columns.map(({ header: name, kind }) => {
      const values = run(`select distinct "${name}" from t where "${name}" not null`)?.flat() ?? [];
      const isListed = kind !== "number" && values.length > 0 && values.length <= MAX_LISTED_VALUES;
      return { name, type: kind === "truth" ? "boolean" : kind, values: isListed ? values : undefined };
    }),
  };
}
