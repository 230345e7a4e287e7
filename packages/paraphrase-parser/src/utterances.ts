import { describe, stem, wordsOf } from "@denotate/english";
import { type FormGrammar, type FormTree, termOf } from "@denotate/learning";
import { treeKey } from "@denotate/learning/internal";
import { BoundedCache, type Term, TypeCheckError, typeOf } from "@denotate/logic";
import { hashOf } from "./tape.js";

/** A whole form, with what is known of it whatever the question. */
export interface Utterance {
  readonly form: Term;
  readonly canonical: string;
  /** The hashes of the stems of its canonical English. */
  readonly stems: readonly number[];
  /** How many rows it denotes, where the world can say. */
  readonly size: number | undefined;
}

const MAX_CACHED = 50_000;

export class Utterances {
  private readonly known = new BoundedCache<string, Utterance | null>(MAX_CACHED);
  private readonly stems = new BoundedCache<string, number>(MAX_CACHED);

  constructor(private readonly grammar: FormGrammar) {}

  /** Undefined for a tree that is ill typed, as ranges are looser than declared sorts. */
  of(tree: FormTree): Utterance | undefined {
    const key = treeKey(tree);
    const known = this.known.get(key);
    return (known === undefined ? this.known.set(key, this.make(tree) ?? null) : known) ?? undefined;
  }

  private make(tree: FormTree): Utterance | undefined {
    const { grammar } = this;
    const form = termOf(tree, grammar);
    const size = grammar.complete ? grammar.facts.sizeOf(form) : undefined;
    try {
      if (size === undefined) typeOf(form, grammar.signature);
    } catch (error) {
      if (error instanceof TypeCheckError) return undefined;
      throw error;
    }
    const canonical = describe(form, grammar.signature);
    return { form, canonical, stems: wordsOf(canonical).map((word) => this.stemOf(word)), size };
  }

  private stemOf(word: string): number {
    return this.stems.get(word) ?? this.stems.set(word, hashOf(stem(word)));
  }
}
