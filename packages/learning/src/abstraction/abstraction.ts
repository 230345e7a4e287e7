import type { World } from "@denotate/core";
import { singular, wordsOfIdentifier } from "@denotate/english";
import {
  constant,
  type Declaration,
  functionType,
  NUMBER,
  printType,
  type Span,
  type Term,
  TRUTH,
  type Type,
} from "@denotate/logic";
import { type Cluster, deriveClusters } from "./clusters.js";
import { findNamings, type Naming, type SpelledToken, wordTokens } from "./mentions.js";

export interface AbstractWord extends Span {
  /** A slot such as `Color2`, the name of a constant in no cluster, or else the word in the singular. */
  readonly word: string;
  /** What the words name, if anything. */
  readonly term?: Term;
  /** Set for a slot: `Color`. */
  readonly cluster?: string;
  /** How the words were read, if they were misspelt. */
  readonly correction?: string;
}

/** A sentence with a slot in the place of each value. A form says the same with a constant of the slot's name. */
export interface AbstractSentence {
  readonly sentence: string;
  readonly words: readonly AbstractWord[];
  /** The words in a row. Sentences that differ only in values, synonyms or marks have the same. */
  readonly text: string;
}

export interface Abstraction {
  /** Those of the signature. Numbers, comparisons and the values of each column are clusters too. */
  readonly clusters: readonly Cluster[];
  /** The world of abstract sentences. Its signature knows every slot, and lists only the constants in no cluster. */
  readonly world: World;
  abstract(sentence: string): Promise<AbstractSentence>;
  /** `Color` for `Color2`, and undefined for any word or name that is no slot. */
  clusterOf(word: string): string | undefined;
}

export interface AbstractionOptions {
  /** In place of those that `deriveClusters` finds. */
  readonly clusters?: readonly Cluster[];
  /** Puts right the spelling of a sentence's words. */
  respell?(tokens: readonly SpelledToken[]): SpelledToken[];
}

const SLOT = /^(\p{Lu}\p{L}*)([1-9]\d*)$/u;

/** The abstract sentence of some words, with each cluster's slots numbered from 1. */
export function numbered(sentence: string, given: readonly AbstractWord[]): AbstractSentence {
  const counts = new Map<string, number>();
  const words = given.map((one) => {
    if (one.cluster === undefined) return one;
    counts.set(one.cluster, (counts.get(one.cluster) ?? 0) + 1);
    return { ...one, word: `${one.cluster}${counts.get(one.cluster)}` };
  });
  return { sentence, words, text: words.map(({ word }) => word).join(" ") };
}

/** Abstracts sentences about a world. */
export function createAbstraction(world: World, options: AbstractionOptions = {}): Abstraction {
  const { signature } = world;
  const { clusters = deriveClusters(signature), respell = (tokens) => tokens } = options;
  const types = new Map<string, Type>();
  /** A label is never shared by two types, and its slots are never names of the world's own. */
  const labelFor = (name: string, type: Type): string => {
    const words = wordsOfIdentifier(name).filter((word) => /^[a-z]+$/.test(word));
    let label = words.map((word) => word[0].toUpperCase() + word.slice(1)).join("") || "Value";
    while (signature.get(`${label}1`) || printType(types.get(label) ?? type) !== printType(type)) label += "X";
    types.set(label, type);
    return label;
  };
  const [number, compare] = [labelFor("number", NUMBER), labelFor("compare", functionType(NUMBER, NUMBER, TRUTH))];
  const labels = new Map(
    clusters.flatMap(({ name, type, members }) => {
      const label = labelFor(name, type);
      return members.map((member) => [member, label] as const);
    }),
  );
  const labelOf = ({ term, property }: Naming): string | undefined => {
    if (term.kind === "constant") return labels.get(term.name);
    if (term.kind !== "literal") return compare;
    return property === undefined && term.type.kind === "number" ? number : labelFor(property ?? "value", term.type);
  };

  const clusterOf = (word: string): string | undefined => {
    // Most words end in no digit, and this is asked of every part of every form.
    const label = word.charCodeAt(word.length - 1) <= 57 ? SLOT.exec(word)?.[1] : undefined;
    return label !== undefined && types.has(label) ? label : undefined;
  };
  const get = (name: string): Declaration | undefined => {
    const label = clusterOf(name);
    if (label === undefined) return signature.get(name);
    return { name, type: types.get(label) as Type, phrases: [`${label} ${name.slice(label.length)}`] };
  };
  return {
    clusters,
    clusterOf,
    world: {
      signature: { declarations: signature.declarations.filter(({ name }) => !labels.has(name)), get },
      lookup: async (phrases) =>
        phrases.flatMap((label, phrase) =>
          get(label) ? [{ phrase, label, term: constant(label), match: "whole" }] : [],
        ),
    },
    async abstract(sentence) {
      const tokens: readonly SpelledToken[] = respell(wordTokens(sentence));
      const namings = await findNamings(sentence, world, tokens);
      const words: AbstractWord[] = [];
      for (let at = 0; at < tokens.length; ) {
        const naming = namings.find(({ from }) => from === at);
        const own = tokens.slice(at, naming?.to ?? at + 1);
        const correction = own.some((token) => token.correction) ? own.map(({ word }) => word).join(" ") : undefined;
        const cluster = naming && labelOf(naming);
        const word = naming?.term.kind === "constant" ? naming.term.name : singular(own[0].word);
        words.push({
          word,
          start: own[0].start,
          end: own[own.length - 1].end,
          term: naming?.term,
          cluster,
          correction,
        });
        at += own.length;
      }
      return numbered(sentence, words);
    },
  };
}
