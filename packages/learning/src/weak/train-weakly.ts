import type { World } from "@denotate/core";
import { DenotateError, normalize, parseTerm, printType, type Type } from "@denotate/logic";
import { type Abstraction, createAbstraction } from "../abstraction/abstraction.js";
import { augment } from "../abstraction/augment.js";
import { type AbstractExample, isWellTyped, slotsIn } from "../abstraction/form-parts.js";
import type { AbstractKnowledge } from "../abstraction/parser.js";
import { countWords, speller } from "../abstraction/spelling.js";
import { marginalLikelihood } from "../objectives.js";
import { type ChoiceExample, fitChoiceModel } from "../ranking/choice-model.js";
import type { Example, Trainable } from "../training/contracts.js";
import { seededRandom } from "../training/random.js";
import { type ResumeOptions, stagesOf } from "../training/resume.js";
import { Course, type WeakSettings } from "./course.js";
import { Student } from "./student.js";
import { type Denote, tieExamples, type WeakExample } from "./ties.js";

export interface WeakTask<Situation, Learner extends Trainable> {
  readonly world: World;
  readonly examples: readonly WeakExample<Situation>[];
  /** Sentences with forms over their slots: `["a red ball", "exists x.(Color1(x) & ball(x))"]`. */
  readonly abstractExamples: readonly (readonly [sentence: string, form: string])[];
  readonly denote: Denote<Situation>;
  /** The type of every form. */
  readonly expected?: Type;
  /** Makes an untrained parser of abstract sentences. Some of the examples have forms, and the rest only words. */
  createLearner(examples: readonly Example[]): Promise<Learner>;
}

export interface WeakProgress<Learner> {
  /** 0 after the warm start. */
  readonly round: number;
  /** How many abstract sentences there are, and how many have a form that explains their answers. */
  readonly sentences: number;
  readonly explained: number;
  readonly learner: Learner;
  /** The re-ranker is missing until the end. */
  readonly knowledge: AbstractKnowledge;
  /** The forms that are all but settled. */
  readonly solved: readonly AbstractExample[];
}

export interface WeakOptions<Learner> extends Partial<WeakSettings>, ResumeOptions {
  onRound?(progress: WeakProgress<Learner>): void | Promise<void>;
}

/** The share of rare sentences that the parser meets only in the last rounds, so that the re-ranker can see it err. */
const HELD_OUT = 0.25;
const [LAST_ROUNDS, RECOMBINE_EVERY] = [2, 2];

function resolve(options: WeakOptions<never>): WeakSettings {
  const { onRound: _, checkpoints: _store, checkpointMs: _ms, signal: _signal, ...given } = options;
  const settings: WeakSettings = {
    ...{ rounds: 5, warmUp: 3, augmented: 4000, epochs: 2, lastEpochs: 9, beam: 6, noise: 0.05, seed: 1 },
    ...{ objective: marginalLikelihood(), tying: "abstract", cache: true, reranker: true },
    ...{ coverage: true, agreement: true, merging: true },
    ...Object.fromEntries(Object.entries(given).filter(([, value]) => value !== undefined)),
  };
  for (const name of ["rounds", "warmUp", "augmented", "epochs", "lastEpochs", "beam"] as const) {
    if (!Number.isInteger(settings[name]) || settings[name] < 0)
      throw new DenotateError("usage", `${name} must be a whole number, not ${settings[name]}.`);
  }
  if (settings.noise > 0 && settings.noise < 0.5) return settings;
  throw new DenotateError("usage", `noise must be above 0 and below 0.5, not ${settings.noise}.`);
}

async function readSeed(
  [sentence, source]: readonly [string, string],
  abstraction: Abstraction,
  expected: Type | undefined,
): Promise<AbstractExample> {
  const { text, words: read } = await abstraction.abstract(sentence);
  const words = read.map(({ word }) => word);
  const form = normalize(parseTerm(source, { signature: abstraction.world.signature, expected }));
  const stray = slotsIn(form, abstraction.clusterOf).find((slot) => !words.includes(slot));
  if (stray === undefined) return { words, form };
  throw new DenotateError("input", `"${sentence}" has no slot ${stray}: it is read as "${text}".`);
}

/** The probability that two examples drawn at random have one answer. */
function chanceIn(examples: readonly WeakExample<unknown>[]): number {
  const counts = new Map<unknown, number>();
  for (const { answer } of examples) counts.set(answer, (counts.get(answer) ?? 0) + 1);
  return Math.min(
    [...counts.values()].reduce((sum, count) => sum + (count / examples.length) ** 2, 0),
    0.9,
  );
}

/** Trains a parser from answers alone and a few abstract examples. Give `abstractParser` what it returns. */
export async function trainWeakly<Situation, Learner extends Trainable>(
  { world, examples, abstractExamples, denote, expected, createLearner }: WeakTask<Situation, Learner>,
  options: WeakOptions<Learner> = {},
): Promise<WeakProgress<Learner>> {
  if (examples.length === 0) throw new DenotateError("input", "There are no examples to train on.");
  const settings = resolve(options);
  const { rounds, warmUp, augmented, seed } = settings;
  const written = new Set([...examples.map(({ sentence }) => sentence), ...abstractExamples.map(([one]) => one)]);
  const words = countWords(written, world.signature);
  const abstraction = createAbstraction(world, { respell: speller(words) });
  const ties = await tieExamples(examples, abstraction, denote);
  const given = await Promise.all(abstractExamples.map((example) => readSeed(example, abstraction, expected)));

  const learner = await createLearner([
    ...given.map((one) => ({ sentence: one.words.join(" "), world: abstraction.world, form: one.form })),
    ...ties.map(({ question }) => question),
  ]);
  const seeds = warmUp + augmented > 0 ? given : [];
  const domain = { abstraction, seeds, ties, denote, expected, chance: chanceIn(examples) };
  const student = new Student(learner, (form) => isWellTyped(form, abstraction.world.signature, expected));
  const course = new Course(student, domain, settings);
  const answers = examples.map(({ sentence, answer }) => [sentence, answer]);
  const stage = await stagesOf({ given: [settings, abstractExamples, answers], changes: [student, course] }, options);
  const progress = (round: number, explained: number): WeakProgress<Learner> => {
    const usage = course.usageOf().toStored();
    const knowledge = { expected: expected && printType(expected), words, familiar: course.familiar(), usage };
    return { round, sentences: ties.length, explained, learner, knowledge, solved: course.solved() };
  };
  const sentences = ties.map((tie) => tie.words);
  await stage(async (resume) => {
    if (seeds.length > 0)
      await course.warmUp(augment(seeds, abstraction, { count: augmented, sentences, seed }), resume);
    await options.onRound?.(progress(0, 0));
  });

  const random = seededRandom(seed);
  const release = settings.reranker && rounds > LAST_ROUNDS ? rounds - LAST_ROUNDS : 0;
  const heldOut = new Set(ties.filter(({ trials }) => release > 0 && trials.length <= 2 && random() < HELD_OUT));
  const choices: ChoiceExample[] = [];
  let explained = 0;
  for (let round = 0; round < rounds; round++) {
    if (round === release) choices.push(...(await stage(() => course.choices([...heldOut], 2))));
    await stage(async () => {
      await course.explore(round < release ? ties.filter((tie) => !heldOut.has(tie)) : ties, round);
      if (round > 0 && (rounds - 1 - round) % RECOMBINE_EVERY === 0) course.recombine(round);
    });
    explained = await stage(async (resume) => {
      const count = await course.learn(round, resume);
      await options.onRound?.(progress(round + 1, count));
      return count;
    });
  }
  if (rounds > 0 && settings.reranker) choices.push(...(await stage(() => course.choices(ties, 1))));
  const last = progress(rounds, explained);
  const reranker = choices.length === 0 ? undefined : fitChoiceModel(choices, { seed });
  return { ...last, knowledge: { ...last.knowledge, reranker } };
}
