import { digestOf, type Example, type TrainOptions, type TrainResult, train } from "@denotate/learning";
import { sameTerm, type Term } from "@denotate/logic";
import { Learner, type LearnerOptions, type ParaphraseLearner } from "./learner.js";
import { type ParaphraseModel, startingModel } from "./model.js";
import type { ParaphraseOptions } from "./parser.js";

export interface ParaphraseTrainOptions extends LearnerOptions, Omit<TrainOptions, "beam"> {
  /** The model to go on from. The default is the starting weights. */
  readonly from?: ParaphraseModel;
}

/** How many forms of a question with only an answer are run. */
const FORMS_TRIED = 12;

/** A few examples bear repeating. Many would be overfitted. */
function epochsFor(examples: number): number {
  return examples < 200 ? 6 : examples < 1200 ? 3 : examples < 2500 ? 2 : 1;
}

/** Objectives compare forms as written, so each is put as the parser would put it. Failing that, a reward may serve. */
function asWritten(learner: ParaphraseLearner, example: Example): Example {
  const { form, seeds, reward } = example;
  const rewrite = (one: Term): Term | undefined => learner.canonicalForm(example, one);
  return {
    ...example,
    form: form && (rewrite(form) ?? (reward === undefined ? form : undefined)),
    seeds: seeds?.flatMap((seed) => rewrite(seed) ?? []),
  };
}

/** Trains on questions with forms, with rewards, or with both. The same seed and examples give the same model. */
export async function trainParaphrase(
  examples: readonly Example[],
  options: ParaphraseTrainOptions = {},
): Promise<TrainResult & { readonly model: ParaphraseModel }> {
  const {
    from = startingModel(),
    epochs = epochsFor(examples.length),
    batchSize = 2,
    searchEvery = 1,
    dev = [],
  } = options;
  const learner = new Learner(from, options);
  const [lessons, held] = [examples, dev].map((some) => some.map((example) => asWritten(learner, example)));
  const result = await train(learner, lessons, {
    ...options,
    epochs,
    batchSize,
    searchEvery,
    dev: held,
    identity: options.checkpoints && digestOf([options.identity, from, options.learningRate, options.general]),
    beam: FORMS_TRIED,
  });
  return { ...result, model: learner.toModel() };
}

export interface TeachOptions extends ParaphraseOptions {
  /** Examples that it must go on reading as it does, such as those taught before. */
  readonly keep?: readonly Example[];
}

const TEACHING = { learningRate: 0.4, rounds: 40, sure: Math.log(0.9) };

/** The example's own form, or else the forms that the search or its seeds give and that its reward accepts. */
async function rightForms(learner: ParaphraseLearner, example: Example): Promise<readonly Term[]> {
  if (example.form !== undefined) return [example.form];
  const [found] = await learner.search([example], FORMS_TRIED);
  const forms = [...found, ...(example.seeds ?? [])];
  const rewards = (await example.reward?.(forms)) ?? [];
  return forms.filter((_, i) => rewards[i] === 1);
}

/**
 * Learns from one example by the least change that makes it sure of a right form. What moves is mostly the weights of
 * the example's unfamiliar words, and never those of its values, so it carries over to others and disturbs little else.
 * If it cannot learn the example, it gives back the model as it was.
 */
export async function teachParaphrase(
  model: ParaphraseModel = startingModel(),
  example: Example,
  { keep = [], ...options }: TeachOptions = {},
): Promise<{ readonly model: ParaphraseModel; readonly learned: boolean }> {
  const learner = new Learner(model, { ...options, learningRate: TEACHING.learningRate }, true);
  const goalOf = async (question: Example): Promise<{ question: Example; forms: Term[]; score: number }> => {
    const forms = await rightForms(learner, question);
    const [scores] = await learner.score([{ question, forms }]);
    const best = scores.indexOf(Math.max(...scores));
    return { question, forms: best < 0 ? [] : [forms[best]], score: scores[best] ?? -Infinity };
  };
  const taught = await goalOf(asWritten(learner, example));
  if (taught.score === -Infinity) return { model, learned: false };
  const goals = [{ ...taught, score: TEACHING.sure }];
  for (const old of keep) {
    const goal = await goalOf(asWritten(learner, old));
    if (goal.score > Math.log(0.5)) goals.push({ ...goal, score: Math.min(goal.score - 0.1, TEACHING.sure) });
  }

  const context = { step: 0, totalSteps: 1, seed: 0 };
  const falling = async (some: typeof goals): Promise<typeof goals> => {
    const scores = await learner.score(some);
    return some.filter(({ score }, i) => scores[i][0] < score);
  };
  // The first step is taken even if it is sure already, so that the example's words become known.
  let open = goals.slice(0, 1);
  for (let round = 0; round < TEACHING.rounds && open.length > 0; round++) {
    await learner.update(
      open.map((goal) => ({ ...goal, weights: [1] })),
      context,
    );
    open = await falling(open);
    if (open.length === 0) open = await falling(goals);
  }
  const [[score]] = await learner.score([taught]);
  const [[best]] = await learner.search([taught.question], 1);
  const learned = score > Math.log(0.5) && best !== undefined && sameTerm(best, taught.forms[0]);
  return { model: learned ? learner.toModel() : model, learned };
}
