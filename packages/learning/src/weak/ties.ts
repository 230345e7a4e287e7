import { type Term, TermMap } from "@denotate/logic";
import { append, groupBy } from "@denotate/logic/internal";
import type { Abstraction, AbstractSentence } from "../abstraction/abstraction.js";
import { phrasesOf } from "../abstraction/form-parts.js";
import { fillSlots, type SlotValues, slotValues } from "../abstraction/slots.js";
import type { Question } from "../training/contracts.js";
import { pick } from "../training/random.js";

/** A sentence, where it was said, and what it came to there. Answers are compared with `===`. */
export interface WeakExample<Situation> {
  readonly sentence: string;
  readonly situation: Situation;
  readonly answer: string | number | boolean;
}

/** Makes a form, which may not be normal, ready to run in many situations. Undefined if it cannot be run. */
export type Denote<Situation> = (form: Term) => ((situation: Situation) => unknown) | undefined;

/** One sentence's examples. */
export interface Trial<Situation> {
  readonly sentence: AbstractSentence;
  readonly values: SlotValues;
  readonly examples: readonly WeakExample<Situation>[];
}

const [NEIGHBOURS, PROBES] = [10, 48];

/** How many of a sentence's examples a form gets wrong. */
export function errorsOn<Situation>(
  form: Term,
  { values, examples }: Trial<Situation>,
  denote: Denote<Situation>,
): number {
  const run = denote(fillSlots(form, values));
  return examples.filter(({ situation, answer }) => run?.(situation) !== answer).length;
}

/** All the sentences with one abstract sentence. A form is rewarded for all their examples together. */
export class Tie<Situation> {
  readonly words: readonly string[];
  readonly question: Question;
  /** The most alike first. */
  neighbours: readonly Tie<Situation>[] = [];
  /** The examples that count just now: all, unless tying is off. */
  private judged: readonly Trial<Situation>[];
  private errors = new TermMap<number>();

  constructor(
    readonly trials: readonly Trial<Situation>[],
    { world }: Abstraction,
    private readonly denote: Denote<Situation>,
  ) {
    this.words = trials[0].sentence.words.map(({ word }) => word);
    this.question = { sentence: trials[0].sentence.text, world };
    this.judged = trials;
  }

  get size(): number {
    return this.judged.reduce((sum, { examples }) => sum + examples.length, 0);
  }

  /** From now on, judges by one sentence drawn at random, or by one example of it. */
  untie(to: "sentence" | "example", random: () => number): void {
    const trial = pick(this.trials, random);
    this.judged = [to === "sentence" ? trial : { ...trial, examples: [pick(trial.examples, random)] }];
    this.errors = new TermMap();
  }

  errorsOf(form: Term): number {
    const errors = this.errors.get(form) ?? this.judged.reduce((sum, one) => sum + errorsOn(form, one, this.denote), 0);
    this.errors.set(form, errors);
    return errors;
  }

  /** Equal for forms that agree in many situations: this tie's own, and those of related sentences, which are alike. */
  behaviourOf(form: Term): string {
    const probes = [this, ...this.neighbours].flatMap(({ trials }) =>
      trials.slice(0, 3).flatMap((one) => one.examples),
    );
    const answers = this.trials.slice(0, 2).map(({ values }) => {
      const run = this.denote(fillSlots(form, values));
      return probes.slice(0, PROBES).map(({ situation }) => run?.(situation));
    });
    return `${this.errorsOf(form)} ${answers}`;
  }
}

/** By the phrases that they share, with rare ones counting for more. */
function findNeighbours<Situation>(ties: readonly Tie<Situation>[], { clusterOf }: Abstraction): void {
  const phrases = ties.map(({ words }) => phrasesOf(words, clusterOf));
  const holders = new Map<string, number[]>();
  for (const [i, own] of phrases.entries()) {
    for (const phrase of own) append(holders, phrase, i);
  }
  const weightOf = (phrase: string): number => Math.log(1 + ties.length / (holders.get(phrase)?.length ?? 1));
  const totals = phrases.map((own) => own.reduce((sum, phrase) => sum + weightOf(phrase), 0));
  for (const [i, tie] of ties.entries()) {
    const shared = new Float64Array(ties.length);
    for (const phrase of phrases[i]) {
      const weight = weightOf(phrase);
      for (const other of holders.get(phrase) ?? []) shared[other] += weight / (totals[i] + totals[other]);
    }
    const least = shared.toSorted().at(-1 - NEIGHBOURS) ?? 0;
    const near = [...ties.keys()].filter((other) => other !== i && shared[other] >= least);
    tie.neighbours = near.sort((a, b) => shared[b] - shared[a]).map((other) => ties[other]);
  }
}

function grouped<Value>(values: readonly Value[], keyOf: (value: Value) => string): Value[][] {
  return [...groupBy(values, keyOf).values()];
}

export async function tieExamples<Situation>(
  all: readonly WeakExample<Situation>[],
  abstraction: Abstraction,
  denote: Denote<Situation>,
): Promise<Tie<Situation>[]> {
  const trials: Trial<Situation>[] = [];
  for (const examples of grouped(all, ({ sentence }) => sentence)) {
    const sentence = await abstraction.abstract(examples[0].sentence);
    if (sentence.words.length > 0) trials.push({ sentence, values: slotValues(sentence), examples });
  }
  const ties = grouped(trials, ({ sentence }) => sentence.text).map((own) => new Tie(own, abstraction, denote));
  findNeighbours(ties, abstraction);
  return ties;
}
