import { createReadStream, readdirSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { pipeline, Readable } from "node:stream";
import { createGunzip } from "node:zlib";
import { folderReader, prepareFolder, saveFolder } from "@denotate/core/node";
import { DenotateError } from "@denotate/logic";
import { modelFileUrl } from "@denotate/model-vectors";
import { FORMAT, readVectorModel, type VectorModel, vectorModelFiles } from "./model.js";
import { type TrainOptions, trainVectors } from "./train.js";
import type { Corpus } from "./words/corpus.js";
import { readVectorText, type VectorTextOptions } from "./words/text-format.js";

function look<Found extends Stats | string[]>(path: string, at: (path: string) => Found): Found {
  try {
    return at(path);
  } catch (cause) {
    const { code } = cause as NodeJS.ErrnoException;
    throw new DenotateError("input", `${path} ${code === "ENOENT" ? "does not exist" : `cannot be read (${code})`}.`, {
      cause,
    });
  }
}

const statOf = (path: string): Stats => look(path, (one) => statSync(one));

function filesIn(path: string): string[] {
  const found = statOf(path);
  if (found.isFile()) return [path];
  if (!found.isDirectory())
    throw new DenotateError(
      "input",
      `${path} is a pipe or a device, and training reads its text more than once. Save it to a file.`,
    );
  return look(path, (one) => readdirSync(one))
    .sort()
    .flatMap((name) => (name.startsWith(".") ? [] : filesIn(join(path, name))));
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
  const files = paths.flatMap(filesIn);
  return async function* () {
    for (const file of files) yield* textOf(file, encoding);
  };
}

/** The shipped model, a folder that `saveVectors` wrote, or a word2vec or GloVe text file. */
export async function loadVectors(path?: string, options: VectorTextOptions = {}): Promise<VectorModel> {
  if (path === undefined || statOf(path).isDirectory()) return readVectorModel(folderReader(path ?? modelFileUrl));
  const input = Readable.from(textOf(path));
  const lines = createInterface({ input, crlfDelay: Number.POSITIVE_INFINITY });
  return { words: await readVectorText(lines, { name: path, ...options }).finally(() => input.destroy()) };
}

/** Makes the folder that a model is to be saved in, or fails before the training does its work. */
export function prepareVectorFolder(folder: string): Promise<void> {
  return prepareFolder(folder, FORMAT.format);
}

/** Writes a model into a folder. A model already there stays whole until this one replaces it. */
export async function saveVectors(model: VectorModel, folder: string): Promise<void> {
  await prepareVectorFolder(folder);
  await saveFolder(folder, await vectorModelFiles(model));
}

/** Trains a model and saves it in a folder. Run again after it was cut short, it resumes. */
export async function trainVectorsInto(
  folder: string,
  corpus: Corpus,
  options: TrainOptions = {},
): Promise<VectorModel> {
  await prepareVectorFolder(folder);
  return (await import("@denotate/learning/node")).resumingIn(folder, options.log, async (resume) => {
    const model = await trainVectors(corpus, { ...options, ...resume });
    await saveVectors(model, folder);
    return model;
  });
}
