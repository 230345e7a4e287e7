import { type Question, restorableRandom, softmax, type Trainable } from "@denotate/learning";
import { seededRandom, shuffled } from "@denotate/learning/internal";
import type { Term } from "@denotate/logic";
import type { Value } from "../modules.js";
import type { Sight } from "../vision/sight.js";
import { type Course, followCourse, rateAt } from "./course.js";
import type { ModuleLearner } from "./learner.js";

/** A sentence whose form is unknown, with its answer in each of some pictures. */
export interface Exercise {
  readonly question: Question;
  /** The forms that it might have. Nothing says which is right. */
  readonly layouts: readonly Term[];
  /** A log score for each layout, which stands in for the parser until the parser has learned something. */
  readonly leanings?: readonly number[];
  readonly cases: readonly { readonly sight: Sight; readonly answer: Value }[];
}

/**
 * Trains a parser and modules together, up the marginal likelihood of the answers:
 * log Σ p(form | sentence) Π p(answer | form, picture). Both step towards each form by its share of that sum.
 * The course's `batchSize` counts sentences here, and its `questions` the pictures of each.
 * While the curriculum lasts the parser's vote is damped, so that it cannot settle on a layout before the modules can see.
 */
export async function trainJointly(
  parser: Trainable,
  learner: ModuleLearner,
  exercises: readonly Exercise[],
  course: Course = {},
): Promise<void> {
  const { epochs = 60, batchSize = 4, questions: most = 8, rate = 0.003, curriculum = 0.3, seed = 1 } = course;
  const random = restorableRandom(seededRandom(seed));
  const totalSteps = epochs * Math.ceil(exercises.length / batchSize);
  await followCourse<Exercise>(
    { ...course, epochs, batchSize },
    {
      given: exercises.map(({ question, layouts, leanings, cases }) => [
        question.sentence,
        layouts.map(({ hash }) => hash),
        leanings,
        cases.map(({ sight, answer }) => [sight.crops, answer]),
      ]),
      changes: [parser, learner],
      random,
      itemsOf: () => exercises,
      async learn(batch, { step }) {
        let [loss, count] = [0, 0];
        const items = batch.map(({ question, layouts }) => ({ question, forms: layouts }));
        const shown = batch.map(({ cases }) => shuffled(cases, random).slice(0, most));
        const trials = batch.flatMap(({ layouts }, i) =>
          layouts.flatMap((form) => shown[i].map((one) => ({ ...one, form }))),
        );
        const vote = Math.min(step / (curriculum * totalSteps), 1) ** 2;
        const priors = await parser.score(items);
        let posteriors: number[][] = [];
        await learner.update(trials, rateAt(rate, step, step / totalSteps), (scores) => {
          let at = 0;
          posteriors = priors.map((own, i) => {
            const fits = own.map(() => shown[i].reduce((sum) => sum + scores[at++], 0));
            const { leanings = [] } = batch[i];
            const merit = (prior: number, k: number): number =>
              vote * prior + (1 - vote) * (leanings[k] ?? 0) + fits[k];
            const shares = softmax(own.map((prior, k) => (prior > -Infinity ? merit(prior, k) : prior)));
            loss -= fits.reduce((sum, fit, k) => sum + fit * shares[k], 0);
            count += shown[i].length;
            return shares;
          });
          return posteriors.flatMap((shares, i) => shares.flatMap((share) => shown[i].map(() => share)));
        });
        const weighted = items.map((item, i) => ({ ...item, weights: posteriors[i] }));
        await parser.update(weighted, { step, totalSteps, seed: seed * totalSteps + step });
        return { loss, count };
      },
    },
  );
}
