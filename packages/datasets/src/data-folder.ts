import { existsSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { DenotateError } from "@denotate/logic";

function folderOf(set: string): string {
  return join(process.env.DENOTATE_DATA || join(homedir(), ".cache", "denotate", "data"), set);
}

/** Whether a benchmark's data is on this machine. */
export function hasData(set: string): boolean {
  return existsSync(folderOf(set));
}

/** The folder of a benchmark's data, under `$DENOTATE_DATA` (by default `~/.cache/denotate/data`). */
export function dataFolder(set: string): string {
  if (hasData(set)) return folderOf(set);
  throw new DenotateError(
    "input",
    `The ${set} data is not at ${folderOf(set)}. Set $DENOTATE_DATA to the folder that holds "${set}".`,
  );
}
