import { folderFiles, type Listing, openFolder, type ReadFile } from "@denotate/core/folder";
import { decodeJson, encodeJson } from "@denotate/core/internal";
import type { BertConfig } from "@denotate/onnx";
import { FORMATS, readFrozen } from "../folder.js";
import type { FrozenEncoder, ModelFile } from "../model.js";
import { type NeuralSettings, resolveSettings } from "../settings.js";
import { FIXED_STEPS } from "./walk.js";
import { VECTOR_SIZE } from "./word-vectors.js";

/** A trained model for tables, as plain data. */
export interface TableModel {
  readonly settings: NeuralSettings;
  readonly frozen: FrozenEncoder;
  readonly encoder: ModelFile;
  readonly decoder: ModelFile;
  /** A short vector for each word piece. */
  readonly vectors: Int8Array;
  /** The words that right readings leave untied to any name or value, with how many tables each was seen so on. */
  readonly grammarWords: ReadonlyMap<string, number>;
  /** What `learnedRanker` needs to choose between this model's readings and the grammar's. */
  readonly ranker?: unknown;
}

interface Manifest extends Listing {
  readonly settings: NeuralSettings;
  readonly bert: BertConfig;
  readonly steps: typeof FIXED_STEPS;
  readonly grammarWords: readonly [string, number][];
}

/** The files of a table model's folder. */
export function tableModelFiles(model: TableModel): Promise<ModelFile[]> {
  const { settings, frozen, vectors, ranker } = model;
  const manifest: Omit<Manifest, "files"> = {
    ...FORMATS.tables,
    settings,
    bert: frozen.config,
    steps: FIXED_STEPS,
    grammarWords: [...model.grammarWords],
  };
  return folderFiles(manifest, {
    "encoder.onnx": model.encoder.bytes,
    "decoder.onnx": model.decoder.bytes,
    "frozen.onnx": frozen.file.bytes,
    "tokenizer.json": encodeJson(frozen.tokenizer),
    "vectors.bin": new Uint8Array(vectors),
    "ranker.json": ranker === undefined ? undefined : encodeJson(ranker),
  });
}

/** Reads a model for tables from any store of files, such as a web server. */
export async function readTableModel(read: ReadFile): Promise<TableModel> {
  const folder = await openFolder<Manifest>(read, FORMATS.tables);
  const { manifest, part, check } = folder;
  const described = check(() => {
    if (JSON.stringify(manifest.steps) !== JSON.stringify(FIXED_STEPS)) throw new Error("it writes other queries.");
    if (manifest.files.vectors?.size !== manifest.bert.vocabulary * VECTOR_SIZE)
      throw new Error("its word vectors do not fit its encoder.");
    return { settings: resolveSettings(manifest.settings), grammarWords: new Map(manifest.grammarWords.values()) };
  });
  const [frozen, encoder, decoder, vectors, ranker] = await Promise.all([
    readFrozen(folder, manifest.bert),
    part("encoder"),
    part("decoder"),
    part("vectors"),
    manifest.files.ranker && part("ranker"),
  ]);
  return {
    ...described,
    frozen,
    encoder,
    decoder,
    vectors: new Int8Array(vectors.bytes),
    ranker: ranker && decodeJson(ranker),
  };
}
