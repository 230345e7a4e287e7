import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { DenotateError } from "@denotate/logic";
import { type HubOptions, loadBert } from "@denotate/onnx/node";
import { rethrow } from "./errors.js";
import { FORMATS, listedFiles, MANIFEST, readListing } from "./folder.js";
import type { Encoder } from "./input/frozen.js";
import type { ModelFile, NeuralModel } from "./model.js";
import { modelFiles, readModel } from "./model-files.js";
import { readTableModel, type TableModel, tableModelFiles } from "./tables/model.js";

export const DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2";

/** A pretrained BERT from a folder, or by its name on the Hugging Face hub. A download is kept for the next time. */
export function loadEncoder(nameOrFolder: string = DEFAULT_ENCODER, options?: HubOptions): Promise<Encoder> {
  return loadBert(nameOrFolder, options).catch(rethrow);
}

async function readFrom(folder: string, file: string): Promise<ModelFile> {
  const name = join(folder, file);
  const bytes = await readFile(name).catch((cause: NodeJS.ErrnoException) => {
    const fault = cause.code === "ENOENT" ? "does not exist" : `cannot be read (${cause.code})`;
    throw new DenotateError("input", `${folder} holds no whole model: ${name} ${fault}.`, { cause });
  });
  return { name, bytes };
}

export function loadModel(folder: string): Promise<NeuralModel> {
  return readModel((file) => readFrom(folder, file));
}

export function loadTableModel(folder: string): Promise<TableModel> {
  return readTableModel((file) => readFrom(folder, file));
}

/** Whether a folder's model is one for all tables, and not for one domain. */
export async function holdsTableModel(folder: string): Promise<boolean> {
  return readListing(await readFrom(folder, MANIFEST)).format === FORMATS.tables;
}

/**
 * Writes a model into a folder. A model already there stays whole until one rename replaces its manifest.
 * Other files are left alone, and a model.json that is not a model's is never overwritten.
 */
export async function saveModel(model: NeuralModel | TableModel, folder: string): Promise<void> {
  const replaced = existsSync(join(folder, MANIFEST)) ? listedFiles(readListing(await readFrom(folder, MANIFEST))) : [];
  const files = await ("vectors" in model ? tableModelFiles(model) : modelFiles(model));
  const partial = join(folder, `.partial-${randomUUID()}`);
  try {
    await mkdir(folder, { recursive: true });
    for (const { name, bytes } of files) {
      await writeFile(partial, bytes, { flush: true });
      await rename(partial, join(folder, name));
    }
  } catch (cause) {
    if (existsSync(partial)) await rm(partial);
    throw new DenotateError("input", `Cannot write a model to ${folder}: ${(cause as Error).message}`, { cause });
  }
  for (const old of replaced) {
    if (!files.some(({ name }) => name === old)) await rm(join(folder, old), { force: true });
  }
}
