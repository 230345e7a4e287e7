// Features are 32-bit hashes, and weights are one array. Nothing is ever spelt out as a string.

/** Where each scope's weights start, and how many there are in all. */
const PAIRS = 1 << 18;
const OWN = 1 << 19;
export const WEIGHT_COUNT = 1 << 20;

/**
 * How far features carry. "general" ones name nothing in a world, so they work in any. "pairs" adds those that pair a
 * question's word with a word of canonical English. "own" adds those that name one world's constants.
 */
export type Scope = "general" | "pairs" | "own";

export function mix(hash: number, value: number): number {
  const product = Math.imul(hash ^ Math.imul(value, 0x85ebca6b), 0x9e3779b1);
  return (product ^ (product >>> 15)) & 0x3fffffff;
}

export function hashOf(text: string): number {
  let hash = 0x1c9dc5;
  for (let i = 0; i < text.length; i++) hash = mix(hash, text.charCodeAt(i));
  return hash;
}

export function generalIndex(feature: number): number {
  return feature & (PAIRS - 1);
}

/** How much one taught example may move a feature that has no telling word in it. */
export const FAINT = 0.04;

/**
 * Records one question's factors. A factor is a list of features with their total weight, which many forms share. So
 * each feature is written once, and serves both to score and to learn.
 */
export class Tape {
  readonly scores: number[] = [];
  private readonly ends: number[] = [];
  private readonly indices: number[] = [];
  /** By position, for the few features whose value is not 1. */
  private readonly amounts = new Map<number, number>();
  private readonly saliences: number[] | undefined;
  private total = 0;
  private readonly hasPairs: boolean;
  readonly hasOwn: boolean;

  constructor(
    private readonly weights: Float32Array,
    scope: Scope,
    teaching: boolean,
  ) {
    this.hasPairs = scope !== "general";
    this.hasOwn = scope === "own";
    this.saliences = teaching ? [] : undefined;
  }

  private add(index: number, salience: number): void {
    this.indices.push(index);
    this.saliences?.push(salience);
    this.total += this.weights[index];
  }

  general(feature: number, salience = 0): void {
    this.add(generalIndex(feature), salience);
  }

  pair(feature: number, salience: number): void {
    if (this.hasPairs) this.add(PAIRS + (feature & (PAIRS - 1)), salience);
  }

  own(feature: number, salience = FAINT): void {
    if (this.hasOwn) this.add(OWN + (feature & (OWN - 1)), salience);
  }

  /** A general feature with a value. */
  measure(feature: number, amount: number): void {
    if (amount === 0) return;
    this.amounts.set(this.indices.length, amount);
    this.general(feature);
    this.total += (amount - 1) * this.weights[generalIndex(feature)];
  }

  /** Ends a factor, and gives its number. */
  close(): number {
    this.ends.push(this.indices.length);
    this.scores.push(this.total);
    this.total = 0;
    return this.scores.length - 1;
  }

  /** Passes each factor's gradient on to its features. */
  backward(gradients: Float64Array, add: (index: number, gradient: number) => void): void {
    const { ends, indices, amounts, saliences } = this;
    for (let factor = 0; factor < ends.length; factor++) {
      const gradient = gradients[factor];
      if (Math.abs(gradient) < 1e-3) continue;
      for (let at = factor === 0 ? 0 : ends[factor - 1]; at < ends[factor]; at++) {
        add(indices[at], gradient * (amounts.get(at) ?? 1) * (saliences === undefined ? 1 : saliences[at]));
      }
    }
  }
}
