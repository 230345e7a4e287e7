import { isDenotateError, type Limits } from "@denotate/core";
import type { Column, NumericColumn, Table } from "@denotate/worlds";
import { isUnique, profileColumn } from "@denotate/worlds/internal";
import { quoteName } from "../dialects/dialect.js";
import { type CatalogColumn, type CatalogTable, type Raw, type RawRows, StatementError } from "../drivers/driver.js";
import type { Session } from "../run/session.js";
import type { Layout, Storage } from "../schema.js";
import { columnOf, storageOf, withLongNumbers } from "./columns.js";

export const SAMPLING = {
  /** The most rows and cells of one table that are read. */
  rows: 10_000,
  cells: 300_000,
  /** Longer texts are read only this far. */
  textLength: 500,
  /** A column with up to this many different texts has them all indexed. */
  texts: 5000,
  /** Up to this many rows, a table is asked whether its codes and names are unique. */
  checkedRows: 1_000_000,
  /** The share of a statement's time limit that one table's checks, or one question's look-ups, may take. */
  timeShare: 1 / 6,
} as const;

/** What has been read of a table. */
export interface Sample {
  readonly data: Table;
  readonly layout: Layout;
}

export function readExpr({ name }: Pick<CatalogColumn, "name">, { read = "{0}" }: Storage): string {
  return read.replaceAll("{0}", () => quoteName(name));
}

/** Runs statements that the source can do without. It gives nothing for one that fails, or that comes too late. */
export function withinBudget(
  session: Session,
  limits: Limits = {},
): <Result>(run: (limits: Limits) => Promise<Result>) => Promise<Result | undefined> {
  const deadline = performance.now() + Math.min(SAMPLING.timeShare * session.timeoutMs, limits.timeoutMs ?? Infinity);
  return async (run) => {
    const timeoutMs = deadline - performance.now();
    try {
      return timeoutMs > 0 ? await run({ signal: limits.signal, timeoutMs }) : undefined;
    } catch (error) {
      const isLate = isDenotateError(error) && error.code === "limit" && !limits.signal?.aborted;
      if (isLate || error instanceof StatementError) return undefined;
      throw error;
    }
  };
}

/** A table that has not been read yet: its columns, with no rows. */
export function emptySample(name: string, table: CatalogTable): Sample {
  const columns = table.columns.map((column): Column => {
    const empty = columnOf(column, []);
    return empty.kind === "text" ? { ...empty, dictionary: [""], partial: true } : empty;
  });
  const { path, position, order } = table;
  const layout = { path, position, order, storage: table.columns.map(({ storage }) => storage), whole: false };
  return { data: { name, rowCount: 0, columns }, layout };
}

export function repeatsQuery(path: readonly string[], value: string): string {
  return `select count(${value}) - count(distinct ${value}), count(*) - count(${value}) from ${quoteName(...path)}`;
}

/** The first rows of a table that is in order of time have only its first days and its lowest codes. */
function withRange(sampled: Column, column: CatalogColumn, found: readonly Raw[] | undefined): Column {
  const whole = {
    unique: false,
    hasMissing: true,
    ...sampled.whole,
    ...(column.storage.clock ? { hasClock: true } : {}),
  };
  if (found !== undefined) {
    const [min, max] = (columnOf(column, found.slice(0, 2)) as NumericColumn).values;
    return { ...sampled, whole: { ...whole, min, max, hasMissing: Number(found[2]) > 0 } };
  }
  if (column.kind === "date") return { ...sampled, whole: { ...whole, min: Number.NaN, max: Number.NaN } };
  const isOpen = profileColumn(sampled).role === "identifier";
  return { ...sampled, whole: isOpen ? { ...whole, min: -Infinity, max: Infinity } : whole };
}

/** Asks the whole table what a sample cannot show: ranges, every value of a category, and whether a key is unique. */
async function completed(
  table: CatalogTable,
  sampled: readonly Column[],
  session: Session,
  limits?: Limits,
): Promise<Column[]> {
  const attempt = withinBudget(session, limits);
  const ask = (sql: string): Promise<RawRows | undefined> => attempt((left) => session.asker(left)(sql));
  const from = quoteName(...table.path);
  const columns = sampled.map((column, i): Column => {
    const { unique = false, storage } = table.columns[i];
    const whole = { unique, hasMissing: storage.nullable };
    return column.kind === "text" ? { ...column, whole, partial: true } : { ...column, whole };
  });
  const ranged = table.columns.filter(({ kind }) => kind !== "text" && kind !== "truth");
  const ends = ranged
    .map((column) => readExpr(column, column.storage))
    .map((value) => `min(${value}), max(${value}), count(*) - count(${value})`);
  const [found] = (ranged.length > 0 && (await ask(`select ${ends.join(", ")} from ${from}`))) || [];
  for (const [at, column] of ranged.entries()) {
    const i = table.columns.indexOf(column);
    columns[i] = withRange(columns[i], column, found?.slice(3 * at, 3 * at + 3));
  }
  for (const [i, column] of sampled.entries()) {
    if (
      column.kind !== "text" ||
      column.partial ||
      column.dictionary.length > Math.min(SAMPLING.texts, column.codes.length) / 2
    )
      continue;
    const value = readExpr(table.columns[i], table.columns[i].storage);
    const cut = `substr(${value}, 1, ${SAMPLING.textLength + 1})`;
    const texts = (await ask(`select distinct ${cut} from ${from} limit ${SAMPLING.texts + 1}`))?.flat();
    if (texts === undefined || texts.length > SAMPLING.texts || texts.some(isLong)) continue;
    const dictionary = [
      ...new Set([...column.dictionary, ...texts.flatMap((text) => (text === null ? [] : [String(text)]))]),
    ];
    columns[i] = { ...column, dictionary, whole: { unique: false, hasMissing: texts.includes(null) } };
  }
  const keys = sampled.flatMap((column, i) => {
    const { role, unique } = profileColumn(column);
    return unique && !table.columns[i].unique && (role === "identifier" || role === "name") ? [i] : [];
  });
  const size =
    keys.length > 0 &&
    (await ask(`select count(*) from (select 1 as one from ${from} limit ${SAMPLING.checkedRows + 1}) as part`));
  for (const i of size && Number(size[0][0]) <= SAMPLING.checkedRows ? keys.slice(0, 2) : []) {
    const [counts] = (await ask(repeatsQuery(table.path, readExpr(table.columns[i], table.columns[i].storage)))) ?? [];
    if (counts)
      columns[i] = {
        ...columns[i],
        whole: { ...columns[i].whole, unique: Number(counts[0]) === 0, hasMissing: Number(counts[1]) > 0 },
      };
  }
  return columns;
}

function isLong(cell: Raw): boolean {
  return typeof cell === "string" && cell.length > SAMPLING.textLength;
}

/** Reads a table's first rows, or with `all` up to that many cells of it with nothing cut. */
export async function readSample(
  name: string,
  declared: CatalogTable,
  session: Session,
  limits?: Limits,
  all?: number,
): Promise<Sample> {
  const ask = session.asker(limits);
  const fitting = Math.floor((all ?? SAMPLING.cells) / declared.columns.length);
  const most = all === undefined ? Math.min(SAMPLING.rows, fitting) : fitting;
  const table = {
    ...declared,
    columns: (await session.driver.inspect?.(declared, ask, Math.min(most, SAMPLING.rows))) ?? declared.columns,
  };
  const values = table.columns.map((column) => {
    const value = readExpr(column, column.storage);
    return column.kind === "text" && all === undefined ? `substr(${value}, 1, ${SAMPLING.textLength + 1})` : value;
  });
  const fetched = await ask(`select ${values.join(", ")} from ${quoteName(...table.path)} limit ${most + 1}`);
  const whole = fetched.length <= most;
  const cells = table.columns.map((_, i) => fetched.slice(0, most).map((row) => row[i]));
  const sampled = table.columns.map((column, i): Column => {
    const read = columnOf(column, cells[i]);
    if (read.kind === "number" && all !== undefined) return withLongNumbers(read, column, cells[i]);
    return read.kind === "text" && all === undefined && cells[i].some(isLong) ? { ...read, partial: true } : read;
  });
  const columns = whole || all !== undefined ? sampled : await completed(table, sampled, session, limits);
  const storage = table.columns.map((column, i) => storageOf(column, columns[i], cells[i], whole));
  const { path, position, order } = table;
  return { data: { name, rowCount: cells[0].length, columns }, layout: { path, position, order, storage, whole } };
}

/** Whether the whole column is known to be unique, known not to be, or neither. */
export function uniquenessOf({ layout }: Sample, column: Column): boolean | undefined {
  if (column.whole?.unique) return true;
  return isUnique(column) ? (layout.whole ? true : undefined) : false;
}
