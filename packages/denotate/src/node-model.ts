import type { Parser } from "@denotate/core";
import { folderReader } from "@denotate/core/node";
import * as portable from "./engines.js";
import { lazySceneParser, openSceneParser, type SceneParserOptions } from "./scene-model.js";
import { lazyTableModel, openTableModel, type TableModel, type TableModelOptions } from "./table-model.js";

/** Loads the shipped model, or the one that `denotate train` wrote to `folder`. */
export async function loadTableModel({
  folder,
  ...options
}: TableModelOptions & { readonly folder?: string } = {}): Promise<TableModel> {
  const { modelFileUrl } = await import("@denotate/model-tables");
  const { readTableModel } = await import("@denotate/neural-parser");
  return openTableModel(readTableModel(folderReader(folder ?? modelFileUrl)), options);
}

/** Loads the shipped parser of sentences about scenes, or the one that `denotate train cnlvr` wrote to `folder`. */
export async function loadSceneParser({
  folder,
  ...options
}: SceneParserOptions & { readonly folder?: string } = {}): Promise<Parser> {
  return openSceneParser(folderReader(folder ?? (await import("@denotate/model-scenes")).modelFileUrl), options);
}

/** They never change, so every engine in a process can share one copy. */
const shipped = lazyTableModel(loadTableModel);
const shippedSceneParser = lazySceneParser(loadSceneParser);

/** In Node the shipped model is on disk already, so it is the default. */
export function withShippedModel<Given extends object>(options: Given): Given & { readonly model: TableModel } {
  const { model = shipped, sceneParser = shippedSceneParser } = (options ?? {}) as portable.Options;
  return { ...options, model, sceneParser };
}

/** The core engine for a source, with English and the default parsers, the shipped table model among them. */
export const createEngine: typeof portable.createEngine = (options) => portable.createEngine(withShippedModel(options));

/** An engine for one or more files in memory, as text or bytes. */
export const fromFiles: typeof portable.fromFiles = (files, options = {}) =>
  portable.fromFiles(files, withShippedModel(options));

/** An engine for an array of objects, or for several by name. */
export const fromRecords: typeof portable.fromRecords = (records, options = {}) =>
  portable.fromRecords(records, withShippedModel(options));
