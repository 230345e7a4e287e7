import type { Limits, Prover, Similarity } from "@denotate/core";
import type { DiscourseReading, LogicOptions, Reader } from "@denotate/discourse";
import { confirms, Deadline, missingFacts, tableauProver, type WordNet } from "@denotate/inference";
import { DenotateError } from "@denotate/logic";
import { axiomsFor } from "./axioms.js";
import { bridges, looseWording } from "./bridges.js";
import { caseOf, type Texts } from "./cases.js";
import { coverageOf } from "./coverage.js";
import { spelledOut } from "./ellipsis.js";
import type { Knowledge } from "./knowledge.js";
import { KnowledgeReader, type ReadFacts } from "./knowledge-reader.js";
import { mayBeRelated } from "./overlap.js";
import { sortsOfNames } from "./presuppositions.js";
import { PairReader, type PairReading } from "./readings.js";
import { say } from "./say.js";
import { type Finding, type Item, Trial } from "./trial.js";
import type { Entailment } from "./verdict.js";
import { Vocabulary } from "./vocabulary.js";

export interface EntailOptions extends Limits {
  readonly knowledge?: Knowledge;
  /** Lets a word stand for a similar one. A verdict that needs this is "likely". */
  readonly similarity?: Similarity;
  /** How similar two words must be. The default is 0.65. */
  readonly threshold?: number;
  /** Where there is no proof, how much of the hypothesis a "likely" verdict may take on trust. 0.35 suits news. */
  readonly tolerance?: number;
  /** Whether the sentences describe one scene, so that "a man" in each is one man. The default guesses so of captions. */
  readonly scene?: boolean;
  /** Whether to look for facts that would complete a failed proof. The default is true. */
  readonly suggest?: boolean;
  /** Verbs whose complements are taken as true, such as "say" in news. */
  readonly veridical?: readonly string[];
}

/** What an entailer is made of. Its other options are the defaults for each call. */
export interface EntailerOptions extends EntailOptions {
  readonly reader: Reader;
  /** The default is the tableau, which runs anywhere. */
  readonly prover?: Prover;
  readonly wordNet?: WordNet;
}

export interface Entailer {
  entail(premises: string | readonly string[], hypothesis: string, options?: EntailOptions): Promise<Entailment>;
}

/** A longer text has so many parses that the next few seldom mend the one at fault. */
const LONGEST_REREAD = 200;
const MAX_PREMISES = 200;
const MAX_CHARACTERS = 20_000;

/** "Mickey is a large mouse" classifies, and then the adjective is measured against its noun. */
const CLASSIFYING = /\b(?:is|are|was|were)(?:n['’]t| not)? (?:an? )?(?!\w+ing\b|the\b)\w+ \w+\W*$/;

function checked(given: string | readonly string[], hypothesis: string): string[] {
  const premises = typeof given === "string" ? [given] : given;
  if (!Array.isArray(premises)) throw new DenotateError("usage", "The premises must be a string or a list of strings.");
  const texts: string[] = [...premises, hypothesis];
  const empty = texts.findIndex((text) => typeof text !== "string" || !/[\p{L}\p{N}]/u.test(text));
  if (empty >= 0) {
    throw new DenotateError(
      "usage",
      `${empty < premises.length ? `Premise ${empty + 1}` : "The hypothesis"} has no words.`,
    );
  }
  if (premises.length > MAX_PREMISES || texts.join("").length > MAX_CHARACTERS) {
    const limit = `${MAX_PREMISES} premises and ${MAX_CHARACTERS} characters`;
    throw new DenotateError("limit", `A pair may have at most ${limit}. Put more in a knowledge base.`);
  }
  return texts;
}

/** One question, from its sentences to its verdict. */
class Hearing {
  constructor(
    private readonly texts: Texts,
    private readonly facts: ReadFacts,
    private readonly options: EntailerOptions & { readonly prover: Prover },
    private readonly deadline: Deadline,
  ) {}

  async verdict(): Promise<Entailment> {
    const { premises, hypothesis } = this.texts;
    const { reader, veridical, wordNet } = this.options;
    const logic: LogicOptions = {
      veridical,
      subsective: CLASSIFYING.test(hypothesis) || premises.every((text) => CLASSIFYING.test(text)),
    };
    const readings = new PairReader(reader, premises, hypothesis, logic);
    const best = readings.best();
    const first = await this.hear(best);
    if (first.status === "proved") return this.report(best, first);
    const isShort = [...premises, hypothesis].every((text) => text.length <= LONGEST_REREAD);
    const hasHope = first.status === "inconsistent" || this.facts.axioms.length > 0 || premises.length > 1;
    if (isShort && (hasHope || mayBeRelated(best, wordNet))) {
      for (const reading of readings.others()) {
        if (this.deadline.passed) break;
        const finding = await this.hear(reading);
        if (finding.status === "proved") return this.report(reading, finding);
      }
    }
    return this.onTrust(this.report(best, first));
  }

  private async onTrust(verdict: Entailment): Promise<Entailment> {
    const { tolerance } = this.options;
    if (tolerance === undefined || verdict.status === "inconsistent") return verdict;
    const { cost, assumed } = await coverageOf(verdict.boxes.premises, verdict.boxes.hypothesis, this.options);
    if (!(cost <= tolerance)) return verdict;
    const premises = [...this.texts.premises.keys()];
    return { ...verdict, label: "entailment", status: "likely", premises, assumed, countermodel: undefined };
  }

  private vocabularyOf({ premises, alone, bound }: PairReading): Vocabulary {
    return Vocabulary.of([premises.whole ?? [], alone, bound].flat()).with(this.facts.vocabulary);
  }

  private async hear(reading: PairReading): Promise<Finding> {
    const { prover, similarity, threshold = 0.65, scene, wordNet } = this.options;
    const premises: DiscourseReading[] = [reading.premises.whole ?? []].flat();
    const [ours, theirs] = [Vocabulary.of(premises).with(this.facts.vocabulary), Vocabulary.of([reading.alone])];
    const guesses =
      similarity === undefined ? [] : await bridges(ours.words, theirs.words, similarity, threshold, wordNet);
    if (scene && wordNet !== undefined) guesses.push(...looseWording(ours, theirs, wordNet));
    const isPresent = !premises.some(({ sentences }) =>
      sentences.some(({ words }) => words.some(({ pos }) => pos === "VBD")),
    );
    const vocabulary = this.vocabularyOf(reading);
    const sorts = sortsOfNames([...premises, reading.alone, ...this.facts.readings], vocabulary);
    const axioms = axiomsFor(vocabulary, theirs, [...this.facts.axioms, ...sorts, ...guesses], wordNet, isPresent);
    return new Trial(caseOf(reading, this.texts, axioms, scene), prover, this.deadline).decide();
  }

  private report(reading: PairReading, finding: Finding): Entailment {
    const used: readonly Item[] = "used" in finding ? finding.used : [];
    const axioms = used.flatMap(({ axiom }) => axiom ?? []);
    const common = {
      label: finding.status === "proved" ? finding.label : "neutral",
      status: finding.status,
      premises: [...new Set(used.flatMap(({ premise }) => premise ?? []))].sort((one, other) => one - other),
      axioms,
      missing: [],
      forms: {
        premises: reading.premises.forms,
        hypothesis: (finding.status === "proved" && finding.label === "contradiction" ? reading.bound : reading.goal)
          .term,
      },
      boxes: {
        premises: reading.premises.whole?.drs ?? { referents: [], conditions: [] },
        hypothesis: reading.alone.drs,
      },
      partial: reading.premises.partial || reading.alone.partial,
    } as const;
    if (
      finding.status === "proved" &&
      (common.partial || reading.premises.isGeneric || axioms.some(({ isGuess }) => isGuess))
    )
      return { ...common, status: "likely" };
    if (finding.status !== "countermodel") return common;
    const { model, problem } = finding;
    if (model !== undefined && !confirms(model, problem, this.deadline.limits()))
      return { ...common, status: "unknown" };
    const vocabulary = this.vocabularyOf(reading);
    const said = Vocabulary.of([reading.premises.whole ?? [], reading.alone].flat());
    const mayUse = (name: string): boolean => {
      const { kind = "referent" } = vocabulary.symbols.get(name) ?? {};
      return kind !== "referent" && (kind !== "preposition" || said.has(name));
    };
    const missing = this.options.suggest === false ? [] : missingFacts(problem, { mayUse });
    return { ...common, countermodel: model, missing: missing.map((form) => ({ form, text: say(form, vocabulary) })) };
  }
}

/** An entailer from its parts. With no prover it uses the tableau, and so runs in a browser. */
export function createEntailer(settings: EntailerOptions): Entailer {
  const { reader, prover = tableauProver() } = settings;
  const knowledgeReader = new KnowledgeReader(reader);
  return {
    async entail(premises, hypothesis, given = {}): Promise<Entailment> {
      const options = { ...settings, ...given, prover };
      const tag = (text: string): DiscourseReading["sentences"][number]["words"] =>
        reader.read(text)[0].sentences.flatMap(({ words }) => words);
      const written = checked(premises, hypothesis);
      const deadline = new Deadline(options);
      const facts = knowledgeReader.read(options.knowledge?.relevantTo(written) ?? []);
      const hear = (texts: readonly string[]): Promise<Entailment> =>
        new Hearing(
          { premises: texts.slice(0, -1), hypothesis: texts[texts.length - 1] },
          facts,
          options,
          deadline,
        ).verdict();
      const [sloppy, strict] = [false, true].map((isStrict) => spelledOut(written, tag, isStrict));
      const verdict = await hear(sloppy);
      if (verdict.label !== "neutral" || strict.every((text, i) => text === sloppy[i])) return verdict;
      const other = await hear(strict);
      return other.label === "neutral" ? verdict : { ...other, status: "likely" };
    },
  };
}
