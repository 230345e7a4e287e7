import { operation, type Query, type TableWorld } from "@denotate/worlds";
import { queryParts } from "@denotate/worlds/internal";
import { subsets } from "./sql/joins.js";
import { argsOf, held, isAggregated, rewrite, same, select, selectionOf, without } from "./sql/shapes.js";
import { sqlToQuery } from "./sql/sql-to-query.js";

const MAX_VIAS = 3;

/** SQLite lets a grouped select show any column: that of the row with its MIN or MAX, or else of any row. */
function bareColumns(part: Query): Query | undefined {
  const selection = selectionOf(part);
  const [key, ...more] = selection ? held(selection, "group") : [];
  if (!selection || !key || more.length > 0 || without(selection, "group", "where").length > 0) return undefined;
  const [extreme, ...others] = selection.values.filter(isAggregated);
  const [value] = argsOf(extreme, "min", "max") ?? [];
  if (!value || others.length > 0) return undefined;
  const values = selection.values.map((shown) => (same(shown, extreme) ? value : shown));
  const best = operation(argsOf(extreme, "max") ? "most" : "least", value);
  return select(values, [...without(selection, "group"), best, operation("per", key)]);
}

/** The query for some SQL, and then longer ones that spell out more of it, to try in turn against its answer. */
export function* spiderVariants(sql: string, world: TableWorld, question: string): Generator<Query> {
  const shortest = sqlToQuery(sql, world, { question });
  yield shortest;
  yield rewrite(shortest, bareColumns);
  const vias = queryParts(sqlToQuery(sql, world, { via: "all" })).flatMap((part) => argsOf(part, "via") ?? []);
  const keys = [...new Set(vias.flatMap((column) => (column.kind === "column" ? [column.name] : [])))];
  for (let size = 1; size <= MAX_VIAS; size++) {
    for (const via of subsets(keys, size)) yield sqlToQuery(sql, world, { question, via: new Set(via) });
  }
}
