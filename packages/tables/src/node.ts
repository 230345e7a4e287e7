import { readFile, stat } from "node:fs/promises";
import { basename } from "node:path";
import { DenotateError } from "@denotate/logic";
import { type TableSourceOptions, tableSource } from "@denotate/worlds";
import type { LoadedTable } from "./layout/sheet.js";
import { checkLimit } from "./limits.js";
import type { ReadOptions } from "./options.js";
import { parseTables } from "./parse-tables.js";

export interface SourceOptions extends ReadOptions, TableSourceOptions {}

const FILE_FAULTS: Readonly<Record<string, string>> = {
  ENOENT: "there is no such file",
  EISDIR: "it is a folder",
  EACCES: "permission is denied",
};

/** A file's bytes, or an error that says why not. */
export async function readBytes(path: string): Promise<Uint8Array> {
  try {
    checkLimit("bytes", (await stat(path)).size, path);
    return await readFile(path);
  } catch (cause) {
    if (cause instanceof DenotateError) throw cause;
    const { code = "", message } = cause as NodeJS.ErrnoException;
    throw new DenotateError("input", `Cannot read ${path}: ${FILE_FAULTS[code] ?? message}.`, { cause });
  }
}

/** The tables in some files, in order. */
export async function loadTables(paths: string | readonly string[], options: ReadOptions = {}): Promise<LoadedTable[]> {
  const tables: LoadedTable[] = [];
  for (const path of [paths].flat()) {
    tables.push(...(await parseTables(await readBytes(path), { ...options, name: basename(path) })));
  }
  return tables;
}

/** Files as a world, its situation and its executor, to spread into `createEngine`; and what was left out of them. */
export async function readTables(
  paths: string | readonly string[],
  options: SourceOptions = {},
): Promise<ReturnType<typeof tableSource> & { readonly notes: readonly string[] }> {
  const tables = await loadTables(paths, options);
  const source = tableSource(tables, options);
  return { ...source, notes: [...tables.flatMap(({ notes }) => notes), ...source.notes] };
}
