import { existsSync } from "node:fs";
import { basename, dirname, join, parse, relative, resolve, sep } from "node:path";
import { DenotateError } from "@denotate/logic";
import type { OpenOptions } from "../databases.js";
import { isDomainPath, readSource } from "../node.js";
import { createFile, fileStore } from "../node-store.js";
import type { SourceOptions } from "../sources.js";
import { revise } from "../store.js";
import { draftDomain, extendDomain } from "./draft.js";
import { parseDomain, READING_OPTIONS } from "./file.js";
import { isAddress, readData } from "./node-domain.js";
import { applyDomain } from "./resolve.js";

export interface InitReport {
  readonly path: string;
  /** False if the file was there already. */
  readonly created: boolean;
  /** The types and properties that were given a line. */
  readonly added: readonly string[];
  readonly notes: readonly string[];
}

/** A domain file is meant to be shared, so no password goes into it. */
function placeFrom(folder: string, path: string): string {
  if (!isAddress(path)) return relative(folder, path).replaceAll(sep, "/");
  if (!URL.canParse(path)) return "";
  const url = new URL(path);
  url.password = "";
  for (const name of [...url.searchParams.keys()]) if (/pass|secret|token/i.test(name)) url.searchParams.delete(name);
  return url.href;
}

function defaultPath([first, ...others]: readonly string[]): string {
  if (isAddress(first))
    return `${(URL.canParse(first) && /\w+$/.exec(new URL(first).pathname)?.[0]) || "database"}.domain.yaml`;
  const { dir, name } = parse(first);
  return join(dir, `${(others.length > 0 && basename(resolve(dir))) || name}.domain.yaml`);
}

async function extendFile(
  path: string,
  given: readonly string[] | undefined,
  options: SourceOptions & OpenOptions,
): Promise<InitReport> {
  const store = fileStore(path);
  if (!existsSync(path)) throw new DenotateError("input", `There is no file ${path}. Name the data to draft one.`);
  return revise(store, async (before) => {
    const file = parseDomain(before, store.name);
    const own = file.data.map(({ text }) =>
      isAddress(text) ? placeFrom("", text) : placeFrom(dirname(path), resolve(dirname(path), text)),
    );
    if (given !== undefined && own.join() !== given.map((one) => placeFrom(dirname(path), one)).join())
      throw new DenotateError(
        "input",
        `${path} is already there, for other data. Give another name, or edit its line "data".`,
      );
    // The address that was given has the password that the file lacks.
    const data = file.data.map((place, at) => (given && isAddress(given[at]) ? { ...place, text: given[at] } : place));
    const source = await readData({ ...file, data }, path, options);
    try {
      const { text, added } = await extendDomain(before, source, store.name);
      applyDomain(file, source);
      return { text, result: { path, created: false, added, notes: source.notes } };
    } finally {
      await source.close?.();
    }
  });
}

/** Drafts a domain file for some data. One that is there, or is given as the path, only gains lines for what is new. */
export async function initDomain(
  given: string | readonly string[],
  { out, ...options }: SourceOptions & OpenOptions & { readonly out?: string } = {},
): Promise<InitReport> {
  const paths = [given].flat();
  if (paths.length === 0) throw new DenotateError("usage", "Name the data: triples, tables or a database.");
  if (paths.length === 1 && isDomainPath(paths[0]) && out === undefined)
    return extendFile(paths[0], undefined, options);
  if (paths.some(isDomainPath))
    throw new DenotateError("usage", "Name the data, or a domain file alone to bring it up to date.");
  const path = out ?? defaultPath(paths);
  if (!isDomainPath(path))
    throw new DenotateError("usage", `The name of a domain file ends in .domain.yaml, unlike ${path}.`);
  if (existsSync(path)) return extendFile(path, paths, options);

  const data = paths.map((one) => placeFrom(dirname(path), one));
  const source = await readSource(paths, options);
  try {
    const reading = Object.fromEntries(
      Object.entries(options).filter(([name]) => Object.hasOwn(READING_OPTIONS, name)),
    );
    const text = await draftDomain(source, { data, options: reading });
    const { types, properties } = parseDomain(text);
    await createFile(path, text);
    const hasLost = paths.some((one, at) => isAddress(one) && new URL(one).href !== data[at]);
    const notes = [
      ...source.notes,
      ...(hasLost ? ["The password was left out of the file. For PostgreSQL, set PGPASSWORD."] : []),
    ];
    return { path, created: true, added: [...types, ...properties].map((naming) => naming.text), notes };
  } finally {
    await source.close?.();
  }
}
