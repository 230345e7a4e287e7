import {
  type FormTree,
  type FormValue,
  type Item,
  type Question,
  type Restorable,
  type Trainable,
  treeOf,
} from "@denotate/learning";
import { seededRandom, subtrees } from "@denotate/learning/internal";
import { DenotateError, sameTerm, type Term, TermMap } from "@denotate/logic";
import { Analysis, type AnalysisOptions, type Hypothesis } from "./analysis.js";
import { type ParaphraseModel, startingModel, type UnspokenValue } from "./model.js";
import { checkBeam, type ParaphraseOptions } from "./parser.js";
import { type Reading, readQuestion } from "./reading.js";
import type { Derivation } from "./scorer.js";
import { WEIGHT_COUNT } from "./tape.js";
import { sharedUsage, type Usage, usesOf, type WordUse, withUsage, wordUsesOf } from "./usage.js";
import { type Vocabulary, vocabularies } from "./vocabulary.js";

export interface LearnerOptions extends ParaphraseOptions {
  /** AdaGrad's step. The default is 0.1. */
  readonly learningRate?: number;
  /** Learn only what carries over to other worlds, as the starting weights did. */
  readonly general?: boolean;
}

export interface ParaphraseLearner extends Trainable {
  /** A form as this parser would write it, or undefined if its rules cannot. */
  canonicalForm(question: Question, form: Term): Term | undefined;
  toModel(): ParaphraseModel;
}

/** At most this many values may be offered with no mention, and each only once this many questions have left it out. */
const MAX_UNSPOKEN = 16;
const OFTEN = 0.002;
/** Added to AdaGrad's sum of squares, so that a feature's first faint gradient does not take a whole step. */
const DAMPING = 5;

/** An example whose form seems all but impossible is more likely a mistake than a lesson, so it counts for little. */
function trustIn(logProbability: number): number {
  return 0.1 + 0.9 / (1 + Math.exp(-6 - logProbability));
}

/** What training notes beside the weights. A question is given by its position. */
interface Notes {
  readonly lessons: readonly (readonly [question: number, readonly WordUse[]])[];
  readonly left: Learner["left"];
  readonly unspoken: readonly UnspokenValue[];
}

export class Learner implements ParaphraseLearner {
  private readonly weights: Float32Array;
  private readonly squares = new Float32Array(WEIGHT_COUNT);
  private readonly vocabularyOf: ReturnType<typeof vocabularies>;
  private readonly readings = new WeakMap<Question, Reading>();
  private readonly trees = new WeakMap<Vocabulary, TermMap<FormTree | null>>();
  /** The searches made under the present weights. */
  private analyses = new WeakMap<Question, Analysis>();
  /** How each question uses its words, by the right form that it was last moved towards. */
  private lessons = new Map<Question, readonly WordUse[]>();
  private left = new Map<string, { readonly value: UnspokenValue; count: number }>();
  private unspoken: readonly UnspokenValue[];

  constructor(
    private readonly start: ParaphraseModel,
    private readonly options: LearnerOptions,
    /** Steps are plain gradient steps, each feature's in proportion to how telling its words are. */
    private readonly teaching = false,
  ) {
    checkBeam(options);
    this.weights = start.weights.slice();
    this.unspoken = start.unspoken;
    this.vocabularyOf = vocabularies(options.similarity);
  }

  private treeFor({ world }: Question, form: Term): FormTree | undefined {
    const vocabulary = this.vocabularyOf(world);
    const known = this.trees.get(vocabulary) ?? new TermMap();
    this.trees.set(vocabulary, known);
    if (known.get(form) === undefined) known.set(form, treeOf(form, vocabulary.grammar) ?? null);
    return known.get(form) ?? undefined;
  }

  canonicalForm(question: Question, form: Term): Term | undefined {
    const tree = this.treeFor(question, form);
    return tree && this.vocabularyOf(question.world).utterances.of(tree)?.form;
  }

  private analysisOf(reading: Reading, scope?: AnalysisOptions["scope"]): Analysis {
    const { weights, unspoken, teaching, options } = this;
    const model = { weights, unspoken, usage: this.start.usage };
    return new Analysis(reading, model, {
      beam: options.beam,
      scope: scope ?? (options.general ? "pairs" : "own"),
      teaching,
    });
  }

  private async analyse(question: Question, scope?: AnalysisOptions["scope"]): Promise<Analysis> {
    const known = this.analyses.get(question);
    if (known !== undefined) return known;
    const reading =
      this.readings.get(question) ?? (await readQuestion(question.sentence, this.vocabularyOf(question.world)));
    this.readings.set(question, reading);
    const analysis = await this.analysisOf(reading, scope).search();
    this.analyses.set(question, analysis);
    return analysis;
  }

  private async hypothesesOf({ question, forms }: Item, analysis: Analysis): Promise<(Hypothesis | undefined)[]> {
    const given: (Hypothesis | undefined)[] = [];
    for (const form of forms) {
      const found = analysis.find(form);
      const tree = found ? undefined : this.treeFor(question, form);
      given.push(found ?? (tree && (await analysis.force(tree))));
    }
    return given;
  }

  /** Notes the right form of a question, and the first time, any of its values that the question leaves out. */
  private remember(question: Question, { reading }: Analysis, derivation: Derivation): void {
    const isNew = !this.lessons.has(question);
    this.lessons.set(question, wordUsesOf(reading, usesOf(derivation)));
    if (!isNew || this.options.general) return;
    for (const { slot, head } of subtrees(derivation)) {
      if (head?.kind !== "value" || slot?.sighting !== undefined) continue;
      const { term, part, owner }: FormValue = head;
      const entry = this.left.get(head.name) ?? { value: { term, part, owner }, count: 0 };
      this.left.set(head.name, entry);
      entry.count++;
      const often = [...this.left.values()].filter(({ count }) => count >= OFTEN * this.lessons.size);
      const values = often.sort((left, right) => right.count - left.count).map(({ value }) => value);
      const kept = this.start.unspoken.filter((old) => !values.some(({ term }) => sameTerm(term, old.term)));
      this.unspoken = [...values, ...kept].slice(0, MAX_UNSPOKEN);
    }
  }

  readonly search: Trainable["search"] = async (questions, beam) => {
    const found: Term[][] = [];
    for (const question of questions) {
      found.push((await this.analyse(question)).found.slice(0, beam).map(({ utterance }) => utterance.form));
    }
    return found;
  };

  readonly score: Trainable["score"] = async (batch) => {
    const scores: number[][] = [];
    for (const item of batch) {
      const analysis = await this.analyse(item.question);
      scores.push(analysis.logProbabilities(await this.hypothesesOf(item, analysis)));
    }
    return scores;
  };

  readonly update: Trainable["update"] = async (batch, { step, totalSteps, seed }) => {
    const { weights, squares, teaching } = this;
    const { general, learningRate = 0.1 } = this.options;
    const random = seededRandom(seed);
    const gradients = new Map<number, number>();
    const scores: number[][] = [];
    for (const item of batch) {
      // Hiding the word pairs half of the time makes the other features do for a world whose words are new.
      const analysis = await this.analyse(item.question, general && random() < 0.5 ? "general" : undefined);
      const given = await this.hypothesesOf(item, analysis);
      scores.push(analysis.logProbabilities(given));
      const best = given[item.weights.indexOf(Math.max(...item.weights))];
      if (best !== undefined) this.remember(item.question, analysis, best.derivation);
      const isUnreachable =
        general && best && subtrees(best.derivation).some(({ rule, slot }) => rule === "value" && !slot?.sighting);
      if (isUnreachable) continue;
      const trust = teaching ? 1 : trustIn(Math.max(...scores[scores.length - 1]));
      analysis.differentiate(
        given,
        item.weights.map((weight) => weight * trust),
        (index, gradient) => {
          gradients.set(index, (gradients.get(index) ?? 0) + gradient);
        },
      );
    }
    const rate = teaching ? learningRate : learningRate * Math.min(1, 1.5 * (1 - step / totalSteps));
    for (const [index, gradient] of gradients) {
      squares[index] += gradient * gradient;
      weights[index] += teaching ? rate * gradient : (rate * gradient) / Math.sqrt(squares[index] + DAMPING);
    }
    this.analyses = new WeakMap();
    return scores;
  };

  async snapshot(): Promise<Uint8Array> {
    const state = new Float32Array(2 * WEIGHT_COUNT);
    state.set(this.weights);
    state.set(this.squares, WEIGHT_COUNT);
    return new Uint8Array(state.buffer);
  }

  async restore(snapshot: Uint8Array): Promise<void> {
    if (snapshot.length !== 8 * WEIGHT_COUNT)
      throw new DenotateError("input", "This is not a paraphrase parser's snapshot.");
    const state = new Float32Array(Uint8Array.from(snapshot).buffer);
    this.weights.set(state.subarray(0, WEIGHT_COUNT));
    this.squares.set(state.subarray(WEIGHT_COUNT));
    this.analyses = new WeakMap();
  }

  notesOn(questions: readonly Question[]): Restorable<Notes> {
    const positions = new Map(questions.map((question, i) => [question, i]));
    return {
      snapshot: () => ({
        lessons: [...this.lessons].flatMap(([question, uses]) => {
          const position = positions.get(question);
          return position === undefined ? [] : [[position, uses] as const];
        }),
        left: structuredClone(this.left),
        unspoken: this.unspoken,
      }),
      restore: ({ lessons, left, unspoken }) => {
        this.lessons = new Map(lessons.map(([position, uses]) => [questions[position], uses]));
        [this.left, this.unspoken] = [left, unspoken];
      },
    };
  }

  private usage(): Usage {
    if (!this.options.general) return withUsage(this.start.usage, [...this.lessons.values()].flat());
    const byWorld = new Map<Vocabulary, WordUse[]>();
    for (const [{ world }, uses] of this.lessons) {
      const vocabulary = this.vocabularyOf(world);
      if (!byWorld.has(vocabulary)) byWorld.set(vocabulary, []);
      byWorld.get(vocabulary)?.push(...uses);
    }
    const each = Array.from(byWorld.values(), (uses) => withUsage(new Map(), uses));
    return sharedUsage(each, Math.ceil(0.4 * each.length));
  }

  toModel(): ParaphraseModel {
    return { weights: this.weights.slice(), usage: this.usage(), unspoken: this.unspoken };
  }
}

/** The parser's trainable side, for `train` in `@denotate/learning`. It starts from a model, and never changes that one. */
export function paraphraseLearner(
  model: ParaphraseModel = startingModel(),
  options: LearnerOptions = {},
): ParaphraseLearner {
  return new Learner(model, options);
}
