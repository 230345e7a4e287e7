import type { Link, Mention, World } from "@denotate/core";
import type { Token } from "@denotate/english";
import { applyNormal, subterms, type Term } from "@denotate/logic";
import { isModelWorld } from "@denotate/worlds/internal";
import type { Edge, Lattice } from "../ccg/derivation.js";
import { havingValue } from "../fragment/attributes.js";
import { degreeLexemes } from "../fragment/degrees.js";
import type { Lexeme } from "../fragment/lexemes.js";
import { literalPhrases } from "../fragment/literals.js";
import type { Entry } from "../lexicon/lexicon.js";
import type { Vocabulary } from "./vocabulary.js";

/** What an edge's words stand for. */
export interface WordUse extends Pick<Link, "role" | "constant" | "correction"> {
  /** The line of the lexicon behind the edge: an entry or a template. */
  readonly entry: Entry;
  readonly note?: string;
  /** Whether a reading that uses the edge is only a guess. */
  readonly doubtful?: boolean;
}

const LONGEST_NAME = 8;
const PUNCTUATION_COST = -0.4;
const INEXACT_NAME = -1;

/** Gathers a sentence's edges from the lexicon, the world's constants and the world's names. */
class EdgeList {
  readonly edges: Edge<WordUse>[] = [];
  /** Keys for the spans where the lexicon has its own entry for a constant, which then replaces the derived ones. */
  private readonly claimed = new Set<string>();

  constructor(private readonly vocabulary: Vocabulary) {}

  addEntries(words: readonly string[]): void {
    const { lexicon, world } = this.vocabulary;
    for (const { start, end, category, term, score, source } of lexicon.edges(words)) {
      const names = subterms(term).flatMap((part) => (part.kind === "constant" ? part.name : []));
      for (const name of names) this.claimed.add(`${start} ${end} ${name}`);
      const constant = names.find((name) => world === undefined || world.signature.get(name) !== undefined);
      const use: WordUse = {
        entry: source?.entry as Entry,
        role: constant === undefined ? "grammar" : "name",
        constant,
      };
      this.edges.push({ start, end, category, term, score, source: use });
    }
  }

  addFromTemplate(
    start: number,
    end: number,
    template: string,
    meaning: Term,
    score: number,
    use: Omit<WordUse, "entry">,
  ): void {
    if (this.claimed.size > 0 && this.claimed.has(`${start} ${end} ${use.constant}`)) return;
    for (const entry of this.vocabulary.lexicon.templates.get(template) ?? []) {
      const term = applyNormal(entry.term, [meaning]);
      this.edges.push({
        start,
        end,
        category: entry.category,
        term,
        score: score + entry.weight,
        source: { ...use, entry },
      });
    }
  }

  addLexeme({ words, template, term, weight, constant, note }: Lexeme, start: number): void {
    this.addFromTemplate(start, start + words.length, template, term, weight, { role: "name", constant, note });
  }

  /** A name that is misspelt, or only part of one, is tried only for words that mean nothing else. */
  async addNames(sentence: string, tokens: readonly Token[], world: World): Promise<void> {
    const spans: [number, number][] = [];
    for (let start = 0; start < tokens.length; start++) {
      if (tokens[start].kind === "punctuation") continue;
      for (let end = start + 1; end <= Math.min(start + LONGEST_NAME, tokens.length); end++) {
        if (tokens[end - 1].kind !== "punctuation") spans.push([start, end]);
      }
    }
    const mentions = await world.lookup(
      spans.map(([start, end]) => sentence.slice(tokens[start].start, tokens[end - 1].end)),
    );
    const add = ({ phrase, term, property, label, match }: Mention): void => {
      const [start, end] = spans[phrase];
      const isName = term.kind === "constant" && world.signature.get(term.name)?.type.kind === "entity";
      if (!isName && term.kind !== "literal") return;
      const exact = match === "whole";
      const use = { role: isName ? "name" : "value", constant: isName ? term.name : property } as const;
      const shown = exact ? use : { ...use, correction: label, doubtful: match === "part" };
      for (const template of isName ? ["name"] : ["name", "value"])
        this.addFromTemplate(start, end, template, term, exact ? 0 : INEXACT_NAME, shown);
      for (const attribute of this.vocabulary.attributes) {
        const test = isModelWorld(world) ? havingValue(attribute, term, world.model) : undefined;
        if (test === undefined) continue;
        for (const template of ["adjective", "noun", "plural_noun"]) {
          this.addFromTemplate(start, end, template, test, exact ? 0 : INEXACT_NAME, shown);
        }
      }
    };
    for (const mention of mentions) if (mention.match === "whole") add(mention);
    const placed = coveredTokens(this.edges, tokens.length);
    const isStrange = (at: number): boolean => !placed[at] && !this.vocabulary.knows(tokens[at].word);
    for (const mention of mentions) {
      const [start, end] = spans[mention.phrase];
      if (mention.match !== "whole" && tokens.slice(start, end).some((_, i) => isStrange(start + i))) add(mention);
    }
  }
}

export function coveredTokens(edges: readonly Edge[], length: number): boolean[] {
  const covered = new Array<boolean>(length).fill(false);
  for (const { start, end } of edges) covered.fill(true, start, end);
  return covered;
}

/** The edges of a sentence. Only punctuation may be skipped, so no word that could change the meaning is ever dropped. */
export async function buildLattice(
  sentence: string,
  tokens: readonly Token[],
  vocabulary: Vocabulary,
  now?: Date,
): Promise<Lattice<WordUse>> {
  const { lexicon, lexemes, properties, units, world } = vocabulary;
  const words = tokens.map(({ word }) => word);
  const list = new EdgeList(vocabulary);
  list.addEntries(words);
  lexemes.match(words, (lexeme, start) => list.addLexeme(lexeme, start));
  for (const lexeme of degreeLexemes(words, properties)) list.addLexeme(lexeme, lexeme.start);
  if (lexicon.templates.has("number") || lexicon.templates.has("period")) {
    for (const { start, end, template, term, doubt } of literalPhrases(sentence, tokens, units, now)) {
      list.addFromTemplate(start, end, template, term, 0, {
        role: "value",
        note: doubt,
        doubtful: doubt !== undefined,
      });
    }
  }
  if (world !== undefined && lexicon.templates.has("name")) await list.addNames(sentence, tokens, world);
  const skipCosts = tokens.map(({ kind, word }) =>
    kind !== "punctuation" ? Number.NEGATIVE_INFINITY : word === "," ? PUNCTUATION_COST : 0,
  );
  return { length: tokens.length, edges: list.edges, skipCosts };
}
