import { DenotateError } from "@denotate/logic";
import type { Floats } from "@denotate/onnx";
import { Arithmetic, addTo, type RuntimeOptions, rowOf, scaleTo } from "../arithmetic/products.js";
import { truncatedSvd } from "../arithmetic/svd.js";
import { countCooccurrences, toPpmi } from "./cooccurrence.js";
import type { Corpus } from "./corpus.js";
import { readVocabulary } from "./vocabulary.js";
import { WordVectors } from "./word-vectors.js";

export interface WordSettings {
  readonly dimensions: number;
  /** How many of the commonest words get a vector. */
  readonly words: number;
  /** How many of the commonest words are counted as contexts. */
  readonly contexts: number;
  /** How many words on each side are near. */
  readonly window: number;
  readonly minCount: number;
  /** Whether "drums" counts as "drum". Turn it off for a language other than English. */
  readonly foldInflections: boolean;
  readonly seed: number;
}

export interface WordOptions extends Partial<WordSettings>, RuntimeOptions {
  log?(line: string): void;
}

/** The counts take four bytes a cell. */
const MAX_CELLS = 2_000_000_000;
const MAX_DIMENSIONS = 1000;
/** The power of its singular value that scales each dimension. */
const SINGULAR_POWER = 0.5;

function settingsOf(options: WordOptions): WordSettings {
  const { dimensions = 160, words = 24_000, contexts = 8000, window = 8, minCount = 3, seed = 1 } = options;
  for (const [name, value] of Object.entries({ dimensions, words, contexts, window, minCount })) {
    if (!(Number.isInteger(value) && value > 0))
      throw new DenotateError("usage", `${name} must be a whole number above 0, not ${value}.`);
  }
  if (dimensions > MAX_DIMENSIONS)
    throw new DenotateError("limit", `At most ${MAX_DIMENSIONS} dimensions are allowed.`);
  if (words * Math.min(words, contexts) > MAX_CELLS)
    throw new DenotateError("limit", `Words times contexts may be at most ${MAX_CELLS.toLocaleString("en")}.`);
  return { dimensions, words, contexts, window, minCount, seed, foldInflections: options.foldInflections ?? true };
}

/** Takes out what all words share, which would make any two long sentences alike, and gives each row length 1. */
function centred(matrix: Floats): Floats {
  const rows = Array.from({ length: matrix.shape[0] }, (_, id) => scaleTo(rowOf(matrix, id)));
  const total = rows.reduce((sum, row) => addTo(sum, row), new Float32Array(matrix.shape[1]));
  for (const row of rows) scaleTo(addTo(row, total, -1 / rows.length));
  return matrix;
}

/** Word vectors from a corpus, in two passes over it: co-occurrence counts, PPMI, and a truncated SVD. */
export async function trainWordVectors(corpus: Corpus, options: WordOptions = {}): Promise<WordVectors> {
  const settings = settingsOf(options);
  const vocabulary = await readVocabulary(corpus, settings);
  const { words, counts } = vocabulary;
  if (words.length < 2) {
    const fault = `The corpus is too small: fewer than two words occur ${settings.minCount} times.`;
    throw new DenotateError("input", fault);
  }
  options.log?.(`Counting the contexts of ${words.length} words.`);
  const blocks = await countCooccurrences(corpus, vocabulary, settings);
  toPpmi(blocks);
  options.log?.("Reducing the counts to vectors.");
  const arithmetic = new Arithmetic(options);
  const shape = { rank: settings.dimensions, power: SINGULAR_POWER, seed: settings.seed };
  const matrix = await truncatedSvd(blocks, shape, arithmetic).finally(() => arithmetic.release());
  return new WordVectors(words, counts, centred(matrix));
}
