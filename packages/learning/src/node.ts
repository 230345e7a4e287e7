import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import { deserialize, serialize } from "node:v8";
import { DenotateError } from "@denotate/logic";
import type { Checkpoint, CheckpointStore } from "./training/checkpoint.js";

const FORMAT = "denotate-checkpoint";
const VERSION = 1;

export interface CheckpointFile extends CheckpointStore {
  /** Deletes the checkpoint. Call it once the trained model is safely stored. */
  remove(): Promise<void>;
}

function decode(bytes: Uint8Array, path: string): Checkpoint {
  let stored: { format?: string; version?: number; checkpoint: Checkpoint } | undefined;
  try {
    stored = deserialize(bytes);
  } catch {
    stored = undefined;
  }
  if (stored?.format === FORMAT && stored.version === VERSION) return stored.checkpoint;
  const fault =
    stored?.format === FORMAT
      ? `is a checkpoint of version ${stored.version}, and this Denotate reads version ${VERSION}`
      : "is not a checkpoint, or is damaged";
  throw new DenotateError("input", `${path} ${fault}. Delete it to start afresh.`);
}

/** Keeps a run's checkpoint in one file, which is replaced atomically. */
export function checkpointFile(path: string): CheckpointFile {
  const partial = `${path}.partial`;
  return {
    name: path,
    async read() {
      const bytes = await readFile(path).catch((cause: NodeJS.ErrnoException) => {
        if (cause.code === "ENOENT") return undefined;
        throw new DenotateError("input", `Cannot read ${path}: ${cause.message}`, { cause });
      });
      return bytes && decode(bytes, path);
    },
    async write(checkpoint) {
      await mkdir(dirname(path), { recursive: true });
      await writeFile(partial, serialize({ format: FORMAT, version: VERSION, checkpoint }), { flush: true });
      await rename(partial, path);
    },
    async remove() {
      await Promise.all([path, partial].map((file) => rm(file, { force: true })));
    },
  };
}
