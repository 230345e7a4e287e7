import { DenotateError } from "@denotate/logic";
import type { Query, TableWorld } from "@denotate/worlds";
import { parseStmt } from "sqlite3-parser";
import { shortenIdioms } from "./idioms.js";
import { typeLiterals, wordBounds } from "./literals.js";
import { type Context, readSelect } from "./statements.js";

export interface SqlOptions {
  /** The question that the SQL answers. Of several ways to put a bound, the question's own is chosen. */
  readonly question?: string;
  /** What each name means, where the SQL does not call columns by their headers. */
  readonly column?: Context["column"];
  /** The keys, by their columns' constants, to name with `via` even where the join seems to need none. */
  readonly via?: Context["via"];
}

/**
 * The shortest query that means what a SELECT in SQLite's dialect does, or a `DenotateError` if there is none.
 * It keeps ties that `LIMIT 1` would break, and reads each join as one along the world's references.
 */
export function sqlToQuery(
  sql: string,
  { tables }: TableWorld,
  { question = "", column, via }: SqlOptions = {},
): Query {
  const parsed = parseStmt(sql);
  if (parsed.status !== "ok") throw new DenotateError("input", `Cannot read the SQL: ${parsed.errors[0].message}`);
  if (parsed.root.type !== "SelectStmt") throw new DenotateError("input", "The SQL is not a SELECT.");
  const literal = readSelect(parsed.root.body, { tables, column, via, common: new Map() });
  return wordBounds(shortenIdioms(typeLiterals(literal, tables)), question);
}
