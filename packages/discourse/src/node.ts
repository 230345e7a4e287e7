import { folderReader } from "@denotate/core/node";
import { modelFileUrl } from "@denotate/model-discourse";
import { openReader, type Reader } from "./reader.js";

/** A reader with the shipped model, or with the one that `denotate train pmb` wrote to a folder. */
export function loadReader(folder?: string): Promise<Reader> {
  return openReader(folderReader(folder ?? modelFileUrl));
}
