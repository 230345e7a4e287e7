import { existsSync } from "node:fs";
import { basename, dirname, isAbsolute, join } from "node:path";
import type { Parser } from "@denotate/core";
import type { OpenOptions } from "../databases.js";
import { isDomainPath, readSource, readText } from "../node.js";
import { fileStore } from "../node-store.js";
import type { LoadedSource, SourceOptions } from "../sources.js";
import { type DomainFile, Faults, parseDomain } from "./file.js";
import { startingParser } from "./learners.js";
import { ModelShelf } from "./node-models.js";
import { digestOf } from "./pairs.js";
import { applyDomain, type Domain } from "./resolve.js";

/** A domain, with the places of what is kept beside its file. */
export interface StoredDomain extends Domain {
  readonly pairsPath: string;
  readonly models: ModelShelf;
  /** A digest of its phrases, which a model was trained with or not. */
  readonly phrases: string;
}

export function isAddress(path: string): boolean {
  return path.includes("://");
}

function isGiven(value: unknown): boolean {
  return value !== undefined && (typeof value !== "object" || value === null || Object.keys(value).length > 0);
}

/** The data that a domain file names, in its own words. The caller's options go before the file's. */
export async function readData(
  file: DomainFile,
  path: string,
  options: SourceOptions & OpenOptions,
): Promise<LoadedSource> {
  const faults = new Faults(file.name);
  if (file.data.length === 0) faults.add(1, 'Say where the data is, on a line such as "data: sales.csv".');
  const paths = file.data.map(({ text, line }) => {
    const place = isAddress(text) || isAbsolute(text) ? text : join(dirname(path), text.replaceAll("\\", "/"));
    if (isDomainPath(place)) faults.add(line, "The data cannot be another domain file.");
    else if (!isAddress(text) && !existsSync(place))
      faults.add(line, `There is no file ${place}.${text.includes(",") ? " Put a list of files in [brackets]." : ""}`);
    return place;
  });
  faults.throwIfAny();
  const given = Object.entries(options).filter(([, value]) => isGiven(value));
  return readSource(paths, { ...file.options, ...Object.fromEntries(given) } as SourceOptions);
}

/** Opens a domain file and its data. Close its `source` when done. */
export async function readDomain(path: string, options: SourceOptions & OpenOptions = {}): Promise<StoredDomain> {
  const file = parseDomain(await readText(path), basename(path));
  const plain = await readData(file, path, options);
  try {
    const domain = applyDomain(file, plain);
    const stem = path.replace(/(?:\.domain)?\.ya?ml$/i, "");
    const models = new ModelShelf(`${stem}.trained`);
    const phrases = await digestOf(
      JSON.stringify([...file.types, ...file.properties].map(({ text, phrases }) => [text, phrases]).sort()),
    );
    const latest = await models.latest();
    const stale =
      latest && latest.phrases !== phrases
        ? [`${file.name} has changed since its parser was trained. Run "denotate domain train" again.`]
        : [];
    const trained = async (kind?: string): Promise<Parser | undefined> =>
      (await models.load(kind)) ?? (kind === undefined ? startingParser(plain.world) : undefined);
    const kept = { lessons: fileStore(`${stem}.lessons.jsonl`), trained };
    const source = { ...domain.source, notes: [...plain.notes, ...stale], domain: kept };
    return { ...domain, source, pairsPath: `${stem}.pairs.jsonl`, models, phrases };
  } catch (error) {
    await plain.close?.();
    throw error;
  }
}
