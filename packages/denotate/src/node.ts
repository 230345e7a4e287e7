import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { type Lexicon, parseLexicon } from "@denotate/lexicon-parser";
import { DenotateError, type Signature } from "@denotate/logic";
import { readBytes } from "@denotate/tables/node";
import { parseTerms } from "./conversation/terms/file.js";
import { OPEN_OPTION_NAMES, type OpenOptions, placeSource } from "./databases.js";
import { type Asker, askerOf, checkOptions, type Options } from "./engines.js";
import { type DataFile, textOf } from "./file-kind.js";
import { withShippedModel } from "./node-model.js";
import { fileStore } from "./node-store.js";
import { type LoadedSource, type SourceOptions, sourceOfFiles } from "./sources.js";
import type { TextStore } from "./store.js";
import { parseLessons } from "./teaching/file.js";

type Path = string | URL;

function pathOf(given: Path): string {
  const path = given instanceof URL ? (given.protocol === "file:" ? fileURLToPath(given) : given.href) : given;
  if (typeof path !== "string") throw new DenotateError("usage", "A path must be a string or a file URL.");
  return path;
}

async function readFile(given: Path): Promise<DataFile> {
  const path = pathOf(given);
  return { name: basename(path), data: await readBytes(path) };
}

/** A text file's contents, or an error that names it. */
export async function readText(path: Path, encoding?: string): Promise<string> {
  return textOf(await readFile(path), encoding);
}

/** A lexicon file, checked against the world's signature if one is given. */
export async function readLexicon(path: Path, signature?: Signature): Promise<Lexicon> {
  const file = await readFile(path);
  return parseLexicon(textOf(file), { name: file.name, signature });
}

/** No data is read from YAML, so any such file is meant as a domain. */
export function isDomainPath(path: string): boolean {
  return /\.ya?ml$/i.test(path) && !path.includes("://");
}

function storeAt(place: TextStore | Path | undefined): TextStore | undefined {
  return typeof place === "string" || place instanceof URL ? fileStore(place) : place;
}

/** Table files, a database, one world file or a domain file, to spread into `createEngine`. */
export async function readSource(
  paths: Path | readonly Path[],
  options: SourceOptions & OpenOptions = {},
): Promise<LoadedSource> {
  const given = [paths].flat().map(pathOf);
  const domain = given.find(isDomainPath);
  if (domain !== undefined) {
    if (given.length > 1)
      throw new DenotateError("usage", `${domain} is a domain file, which names its own data. Give it alone.`);
    return (await (await import("./domain/node-domain.js")).readDomain(domain, options)).source;
  }
  return placeSource(given, options, async () => {
    const files: DataFile[] = [];
    for (const path of given) files.push(await readFile(path));
    return sourceOfFiles(files, options);
  });
}

/** Opens table files, a database, a world file, a knowledge base or a domain file, ready to be asked. */
export async function open(
  paths: Path | readonly Path[],
  options: Omit<Options, "terms" | "lessons"> &
    OpenOptions &
    Partial<Record<"terms" | "lessons", TextStore | Path>> = {},
): Promise<Asker> {
  checkOptions(options as Options, OPEN_OPTION_NAMES);
  const terms = storeAt(options.terms);
  // A fault in a file is told now, and not by the first question.
  parseTerms((await terms?.read?.()) ?? "", terms?.name ?? "The terms");
  const source = await readSource(paths, options);
  const lessons = storeAt(options.lessons) ?? source.domain?.lessons;
  parseLessons((await lessons?.read?.()) ?? "", lessons?.name);
  const isOwnChoice = options.parsers !== undefined || options.lexicon !== undefined;
  const given = options.lexicon;
  // No lexicon fits on one line, so such a string is a path.
  const isPath = typeof given === "string" && !given.includes("\n");
  return askerOf(source, {
    ...withShippedModel(options),
    terms,
    lessons,
    trained: options.trained ?? (isOwnChoice ? undefined : await source.domain?.trained()),
    lexicon: isPath ? await readLexicon(given, source.world.signature) : given,
  });
}
