import type { Declaration, Term, Type } from "@denotate/logic";
import type { Category } from "../ccg/category.js";
import type { Edge } from "../ccg/derivation.js";
import type { Grammar } from "../ccg/grammar.js";
import type { Scope } from "./scope.js";
import type { Piece } from "./source.js";
import { PhraseTrie, type Respelling, type Word } from "./trie.js";

/** A category and a meaning, for some phrases or, in a template, for a class of words. */
export class Entry {
  private meaning: Term | undefined;

  constructor(
    readonly phrases: readonly (readonly string[])[],
    readonly category: Category,
    readonly weight: number,
    private readonly piece: Piece,
    private readonly readTerm: () => Term,
  ) {}

  /** In normal form. A template's is a function of the word's own meaning. */
  get term(): Term {
    this.meaning ??= this.readTerm();
    return this.meaning;
  }

  /** The file and line. */
  get place(): string {
    return this.piece.place;
  }
}

/** Where one of a lexicon's edges came from. */
export interface EntryUse {
  readonly entry: Entry;
  /** The words that matched only by another spelling. */
  readonly respelled: readonly Respelling[];
}

/** An entry as it was written: before a family's templates are filled in, or with a category of its own. */
export interface WrittenLexeme {
  readonly phrases: readonly (readonly string[])[];
  readonly kind: string | Category;
  readonly weight: number;
  meaning(): Term;
}

/** What a learner may add: lexemes of a family of templates, or unary rules. */
export interface Guess {
  readonly target: string | { readonly from: Category; readonly to: Category };
  /** There is one meaning for each constant of this type. With no type, `term` is the only meaning. */
  readonly type: Type | undefined;
  /** Takes the constant, and gives the meaning. */
  readonly term: Term | undefined;
  readonly weight: number;
}

/** The lines that version 2 of the format adds. */
export interface Learning {
  readonly guesses: readonly Guess[];
  /** The words that are known to be safe to leave out, with the score of doing so. */
  readonly skips: ReadonlyMap<string, number>;
  /** The weights of features, by name. */
  readonly weights: ReadonlyMap<string, number>;
}

/** Words with their categories and meanings, and the grammar that combines them. Make one with `parseLexicon`. */
export class Lexicon {
  private readonly trie = new PhraseTrie<Entry>();

  constructor(
    readonly grammar: Grammar,
    readonly entries: readonly Entry[],
    /** The entries that each class of words gets. */
    readonly templates: ReadonlyMap<string, readonly Entry[]>,
    /** @internal */
    readonly scope: Scope,
    /** @internal */
    readonly lexemes: readonly WrittenLexeme[] = [],
    /** @internal */
    readonly learning?: Learning,
    /** Words from weak to strong, such as "warm < hot", for @denotate/pragmatics. */
    readonly scales: readonly string[] = [],
  ) {
    for (const entry of entries) for (const phrase of entry.phrases) this.trie.add(phrase, entry);
  }

  /** Every word of every phrase. */
  get words(): ReadonlySet<string> {
    return this.trie.words;
  }

  /** The constants that the lexicon itself declares. */
  get constants(): readonly Declaration[] {
    return [...this.scope.constants.values()];
  }

  /** Reads a category that uses this lexicon's names. It is remembered, so asking again is quick. */
  category(text: string): Category {
    return this.scope.category(text);
  }

  /** An edge for every entry whose phrase occurs in `words`. */
  edges(words: readonly Word[]): Edge<EntryUse>[] {
    const edges: Edge<EntryUse>[] = [];
    this.trie.match(words, (entry, start, end, cost, respelled) => {
      const { category, term, weight } = entry;
      edges.push({ start, end, category, term, score: weight + cost, source: { entry, respelled } });
    });
    return edges;
  }
}
