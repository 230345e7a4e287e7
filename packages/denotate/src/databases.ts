import { open, stat } from "node:fs/promises";
import { isDenotateError } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import type { DatabaseOptions } from "@denotate/sql/node";
import { tableFromRecords } from "@denotate/tables";
import { type Column, isTableWorld, tableSource } from "@denotate/worlds";
import type { LoadedSource, SourceOptions } from "./sources.js";

const EXECUTORS = ["memory", "sql", "duckdb", "sqlite", "postgres", "trino"] as const;

export interface OpenOptions extends DatabaseOptions {
  /**
   * What runs the forms. The default is the source's own database, and for other files memory. "duckdb" and "sqlite"
   * run on a temporary copy of a source that is not theirs, and "sql" picks whichever database fits.
   */
  readonly executor?: (typeof EXECUTORS)[number];
}

export const OPEN_OPTION_NAMES = Object.keys({
  executor: 0,
  schemas: 0,
  tables: 0,
  timeoutMs: 0,
  maxRows: 0,
  paged: 0,
  timeZone: 0,
  refreshMs: 0,
  onStatement: 0,
} satisfies Record<Exclude<keyof OpenOptions, keyof SourceOptions>, 0>);

/** Whether the `executor` option of `open` takes this name. */
export function isBuiltInExecutor(name: string): name is (typeof EXECUTORS)[number] {
  return (EXECUTORS as readonly string[]).includes(name);
}

const ADDRESS = /^[a-z][\w+.-]+:\/\//i;
const DATABASE_FILE = /\.(?:sqlite3?|db3?|duckdb|ddb|parquet|pq)$/i;
const PLAIN_FILE = /\.(?:[ct]sv|txt|jsonl?|ndjson|xls[xm]?|nt|ttl|val|model|world)$/i;
const SIGNATURE = /^(?:SQLite format 3\0|PAR1\p{Cc}|.{8}DUCK.\0)/su;

/** By its address or extension, or else by its first bytes. A pipe is left unread, and a missing file to its reader. */
async function isDatabase(path: string): Promise<boolean> {
  if (ADDRESS.test(path)) return true;
  if (PLAIN_FILE.test(path) || !(await stat(path).catch(() => undefined))?.isFile()) return false;
  if (DATABASE_FILE.test(path)) return true;
  const file = await open(path).catch(() => undefined);
  const head = await file?.read(Buffer.alloc(16), 0, 16).finally(() => file.close());
  return SIGNATURE.test(head?.buffer.toString("latin1") ?? "");
}

/** Loaded only when it is needed, with the SQL builder and a driver. */
const loadSql = (): Promise<typeof import("@denotate/sql/node")> => import("@denotate/sql/node");

async function copied(source: LoadedSource, dialect: string, options: OpenOptions): Promise<LoadedSource> {
  const { world, situation, notes } = source;
  if (!isTableWorld(world) || situation.kind !== "database")
    throw new DenotateError("usage", "SQL runs on tables, and not on a world or a knowledge base.");
  if (dialect === "postgres" || dialect === "trino")
    throw new DenotateError("usage", `The executor "${dialect}" needs a ${dialect}:// address as its source.`);
  return (await loadSql()).copyToDatabase(
    { world, situation, notes },
    dialect === "duckdb" ? dialect : "sqlite",
    options,
  );
}

async function openInPlace(paths: readonly string[], options: SourceOptions & OpenOptions): Promise<LoadedSource> {
  const unknown = (["encoding", "totals", "types"] as const).find((name) => options[name] !== undefined);
  if (unknown !== undefined)
    throw new DenotateError("usage", `${unknown} is for files that are read into memory, and not for a database.`);
  const { dateOrder, decimal } = options;
  const readTexts = (header: string, cells: readonly string[]): Column => {
    const records = cells.map((cell) => ({ [header]: cell }));
    return tableFromRecords("cells", records, { dateOrder, decimal }).columns[0];
  };
  return (await loadSql()).openDatabase(paths, { ...options, readTexts });
}

/** Chooses where the data is to be asked: in its own database, in memory, or in a copy. */
export async function placeSource(
  paths: readonly string[],
  options: SourceOptions & OpenOptions,
  readFiles: () => Promise<LoadedSource>,
): Promise<LoadedSource> {
  const { executor } = options;
  if (executor !== undefined && !isBuiltInExecutor(executor))
    throw new DenotateError("usage", `executor must be ${EXECUTORS.join(", ")}, not ${JSON.stringify(executor)}.`);
  const run = (source: LoadedSource): LoadedSource | Promise<LoadedSource> =>
    executor === undefined || executor === "memory" ? source : copied(source, executor, options);

  if ((await Promise.all(paths.map(isDatabase))).includes(true)) {
    const source = executor === "memory" ? undefined : await openInPlace(paths, options);
    if (source !== undefined && [undefined, "sql", source.executor.name].includes(executor)) return source;
    await source?.close?.();
    return run(tableSource(await (await loadSql()).readDatabase(paths, options), options));
  }
  try {
    return await run(await readFiles());
  } catch (error) {
    const isTooLarge = isDenotateError(error) && error.code === "limit" && /(?:bytes|cells)\.$/.test(error.message);
    const mayMove = [undefined, "sql", "duckdb"].includes(executor) && paths.every((path) => /\.[ct]sv$/i.test(path));
    if (!isTooLarge || !mayMove) throw error;
    const source = await openInPlace(paths, options);
    const note = `${error.message} It was read with DuckDB, which expects a header and plain numbers and dates.`;
    return { ...source, notes: [note, ...source.notes] };
  }
}
