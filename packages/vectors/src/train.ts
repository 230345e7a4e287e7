import { DenotateError } from "@denotate/logic";
import type { VerbOptions } from "./learn/low-rank.js";
import type { VectorModel } from "./model.js";
import type { Corpus } from "./words/corpus.js";
import type { WordOptions } from "./words/train-words.js";
import type { WordVectors } from "./words/word-vectors.js";

export interface TrainOptions extends WordOptions, VerbOptions {
  /** Word vectors to learn tensors over, in place of new ones. */
  readonly from?: WordVectors;
  /** False stops after the word vectors. Tensors need an English corpus. */
  readonly tensors?: boolean;
}

/** Learns word vectors from a corpus, and then its adjectives' and verbs' tensors. */
export async function trainVectors(corpus: Corpus, options: TrainOptions = {}): Promise<VectorModel> {
  // Imported here, so that using a model never loads what trains one.
  const words = options.from ?? (await (await import("./words/train-words.js")).trainWordVectors(corpus, options));
  if (options.tensors === false) return { words };
  const tensors = await (await import("./learn/train-tensors.js")).trainTensors(corpus, words, options);
  if (tensors !== undefined) return { words, tensors };
  const lack = "No English verb with an object was found in the corpus, so there is no tensor to learn.";
  if (options.from !== undefined) throw new DenotateError("input", lack);
  // The word vectors may have taken minutes.
  options.log?.(lack);
  return { words };
}
