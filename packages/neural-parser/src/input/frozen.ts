import { DenotateError } from "@denotate/logic";
import {
  type Bert,
  type BertConfig,
  bertEmbeddings,
  bertLayers,
  type ExportOptions,
  type Feeds,
  Graph,
  ints,
  packedSequences,
  sequenceFeeds,
  toOnnx,
} from "@denotate/onnx";

export interface TokenizerFiles {
  readonly json: object;
  readonly config: object;
}

/** A pretrained encoder with its tokenizer, as `loadEncoder` gives it. */
export interface Encoder extends Bert {
  readonly tokenizer: TokenizerFiles;
}

/** A text as the frozen layers leave it. */
export interface FrozenText {
  /** For each word piece, which word it is of: from 1, with 0 for the opening mark and the last for the closing one. */
  readonly wordAt: readonly number[];
  /** [pieces, width] */
  readonly states: Float32Array;
}

export type FrozenLayers = (texts: readonly (readonly string[])[]) => Promise<FrozenText[]>;

/** Enough to tell any word, and it bounds the pieces of a question. */
const MAX_PIECES_A_WORD = 5;
const TEXTS_A_RUN = 64;

export function frozenFile(config: BertConfig, layers: number, options: ExportOptions): Uint8Array {
  const graph = new Graph();
  const [ids, positions] = ["ids", "positions"].map((name) => graph.input(name, ["pieces"], "int32"));
  const sequences = packedSequences(graph, "pieces");
  return toOnnx(
    { states: bertLayers(config, bertEmbeddings(config, ids, positions), { to: layers, sequences }) },
    options,
  );
}

/** Splits words into the pieces that an encoder knows. */
export interface WordPieces {
  of(word: string): readonly number[];
  /** The marks that open and close a text. */
  readonly marks: readonly number[];
}

export async function wordPieces(files: TokenizerFiles): Promise<WordPieces> {
  const { Tokenizer } = await import("@huggingface/tokenizers");
  let tokenizer: InstanceType<typeof Tokenizer>;
  try {
    tokenizer = new Tokenizer(files.json, files.config);
  } catch (cause) {
    throw new DenotateError("input", `The encoder's tokenizer cannot be read: ${(cause as Error).message}`, { cause });
  }
  return {
    of: (word) => tokenizer.encode(word, { add_special_tokens: false }).ids.slice(0, MAX_PIECES_A_WORD),
    marks: tokenizer.encode("").ids,
  };
}

export function frozenLayers(
  run: (feeds: Feeds) => Promise<Feeds>,
  config: BertConfig,
  { of, marks }: WordPieces,
): FrozenLayers {
  const [opening, closing] = marks;
  const split = (words: readonly string[]): { ids: number[]; wordAt: number[] } => {
    const pieces = words.map(of);
    const all = [[opening], ...pieces, [closing]];
    return { ids: all.flat(), wordAt: all.flatMap((ids, word) => ids.map(() => word)) };
  };

  return async (texts) => {
    const results: FrozenText[] = [];
    for (let first = 0; first < texts.length; first += TEXTS_A_RUN) {
      const batch = texts.slice(first, first + TEXTS_A_RUN).map(split);
      const { states } = await run({
        ids: ints(batch.flatMap(({ ids }) => ids)),
        positions: ints(batch.flatMap(({ ids }) => ids.map((_, at) => Math.min(at, config.positions - 1)))),
        ...sequenceFeeds(
          "pieces",
          batch.map(({ ids }) => ids.length),
        ),
      });
      let end = 0;
      for (const { wordAt } of batch) {
        const start = end;
        end += wordAt.length * config.width;
        results.push({ wordAt, states: states.data.slice(start, end) as Float32Array });
      }
    }
    return results;
  };
}

/** One vector for a text: the mean of its pieces, without the two marks. */
export function pooled({ wordAt, states }: FrozenText): Float32Array {
  const width = states.length / wordAt.length;
  const vector = new Float32Array(width);
  for (let at = width; at < states.length - width; at++) vector[at % width] += states[at] / (wordAt.length - 2);
  return vector;
}
