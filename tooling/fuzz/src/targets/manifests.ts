import type { ReadFile } from "@denotate/core/folder";
import { MANIFEST } from "@denotate/core/internal";
import { openReader } from "@denotate/discourse";
import { readPictureModel } from "@denotate/module-networks";
import { readAbstractModel, readTableModel } from "@denotate/neural-parser";
import { blankModel, readParaphraseModel, writeParaphraseModel } from "@denotate/paraphrase-parser";
import { readVectorModel } from "@denotate/vectors";
import { shippedFile } from "../fixtures.js";
import type { Target } from "../target.js";
import { nested } from "../texts.js";

/** A shipped model, read with another manifest. */
function manifest(folder: string, load: (read: ReadFile) => Promise<unknown>): Target {
  const sample = shippedFile(folder, MANIFEST).toString();
  return {
    samples: [sample],
    extremes: (n) => [sample.replace(/"version": ?\d+/, `"version":${nested(n, "[", "", "]")}`)],
    placed: /^model\.json|-[\da-f]{12}\.\w+/,
    open: () => (text) =>
      load(async (name) => ({ name, bytes: name === MANIFEST ? Buffer.from(text) : partOf(folder, name) })),
    quick: 30,
  };
}

function partOf(folder: string, name: string): Uint8Array {
  try {
    return shippedFile(folder, name);
  } catch {
    return new Uint8Array();
  }
}

export const MANIFESTS: Record<string, Target> = {
  "table-model": manifest("tables/model", readTableModel),
  "scene-model": manifest("scenes/model", readAbstractModel),
  "picture-model": manifest("pictures/model/shapes", readPictureModel),
  "vector-model": manifest("vectors/model", readVectorModel),
  "paraphrase-model": {
    samples: [writeParaphraseModel(blankModel())],
    placed: /^The model/,
    open: () => readParaphraseModel,
    quick: 30,
  },
  "discourse-model": manifest("discourse/model", openReader),
};
