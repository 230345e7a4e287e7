import { sameTerm, type Term, type Type } from "@denotate/logic";
import type { Abstraction } from "../abstraction/abstraction.js";
import { PhraseUsage } from "../abstraction/agreement.js";
import { augment } from "../abstraction/augment.js";
import { type AbstractExample, runsOf } from "../abstraction/form-parts.js";
import { rerankFeatures } from "../abstraction/reranker.js";
import type { Objective } from "../objectives.js";
import type { ChoiceExample } from "../ranking/choice-model.js";
import type { Example } from "../training/contracts.js";
import { seededRandom, shuffled } from "../training/random.js";
import type { Restorable, ResumeOptions } from "../training/resume.js";
import { AbstractCache } from "./cache.js";
import { type Explanation, Judge, type Safeguards } from "./judge.js";
import type { Student } from "./student.js";
import { type Denote, errorsOn, type Tie } from "./ties.js";

export interface WeakSettings extends Safeguards {
  /** Each round searches for every sentence's form, and then learns from what it found. */
  readonly rounds: number;
  /** Passes over the abstract examples and their rewrites, before the first round. */
  readonly warmUp: number;
  /** How many examples augmentation makes at a time. With none, and no warm-up, the abstract examples are not used. */
  readonly augmented: number;
  /** Passes over the sentences in each round. */
  readonly epochs: number;
  /** Passes in the last round, when the forms are at their best. */
  readonly lastEpochs: number;
  readonly beam: number;
  readonly objective: Objective;
  /** What one reward is for: all sentences with one abstract sentence, one sentence's examples, or one example. */
  readonly tying: "abstract" | "sentence" | "example";
  /** Whether rewarded forms are kept, shared with related sentences and edited. */
  readonly cache: boolean;
  /** Whether to fit a re-ranker. */
  readonly reranker: boolean;
  /** The share of answers that are wrong. */
  readonly noise: number;
  readonly seed: number;
}

/** A sentence is learned from if its forms have this share together, and vouches for others if one has it alone. */
const [EXPLAINED, SURE] = [0.5, 0.6];
/** No edits are tried for a form that has this prior and is wrong no more often than twice the noise. */
const GOOD_PRIOR = -2;
/** The log probability that a sentence's form has not been found, in the first round and in the last. */
const [FIRST_ELSEWHERE, LAST_ELSEWHERE] = [-4, -8];

const [FOLDS, REWRITES_IN_USAGE, FAMILIAR] = [4, 1200, 3];

interface CourseState {
  /** By each tie's position, in the order that they were first explored. */
  readonly explanations: readonly (readonly [number, readonly Explanation[]])[];
  readonly first: readonly AbstractExample[];
  readonly rewritten: readonly AbstractExample[];
}

/** The state of weak supervision, between its rounds. */
export class Course<Situation> implements Restorable<CourseState> {
  private readonly explanations = new Map<Tie<Situation>, readonly Explanation[]>();
  private readonly cache: AbstractCache<Situation>;
  /** What augmentation made of the abstract examples, and what it made last. */
  private first: readonly AbstractExample[] = [];
  private rewritten: readonly AbstractExample[] = [];

  constructor(
    private readonly student: Student,
    private readonly domain: {
      readonly abstraction: Abstraction;
      readonly seeds: readonly AbstractExample[];
      readonly ties: readonly Tie<Situation>[];
      readonly denote: Denote<Situation>;
      readonly expected: Type | undefined;
      readonly chance: number;
    },
    private readonly settings: WeakSettings,
  ) {
    this.cache = new AbstractCache(domain.abstraction, domain.expected);
  }

  snapshot(): CourseState {
    const positions = new Map(this.domain.ties.map((tie, i) => [tie, i]));
    const explanations = Array.from(this.explanations, ([tie, own]) => [positions.get(tie) as number, own] as const);
    return { explanations, first: this.first, rewritten: this.rewritten };
  }

  restore({ explanations, first, rewritten }: CourseState): void {
    for (const [position, own] of explanations) this.explain(this.domain.ties[position], own);
    [this.first, this.rewritten] = [first, rewritten];
  }

  /** The sentences whose form is all but settled, with that form. */
  solved(ties = this.domain.ties): AbstractExample[] {
    return ties.flatMap((tie) => {
      const [best] = this.explanations.get(tie) ?? [];
      return best?.share >= SURE ? [{ words: tie.words, form: best.form }] : [];
    });
  }

  usageOf(ties = this.domain.ties): PhraseUsage {
    const examples = [...this.known(ties), ...this.rewritten.slice(0, REWRITES_IN_USAGE)];
    return PhraseUsage.fit(examples, this.domain.abstraction.clusterOf);
  }

  /** The words of an abstract example or of several solved sentences, and the pairs of words that the parser was taught. */
  familiar(): string[] {
    const { seeds, abstraction } = this.domain;
    const counts = new Map<string, number>();
    const tally = (examples: readonly AbstractExample[], size: number, weight: number): void => {
      for (const phrase of examples.flatMap(({ words }) => [...new Set(runsOf(words, size, abstraction.clusterOf))]))
        counts.set(phrase, (counts.get(phrase) ?? 0) + weight);
    };
    tally(seeds, 1, FAMILIAR);
    tally(this.solved(), 1, 1);
    tally([...this.known(), ...this.rewritten], 2, FAMILIAR);
    return [...counts].flatMap(([phrase, count]) => (count >= FAMILIAR ? phrase : []));
  }

  async warmUp(rewritten: readonly AbstractExample[], resume: ResumeOptions): Promise<void> {
    const { seeds } = this.domain;
    const { warmUp: epochs, seed } = this.settings;
    const repeats = Math.ceil(rewritten.length / seeds.length / 4) || 1;
    [this.first, this.rewritten] = [rewritten, rewritten];
    const examples = [...Array.from({ length: repeats }, () => seeds).flat(), ...rewritten];
    if (epochs > 0) await this.student.learn(this.asExamples(examples), { ...resume, epochs, seed });
  }

  /** Looks for the forms of some sentences, and weighs what it finds. */
  async explore(ties: readonly Tie<Situation>[], round: number): Promise<void> {
    const { settings, cache } = this;
    const { tying, rounds, seed, noise } = settings;
    const random = seededRandom(seed, round);
    const elsewhere = FIRST_ELSEWHERE + ((LAST_ELSEWHERE - FIRST_ELSEWHERE) * round) / Math.max(rounds - 1, 1);
    // No form may vouch for itself, so each sentence is judged by what the other folds show.
    const usages = Array.from({ length: FOLDS }, (_, fold) => this.usageOf(ties.filter((_, i) => i % FOLDS !== fold)));
    const judges = ties.map((tie, i) => {
      if (tying !== "abstract") tie.untie(tying, random);
      const expectations = usages[i % FOLDS].expectationsOf(tie.words);
      return new Judge(tie, expectations, { ...settings, elsewhere, chance: this.domain.chance });
    });
    const fromCache = (i: number, beam: readonly Term[]): Term[] => {
      const [tie, judge] = [ties[i], judges[i]];
      const from = [...cache.get(tie), ...beam];
      const isGood = (form: Term): boolean =>
        tie.errorsOf(form) <= 2 * noise * tie.size && judge.prior(form) >= GOOD_PRIOR;
      if (from.some(isGood)) return from;
      const [prior, likelihood] = [judge.prior.bind(judge), judge.likelihood.bind(judge)];
      return [...from, ...cache.propose(tie, { expectations: judge.expectations, from, prior, likelihood })];
    };
    const questions = ties.map(({ question }) => question);
    const candidates = await this.student.candidates(questions, settings.beam, settings.cache ? fromCache : undefined);
    for (const [i, tie] of ties.entries()) this.explain(tie, judges[i].explain(candidates[i]));
  }

  /** Rewrites the forms found so far, as the abstract examples were, which shows the parser how their phrases combine. */
  recombine(round: number): void {
    const { abstraction, ties } = this.domain;
    const { augmented, rounds, seed } = this.settings;
    const count = round === rounds - 1 ? 2 * augmented : augmented;
    const sentences = ties.map(({ words }) => words);
    const fresh = augment(this.known(), abstraction, { count, sentences, support: 2, seed: seed + round });
    // A rewrite that only the abstract examples show lacks the support, so some of the first ones stay.
    const taken = new Set(fresh.map(({ words }) => words.join(" ")));
    const kept = this.first.filter(({ words }) => !taken.has(words.join(" "))).slice(0, count / 4);
    this.rewritten = shuffled([...fresh, ...kept], seededRandom(seed, round));
  }

  /** Learns from the rewarded forms. It gives the number of abstract sentences that had any. */
  async learn(round: number, resume: ResumeOptions): Promise<number> {
    const { objective, rounds, lastEpochs, seed } = this.settings;
    const epochs = round === rounds - 1 ? lastEpochs : this.settings.epochs;
    const explained = [...this.explanations].filter(
      ([, own]) => own.reduce((sum, one) => sum + one.share, 0) >= EXPLAINED,
    );
    const real = explained.flatMap(([{ question, trials }, own]) => {
      const rewardOf = (form: Term): number => own.find((one) => sameTerm(one.form, form))?.reward ?? 0;
      const seeds = own.map(({ form }) => form);
      const example: Example =
        own.length === 1
          ? { ...question, form: seeds[0] }
          : { ...question, seeds, reward: async (forms) => forms.map(rewardOf) };
      return Array.from({ length: epochs * (1 + Math.floor(Math.log(trials.length) / Math.log(6))) }, () => example);
    });
    const taken = new Set(explained.map(([{ question }]) => question.sentence));
    const made = [...this.domain.seeds, ...shuffled(this.rewritten, seededRandom(seed, round))]
      .filter(({ words }) => !taken.has(words.join(" ")))
      .slice(0, Math.max(real.length, this.domain.seeds.length));
    await this.student.learn([...real, ...this.asExamples(made)], {
      ...resume,
      objective,
      epochs: 1,
      seed: seed + round + 1,
    });
    return explained.length;
  }

  /** What a re-ranker can learn from the parser's beams for some sentences: which forms make the fewest errors. */
  async choices(ties: readonly Tie<Situation>[], weight: number): Promise<ChoiceExample[]> {
    const questions = ties.map(({ question }) => question);
    const beams = await this.student.candidates(questions, this.settings.beam);
    const usage = this.usageOf();
    return ties.flatMap(({ words, trials }, i) => {
      const beam = beams[i].filter(({ score }) => score > -Infinity);
      const expectations = usage.expectationsOf(words);
      return trials.flatMap((trial) => {
        const errors = beam.map(({ form }) => errorsOn(form, trial, this.domain.denote));
        const right = errors.map((count) => count === Math.min(...errors));
        const isTelling =
          right.includes(false) && Math.min(...errors) <= 2 * this.settings.noise * trial.examples.length;
        return isTelling ? [{ options: rerankFeatures(trial.sentence, beam, expectations), right, weight }] : [];
      });
    });
  }

  private explain(tie: Tie<Situation>, explanations: readonly Explanation[]): void {
    this.explanations.set(tie, explanations);
    this.cache.set(
      tie,
      explanations.map(({ form }) => form),
    );
  }

  /** Where the answers contradict an abstract example, they win. */
  private known(ties = this.domain.ties): AbstractExample[] {
    const all = [...this.domain.seeds, ...this.solved(ties)];
    return [...new Map(all.map((example) => [example.words.join(" "), example])).values()];
  }

  private asExamples(examples: readonly AbstractExample[]): Example[] {
    const { world } = this.domain.abstraction;
    return examples.map(({ words, form }) => ({ sentence: words.join(" "), world, form }));
  }
}
