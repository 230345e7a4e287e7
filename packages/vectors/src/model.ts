import { folderFiles, type Listing, type ModelFile, openFolder, type ReadFile } from "@denotate/core/folder";
import { decodeJson, encodeJson } from "@denotate/core/internal";
import type { Floats } from "@denotate/onnx";
import { packRows, unpackRows } from "./arithmetic/bytes.js";
import { rowOf, scaleTo } from "./arithmetic/products.js";
import { WORD_CLASSES } from "./learn/observe.js";
import type { AdjectiveMaps } from "./spaces/adjectives.js";
import type { LowRankVerbs } from "./spaces/low-rank-verbs.js";
import { WordVectors } from "./words/word-vectors.js";

export interface LearnedTensors {
  /** For each word, its share out of 255 of being a noun, an adjective, a verb and an adverb. */
  readonly classes: Uint8Array;
  readonly adjectives: AdjectiveMaps;
  readonly verbs: LowRankVerbs;
  /** For each of `verbs.ids`, subjects and objects that it was seen with, end to end. */
  readonly pairs: readonly Uint32Array[];
}

/** Word vectors, and the tensors learned over them if there are any. */
export interface VectorModel {
  readonly words: WordVectors;
  readonly tensors?: LearnedTensors;
}

export const FORMAT = { format: "denotate-vectors", version: 1 } as const;

interface Manifest extends Listing {
  readonly dimensions: number;
  readonly tensors?: { rank: number; adjectives: readonly number[]; verbs: readonly number[]; pairs: number[] };
}

/** The files of a model's folder, with its matrices at one byte a number. */
export function vectorModelFiles({ words, tensors }: VectorModel): Promise<ModelFile[]> {
  const manifest: Omit<Manifest, "files"> = { ...FORMAT, dimensions: words.dimensions };
  const parts = { "words.json": encodeJson([words.words, words.counts]), "vectors.bin": packRows(words.matrix) };
  if (tensors === undefined) return folderFiles(manifest, parts);
  const { classes, adjectives, verbs, pairs } = tensors;
  const { ids, ...matrices } = verbs;
  const sizes = {
    rank: verbs.own.shape[1],
    adjectives: adjectives.ids,
    verbs: ids,
    pairs: pairs.map(({ length }) => length),
  };
  return folderFiles(
    { ...manifest, tensors: sizes },
    {
      ...parts,
      "classes.bin": classes,
      "adjectives.bin": packRows(adjectives.rows),
      "pairs.bin": new Uint8Array(Uint32Array.from(pairs.flatMap((list) => [...list])).buffer),
      ...Object.fromEntries(Object.entries(matrices).map(([name, matrix]) => [`${name}.bin`, packRows(matrix)])),
    },
  );
}

/** Reads a model from any store of files, such as a web server. */
export async function readVectorModel(read: ReadFile): Promise<VectorModel> {
  const { manifest, part, check } = await openFolder<Manifest>(read, FORMAT);
  const { dimensions, tensors } = manifest;
  const matrix = async (name: string, width: number, rows?: number): Promise<Floats> => {
    const { bytes } = await part(name);
    return check(() => {
      const found = unpackRows(bytes, width);
      if (found.shape[0] === (rows ?? found.shape[0])) return found;
      throw new Error(`its ${name} have ${found.shape[0]} rows, not ${rows}.`);
    });
  };
  const listed = decodeJson<[string[], number[]]>(await part("words"));
  const vectors = await matrix(
    "vectors",
    dimensions,
    check(() => listed[0].length),
  );
  for (let id = 0; id < vectors.shape[0]; id++) scaleTo(rowOf(vectors, id));
  const words = check(() => new WordVectors(listed[0], listed[1], vectors));
  if (tensors === undefined) return { words };

  const [rank, verbCount] = check(() => [tensors.rank, tensors.verbs.length]);
  const [subject, object, verb, own, sentence, affinity, rows, classes, allPairs] = await Promise.all([
    matrix("subject", dimensions + 1, rank),
    matrix("object", dimensions + 1, rank),
    matrix("verb", dimensions + 1, rank),
    matrix("own", rank, verbCount + 1),
    matrix("sentence", rank, dimensions),
    matrix("affinity", dimensions, 2),
    matrix("adjectives", dimensions),
    part("classes"),
    part("pairs"),
  ]);
  return check(() => {
    if (classes.bytes.length !== words.words.length * WORD_CLASSES.length)
      throw new Error("its classes do not fit its words.");
    const ids = new Uint32Array(Uint8Array.from(allPairs.bytes).buffer);
    let end = 0;
    const pairs = tensors.pairs.map((length) => {
      end += length;
      return ids.subarray(end - length, end);
    });
    const verbs = { ids: tensors.verbs, subject, object, verb, own, sentence, affinity };
    return {
      words,
      tensors: { classes: classes.bytes, adjectives: { ids: [...tensors.adjectives], rows }, verbs, pairs },
    };
  });
}
