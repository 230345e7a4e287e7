/**
 * Numbers distinct strings in the order they are added. A `Map` does the same, but is much slower on strings fresh
 * from a file, and larger: this is the inner loop of loading.
 */
export class StringIndex {
  readonly strings: string[] = [];
  /** Open addressing: each pair is a string's hash and its position plus one. At most half are in use. */
  private pairs: Int32Array;
  /** Random, so that no file can be built to collide. It changes no result. */
  private readonly seed = (Math.random() * 2 ** 32) | 0;

  constructor(expected = 0) {
    this.pairs = new Int32Array(2 ** Math.ceil(Math.log2(4 * expected + 32)));
  }

  /** The string's position, which is the last if it is new. */
  add(text: string): number {
    let hash = this.seed;
    for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 16777619);
    hash ^= hash >>> 15;
    const { pairs, strings } = this;
    const mask = pairs.length - 2;
    let at = hash & mask;
    for (; pairs[at + 1] !== 0; at = (at + 2) & mask) {
      if (pairs[at] === hash && strings[pairs[at + 1] - 1] === text) return pairs[at + 1] - 1;
    }
    pairs[at] = hash;
    pairs[at + 1] = strings.push(text);
    if (4 * strings.length > pairs.length) this.grow();
    return strings.length - 1;
  }

  private grow(): void {
    const old = this.pairs;
    const pairs = new Int32Array(2 * old.length);
    const mask = pairs.length - 2;
    for (let from = 0; from < old.length; from += 2) {
      if (old[from + 1] === 0) continue;
      let at = old[from] & mask;
      while (pairs[at + 1] !== 0) at = (at + 2) & mask;
      pairs[at] = old[from];
      pairs[at + 1] = old[from + 1];
    }
    this.pairs = pairs;
  }
}
