import { folderFormat, folderReader, saveFolder } from "@denotate/core/node";
import { type HubOptions, loadBert } from "@denotate/onnx/node";
import { rethrow } from "./errors.js";
import { FORMATS } from "./folder.js";
import type { Encoder } from "./input/frozen.js";
import type { NeuralModel } from "./model.js";
import { modelFiles, readModel } from "./model-files.js";
import { readTableModel, type TableModel, tableModelFiles } from "./tables/model.js";

/** The hub name of the encoder that `loadEncoder` takes by default. */
export const DEFAULT_ENCODER = "sentence-transformers/all-MiniLM-L6-v2";

/** A pretrained BERT from a folder, or by its name on the Hugging Face hub. A download is kept for the next time. */
export function loadEncoder(nameOrFolder: string = DEFAULT_ENCODER, options?: HubOptions): Promise<Encoder> {
  return loadBert(nameOrFolder, options).catch(rethrow);
}

/** The model for one domain that `saveModel` wrote. */
export function loadModel(folder: string): Promise<NeuralModel> {
  return readModel(folderReader(folder));
}

/** The model for all tables that `saveModel` wrote. */
export function loadTableModel(folder: string): Promise<TableModel> {
  return readTableModel(folderReader(folder));
}

/** Whether a folder's model is one for all tables, and not for one domain. */
export async function holdsTableModel(folder: string): Promise<boolean> {
  return (await folderFormat(folder)) === FORMATS.tables.format;
}

/** Writes a model into a folder. A model already there stays whole until this one replaces it. */
export async function saveModel(model: NeuralModel | TableModel, folder: string): Promise<void> {
  await saveFolder(folder, await ("vectors" in model ? tableModelFiles(model) : modelFiles(model)));
}
