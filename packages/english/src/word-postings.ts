import { fold } from "./words.js";

function extend(hash: number, code: number): number {
  return Math.imul(hash ^ code, 0x01000193);
}

const EMPTY = 0x811c9dc5 | 0;
/** Plain capitals are folded as they are hashed, which makes no string. */
const NEEDS_FOLDING = /[^ -&(-~]/;
const LETTER_OR_DIGIT = /[\p{L}\p{M}\p{N}\p{Surrogate}]/u;

function isWordCharacter(code: number): boolean {
  if (code > 127) return LETTER_OR_DIGIT.test(String.fromCharCode(code));
  return (code >= 97 && code <= 122) || (code >= 48 && code <= 57);
}

/**
 * From a word to the texts that may hold it. A text of several words is also listed under all of them run together.
 * Words are kept as hashes in typed arrays, so a million texts cost no strings; callers confirm what they get.
 */
export class WordPostings {
  private readonly heads: Int32Array;
  private readonly sizes: Int32Array;
  /** Three numbers an entry: the word's hash, the text's position, and the next entry in the bucket (0 ends it). */
  private entries: Int32Array;
  private used = 3;

  constructor(texts: readonly string[]) {
    this.heads = new Int32Array(2 ** Math.ceil(Math.log2(texts.length + 16)));
    this.sizes = new Int32Array(this.heads.length);
    this.entries = new Int32Array(15 * texts.length + 48);
    for (let position = texts.length - 1; position >= 0; position--) {
      const text = texts[position];
      const isFolded = NEEDS_FOLDING.test(text);
      this.addText(isFolded ? fold(text) : text, isFolded, position);
    }
    this.link();
  }

  /** At least the number of texts that hold the word. */
  estimate(word: string): number {
    return this.sizes[this.bucket(hashOf(word))];
  }

  /** Adds the first texts that may hold the word to `found`, until it has `most`. */
  collect(word: string, found: Set<number>, most: number): void {
    const hash = hashOf(word);
    for (let at = this.heads[this.bucket(hash)]; at !== 0 && found.size < most; at = this.entries[at + 2]) {
      if (this.entries[at] === hash) found.add(this.entries[at + 1]);
    }
  }

  private bucket(hash: number): number {
    return (hash ^ (hash >>> 15)) & (this.heads.length - 1);
  }

  private addText(text: string, isFolded: boolean, position: number): void {
    let word = EMPTY;
    let joined = EMPTY;
    let count = 0;
    for (let i = 0; i <= text.length; i++) {
      const written = i < text.length ? text.charCodeAt(i) : 32;
      const code = isFolded || written < 65 || written > 90 ? written : written + 32;
      if (isWordCharacter(code)) {
        word = extend(word, code);
        joined = extend(joined, code);
      } else if (word !== EMPTY) {
        this.add(word, position);
        word = EMPTY;
        count++;
      }
    }
    if (count > 1) this.add(joined, position);
  }

  private add(hash: number, position: number): void {
    if (this.used === this.entries.length) {
      const larger = new Int32Array(2 * this.used);
      larger.set(this.entries);
      this.entries = larger;
    }
    this.entries[this.used] = hash;
    this.entries[this.used + 1] = position;
    this.used += 3;
  }

  /** A loop of its own, so that the processor can wait for many buckets at once. */
  private link(): void {
    const { entries, heads, sizes, used } = this;
    for (let at = 3; at < used; at += 3) {
      const bucket = this.bucket(entries[at]);
      entries[at + 2] = heads[bucket];
      heads[bucket] = at;
      sizes[bucket]++;
    }
  }
}

function hashOf(word: string): number {
  let hash = EMPTY;
  for (let i = 0; i < word.length; i++) hash = extend(hash, word.charCodeAt(i));
  return hash;
}
