import { MANIFEST } from "@denotate/core/internal";
import { folderReader, saveFolder } from "@denotate/core/node";
import { type ParaphraseModel, readParaphraseModel, writeParaphraseModel } from "./model.js";

/** Writes a model to a folder, atomically. `step` is what its weights are rounded to. */
export async function saveParaphraseModel(model: ParaphraseModel, folder: string, step?: number): Promise<void> {
  await saveFolder(folder, [{ name: MANIFEST, bytes: new TextEncoder().encode(writeParaphraseModel(model, step)) }]);
}

/** The model that `saveParaphraseModel` wrote. */
export async function loadParaphraseModel(folder: string): Promise<ParaphraseModel> {
  const { name, bytes } = await folderReader(folder)(MANIFEST);
  return readParaphraseModel(new TextDecoder().decode(bytes), name);
}
