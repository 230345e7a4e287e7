// All that the cases do differently in Node and in a browser, which takes routes/page/platform.ts instead.
import { readFile } from "node:fs/promises";
import type { Prover } from "@denotate/core";
import type { Reader } from "@denotate/discourse";
import type { Entailer } from "@denotate/entailment";
import type { VectorModel } from "@denotate/vectors";
import { type Asker, type memoryStore, type Options, open } from "denotate";

/** Sets the folder that file names are relative to. */
export function enter(folder: string): void {
  process.chdir(folder);
}

export function readBytes(name: string): Promise<Uint8Array> {
  return readFile(name);
}

export interface Settings extends Pick<Options, "parsers"> {
  readonly lessons?: ReturnType<typeof memoryStore>;
}

export function openSources(names: readonly string[], options: Settings): Promise<Asker> {
  return open([...names], options);
}

export async function loadReader(): Promise<Reader> {
  return (await import("@denotate/discourse/node")).loadReader();
}

export async function loadEntailer(): Promise<Entailer> {
  return (await import("@denotate/entailment/node")).loadEntailer();
}

export async function loadProver(): Promise<Prover> {
  return (await import("@denotate/inference/node")).standardProver();
}

/** The shipped model, or in Node a file of vectors. */
export async function loadVectors(name?: string): Promise<VectorModel> {
  return (await import("@denotate/vectors/node")).loadVectors(name);
}
