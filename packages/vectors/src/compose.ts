import { cosine, cosineSimilarity, isDenotateError, type Similarity } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { Arithmetic, addTo, type RuntimeOptions, rowOf } from "./arithmetic/products.js";
import { readLinear, type TensorReading } from "./grammar/read.js";
import type { VectorModel } from "./model.js";
import { learnedSpace, SPACE_NAMES } from "./spaces/learned.js";
import { interpret, type Meaning } from "./tensors/executor.js";
import type { TensorSpace } from "./tensors/space.js";
import { tokensOf } from "./words/corpus.js";
import type { WordVectors } from "./words/word-vectors.js";

/** The tensor spaces, and the two baselines that ignore the order of words. */
export const COMPOSITIONS = [...SPACE_NAMES, "addition", "multiplication"] as const;
export type Composition = (typeof COMPOSITIONS)[number];

/** A text as a vector. */
export interface Composed {
  readonly vector: Float32Array;
  /** The words that have no vector, and were left out. */
  readonly unknown: readonly string[];
  /** For a tensor space: how it was read. */
  readonly reading?: TensorReading;
}

/** Reads a sentence or a noun phrase, and contracts its words' tensors. */
export function composer(
  space: TensorSpace,
  options?: RuntimeOptions,
): (text: string) => Promise<Meaning & Required<Composed>> {
  const arithmetic = new Arithmetic(options);
  return async (text) => {
    const reading = readLinear(text, space);
    return { ...(await interpret(reading.form, space, arithmetic)), reading, unknown: reading.unknown };
  };
}

function baseline(text: string, words: WordVectors, composition: "addition" | "multiplication"): Composed {
  const tokens = tokensOf(text).filter((token) => token !== "\n");
  const ids = tokens.flatMap((token) => words.idOf(token) ?? []);
  if (ids.length === 0) throw new DenotateError("input", `"${text.slice(0, 200)}" has no word with a vector.`);
  // Each step is scaled, or a long product would round to zero.
  const times = (product: Float32Array, id: number): Float32Array => {
    const length = Math.hypot(...product) || 1;
    return rowOf(words.matrix, id).map((value, at) => (value * product[at]) / length);
  };
  const start: Float32Array = new Float32Array(words.dimensions);
  const vector =
    composition === "addition"
      ? ids.reduce((sum, id) => words.addWeighted(sum, id), start)
      : ids.reduce(times, start.fill(1));
  return { vector, unknown: tokens.filter((token) => words.idOf(token) === undefined) };
}

/** Turns texts into vectors in one of the ways. It rejects a text with no word that the model knows. */
export function embedder(
  model: VectorModel,
  composition: Composition = "distributional",
  options?: RuntimeOptions,
): (text: string) => Promise<Composed> {
  if (composition !== "addition" && composition !== "multiplication")
    return composer(learnedSpace(model, composition), options);
  return async (text) => baseline(text, model.words, composition);
}

/** The cosine of two texts' vectors. It throws if one is a sentence and one a noun phrase, in spaces that differ. */
export function compare(left: Composed, right: Composed): number {
  if (left.vector.length === right.vector.length) return cosine(left.vector, right.vector);
  throw new DenotateError(
    "input",
    "One text reads as a sentence and one as a noun phrase, which this space cannot compare.",
  );
}

/** The end of a sentence or, in a very long one, every so many words. */
const CLAUSE = /(?:[^\s.!?;]+[^\S\n]*){1,30}/g;

/**
 * A similarity function for entailment and paraphrasing. It takes texts of any length, and one with no known word is
 * like nothing. Addition is the default, since on running text it is the quicker and the more accurate.
 */
export function vectorSimilarity(
  model: VectorModel,
  composition: "addition" | "distributional" = "addition",
): Similarity {
  const embed = embedder(model, composition);
  return cosineSimilarity(async (texts) => {
    const vectors = texts.map(() => new Float32Array(model.words.dimensions));
    for (const [at, text] of texts.entries()) {
      for (const clause of text.match(CLAUSE) ?? []) {
        const composed = await embed(clause).catch((error: unknown) =>
          isDenotateError(error) ? undefined : Promise.reject(error),
        );
        if (composed !== undefined) addTo(vectors[at], composed.vector);
      }
    }
    return vectors;
  });
}
