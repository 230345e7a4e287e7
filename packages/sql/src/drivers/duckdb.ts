import { totalmem } from "node:os";
import { basename, resolve } from "node:path";
import { DenotateError } from "@denotate/logic";
import type { DuckDBConnection, DuckDBInstance, DuckDBValue } from "@duckdb/node-api";
import { quoteText } from "../dialects/dialect.js";
import type { Parameter } from "../query/expr.js";
import type { Statement } from "../query/render.js";
import { type Driver, type DriverOptions, loadDriver, type Raw, type RawRows, StatementError } from "./driver.js";
import { readCatalog } from "./duckdb-catalog.js";
import { Pool } from "./pool.js";

export type DuckDb = typeof import("@duckdb/node-api");

/** Work that needs more than this spills to a temporary folder. */
const MEMORY_BYTES = 1_200_000_000;
const INTERRUPT_EVERY_MS = 20;

export function loadDuckDb(purpose: string): Promise<DuckDb> {
  return loadDriver("@duckdb/node-api", purpose, () => import("@duckdb/node-api"));
}

/** An instance that downloads nothing, and spills to `folder` and not beside the user's files. */
export async function createInstance(duckdb: DuckDb, folder: string, path?: string): Promise<DuckDBInstance> {
  const settings = {
    autoinstall_known_extensions: "false",
    temp_directory: folder,
    memory_limit: `${Math.floor(Math.min(MEMORY_BYTES, totalmem() / 2))}B`,
    ...(path === undefined ? {} : { access_mode: "READ_ONLY" }),
  };
  return duckdb.DuckDBInstance.create(path === undefined ? ":memory:" : resolve(path), settings);
}

function rawOf(value: DuckDBValue, duckdb: DuckDb): Raw {
  if (value === null || typeof value !== "object") return value;
  if (value instanceof duckdb.DuckDBTimestampTZValue) return `${new duckdb.DuckDBTimestampValue(value.micros)}Z`;
  return String(value);
}

/** A decimal goes as text, which its placeholder casts with no rounding. */
function boundValue({ value, type }: Parameter): DuckDBValue {
  return type !== "number" ? value : Number.isSafeInteger(value) ? BigInt(value) : String(value);
}

export function duckDbDriver(
  duckdb: DuckDb,
  instance: DuckDBInstance,
  label: string,
  options: DriverOptions,
  files: ReadonlyMap<string, string> = new Map(),
): Driver {
  const connect = async (): Promise<DuckDBConnection> => {
    const connection = await instance.connect();
    await connection.run(`set TimeZone = ${quoteText(options.timeZone)}`);
    return connection;
  };
  const close = (connection: DuckDBConnection): void => {
    connection.interrupt();
    connection.closeSync();
  };
  const pool = new Pool(
    () => ({ ready: connect() }),
    () => true,
    ({ ready }) => void ready.then(close, () => {}),
  );
  return {
    dialect: "duckdb",
    label,
    fixed: files.size === 0,
    catalog: (ask) => readCatalog(ask, files, options.schemas),
    async *pages({ sql, parameters }: Statement, signal: AbortSignal): AsyncGenerator<RawRows> {
      const lent = await pool.take(signal);
      let timer: ReturnType<typeof setInterval> | undefined;
      // An interrupt that comes before the statement has started is lost, so it is repeated.
      const stop = (): void => {
        timer = setInterval(() => lent.ready.then((connection) => connection.interrupt()), INTERRUPT_EVERY_MS).unref();
      };
      signal.addEventListener("abort", stop);
      let result: Awaited<ReturnType<DuckDBConnection["stream"]>> | undefined;
      try {
        result = await (await lent.ready).stream(sql, parameters.map(boundValue));
        for await (const page of result.yieldRows()) yield page.map((row) => row.map((value) => rawOf(value, duckdb)));
      } catch (error) {
        throw /^IO Error/.test((error as Error).message) ? error : new StatementError((error as Error).message);
      } finally {
        signal.removeEventListener("abort", stop);
        clearInterval(timer);
        result?.closeSync();
        pool.give(lent);
      }
    },
    async close() {
      pool.close();
      instance.closeSync();
    },
  };
}

export async function opening<Result>(name: string, open: () => Promise<Result>): Promise<Result> {
  try {
    return await open();
  } catch (cause) {
    if (cause instanceof DenotateError) throw cause;
    throw new DenotateError("input", `Cannot read ${name}: ${(cause as Error).message.split("\n")[0]}`, { cause });
  }
}

/** No statement may reach another file or the network, as a view in the database could ask to. */
async function lockDown(instance: DuckDBInstance): Promise<void> {
  const connection = await instance.connect();
  await connection.run("set enable_external_access = false");
  connection.closeSync();
}

export async function openDuckDbFile(path: string, folder: string, options: DriverOptions): Promise<Driver> {
  const duckdb = await loadDuckDb("A DuckDB file");
  const instance = await opening(path, () => createInstance(duckdb, folder, path));
  await lockDown(instance);
  return duckDbDriver(duckdb, instance, basename(path), options);
}
