import type { Cell } from "@denotate/core";
import type { Dice } from "./dice.js";

export type Rows = readonly (readonly Cell[])[];

export interface Task {
  readonly text: string;
  /** Worked out by the generator, never by Denotate. Every interface's reply is put as rows to be checked. */
  readonly expected: Rows;
  /** The same question written by hand, for DuckDB. */
  readonly sql?: string;
}

export interface Workload {
  readonly files?: Readonly<Record<string, string | Uint8Array>>;
  /** The files to open. By default, all of them. */
  readonly sources?: readonly string[];
  /** One task of each kind. It is called for every round and draws new values, so that no cache holds the answers. */
  round(): readonly Task[];
}

export type Perform = (task: Task) => Rows | Promise<Rows>;
export type Opener = (sources: readonly string[]) => Perform | Promise<Perform>;

export interface Command<Json> {
  /** The arguments for one task, but for `--json`. */
  one(sources: readonly string[], text: string): readonly string[];
  /** For many tasks in one process, where the command can do that. `input` is written to the file `BATCH_FILE`. */
  many?(sources: readonly string[], texts: readonly string[]): { args: readonly string[]; input?: string };
  rows(printed: Json): Rows;
}

export const BATCH_FILE = "batch.txt";

/** One feature, with one thing about its input growing. */
export interface Case {
  readonly feature: string;
  readonly grows: string;
  /** In steps of ten, unless a documented limit is in the way. */
  readonly sizes: readonly [number, number, number];
  /** The power of the size that the job itself grows by. The default is 1. */
  readonly job?: number;
  /** Times the way from the files to a first answer, and not a warm task. */
  readonly fromFiles?: boolean;
  workload(size: number, dice: Dice): Workload;
  /** Makes other sources from the written files, such as a database. */
  convert?(folder: string, sources: readonly string[]): Promise<readonly string[]>;

  readonly library?: Opener;
  /** Whether `library` also runs bundled, in a browser. */
  readonly browser?: boolean;
  readonly command?: Command<never>;
  /** The options of `denotate serve`. */
  readonly server?: readonly string[];
  /** The parser with which the demo's page is timed to its first answer. */
  readonly demo?: "lexicon" | "both";
  readonly duckdb?: Opener;
}
