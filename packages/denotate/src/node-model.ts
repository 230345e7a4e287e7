import { dirname } from "node:path";
import { fileURLToPath } from "node:url";
import * as portable from "./engines.js";
import { lazyTableModel, openTableModel, type TableModel, type TableModelOptions } from "./table-model.js";

/** Loads the shipped model, or the one that `denotate train` wrote to `folder`. */
export async function loadTableModel({
  folder,
  ...options
}: TableModelOptions & { readonly folder?: string } = {}): Promise<TableModel> {
  const { modelFileUrl } = await import("@denotate/model-tables");
  const { loadTableModel: read } = await import("@denotate/neural-parser/node");
  return openTableModel(read(folder ?? dirname(fileURLToPath(modelFileUrl("model.json")))), options);
}

/** It never changes, so every engine in a process can share one copy. */
const shipped = lazyTableModel(loadTableModel);

/** In Node the shipped model is on disk already, so it is the default. */
export function withShippedModel<Given extends object>(options: Given): Given & { readonly model: TableModel } {
  return { ...options, model: (options as portable.Options | undefined)?.model ?? shipped };
}

export const createEngine: typeof portable.createEngine = (options) => portable.createEngine(withShippedModel(options));

export const fromFiles: typeof portable.fromFiles = (files, options = {}) =>
  portable.fromFiles(files, withShippedModel(options));

export const fromRecords: typeof portable.fromRecords = (records, options = {}) =>
  portable.fromRecords(records, withShippedModel(options));
