import { BoundedCache } from "@denotate/logic";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";
import { startsWith } from "../joins/graph.js";
import { isAdded, isView } from "../joins/view.js";

/** In a smaller table, columns tell the rows apart by chance. */
const MIN_ROWS = 30;
const SAMPLE_ROWS = 2000;
const MAX_REMEMBERED = 1000;

const remembered = new WeakMap<TableSchema, BoundedCache<string, number>>();

/** How many different combinations of values the columns have in the first rows. */
function combinations(columns: readonly ColumnSchema[], table: TableSchema): number {
  const known = remembered.get(table) ?? new BoundedCache<string, number>(MAX_REMEMBERED);
  remembered.set(table, known);
  const names = columns.map(({ name }) => name).join();
  const count = known.get(names);
  if (count !== undefined) return count;
  const cells = columns.map(({ data }) => (data.kind === "text" ? data.codes : data.values));
  const rows = Array.from({ length: Math.min(table.data.rowCount, SAMPLE_ROWS) }, (_, row) =>
    cells.map((values) => values[row]).join(),
  );
  return known.set(names, new Set(rows).size);
}

/** Whether the columns together tell the rows apart, as country and year do in a table of yearly figures. */
export function isJointKey(columns: readonly ColumnSchema[], table: TableSchema): boolean {
  const { rowCount } = table.data;
  return (
    rowCount >= MIN_ROWS &&
    columns.length > 1 &&
    !columns.some(isAdded) &&
    columns.every(({ profile }) => !profile.unique && profile.role !== "measure") &&
    combinations(columns, table) === Math.min(rowCount, SAMPLE_ROWS)
  );
}

/** Whether a column only repeats a fact about the owner, as a park's area does on each of its rows. */
export function isFixedBy(owner: ColumnSchema, column: ColumnSchema, table: TableSchema): boolean {
  if (isView(table) && (isAdded(owner) || isAdded(column))) {
    const [ours, theirs] = [owner, column].map(({ name }) => table.facts.get(name));
    return ours?.identifies === true && startsWith(theirs?.path ?? [], ours.path);
  }
  const owners = combinations([owner], table);
  const repeats = table.data.rowCount >= Math.max(MIN_ROWS, 3 * owners);
  return repeats && owners === combinations([owner, column], table);
}
