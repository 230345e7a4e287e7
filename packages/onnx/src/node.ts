import { randomUUID } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rename, rm, stat, writeFile } from "node:fs/promises";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import { type Bert, readBert } from "./bert.js";
import { OnnxError } from "./errors.js";
import { readSafetensors } from "./safetensors.js";

export interface PretrainedBert extends Bert {
  /** The parsed tokenizer.json and tokenizer_config.json, for a tokenizer library to read. */
  readonly tokenizer: { readonly json: object; readonly config: object };
}

export interface HubOptions {
  /** Where downloads are kept. Default: `$DENOTATE_MODELS`, or ~/.cache/denotate/models. */
  readonly cache?: string;
  /** Default: `$HF_ENDPOINT`, or https://huggingface.co. */
  readonly endpoint?: string;
}

const FILES = ["config.json", "tokenizer.json", "tokenizer_config.json", "model.safetensors"];
const HUB_NAME = /^\w[\w.-]*\/\w[\w.-]*$/;
const DOWNLOAD_TIMEOUT_MS = 30 * 60_000;
const PARTIAL = ".partial-";

async function readFolder(folder: string, shownAs: string): Promise<PretrainedBert> {
  const read = (file: string): Promise<Buffer> =>
    readFile(join(folder, file)).catch((cause: unknown) => {
      throw new OnnxError("input", `${join(shownAs, file)} cannot be read.`, { cause });
    });
  const readJson = async (file: string): Promise<object> => {
    const text = new TextDecoder().decode(await read(file));
    try {
      return JSON.parse(text);
    } catch (cause) {
      throw new OnnxError("input", `${join(shownAs, file)} is not JSON.`, { cause });
    }
  };
  const config = await readJson("config.json");
  const tokenizer = { json: await readJson("tokenizer.json"), config: await readJson("tokenizer_config.json") };
  const checkpoint = readSafetensors(await read("model.safetensors"), join(shownAs, "model.safetensors"));
  return { ...readBert(config, checkpoint, shownAs), tokenizer };
}

async function download(url: string, path: string): Promise<void> {
  try {
    const response = await fetch(url, { signal: AbortSignal.timeout(DOWNLOAD_TIMEOUT_MS) });
    if (!response.ok) throw new Error(`status ${response.status}`);
    await writeFile(path, new Uint8Array(await response.arrayBuffer()));
  } catch (cause) {
    const advice = "Give a folder that holds the model instead.";
    throw new OnnxError("input", `${url} could not be downloaded (${(cause as Error).message}). ${advice}`, { cause });
  }
}

/** A download that is still running would have timed out, or written a file, well within this age. */
async function removeKilledDownloads(parent: string): Promise<void> {
  for (const name of (await readdir(parent)).filter((one) => one.startsWith(PARTIAL))) {
    const found = await stat(join(parent, name)).catch(() => undefined);
    if (found !== undefined && Date.now() - found.mtimeMs > 2 * DOWNLOAD_TIMEOUT_MS)
      await rm(join(parent, name), { recursive: true, force: true });
  }
}

/** The folder that holds a model, or that will once it is downloaded. */
export function modelFolder(nameOrFolder: string, options: HubOptions = {}): string {
  if (existsSync(nameOrFolder) || !HUB_NAME.test(nameOrFolder)) return nameOrFolder;
  const { cache = process.env.DENOTATE_MODELS ?? join(homedir(), ".cache", "denotate", "models") } = options;
  return join(cache, nameOrFolder);
}

/** Reads a BERT from a folder, or by a hub name such as "sentence-transformers/all-MiniLM-L6-v2", fetched once. */
export async function loadBert(nameOrFolder: string, options: HubOptions = {}): Promise<PretrainedBert> {
  const folder = modelFolder(nameOrFolder, options);
  if (folder === nameOrFolder || existsSync(folder)) return readFolder(folder, folder);

  const { endpoint = process.env.HF_ENDPOINT ?? "https://huggingface.co" } = options;
  const partial = join(dirname(folder), PARTIAL + randomUUID());
  await mkdir(partial, { recursive: true });
  await removeKilledDownloads(dirname(folder));
  try {
    for (const file of FILES) await download(`${endpoint}/${nameOrFolder}/resolve/main/${file}`, join(partial, file));
    // Only a model that reads is kept, so a proxy's error page never stays in the cache.
    const bert = await readFolder(partial, nameOrFolder);
    await rename(partial, folder).catch((error: unknown) => {
      if (!existsSync(folder)) throw error;
    });
    return bert;
  } finally {
    await rm(partial, { recursive: true, force: true });
  }
}
