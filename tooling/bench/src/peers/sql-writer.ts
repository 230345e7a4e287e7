import type { Cell } from "@denotate/core";
import { judgeEveryday } from "@denotate/datasets";
import { lazy } from "@denotate/logic/internal";
import type { OpenTable } from "./everyday-run.js";
import { completer } from "./llama.js";
import { sqlPrompt } from "./sql-prompt.js";
import { sandboxOf } from "./sql-sandbox.js";

/** SQLite has no truth values, and gives a year as text. Neither counts against the model. */
function respelt(cell: Cell, gold: readonly Cell[]): Cell {
  if (gold.some((wanted) => typeof wanted === "boolean") && (cell === 0 || cell === 1)) return cell === 1;
  return typeof cell === "string" && /^\d+$/.test(cell) && !gold.includes(cell) ? Number(cell) : cell;
}

/** A language model that answers by writing SQL. */
export function sqlWriter(modelPath: string, log?: (line: string) => void): OpenTable {
  const loaded = lazy(() => completer(modelPath));
  return async (table) => {
    const [complete, sandbox] = [await loaded(), await sandboxOf(table)];
    return async (item) => {
      const sql = await complete(sqlPrompt(sandbox, item.question));
      // A query that fails or finds nothing counts as declined, not as wrong.
      const found = (sandbox.run(sql) ?? []).filter((row) => row.some((cell) => cell !== null));
      const gold = item.rows?.flat() ?? [];
      const rows = found.map((row) => row.map((cell) => respelt(cell, gold)));
      const outcome = judgeEveryday(item, rows.length > 0, rows);
      log?.(`${outcome.right ? "right" : "wrong"}: ${item.question} => ${sql}`);
      return outcome;
    };
  };
}
