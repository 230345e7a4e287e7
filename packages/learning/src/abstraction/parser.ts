import type { Candidate, Parse, ParseContext, Parser, World } from "@denotate/core";
import {
  apply,
  argumentsOf,
  BoundedCache,
  call,
  lambda,
  parseType,
  printType,
  type Term,
  TermMap,
} from "@denotate/logic";
import { type ChoiceModel, choiceShares } from "../ranking/choice-model.js";
import { softmax } from "../softmax.js";
import { type Abstraction, type AbstractSentence, createAbstraction, numbered } from "./abstraction.js";
import { isSortNoun } from "./accounts.js";
import { type Expectations, PhraseUsage, type StoredUsage } from "./agreement.js";
import { clausesOf, joinClauses } from "./clauses.js";
import { Doubts } from "./doubts.js";
import { isWellTyped } from "./form-parts.js";
import { rerankFeatures } from "./reranker.js";
import { instantiateForm, type SlotValues, slotValues } from "./slots.js";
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

/** A bare number often means "at least", but "zero circles" never does. */
function withExactZeros(term: Term, values: SlotValues): Term {
  if (term.kind === "lambda") return lambda(withExactZeros(term.body, values));
  if (term.kind !== "application") return term;
  const [, least] = argumentsOf(term, "ge") ?? [];
  const value = least?.kind === "constant" ? values.get(least.name) : undefined;
  const args = term.args.map((arg) => withExactZeros(arg, values));
  return value?.kind === "literal" && Number(value.value) <= 0 ? call("eq", ...args) : apply(term.head, args);
}

class AbstractParser {
  private readonly abstraction: Abstraction;
  private readonly usage: PhraseUsage;
  private readonly doubts: Doubts;
  private readonly decoded: BoundedCache<string, Decoded>;

  constructor(
    private readonly inner: Parser,
    private readonly world: World,
    private readonly knowledge: AbstractKnowledge,
    remember: number,
  ) {
    this.decoded = new BoundedCache(remember);
    this.abstraction = createAbstraction(world, { respell: speller(knowledge.words) });
    this.usage = PhraseUsage.fromStored(knowledge.usage, this.abstraction.clusterOf);
    this.doubts = new Doubts(knowledge, world.signature, this.abstraction.clusterOf);
  }

  async parse(text: string, context?: ParseContext): Promise<Parse> {
    const sentence = await this.abstraction.abstract(text);
    if (this.knowledge.expected !== "t") return this.parseClause(sentence, context);
    const clauses = clausesOf(sentence, this.world.signature);
    const parses: Parse[] = [];
    for (const clause of clauses) parses.push(await this.parseClause(clause.sentence, context));
    return joinClauses(clauses, parses);
  }

  private async parseClause(sentence: AbstractSentence, context?: ParseContext): Promise<Parse> {
    const parses: Parse[] = [];
    for (const one of await this.framesOf(sentence)) parses.push(await this.parseFrame(one, context));
    const merit = ({ candidates: [best], objection }: Parse): number =>
      best === undefined ? -1 : Math.exp(best.score) * (best.plausibility ?? 1) - (objection?.probability ?? 0);
    return parses.reduce((best, parse) => (merit(parse) > merit(best) ? parse : best));
  }

  /**
   * The ways to put a sentence to the decoder. A noun for a whole sort nearly always goes without saying, so the decoder
   * overlooks it even where nothing else is named. There it takes the slot of a value: "10 items" is read as "10 circles" is.
   */
  private async framesOf(sentence: AbstractSentence): Promise<AbstractSentence[]> {
    const { signature } = this.world;
    const [noun, other] = sentence.words.filter(({ term }) => term?.kind === "constant");
    const declared = noun?.term && !other && isSortNoun(noun.term, signature) ? signature.get(noun.word) : undefined;
    if (declared === undefined) return [sentence];
    const frames: AbstractSentence[] = [];
    for (const { type, members } of this.abstraction.clusters) {
      if (printType(type) !== printType(declared.type)) continue;
      const [slot] = (await this.abstraction.abstract(signature.get(members[0])?.phrases[0] ?? "")).words;
      if (slot?.cluster === undefined) continue;
      const words = sentence.words.map((one) => (one === noun ? { ...one, cluster: slot.cluster } : one));
      frames.push(numbered(sentence.sentence, words));
    }
    return frames.length > 0 ? frames : [sentence];
  }

  private async parseFrame(sentence: AbstractSentence, context?: ParseContext): Promise<Parse> {
    const { beam, expectations } = await this.decode(sentence, context);
    const { reranker } = this.knowledge;
    const shares = reranker
      ? choiceShares(reranker, rerankFeatures(sentence, beam, expectations))
      : softmax(beam.map(({ score }) => score));
    const mass = beam.reduce((sum, { plausibility = 1 }) => Math.min(sum + plausibility, 1), 0);
    const values = slotValues(sentence);
    const candidates = new TermMap<Candidate>();
    for (const i of [...beam.keys()].sort((a, b) => shares[b] - shares[a])) {
      const form = instantiateForm(withExactZeros(beam[i].form, values), values);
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
      this.decoded.set(text, decoded);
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
