import type { Candidate, Link, Parse, ParseContext, ParseFailure, Parser, World } from "@denotate/core";
import { isFunctionWord, nearestNames, singular } from "@denotate/english";
import { parseType, type Term, TermMap } from "@denotate/logic";
import { type ChoiceModel, choiceShares } from "../ranking/choice-model.js";
import { softmax } from "../softmax.js";
import { type Abstraction, type AbstractSentence, type AbstractWord, createAbstraction } from "./abstraction.js";
import { type Expectations, PhraseUsage, type StoredUsage } from "./agreement.js";
import { isWellTyped, slotsIn } from "./form-parts.js";
import { rerankFeatures } from "./reranker.js";
import { instantiateForm, slotValues } from "./slots.js";
import { speller, type WordCounts } from "./spelling.js";

/** What weak supervision learns beside the network, as plain data. */
export interface AbstractKnowledge {
  /** The type of every form, as printed. */
  readonly expected?: string;
  readonly words: WordCounts;
  readonly usage: StoredUsage;
  readonly reranker?: ChoiceModel;
}

/** All that depends on the abstract sentence alone. */
interface Decoded {
  readonly beam: readonly Candidate[];
  readonly failure: ParseFailure | undefined;
  readonly expectations: Expectations;
}

const MAX_REMEMBERED = 2000;
/** A slot may go unused, as "one" does in "a blue one", if it does so this often beside the same words. */
const OFTEN_IDLE = 0.3;

class AbstractParser {
  private readonly abstraction: Abstraction;
  private readonly usage: PhraseUsage;
  private readonly known: ReadonlySet<string>;
  private readonly decoded = new Map<string, Decoded>();

  constructor(
    private readonly inner: Parser,
    private readonly world: World,
    private readonly knowledge: AbstractKnowledge,
  ) {
    this.abstraction = createAbstraction(world, { respell: speller(knowledge.words) });
    this.usage = new PhraseUsage(this.abstraction.clusterOf, knowledge.usage);
    this.known = new Set(knowledge.words.map(([word]) => singular(word)));
  }

  async parse(text: string, context?: ParseContext): Promise<Parse> {
    const sentence = await this.abstraction.abstract(text);
    const { beam, failure, expectations } = await this.decode(sentence, context);
    const objection = this.objectionTo(sentence);
    if (beam.length === 0) {
      const reason = objection?.reason ?? failure?.reason ?? "I found no reading of this sentence.";
      return { candidates: [], failure: { ...objection, reason, unplaced: objection?.unplaced ?? [] } };
    }
    const { reranker } = this.knowledge;
    const shares = reranker
      ? choiceShares(reranker, rerankFeatures(sentence, beam, expectations))
      : softmax(beam.map(({ score }) => score));
    const mass = Math.min(
      beam.reduce((sum, { plausibility = 1 }) => sum + plausibility, 0),
      1,
    );
    const values = slotValues(sentence);
    const candidates = new TermMap<Candidate>();
    for (const i of [...beam.keys()].sort((a, b) => shares[b] - shares[a])) {
      const form = instantiateForm(beam[i].form, values);
      const twin = candidates.get(form);
      const score = Math.log(Math.max(shares[i], Number.MIN_VALUE) + Math.exp(twin?.score ?? -Infinity));
      const links = twin?.links ?? this.linksFor(sentence, beam[i].form, expectations);
      candidates.set(form, { form, score, links, plausibility: mass });
    }
    return {
      candidates: candidates.values().sort((left, right) => right.score - left.score),
      ...(objection && { objection: { ...objection, probability: 1 } }),
    };
  }

  /** Sentences that differ only in their values share one search. */
  private async decode({ text, words }: AbstractSentence, context?: ParseContext): Promise<Decoded> {
    let decoded = this.decoded.get(text);
    if (decoded === undefined) {
      const [{ world }, { expected }] = [this.abstraction, this.knowledge];
      const { candidates, failure } = await this.inner.parse(text, world, context);
      const beam = candidates.filter(
        ({ form }) => !expected || isWellTyped(form, world.signature, parseType(expected)),
      );
      decoded = { beam, failure, expectations: this.usage.expectationsOf(words.map(({ word }) => word)) };
      if (this.decoded.size >= MAX_REMEMBERED) this.decoded.clear();
      this.decoded.set(text, decoded);
    }
    return decoded;
  }

  private isUnknown({ word, term }: AbstractWord): boolean {
    return term === undefined && !this.known.has(word) && !isFunctionWord(word);
  }

  private objectionTo({ sentence, words }: AbstractSentence): ParseFailure | undefined {
    const unplaced = words.filter((word) => this.isUnknown(word)).map(({ start, end }) => ({ start, end }));
    if (unplaced.length === 0) return undefined;
    const texts = unplaced.map(({ start, end }) => sentence.slice(start, end));
    const names = this.world.signature.declarations.flatMap(({ phrases }) => phrases.slice(0, 1));
    return {
      reason: `I do not know ${texts.map((text) => `"${text}"`).join(", ")}.`,
      unplaced,
      suggestions: [...new Set(texts.flatMap((text) => nearestNames(text, names, 1)))],
    };
  }

  private linksFor({ words }: AbstractSentence, form: Term, expectations: Expectations): Link[] {
    const used = slotsIn(form, this.abstraction.clusterOf);
    return words.flatMap((one): Link[] => {
      const { word, term, cluster, start, end, correction } = one;
      const isIdle = cluster !== undefined && !used.includes(word);
      if (this.isUnknown(one) || (isIdle && expectations.shareOf(`unused ${cluster}`) < OFTEN_IDLE)) return [];
      const span = { start, end, ...(correction && { correction }) };
      if (term?.kind === "constant" && !isIdle) return [{ ...span, role: "name", constant: term.name }];
      return [{ ...span, role: term?.kind === "literal" && !isIdle ? "value" : "grammar" }];
    });
  }
}

/** A parser of sentences about `world`, from a parser of their abstract sentences and what `trainWeakly` learned with it. */
export function abstractParser(inner: Parser, world: World, knowledge: AbstractKnowledge): Parser {
  const parser = new AbstractParser(inner, world, knowledge);
  return { name: inner.name, parse: (sentence, _, context) => parser.parse(sentence, context) };
}
