/** What a cache needs of a `Map` or a `TermMap`. */
interface Store<Key, Value> {
  get(key: Key): Value | undefined;
  set(key: Key, value: Value): void;
}

/** A text counts as one more entry for each so many characters, so that long keys cannot fill memory. */
const CHARACTERS_PER_ENTRY = 256;

/**
 * For keys that have no end, such as users' words. Once full it forgets everything, so a hit costs one look-up.
 * `undefined` is never remembered: use `null` for "there is none".
 */
export class BoundedCache<Key, Value> {
  private store: Store<Key, Value>;
  private used = 0;

  constructor(
    private readonly capacity: number,
    private readonly Storage: new () => Store<Key, Value> = Map<Key, Value>,
  ) {
    this.store = new Storage();
  }

  get(key: Key): Value | undefined {
    return this.store.get(key);
  }

  /** Gives the value back. */
  set(key: Key, value: Value): Value {
    const weight = typeof key === "string" ? 1 + Math.floor(key.length / CHARACTERS_PER_ENTRY) : 1;
    if (weight > this.capacity) return value;
    if (this.used + weight > this.capacity) [this.store, this.used] = [new this.Storage(), 0];
    this.used += weight;
    this.store.set(key, value);
    return value;
  }

  /** A value for each key. `make` is called at most once, for those that are not remembered. */
  async getAll(keys: readonly Key[], make: (missing: Key[]) => Promise<readonly Value[]>): Promise<Value[]> {
    const known = keys.map((key) => this.get(key));
    const missing = [...new Set(keys.filter((_, i) => known[i] === undefined))];
    if (missing.length === 0) return known as Value[];
    const made = new Map((await make(missing)).map((value, i) => [missing[i], this.set(missing[i], value)]));
    return keys.map((key, i) => (known[i] === undefined ? made.get(key) : known[i]) as Value);
  }
}
