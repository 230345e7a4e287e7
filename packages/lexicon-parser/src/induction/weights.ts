/** A feature that always weighs nothing. */
const NO_FEATURE = 0;

/** Keeps the first steps of a rarely seen feature from being as large as its learning rate, whatever its gradient. */
const SMOOTHING = 1;

type WeightsState = Pick<Weights, "values"> & { ids: Map<string, number>; initial: number[]; squares: number[] };

/** The weights of a linear model. Features have names in a file, and numbers everywhere else. */
export class Weights {
  readonly values: number[] = [0];
  /** Once set, a name that has no weight gets none, so that parsing does not grow the table. */
  closed = false;
  private ids = new Map<string, number>();
  private initial: number[] = [0];
  private squares: number[] = [0];

  /** A feature with no name, which only its owner can find. */
  add(initial = 0): number {
    this.squares.push(0);
    this.initial.push(initial);
    return this.values.push(initial) - 1;
  }

  named(name: string, initial = 0): number {
    let id = this.ids.get(name);
    if (id === undefined) {
      if (this.closed) return NO_FEATURE;
      id = this.add(initial);
      this.ids.set(name, id);
    }
    return id;
  }

  sum(features: readonly number[]): number {
    let sum = 0;
    for (let i = 0; i < features.length; i++) sum += this.values[features[i]];
    return sum;
  }

  byName(): [name: string, weight: number][] {
    return Array.from(this.ids, ([name, id]) => [name, this.values[id]]);
  }

  snapshot(): WeightsState {
    const { values, ids, initial, squares } = this;
    return structuredClone({ values, ids, initial, squares });
  }

  /** Takes a later state of the same table, which has all of its features. */
  restore({ values, ids, initial, squares }: WeightsState): void {
    for (const [id, value] of values.entries()) this.values[id] = value;
    [this.ids, this.initial, this.squares] = [ids, initial, squares];
  }

  /** Forgets all that was learned. */
  reset(): void {
    for (const [id, weight] of this.initial.entries()) this.values[id] = weight;
    this.squares.fill(0);
  }

  /** One step of AdaGrad, up the gradient. */
  climb(gradient: ReadonlyMap<number, number>, rate: number, anchor = 0): void {
    for (const [id, pull] of gradient) {
      if (id === NO_FEATURE) continue;
      const slope = pull - anchor * (this.values[id] - this.initial[id]);
      this.squares[id] += slope * slope;
      this.values[id] += (rate * slope) / Math.sqrt(SMOOTHING + this.squares[id]);
    }
  }
}
