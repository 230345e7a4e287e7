import { createReadStream, readdirSync, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { folderReader, saveFolder } from "@denotate/core/node";
import { DenotateError } from "@denotate/logic";
import { modelFileUrl } from "@denotate/model-vectors";
import { readVectorModel, type VectorModel, vectorModelFiles } from "./model.js";
import type { Corpus } from "./words/corpus.js";
import { readVectorText, type VectorTextOptions } from "./words/text-format.js";

function isFolder(path: string): boolean {
  const found = statSync(path, { throwIfNoEntry: false });
  if (found === undefined) throw new DenotateError("input", `${path} does not exist.`);
  return found.isDirectory();
}

async function* textOf(path: string, encoding = "utf-8"): AsyncGenerator<string> {
  const file = createReadStream(path);
  try {
    const decoder = new TextDecoder(encoding, { fatal: true });
    for await (const bytes of /\.gz$/i.test(path) ? pipeline(file, createGunzip(), () => {}) : file) {
      yield decoder.decode(bytes, { stream: true });
    }
    yield `${decoder.decode()}\n`;
  } catch (cause) {
    throw new DenotateError("input", `${path} cannot be read as ${encoding} text: ${(cause as Error).message}`, {
      cause,
    });
  } finally {
    file.destroy();
  }
}

/** Text files, plain or gzipped, and folders of them. Hidden files are left out. */
export function corpusOf(paths: readonly string[], encoding?: string): Corpus {
  const filesIn = (path: string): string[] =>
    isFolder(path)
      ? readdirSync(path)
          .sort()
          .flatMap((name) => (name.startsWith(".") ? [] : filesIn(join(path, name))))
      : [path];
  const files = paths.flatMap(filesIn);
  return async function* () {
    for (const file of files) yield* textOf(file, encoding);
  };
}

/** The shipped model, a folder that `saveVectors` wrote, or a word2vec or GloVe text file. */
export async function loadVectors(path?: string, options: VectorTextOptions = {}): Promise<VectorModel> {
  if (path === undefined || isFolder(path)) return readVectorModel(folderReader(path ?? modelFileUrl));
  const input = Readable.from(textOf(path));
  const lines = createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  return { words: await readVectorText(lines, { name: path, ...options }).finally(() => input.destroy()) };
}

/** Writes a model into a folder. A model already there stays whole until this one replaces it. */
export async function saveVectors(model: VectorModel, folder: string): Promise<void> {
  await saveFolder(folder, await vectorModelFiles(model));
}
