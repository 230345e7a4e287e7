import { BoundedCache } from "@denotate/logic";
import type { ColumnSchema, TableSchema } from "@denotate/worlds";
import { startsWith } from "../joins/graph.js";
import { isAdded, isView } from "../joins/view.js";

/** In a smaller table, columns tell the rows apart by chance. */
const MIN_ROWS = 30;
const SAMPLE_ROWS = 2000;
const MAX_REMEMBERED = 1000;
const MAX_SIDES = 8;
/** A grid may lack a few of its cells. */
const GRID_SLACK = 1.15;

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
  const repeats = table.data.rowCount >= Math.max(MIN_ROWS, 3 * combinations([owner], table));
  return repeats && mayBeFixedBy(owner, column, table);
}

/** Whether no owner has two values of the column, if only by chance. */
export function mayBeFixedBy(owner: ColumnSchema, column: ColumnSchema, table: TableSchema): boolean {
  if (isAdded(owner) || isAdded(column)) return isFixedBy(owner, column, table);
  return combinations([owner], table) === combinations([owner, column], table);
}

/** Whether one column is never more than another in the first rows, as cancelled flights are of all flights. */
export function isPartOf({ data: part }: ColumnSchema, { data: whole }: ColumnSchema): boolean {
  if (part.kind !== "number" || whole.kind !== "number") return false;
  return !part.values.subarray(0, SAMPLE_ROWS).some((value, row) => value > whole.values[row]);
}

const grids = new WeakMap<TableSchema, readonly ColumnSchema[]>();

function findGrid(table: TableSchema): readonly ColumnSchema[] {
  const rows = Math.min(table.data.rowCount, SAMPLE_ROWS);
  const sides = table.columns
    .filter((column) => !isAdded(column) && /^(?:time|category|name)$/.test(column.profile.role))
    .slice(0, MAX_SIDES);
  const extend = (chosen: readonly ColumnSchema[], cells: number, from: number): readonly ColumnSchema[] => {
    if (cells >= rows) return cells <= GRID_SLACK * rows && isJointKey(chosen, table) ? chosen : [];
    for (let i = from; i < sides.length && chosen.length < 3; i++) {
      const found = extend([...chosen, sides[i]], cells * combinations([sides[i]], table), i + 1);
      if (found.length > 0) return found;
    }
    return [];
  };
  return extend([], 1, 0);
}

/** The columns that have a row for nearly each combination, as store and month do in a monthly report. Most tables have none. */
export function gridOf(table: TableSchema): readonly ColumnSchema[] {
  if (!grids.has(table)) grids.set(table, findGrid(table));
  return grids.get(table) as readonly ColumnSchema[];
}
