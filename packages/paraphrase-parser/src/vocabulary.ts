import type { Mention, Similarity, World } from "@denotate/core";
import { isFunctionWord, stem } from "@denotate/english";
import { type FormGrammar, type FormHead, formGrammar } from "@denotate/learning";
import { BoundedCache } from "@denotate/logic";
import { oncePer } from "@denotate/logic/internal";
import { MATCH, type Match, matchesOf } from "./matching.js";
import { type FormSymbol, type OperationName, operationSymbols, symbolOf } from "./symbols.js";
import { rowNounsOf } from "./tables.js";
import { Utterances } from "./utterances.js";

/** What one word is to a world, whatever the question. */
export interface Word {
  readonly stem: string;
  readonly isContent: boolean;
  /** For each of the vocabulary's symbols. */
  readonly matches: readonly Match[];
  readonly similarities?: readonly number[];
  /** The best match with any constant, and how many differently named constants match it by stem. */
  readonly best: Match;
  readonly namesakes: number;
  /** The best match with any operation. */
  readonly cue: Match;
}

/** A cache is emptied when it holds this many, so that a server's memory stays bounded. */
export const MAX_CACHED = 20_000;

/** All that the parser keeps of one world between questions. */
export class Vocabulary {
  readonly grammar: FormGrammar;
  /** The constants' symbols, and then the operations'. */
  readonly symbols: readonly FormSymbol[];
  readonly places: ReadonlyMap<FormHead | OperationName, number>;
  readonly utterances: Utterances;
  private readonly words = new BoundedCache<string, Word>(MAX_CACHED);
  private readonly mentions = new BoundedCache<string, readonly Mention[]>(MAX_CACHED);

  constructor(
    readonly world: World,
    readonly similarity: Similarity | undefined,
  ) {
    const grammar = formGrammar(world);
    const heads = [...grammar.nouns, grammar.thing, ...grammar.flags, ...grammar.roles];
    const entries = [
      ...heads.map((head) => [head, symbolOf(head, grammar, rowNounsOf(world, head.name))] as const),
      ...operationSymbols(),
    ];
    this.grammar = grammar;
    this.symbols = entries.map(([, symbol]) => symbol);
    this.places = new Map(entries.map(([key], place) => [key, place]));
    this.utterances = new Utterances(grammar);
  }

  async word(text: string): Promise<Word> {
    const known = this.words.get(text);
    if (known !== undefined) return known;
    const { symbols } = this;
    const isContent = !isFunctionWord(text);
    const matches = matchesOf(text, symbols);
    const constants = symbols.filter(({ kind }) => kind !== "operation");
    const phrases = constants.map(({ phrase }) => phrase || "thing");
    const word: Word = {
      stem: isContent ? stem(text) : text,
      isContent,
      matches,
      similarities: isContent && !/\d/.test(text) ? await this.similarity?.(text, phrases) : undefined,
      best: Math.max(...matches.slice(0, constants.length)) as Match,
      cue: Math.max(...matches.slice(constants.length)) as Match,
      namesakes: new Set(phrases.filter((_, place) => matches[place] >= MATCH.stem)).size,
    };
    return this.words.set(text, word);
  }

  /** What each phrase names. */
  lookup(phrases: readonly string[]): Promise<(readonly Mention[])[]> {
    return this.mentions.getAll(phrases, async (fresh) => {
      const mentions = await this.world.lookup(fresh);
      return fresh.map((_, asked) => mentions.filter(({ phrase }) => phrase === asked));
    });
  }
}

/** Gives each world's vocabulary, made when the world is first seen. */
export function vocabularies(similarity: Similarity | undefined): (world: World) => Vocabulary {
  return oncePer((world: World) => new Vocabulary(world, similarity));
}
