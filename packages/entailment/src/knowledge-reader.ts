import type { DiscourseReading, LogicSymbol, Reader } from "@denotate/discourse";
import { BoundedCache, subterms, type Term } from "@denotate/logic";
import type { Fact } from "./knowledge.js";
import type { Axiom } from "./verdict.js";
import { Vocabulary } from "./vocabulary.js";

interface ReadFact {
  readonly axiom: Axiom;
  readonly symbols: readonly LogicSymbol[];
  readonly reading?: DiscourseReading;
}

export interface ReadFacts {
  readonly axioms: readonly Axiom[];
  /** Of those that are in English. */
  readonly readings: readonly DiscourseReading[];
  readonly vocabulary: Vocabulary;
}

const KINDS = { n: "noun", v: "verb", a: "adjective", r: "adverb", p: "preposition" } as const;
const REMEMBERED = 10_000;

/** A formula's predicates are words if they are named as the reader names words, so WordNet applies to them too. */
function symbolsIn(form: Term): LogicSymbol[] {
  return subterms(form).flatMap((term) => {
    if (term.kind !== "application" || term.head.kind !== "constant") return [];
    const { name } = term.head;
    const [, lemma = name, suffix] = /^([a-z][a-z0-9_]*)_([nvarp])$/.exec(name) ?? [];
    return { name, lemma, kind: KINDS[suffix as keyof typeof KINDS] ?? "other", arity: term.args.length };
  });
}

/** Reads facts into axioms, each once. */
export class KnowledgeReader {
  private readonly known = new BoundedCache<Fact, ReadFact>(REMEMBERED);

  constructor(private readonly reader: Reader) {}

  read(facts: readonly Fact[]): ReadFacts {
    const read = facts.map((fact) => this.known.get(fact) ?? this.known.set(fact, this.readOne(fact)));
    return {
      axioms: read.map(({ axiom }) => axiom),
      readings: read.flatMap(({ reading }) => reading ?? []),
      vocabulary: new Vocabulary(read.flatMap(({ symbols }) => symbols)),
    };
  }

  private readOne(fact: Fact): ReadFact {
    if (typeof fact !== "string") return { axiom: { ...fact, source: "knowledge" }, symbols: symbolsIn(fact.form) };
    // A knowledge base speaks of kinds: "Dogs bark" is a rule there.
    const readings = this.reader.read(fact, { count: 3 });
    const reading = readings.find(({ variant }) => variant === "generic") ?? readings[0];
    return {
      axiom: { name: fact, form: reading.term, source: "knowledge" },
      symbols: [...reading.symbols.values()],
      reading,
    };
  }
}
