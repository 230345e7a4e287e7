import { basename } from "node:path";
import { fileURLToPath } from "node:url";
import { type Lexicon, parseLexicon } from "@denotate/lexicon-parser";
import { DenotateError, type Signature } from "@denotate/logic";
import { readBytes } from "@denotate/tables/node";
import { parseTerms, type TermStore } from "./conversation/terms/file.js";
import { OPEN_OPTION_NAMES, type OpenOptions, placeSource } from "./databases.js";
import { type Asker, askerOf, checkOptions, type Options } from "./engines.js";
import { type DataFile, textOf } from "./file-kind.js";
import { withShippedModel } from "./node-model.js";
import { termsFile } from "./node-terms.js";
import { type LoadedSource, type SourceOptions, sourceOfFiles } from "./sources.js";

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

/** Table files, a database or one world file, to spread into `createEngine`. */
export async function readSource(
  paths: Path | readonly Path[],
  options: SourceOptions & OpenOptions = {},
): Promise<LoadedSource> {
  const given = [paths].flat().map(pathOf);
  return placeSource(given, options, async () => {
    const files: DataFile[] = [];
    for (const path of given) files.push(await readFile(path));
    return sourceOfFiles(files, options);
  });
}

/** Opens table files, a database, a world file or a knowledge base, ready to be asked. */
export async function open(
  paths: Path | readonly Path[],
  options: Omit<Options, "terms"> & OpenOptions & { readonly terms?: TermStore | Path } = {},
): Promise<Asker> {
  const { terms: place, ...rest } = options;
  checkOptions(rest, OPEN_OPTION_NAMES);
  const terms = typeof place === "string" || place instanceof URL ? termsFile(place) : place;
  // A fault in the file is told now, and not by the first question.
  parseTerms((await terms?.read?.()) ?? "", terms?.name ?? "The terms");
  const source = await readSource(paths, options);
  const given = options.lexicon;
  // No lexicon fits on one line, so such a string is a path.
  const isPath = typeof given === "string" && !given.includes("\n");
  return askerOf(source, {
    ...withShippedModel(rest),
    terms,
    lexicon: isPath ? await readLexicon(given, source.world.signature) : given,
  });
}
