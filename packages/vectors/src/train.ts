import type { ResumeOptions } from "@denotate/learning";
import type { VerbOptions } from "./learn/low-rank.js";
import type { VectorModel } from "./model.js";
import { type Corpus, passagesOf } from "./words/corpus.js";
import type { WordOptions } from "./words/train-words.js";
import { WordVectors } from "./words/word-vectors.js";

export interface TrainOptions extends WordOptions, VerbOptions, ResumeOptions {
  /** Word vectors to learn tensors over, in place of new ones. */
  readonly from?: WordVectors;
  /** False stops after the word vectors. Tensors need an English corpus. */
  readonly tensors?: boolean;
}

/** Learns word vectors from a corpus, and then its adjectives' and verbs' tensors. */
export async function trainVectors(corpus: Corpus, options: TrainOptions = {}): Promise<VectorModel> {
  // Imported here, so that using a model never loads what trains one.
  const { digestOf, NothingToLearn, stagesOf } = await import("@denotate/learning");
  const { from, tensors: wanted, dimensions, contexts, window, minCount, foldInflections, seed, epochs } = options;
  const given: unknown[] = [
    from,
    wanted,
    dimensions,
    options.words,
    contexts,
    window,
    minCount,
    foldInflections,
    seed,
    epochs,
  ];
  if (options.checkpoints !== undefined) for await (const passage of passagesOf(corpus)) given.push(digestOf(passage));
  const stage = await stagesOf({ given }, options);

  const learnWords = async (): Promise<ConstructorParameters<typeof WordVectors>> => {
    const { words, counts, matrix } = await (await import("./words/train-words.js")).trainWordVectors(corpus, options);
    return [words, counts, matrix];
  };
  const words = from ?? new WordVectors(...(await stage(learnWords)));
  if (wanted === false) return { words };
  const tensors = await (await import("./learn/train-tensors.js")).trainTensors(corpus, words, options, stage);
  if (tensors !== undefined) return { words, tensors };
  const lack = "No English verb with an object was found in the corpus, so there is no tensor to learn.";
  if (from !== undefined) throw new NothingToLearn(lack);
  // The word vectors may have taken minutes.
  options.log?.(lack);
  return { words };
}
