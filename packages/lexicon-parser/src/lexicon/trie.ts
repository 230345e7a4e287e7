/** Another way to read a word, such as its singular or a correction. `cost` is added to the score: zero or less. */
export interface Spelling {
  readonly word: string;
  readonly cost: number;
}

/** A lower-case word, alone or with other spellings. */
export type Word = string | { readonly word: string; readonly alternatives?: readonly Spelling[] };

/** A spelling that was used in place of the word at `index`. */
export interface Respelling {
  readonly index: number;
  readonly spelling: Spelling;
}

interface TrieNode<Value> {
  next: Map<string, TrieNode<Value>> | undefined;
  readonly values: Value[];
}

type Visit<Value> = (value: Value, start: number, end: number, cost: number, respelled: readonly Respelling[]) => void;

/** Values filed under phrases. */
export class PhraseTrie<Value> {
  readonly words = new Set<string>();
  private readonly root: TrieNode<Value> = { next: undefined, values: [] };

  add(phrase: readonly string[], value: Value): void {
    let node = this.root;
    for (const word of phrase) {
      node.next ??= new Map();
      let child = node.next.get(word);
      if (child === undefined) {
        child = { next: undefined, values: [] };
        node.next.set(word, child);
        this.words.add(word);
      }
      node = child;
    }
    if (node.values[node.values.length - 1] !== value) node.values.push(value);
  }

  /** Visits every value whose phrase occurs in `words`. */
  match(words: readonly Word[], visit: Visit<Value>): void {
    const walk = (
      node: TrieNode<Value>,
      start: number,
      at: number,
      cost: number,
      used: readonly Respelling[],
    ): void => {
      for (const value of node.values) visit(value, start, at, cost, used);
      if (node.next === undefined || at === words.length) return;
      const word = words[at];
      const exact = node.next.get(typeof word === "string" ? word : word.word);
      if (exact !== undefined) walk(exact, start, at + 1, cost, used);
      if (typeof word === "string" || word.alternatives === undefined) return;
      for (const spelling of word.alternatives) {
        const other = node.next.get(spelling.word);
        if (other === undefined || other === exact) continue;
        walk(other, start, at + 1, cost + spelling.cost, [...used, { index: at, spelling }]);
      }
    };
    const none: readonly Respelling[] = [];
    for (let start = 0; start < words.length; start++) walk(this.root, start, start, 0, none);
  }
}
