import type { EngineOptions, Parser, Ranker, Source, Thresholds } from "@denotate/core";
import { english } from "@denotate/english";
import { type Lexicon, lexiconParser } from "@denotate/lexicon-parser";
import { DenotateError, nearestName } from "@denotate/logic";
import { tableFromRecords } from "@denotate/tables";
import { createModel, isTableWorld, type ModelSpec } from "@denotate/worlds";
import { type ConversationEngine, type ConversationOptions, conversationEngine } from "./conversation/engine.js";
import type { DataFile } from "./file-kind.js";
import { isSceneWorld, lazySceneParser, loadSceneParser } from "./scene-model.js";
import { type LoadedSource, type SourceOptions, sourceOfFiles, sourceOfModel, sourceOfTables } from "./sources.js";
import type { TableModel } from "./table-model.js";

export interface Options extends SourceOptions, ConversationOptions {
  /** In place of the default: the lexicon parser, and for tables `model` beside it. */
  readonly parsers?: readonly Parser[];
  /** Chooses among the readings of your own `parsers`. With none, each has an equal vote. */
  readonly ranker?: Ranker;
  /** From `loadTableModel`. In Node the default is the shipped model, and in a browser none. */
  readonly model?: TableModel;
  /** From `loadSceneParser`: the default parser of a scene. The default is the shipped one, loaded on first use. */
  readonly sceneParser?: Parser;
  /** A parser trained on this domain, to read beside the others. `open` finds the one that `domain train` made. */
  readonly trained?: Parser;
  /** For the default parser, in place of built-in English: a lexicon or its text. `open` also takes a path. */
  readonly lexicon?: Lexicon | string;
  readonly thresholds?: Partial<Thresholds>;
}

/** An engine on loaded data, with the notes from loading it. */
export interface Asker extends ConversationEngine<LoadedSource["situation"]>, Omit<LoadedSource, "parsers"> {
  /** Ends a database's connections. For files it does nothing. */
  close(): Promise<void>;
}

const OPTION_NAMES = Object.keys({
  as: 0,
  synonyms: 0,
  keys: 0,
  dateOrder: 0,
  decimal: 0,
  encoding: 0,
  missing: 0,
  text: 0,
  totals: 0,
  types: 0,
  parsers: 0,
  ranker: 0,
  model: 0,
  sceneParser: 0,
  lexicon: 0,
  thresholds: 0,
  now: 0,
  terms: 0,
  lessons: 0,
  trained: 0,
} satisfies Record<keyof Options, 0>);

/** A misspelt `dateOrder` must not pass for no option at all. */
export function checkOptions(options: Options, more: readonly string[] = []): void {
  const names = [...OPTION_NAMES, ...more];
  const unknown = Object.keys(options).find((name) => !names.includes(name));
  if (unknown !== undefined) {
    const near = nearestName(unknown, names);
    throw new DenotateError("usage", `There is no option "${unknown}".${near ? ` Did you mean "${near}"?` : ""}`);
  }
  if (options.lexicon !== undefined && options.parsers !== undefined) {
    throw new DenotateError(
      "usage",
      "Give lexicon or parsers, not both: put lexiconParser({ lexicon }) among the parsers.",
    );
  }
}

/** The core engine, with English, the default parsers, follow-ups and the user's terms. */
export function createEngine<Situation, Denotation>(
  options: Source<Situation, Denotation> &
    Partial<EngineOptions<Situation, Denotation>> &
    Pick<Options, "model" | "sceneParser" | "now" | "terms" | "lessons" | "trained">,
): ConversationEngine<Situation, Denotation> {
  const { model, parsers, world, language = english } = options ?? {};
  if (parsers === undefined && world !== undefined && isSceneWorld(world))
    return conversationEngine({
      ...options,
      language,
      parsers: [options.sceneParser ?? lazySceneParser(loadSceneParser)],
    });
  if (parsers !== undefined || model === undefined || world === undefined || !isTableWorld(world))
    return conversationEngine({ ...options, language, parsers: parsers ?? [lexiconParser()] });
  return conversationEngine({
    ...options,
    language,
    parsers: [lexiconParser(), model.parser],
    ranker: options.ranker ?? model.ranker,
  });
}

export function askerOf(source: LoadedSource, options: Options): Asker {
  const { lexicon, parsers, ranker, model, sceneParser, thresholds, now, terms, lessons, trained } = options;
  const chosen = lexicon === undefined ? (parsers ?? source.parsers) : [lexiconParser({ lexicon })];
  const { notes, sql, close = async () => {} } = source;
  return {
    ...createEngine({
      ...source,
      parsers: chosen,
      ranker,
      model,
      sceneParser,
      thresholds,
      now,
      terms,
      lessons,
      trained,
    }),
    notes,
    sql,
    close,
  };
}

/** Asks files that are already in memory, such as uploads: any number of tables, or one world. */
export async function fromFiles(files: DataFile | readonly DataFile[], options: Options = {}): Promise<Asker> {
  checkOptions(options);
  return askerOf(await sourceOfFiles([files].flat(), options), options);
}

/** Asks an array of objects, or several under their names: `{ orders, customers }`. A name is a word for its rows. */
export function fromRecords(
  records: Iterable<object> | Readonly<Record<string, Iterable<object>>>,
  options: Options = {},
): Asker {
  checkOptions(options);
  const isNamed = typeof records === "object" && records !== null && !(Symbol.iterator in records);
  const named = isNamed ? Object.entries(records) : [["records", records] as const];
  const tables = named.map(([name, rows]) => tableFromRecords(name, rows, options));
  if (tables.length === 0) throw new DenotateError("usage", "Give an array of objects, or an object of such arrays.");
  return askerOf(sourceOfTables(tables, options), options);
}

/** Asks a first-order model, given in the shape of a JSON world file. */
export function fromModel(spec: ModelSpec, options: Options = {}): Asker {
  checkOptions(options);
  if (typeof spec !== "object" || spec === null) throw new DenotateError("usage", "A model must be an object.");
  return askerOf(sourceOfModel(createModel(spec), options), options);
}
