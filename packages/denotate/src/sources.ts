import type { Language, Parser, Source } from "@denotate/core";
import { parseJson } from "@denotate/core/internal";
import { DenotateError, type Term } from "@denotate/logic";
import type { SqlSchema } from "@denotate/sql";
import { type LoadedTable, parseTables, type ReadOptions } from "@denotate/tables";
import {
  type Database,
  type Model,
  modelSource,
  readModel,
  type TableSourceOptions,
  tableSource,
} from "@denotate/worlds";
import { modelWithSynonyms } from "@denotate/worlds/internal";
import { type DataFile, type FileKind, isClevrScene, kindOf, textOf } from "./file-kind.js";
import type { TextStore } from "./store.js";

export interface SourceOptions extends ReadOptions, TableSourceOptions {
  /** What the files hold, where their extension and shape mislead: "world" is a model or a knowledge base. */
  readonly as?: FileKind;
}

export interface LoadedSource extends Source<Database | Model | SqlSchema> {
  /** What the user should know about how the data was read, such as lines that were left out. */
  readonly notes: readonly string[];
  /** For a scene: English that suits it. */
  readonly language?: Language;
  /** For a CLEVR scene graph: the parser of its English. */
  readonly parsers?: readonly Parser[];
  /** For a database: a form as SQL in its dialect, for people to read. */
  readonly sql?: (form: Term) => string;
  readonly close?: () => Promise<void>;
  /** For a domain file: what is kept beside it. */
  readonly domain?: {
    readonly lessons: TextStore;
    /** The parser of some kind that `domain train` made, if any. The default is the latest, or one that needs no training. */
    trained(kind?: string): Promise<Parser | undefined>;
  };
}

export function sourceOfTables(tables: readonly LoadedTable[], options: SourceOptions): LoadedSource {
  const source = tableSource(tables, options);
  return { ...source, notes: [...tables.flatMap(({ notes }) => notes), ...source.notes] };
}

export function sourceOfModel(model: Model, { synonyms }: SourceOptions, notes: readonly string[] = []): LoadedSource {
  return { ...modelSource(modelWithSynonyms(model, synonyms)), notes };
}

function checkFiles(files: readonly DataFile[], { as }: SourceOptions): void {
  if (as !== undefined && !["tables", "world", "scene"].includes(as)) {
    throw new DenotateError("usage", `as must be "tables", "world" or "scene", not ${JSON.stringify(as)}.`);
  }
  const isFile = (file: DataFile): boolean =>
    typeof file?.name === "string" && (typeof file.data === "string" || ArrayBuffer.isView(file.data));
  if (files.length === 0 || !files.every(isFile)) {
    throw new DenotateError("usage", "Give at least one file, as a name with its data as a string or a Uint8Array.");
  }
}

async function sourceOfScene([file, ...others]: readonly DataFile[], options: SourceOptions): Promise<LoadedSource> {
  if (others.length > 0) throw new DenotateError("usage", "A scene cannot be opened with other files.");
  if (Object.keys(options.synonyms ?? {}).length > 0) throw new DenotateError("usage", "A scene takes no synonyms.");
  const text = textOf(file, options.encoding);
  if (isClevrScene(text)) {
    const { clevrSource } = await import("./clevr-scene.js");
    return clevrSource(parseJson(text, file.name), file.name);
  }
  const { parseScene, sceneSource } = await import("@denotate/worlds/scenes");
  return { ...sceneSource(parseScene(text, file.name)), notes: [] };
}

/** Any number of table files, or one world or scene. */
export async function sourceOfFiles(files: readonly DataFile[], options: SourceOptions): Promise<LoadedSource> {
  checkFiles(files, options);
  const kinds = files.map((file) => options.as ?? kindOf(file, options.encoding));
  const world = files.find((_, i) => kinds[i] !== "tables");
  if (world === undefined) {
    const tables: LoadedTable[] = [];
    for (const { name, data } of files) tables.push(...(await parseTables(data, { ...options, name })));
    return sourceOfTables(tables, options);
  }
  const { name } = world;
  if (kinds.includes("scene")) return sourceOfScene(files, options);
  if (files.length > 1) {
    throw new DenotateError(
      "usage",
      `${name} is a world or a knowledge base, which cannot be opened with other files.`,
    );
  }
  const guessed = kinds[0] === "bare triples";
  const notes = guessed
    ? [`${name} has no header, and was read as triples. If it is a table, set as (--as) to "tables".`]
    : [];
  return sourceOfModel(await readModel(textOf(world, options.encoding), { name }), options, notes);
}
