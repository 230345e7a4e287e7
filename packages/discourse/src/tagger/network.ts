import { DenotateError } from "@denotate/logic";
import type { Quantised } from "./model.js";
import { ATTENTION_HEADS, attentionBias, BLOCKS, FEATURE_SIZE, HIDDEN, VECTOR_SIZE, WIDTH } from "./shape.js";

/** A word as rows of the two tables. The vector is -1 if it has none. */
export interface WordRows {
  readonly features: readonly number[];
  readonly vector: number;
}

/** Turns scores into probabilities, in place. */
function softmax(scores: Float32Array): Float32Array {
  let [most, total] = [Number.NEGATIVE_INFINITY, 0];
  for (let i = 0; i < scores.length; i++) if (scores[i] > most) most = scores[i];
  for (let i = 0; i < scores.length; i++) {
    scores[i] = Math.exp(scores[i] - most);
    total += scores[i];
  }
  for (let i = 0; i < scores.length; i++) scores[i] /= total;
  return scores;
}

/**
 * Each of `count` rows of `x`, which start `stride` apart and may overlap, times the weights. Two rows and four outputs
 * go at once, so that each number loaded is used several times.
 */
function affine(
  x: Float32Array,
  count: number,
  stride: number,
  weight: Float32Array,
  bias: Float32Array,
): Float32Array {
  const outputs = bias.length;
  const size = weight.length / outputs;
  const y = new Float32Array(count * outputs);
  for (let row = 0; row < count; row += 2) {
    const next = Math.min(row + 1, count - 1);
    const [upper, lower] = [row * stride, next * stride];
    for (let block = 0; block < outputs; block += 4) {
      const at = Math.min(block, outputs - 4);
      let a0 = 0;
      let a1 = 0;
      let a2 = 0;
      let a3 = 0;
      let b0 = 0;
      let b1 = 0;
      let b2 = 0;
      let b3 = 0;
      for (let i = 0, w = at * size; i < size; i++, w++) {
        const a = x[upper + i];
        const b = x[lower + i];
        const w0 = weight[w];
        const w1 = weight[w + size];
        const w2 = weight[w + 2 * size];
        const w3 = weight[w + 3 * size];
        a0 += a * w0;
        a1 += a * w1;
        a2 += a * w2;
        a3 += a * w3;
        b0 += b * w0;
        b1 += b * w1;
        b2 += b * w2;
        b3 += b * w3;
      }
      const first = row * outputs + at;
      const second = next * outputs + at;
      y[first] = a0 + bias[at];
      y[first + 1] = a1 + bias[at + 1];
      y[first + 2] = a2 + bias[at + 2];
      y[first + 3] = a3 + bias[at + 3];
      y[second] = b0 + bias[at];
      y[second + 1] = b1 + bias[at + 1];
      y[second + 2] = b2 + bias[at + 2];
      y[second + 3] = b3 + bias[at + 3];
    }
  }
  return y;
}

/** `mixed` holds a query, a key and a value for each word. */
function attend(mixed: Float32Array, count: number): Float32Array {
  const size = WIDTH / ATTENTION_HEADS;
  const result = new Float32Array(count * WIDTH);
  const shares = new Float32Array(count);
  for (let from = 0; from < count; from++) {
    for (let head = 0; head < ATTENTION_HEADS; head++) {
      const query = from * 3 * WIDTH + head * size;
      for (let to = 0; to < count; to++) {
        const bias = attentionBias(head, from, to);
        const key = (to * 3 + 1) * WIDTH + head * size;
        let score = 0;
        if (bias !== HIDDEN) for (let i = 0; i < size; i++) score += mixed[query + i] * mixed[key + i];
        shares[to] = score / Math.sqrt(size) + bias;
      }
      softmax(shares);
      for (let to = 0; to < count; to++) {
        const value = (to * 3 + 2) * WIDTH + head * size;
        const share = shares[to];
        if (share > 0)
          for (let i = 0; i < size; i++) result[from * WIDTH + head * size + i] += share * mixed[value + i];
      }
    }
  }
  return result;
}

/** The tagger's network on plain arrays. A sentence is too small a job to repay a call into a native runtime. */
export class Network {
  private readonly expanded = new Map<string, Float32Array>();

  constructor(private readonly weights: ReadonlyMap<string, Quantised>) {}

  /** A state for each word, end to end. */
  encode(words: readonly WordRows[]): Float32Array {
    const count = words.length;
    const states = this.dense("input", this.embed(words), count, FEATURE_SIZE + VECTOR_SIZE);
    BLOCKS.forEach((block, index) => {
      // With a blank row at each end, a word's window is three rows on end.
      const normal = this.normalise(`${index}.norm`, states, block === "window" ? 1 : 0);
      const mixed = this.dense(`${index}.mix`, normal, count, WIDTH);
      if (block === "window") for (let i = 0; i < states.length; i++) states[i] += Math.max(mixed[i], 0);
      else {
        const change = this.dense(`${index}.out`, attend(mixed, count), count, WIDTH);
        for (let i = 0; i < states.length; i++) states[i] += change[i];
      }
    });
    return this.normalise("norm", states, 0);
  }

  /** For each of the states, the probability of each of the `size` labels of an output. */
  predict(output: string, states: Float32Array, size: number): Float32Array[] {
    const count = states.length / WIDTH;
    const scores = this.dense(output, states, count, WIDTH);
    const step = scores.length / count;
    return Array.from({ length: count }, (_, row) => softmax(scores.subarray(row * step, row * step + size)));
  }

  private embed(words: readonly WordRows[]): Float32Array {
    const [table, vectors] = [this.stored("features"), this.stored("vectors")];
    const input = new Float32Array(words.length * (FEATURE_SIZE + VECTOR_SIZE));
    words.forEach(({ features, vector }, row) => {
      const at = row * (FEATURE_SIZE + VECTOR_SIZE);
      for (const feature of features) {
        for (let i = 0; i < FEATURE_SIZE; i++) input[at + i] += table.bytes[feature * FEATURE_SIZE + i] * table.scale;
      }
      for (let i = 0; vector >= 0 && i < VECTOR_SIZE; i++) {
        input[at + FEATURE_SIZE + i] = vectors.bytes[vector * VECTOR_SIZE + i] * vectors.scale;
      }
    });
    return input;
  }

  private normalise(name: string, x: Float32Array, margin: number): Float32Array {
    const [weight, bias] = [this.values(`${name}.weight`), this.values(`${name}.bias`)];
    const y = new Float32Array(x.length + 2 * margin * WIDTH);
    for (let at = 0; at < x.length; at += WIDTH) {
      let sum = 0;
      let squares = 0;
      for (let i = at; i < at + WIDTH; i++) {
        sum += x[i];
        squares += x[i] * x[i];
      }
      const mean = sum / WIDTH;
      const scale = 1 / Math.sqrt(squares / WIDTH - mean * mean + 1e-5);
      for (let i = 0; i < WIDTH; i++) y[margin * WIDTH + at + i] = (x[at + i] - mean) * scale * weight[i] + bias[i];
    }
    return y;
  }

  private dense(name: string, x: Float32Array, count: number, stride: number): Float32Array {
    return affine(x, count, stride, this.values(`${name}.weight`), this.values(`${name}.bias`));
  }

  private stored(name: string): Quantised {
    const found = this.weights.get(name);
    if (found === undefined) throw new DenotateError("input", `The supertagger's model lacks the weights "${name}".`);
    return found;
  }

  private values(name: string): Float32Array {
    let values = this.expanded.get(name);
    if (values === undefined) {
      const { bytes, scale } = this.stored(name);
      values = new Float32Array(bytes);
      for (let i = 0; i < values.length; i++) values[i] *= scale;
      this.expanded.set(name, values);
    }
    return values;
  }
}
