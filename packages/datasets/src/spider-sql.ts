import type { Row } from "./match-rows.js";

/** A gold result with the ties that its `LIMIT` cut off, and each row's rank under its `ORDER BY`. */
export interface RankedRows {
  readonly rows: readonly Row[];
  readonly ranks: readonly number[];
}

function blankStrings(sql: string): string {
  return sql.replace(/'[^']*'|"[^"]*"/g, (text) => "_".repeat(text.length));
}

/** The query with its strings and brackets blanked out, so that offsets hold and only its own clauses show. */
function topLevel(sql: string): string {
  let depth = 0;
  return blankStrings(sql).replace(/./gs, (char) => {
    if (char === "(") depth++;
    const inside = depth > 0;
    if (char === ")") depth--;
    return inside ? "_" : char;
  });
}

export function isOrdered(sql: string): boolean {
  return /\border\s+by\b/i.test(topLevel(sql));
}

/** The table that a query reads, in lower case, if it reads only one and joins nothing. */
export function singleTable(sql: string): string | undefined {
  const text = blankStrings(sql).toLowerCase();
  if (/\bjoin\b|\bfrom\s+\w+(\s+(as\s+)?\w+)?\s*,/.test(text)) return undefined;
  const tables = new Set(Array.from(text.matchAll(/\bfrom\s+(\w+)/g), (match) => match[1]));
  return tables.size === 1 ? [...tables][0] : undefined;
}

/** Runs an ordered query again with no limit and with SQL's own `RANK()`, so only real ties are found. */
export function rankRows(sql: string, run: (sql: string) => Row[] | undefined): RankedRows | undefined {
  const outline = topLevel(sql);
  const from = outline.search(/\bfrom\b/i);
  const order = outline.search(/\border\s+by\b/i);
  if (order < 0 || /\b(union|intersect|except|offset)\b/i.test(outline)) return undefined;
  const limit = /\blimit\s+(\d+)[\s;]*$/i.exec(outline);
  const orderBy = sql.slice(order, limit?.index).replace(/;\s*$/, "");
  let ranked = run(`${sql.slice(0, from)}, RANK() OVER (${orderBy}) ${sql.slice(from, order)} ${orderBy}`);
  if (ranked === undefined) return undefined;
  if (/^\s*select\s+distinct\b/i.test(outline)) {
    const seen = new Set<string>();
    ranked = ranked.filter((row) => seen.size < seen.add(JSON.stringify(row.slice(0, -1))).size);
  }
  const rank = (row: Row): number => row.at(-1) as number;
  const last = limit ? ranked[Number(limit[1]) - 1] : undefined;
  const kept = last ? ranked.filter((row) => rank(row) <= rank(last)) : ranked;
  return { rows: kept.map((row) => row.slice(0, -1)), ranks: kept.map(rank) };
}
