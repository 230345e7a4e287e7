import type { Floats } from "@denotate/onnx";
import { addTo, dot, rowOf } from "../arithmetic/products.js";
import { plainForm } from "./inflections.js";

export interface Neighbour {
  readonly word: string;
  readonly similarity: number;
}

/** A word with this share of the text weighs half as much as a rare one (smooth inverse frequency, Arora et al. 2017). */
const HALF_WEIGHT_SHARE = 1e-3;

/** Words, the commonest first, each with a vector of length 1. */
export class WordVectors {
  readonly dimensions: number;
  private readonly ids = new Map<string, number>();
  private readonly total: number;

  constructor(
    readonly words: readonly string[],
    readonly counts: readonly number[],
    readonly matrix: Floats,
  ) {
    this.dimensions = matrix.shape[1];
    this.total = counts.reduce((total, count) => total + count, 0);
    // The commonest spelling stands for the others.
    for (let id = words.length - 1; id >= 0; id--) this.ids.set(words[id].toLowerCase().normalize(), id);
  }

  /** The position of a word, or of its plain form. Case is ignored. */
  idOf(word: string): number | undefined {
    const lower = word.toLowerCase().normalize();
    return this.ids.get(lower) ?? this.ids.get(plainForm(lower, (form) => this.counts[this.ids.get(form) ?? -1] ?? 0));
  }

  vectorOf(word: string): Float32Array | undefined {
    const id = this.idOf(word);
    return id === undefined ? undefined : rowOf(this.matrix, id).slice();
  }

  /** How much a word counts in a phrase: near 0 for "the", and near 1 for a rare word. */
  weightOf(id: number): number {
    return HALF_WEIGHT_SHARE / (HALF_WEIGHT_SHARE + this.counts[id] / this.total);
  }

  /** Adds a word's vector, at its weight, to the start of `to`. */
  addWeighted(to: Float32Array, id: number): Float32Array {
    return addTo(to, rowOf(this.matrix, id), this.weightOf(id));
  }

  /** The words nearest to a word or a vector, nearest first. An unknown word has none. */
  neighbours(of: string | Float32Array, count = 10): Neighbour[] {
    const [vector, own] = typeof of === "string" ? [this.vectorOf(of), this.idOf(of)] : [of, undefined];
    const length = vector === undefined ? 0 : Math.sqrt(dot(vector, 0, vector, 0, this.dimensions));
    if (vector === undefined || length === 0) return [];
    const scores = new Float32Array(this.words.length);
    for (let id = 0; id < scores.length; id++) {
      scores[id] =
        id === own
          ? Number.NEGATIVE_INFINITY
          : dot(this.matrix.data, id * this.dimensions, vector, 0, this.dimensions) / length;
    }
    const least = Math.max(-2, scores.toSorted().at(-Math.min(count, scores.length)) as number);
    const nearest: Neighbour[] = [];
    for (let id = 0; id < scores.length; id++) {
      if (scores[id] >= least) nearest.push({ word: this.words[id], similarity: scores[id] });
    }
    return nearest.sort((left, right) => right.similarity - left.similarity).slice(0, count);
  }
}
