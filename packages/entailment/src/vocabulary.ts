import type { DiscourseReading, LogicSymbol } from "@denotate/discourse";
import type { PartOfSpeech, WordPredicate } from "@denotate/inference";

const CONTENT_KINDS: readonly string[] = ["noun", "verb", "adjective", "adverb"] satisfies PartOfSpeech[];

/** The symbols of some readings. One that stands inside a belief or a wish is listed under its plain name. */
export class Vocabulary {
  readonly symbols = new Map<string, LogicSymbol>();
  /** The plain names of those that stand inside one. */
  readonly embedded = new Set<string>();

  constructor(private readonly all: readonly LogicSymbol[]) {
    for (const symbol of all) {
      const name = symbol.embedded ? symbol.name.replace(/_in$/, "") : symbol.name;
      if (symbol.embedded) this.embedded.add(name);
      this.symbols.set(name, { ...symbol, name, arity: symbol.arity - (symbol.embedded ? 1 : 0) });
    }
  }

  static of(readings: readonly DiscourseReading[]): Vocabulary {
    return new Vocabulary(readings.flatMap(({ symbols }) => [...symbols.values()]));
  }

  with(other: Vocabulary): Vocabulary {
    return other.all.length === 0 ? this : new Vocabulary([...this.all, ...other.all]);
  }

  has(name: string): boolean {
    return this.symbols.has(name);
  }

  ofKind(kind: LogicSymbol["kind"]): LogicSymbol[] {
    return [...this.symbols.values()].filter((symbol) => symbol.kind === kind);
  }

  /** Nouns, verbs, adjectives and adverbs, but not an adjective that holds only for its noun. */
  get words(): WordPredicate[] {
    return [...this.symbols.values()]
      .filter(({ kind, name, head }) => CONTENT_KINDS.includes(kind) && !name.includes(`_for_${head}`))
      .map(({ name, lemma, kind, arity }) => ({ name, lemma, arity, pos: kind as PartOfSpeech }));
  }
}
