import type { Candidate, Parse, ParseContext, Parser, World } from "@denotate/core";
import { parseType, TermMap } from "@denotate/logic";
import { type ChoiceModel, choiceShares } from "../ranking/choice-model.js";
import { softmax } from "../softmax.js";
import { type Abstraction, type AbstractSentence, createAbstraction } from "./abstraction.js";
import { type Expectations, PhraseUsage, type StoredUsage } from "./agreement.js";
import { Doubts } from "./doubts.js";
import { isWellTyped } from "./form-parts.js";
import { rerankFeatures } from "./reranker.js";
import { instantiateForm, slotValues } from "./slots.js";
import { speller, type WordCounts } from "./spelling.js";

/** What weak supervision learns beside the network, as plain data. */
export interface AbstractKnowledge {
  /** The type of every form, as printed. */
  readonly expected?: string;
  readonly words: WordCounts;
  /** The abstract words, and pairs of them, that training showed the use of. */
  readonly familiar: readonly string[];
  readonly usage: StoredUsage;
  readonly reranker?: ChoiceModel;
}

/** All that depends on the abstract sentence alone. */
interface Decoded {
  readonly beam: readonly Candidate[];
  readonly expectations: Expectations;
}

export interface AbstractParserOptions {
  /** How many abstract sentences' searches are kept for reuse. The default is 2,000. */
  readonly remember?: number;
}

/** "Is there a circle?" asks whether there is one. */
function asStatement(sentence: AbstractSentence): AbstractSentence {
  const [verb, subject, ...rest] = sentence.words;
  if (subject?.word !== "there" || (verb.word !== "is" && verb.word !== "are")) return sentence;
  const words = [subject, verb, ...rest];
  return { ...sentence, words, text: words.map(({ word }) => word).join(" ") };
}

class AbstractParser {
  private readonly abstraction: Abstraction;
  private readonly usage: PhraseUsage;
  private readonly doubts: Doubts;
  private readonly decoded = new Map<string, Decoded>();

  constructor(
    private readonly inner: Parser,
    world: World,
    private readonly knowledge: AbstractKnowledge,
    private readonly remember: number,
  ) {
    this.abstraction = createAbstraction(world, { respell: speller(knowledge.words) });
    this.usage = PhraseUsage.fromStored(knowledge.usage, this.abstraction.clusterOf);
    this.doubts = new Doubts(knowledge, world.signature, this.abstraction.clusterOf);
  }

  async parse(text: string, context?: ParseContext): Promise<Parse> {
    const sentence = asStatement(await this.abstraction.abstract(text));
    const { beam, expectations } = await this.decode(sentence, context);
    const { reranker } = this.knowledge;
    const shares = reranker
      ? choiceShares(reranker, rerankFeatures(sentence, beam, expectations))
      : softmax(beam.map(({ score }) => score));
    const mass = beam.reduce((sum, { plausibility = 1 }) => Math.min(sum + plausibility, 1), 0);
    const values = slotValues(sentence);
    const candidates = new TermMap<Candidate>();
    for (const i of [...beam.keys()].sort((a, b) => shares[b] - shares[a])) {
      const form = instantiateForm(beam[i].form, values);
      const twin = candidates.get(form);
      const score = Math.log(Math.max(shares[i], Number.MIN_VALUE) + Math.exp(twin?.score ?? -Infinity));
      const { links, plausibility } = twin ?? {
        links: this.doubts.linksFor(beam[i].form, sentence, expectations),
        plausibility: mass * this.doubts.trustIn(beam[i].form, sentence, expectations),
      };
      candidates.set(form, { form, score, links, plausibility });
    }
    const ranked = candidates.values().sort((left, right) => right.score - left.score);
    const objection = this.doubts.objectionTo(sentence, ranked[0]?.plausibility ?? 0);
    if (ranked.length === 0) return { candidates: [], failure: objection };
    return { candidates: ranked, ...(objection && { objection }) };
  }

  /** Sentences that differ only in their values share one search. */
  private async decode({ text, words }: AbstractSentence, context?: ParseContext): Promise<Decoded> {
    let decoded = this.decoded.get(text);
    if (decoded === undefined) {
      const [{ world }, { expected }] = [this.abstraction, this.knowledge];
      const { candidates } = await this.inner.parse(text, world, context);
      const beam = candidates.filter(
        ({ form }) => !expected || isWellTyped(form, world.signature, parseType(expected)),
      );
      decoded = { beam, expectations: this.usage.expectationsOf(words.map(({ word }) => word)) };
      if (this.decoded.size >= this.remember) this.decoded.clear();
      if (this.remember > 0) this.decoded.set(text, decoded);
    }
    return decoded;
  }
}

/** A parser of sentences about `world`, from a parser of their abstract sentences and what `trainWeakly` learned with it. */
export function abstractParser(
  inner: Parser,
  world: World,
  knowledge: AbstractKnowledge,
  { remember = 2000 }: AbstractParserOptions = {},
): Parser {
  const parser = new AbstractParser(inner, world, knowledge, remember);
  return { name: inner.name, parse: (sentence, _, context) => parser.parse(sentence, context) };
}
