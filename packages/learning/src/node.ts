import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rm } from "node:fs/promises";
import { dirname, join } from "node:path";
import { deserialize, serialize } from "node:v8";
import { removeDeadDrafts, writeAtomically } from "@denotate/core/node";
import { DenotateError } from "@denotate/logic";
import type { Checkpoint, CheckpointStore, Fingerprinted } from "./training/checkpoint.js";
import { NothingToLearn, type ResumeOptions } from "./training/resume.js";

const FORMAT = "denotate-checkpoint";
/** Version 2 ends with a checksum, and may hold any trainer's state. Version 1 is still read. */
const VERSION = 2;
const CHECKSUM_BYTES = 32;

export interface CheckpointFile<State = Checkpoint> extends CheckpointStore<State> {
  /** Deletes the checkpoint. Call it once the trained model is safely stored. */
  remove(): Promise<void>;
}

const checksumOf = (bytes: Uint8Array): Buffer => createHash("sha256").update(bytes).digest();

function encode(checkpoint: unknown): Uint8Array {
  const body = serialize({ format: FORMAT, version: VERSION, checkpoint });
  return Buffer.concat([body, checksumOf(body)]);
}

function decode<State>(bytes: Uint8Array, path: string): State {
  let stored: { format?: string; version?: number; checkpoint: State } | undefined;
  try {
    stored = deserialize(bytes);
  } catch {
    stored = undefined;
  }
  const version = stored?.format === FORMAT ? stored.version : undefined;
  const isWhole = checksumOf(bytes.subarray(0, -CHECKSUM_BYTES)).equals(bytes.subarray(-CHECKSUM_BYTES));
  if (stored !== undefined && (version === 1 || (version === VERSION && isWhole))) return stored.checkpoint;
  const fault =
    version === undefined || version === VERSION
      ? "is not a checkpoint, or is damaged"
      : `is a checkpoint of version ${version}, and this Denotate reads up to version ${VERSION}`;
  throw new DenotateError("input", `${path} ${fault}. Delete it to start afresh.`);
}

/** Keeps a run's checkpoint in one file, which is replaced atomically. */
export function checkpointFile<State extends Fingerprinted = Checkpoint>(path: string): CheckpointFile<State> {
  return {
    name: path,
    async read() {
      await removeDeadDrafts(dirname(path));
      const bytes = await readFile(path).catch((cause: NodeJS.ErrnoException) => {
        if (cause.code === "ENOENT") return undefined;
        throw new DenotateError("input", `Cannot read ${path}: ${cause.message}`, { cause });
      });
      return bytes && decode<State>(bytes, path);
    },
    async write(checkpoint) {
      await mkdir(dirname(path), { recursive: true });
      await writeAtomically(path, encode(checkpoint));
    },
    async remove() {
      // The second is what a killed write of version 1 left.
      await Promise.all([path, `${path}.partial`].map((file) => rm(file, { force: true })));
    },
  };
}

/** The checkpoint of a run that trains into a folder. */
export function checkpointIn(folder: string): CheckpointFile<Fingerprinted> {
  return checkpointFile(join(folder, "checkpoint.bin"));
}

/** Runs work that trains a model and saves it in `folder`. A checkpoint stays there until the work has succeeded. */
export async function resumingIn<Result>(
  folder: string,
  log: ((line: string, passing: boolean) => void) | undefined,
  work: (resume: Pick<ResumeOptions, "checkpoints">) => Promise<Result>,
): Promise<Result> {
  const checkpoints = checkpointIn(folder);
  if (existsSync(checkpoints.name)) log?.(`resuming from ${checkpoints.name}`, false);
  const result = await work({ checkpoints }).catch(async (error: unknown) => {
    if (error instanceof NothingToLearn) await checkpoints.remove();
    throw error;
  });
  await checkpoints.remove();
  return result;
}
