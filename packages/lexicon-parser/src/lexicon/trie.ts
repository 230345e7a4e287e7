import { append } from "@denotate/logic/internal";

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

function insert<Value>(first: TrieNode<Value>, phrase: readonly string[], value: Value): void {
  let node = first;
  for (let i = 1; i < phrase.length; i++) {
    node.next ??= new Map();
    const child = node.next.get(phrase[i]) ?? { next: undefined, values: [] };
    node.next.set(phrase[i], child);
    node = child;
  }
  if (node.values[node.values.length - 1] !== value) node.values.push(value);
}

/** Values filed under phrases. Each first word's branch is built when a sentence first has that word. */
export class PhraseTrie<Value> {
  readonly words = new Set<string>();
  private readonly branches = new Map<string, TrieNode<Value>>();
  private readonly waiting = new Map<string, { readonly phrase: readonly string[]; readonly value: Value }[]>();

  /** Every phrase must be added before the first match. */
  add(phrase: readonly string[], value: Value): void {
    for (let i = 0; i < phrase.length; i++) this.words.add(phrase[i]);
    append(this.waiting, phrase[0], { phrase, value });
  }

  /** Visits every value whose phrase occurs in `words`. */
  match(words: readonly Word[], visit: Visit<Value>): void {
    const walk = (
      node: TrieNode<Value> | undefined,
      start: number,
      at: number,
      cost: number,
      used: readonly Respelling[],
    ): void => {
      for (const value of node?.values ?? []) visit(value, start, at, cost, used);
      if (at === words.length || (node !== undefined && node.next === undefined)) return;
      const word = words[at];
      const exact = this.childOf(node, typeof word === "string" ? word : word.word);
      if (exact !== undefined) walk(exact, start, at + 1, cost, used);
      if (typeof word === "string" || word.alternatives === undefined) return;
      for (const spelling of word.alternatives) {
        const other = this.childOf(node, spelling.word);
        if (other === undefined || other === exact) continue;
        walk(other, start, at + 1, cost + spelling.cost, [...used, { index: at, spelling }]);
      }
    };
    const none: readonly Respelling[] = [];
    for (let start = 0; start < words.length; start++) walk(undefined, start, start, 0, none);
  }

  /** An undefined `node` is the root. */
  private childOf(node: TrieNode<Value> | undefined, word: string): TrieNode<Value> | undefined {
    if (node !== undefined) return node.next?.get(word);
    const waiting = this.waiting.get(word);
    if (waiting !== undefined) {
      const branch: TrieNode<Value> = { next: undefined, values: [] };
      for (const { phrase, value } of waiting) insert(branch, phrase, value);
      this.waiting.delete(word);
      this.branches.set(word, branch);
    }
    return this.branches.get(word);
  }
}
