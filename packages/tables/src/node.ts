import { readFile } from "node:fs/promises";
import { basename } from "node:path";
import type { Source } from "@denotate/core";
import type { Table } from "@denotate/worlds";
import type { ReadOptions } from "./options.js";
import { parseTables } from "./parse-tables.js";

export interface SourceOptions extends ReadOptions {
  /** Other words for columns and values. */
  readonly synonyms?: Record<string, string | string[]>;
}

/** The tables in some files, in order. */
export async function loadTables(paths: string | readonly string[], options: ReadOptions = {}): Promise<Table[]> {
  const tables: Table[] = [];
  for (const path of [paths].flat()) {
    tables.push(...(await parseTables(await readFile(path), { ...options, name: basename(path) })));
  }
  return tables;
}

/** Files as a world, its situation and its executor, to spread into `createEngine`. */
export async function readTables(paths: string | readonly string[], options: SourceOptions = {}): Promise<Source> {
  const { tableSource } = await import("@denotate/worlds");
  return tableSource(await loadTables(paths, options), { synonyms: options.synonyms });
}
