import { existsSync } from "node:fs";
import {
  access,
  chmod,
  constants,
  mkdir,
  readdir,
  readFile,
  realpath,
  rename,
  rm,
  stat,
  writeFile,
} from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { DenotateError } from "@denotate/logic";
import { draftOf, inTurn, removeDeadDrafts } from "./drafts.js";
import {
  type Listing,
  listedFiles,
  MANIFEST,
  type ModelFile,
  partKey,
  type ReadFile,
  readListing,
} from "./model-folder.js";

export { removeDeadDrafts };

/** Replaces a file whole or not at all. It keeps its permissions, and a link to it stays a link. */
export async function writeAtomically(path: string, data: string | Uint8Array): Promise<void> {
  const target = await realpath(path).catch(() => path);
  const old = await stat(target).catch(() => undefined);
  const mode = old?.mode;
  const draft = draftOf(target);
  try {
    // A rename would put a file in the place of a device or a pipe.
    if (old !== undefined && !old.isFile()) return await writeFile(path, data);
    // It would replace even a read-only file.
    if (mode !== undefined) await access(target, constants.W_OK);
    await writeFile(draft, data, { mode, flush: true });
    // The mode of a new file is cut by the umask.
    if (mode !== undefined) await chmod(draft, mode);
    await rename(draft, target);
  } catch (cause) {
    if (existsSync(draft)) await rm(draft);
    throw new DenotateError("input", `Cannot write ${path}: ${(cause as Error).message}`, { cause });
  }
}

/** Reads a model's files from a folder, or from a shipped model's `modelFileUrl`. */
export function folderReader(from: string | ((name: string) => URL)): ReadFile {
  const folder = typeof from === "string" ? from : join(fileURLToPath(from(MANIFEST)), "..");
  return async (file) => {
    const name = join(folder, file);
    const bytes = await readFile(name).catch((cause: NodeJS.ErrnoException) => {
      const fault = cause.code === "ENOENT" ? "does not exist" : `cannot be read (${cause.code})`;
      throw new DenotateError("input", `${folder} holds no whole model: ${name} ${fault}.`, { cause });
    });
    return { name, bytes };
  };
}

/** The kind of model that a folder holds, such as "denotate-table-model". */
export async function folderFormat(folder: string): Promise<string> {
  return readListing(await folderReader(folder)(MANIFEST)).format;
}

async function listingIn(folder: string): Promise<Listing | undefined> {
  return existsSync(join(folder, MANIFEST)) ? readListing(await folderReader(folder)(MANIFEST)) : undefined;
}

/** Makes a folder for a model. It fails now, rather than after the training. With `format`, it spares a model of another kind. */
export async function prepareFolder(folder: string, format?: string): Promise<void> {
  const held = (await listingIn(folder))?.format;
  if (format !== undefined && held !== undefined && held !== format)
    throw new DenotateError("input", `${folder} holds a model of another kind (${held}). Give another folder.`);
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (cause) {
    throw new DenotateError("input", `Cannot write a model to ${folder}: ${(cause as Error).message}`, { cause });
  }
  await removeDeadDrafts(folder);
}

/**
 * Writes the result of `folderFiles`. A model already there stays whole until one rename replaces its manifest.
 * The parts of earlier models then go, with any that a killed save left. Other files are left alone, and
 * a model.json that is not a model's is never overwritten.
 */
export async function saveFolder(folder: string, files: readonly ModelFile[]): Promise<void> {
  await prepareFolder(folder);
  await inTurn(folder, async () => {
    const listing = await listingIn(folder);
    const names = files.map(({ name }) => name);
    const keys = new Set([...names, ...(listing === undefined ? [] : listedFiles(listing))].map(partKey));
    for (const { name, bytes } of files) await writeAtomically(join(folder, name), bytes);
    for (const name of await readdir(folder)) {
      const key = partKey(name);
      if (key !== undefined && keys.has(key) && !names.includes(name)) await rm(join(folder, name), { force: true });
    }
  }).catch((cause: Error) => {
    if (cause instanceof DenotateError) throw cause;
    throw new DenotateError("input", `Cannot write a model to ${folder}: ${cause.message}`, { cause });
  });
}
