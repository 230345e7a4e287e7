import { open } from "node:fs/promises";
import { resolve } from "node:path";
import { DenotateError } from "@denotate/logic";
import { type CsvOptions, type DataFile, openDataFiles } from "./data-files.js";
import type { Driver, DriverOptions } from "./driver.js";
import { openDuckDbFile } from "./duckdb.js";
import { postgresDriver } from "./postgres.js";
import { sqliteDriver } from "./sqlite.js";
import { inTemporaryFolder } from "./temporary.js";
import { trinoDriver } from "./trino.js";

type Format = "sqlite" | "duckdb" | DataFile["format"];

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

async function headOf(path: string): Promise<string> {
  try {
    const file = await open(path);
    const { buffer, bytesRead } = await file.read(Buffer.alloc(16), 0, 16).finally(() => file.close());
    return buffer.toString("latin1", 0, bytesRead);
  } catch (cause) {
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new DenotateError("input", `Cannot read ${path}: ${FILE_FAULTS[code] ?? message}.`, { cause });
  }
}

/** By the first bytes, since ".db" may be either database. */
async function formatOf(path: string): Promise<Format> {
  const head = await headOf(path);
  if (head === "SQLite format 3\0") return "sqlite";
  if (head.slice(8, 12) === "DUCK") return "duckdb";
  if (/\.[ct]sv$|\.txt$/i.test(path)) return "csv";
  if (head.startsWith("PAR1")) return "parquet";
  throw new DenotateError(
    "input",
    `Cannot read ${path}: it is ${head === "" ? "empty" : "not a SQLite, DuckDB or Parquet file"}.`,
  );
}

/** The driver for a server's address, one database file, or any number of Parquet and CSV files. */
export async function connect(sources: readonly string[], options: DriverOptions & CsvOptions): Promise<Driver> {
  if (sources.length === 0 || sources.some((source) => typeof source !== "string"))
    throw new DenotateError("usage", "Give a database's address or path, as a string.");
  const schemes = sources.map((source) => /^([a-z][\w+.-]+):\/\//i.exec(source)?.[1].toLowerCase());
  const scheme = schemes.find(Boolean);
  const alone = new DenotateError("usage", "A database cannot be opened together with other sources.");
  if (scheme !== undefined) {
    if (sources.length > 1) throw alone;
    if (scheme === "postgres" || scheme === "postgresql") return postgresDriver(sources[0], options);
    if (scheme === "trino") return trinoDriver(sources[0], options);
    throw new DenotateError(
      "usage",
      `There is no driver for ${scheme}:// addresses. Use postgres://, trino:// or a file's path.`,
    );
  }
  const formats = await Promise.all(sources.map(formatOf));
  if (formats.every((format) => format === "parquet" || format === "csv")) {
    const files = sources.map((path, i) => ({ path, format: formats[i] }));
    return inTemporaryFolder((folder) => openDataFiles(files, folder, options));
  }
  if (sources.length > 1) throw alone;
  if (formats[0] === "duckdb") return inTemporaryFolder((folder) => openDuckDbFile(sources[0], folder, options));
  if (options.timeZone !== "UTC")
    throw new DenotateError("usage", "SQLite has no time zones, so timeZone (--time-zone) cannot be set.");
  return sqliteDriver(resolve(sources[0]));
}
