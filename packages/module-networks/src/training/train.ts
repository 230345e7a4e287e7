import { restorableRandom } from "@denotate/learning";
import { seededRandom, shuffled } from "@denotate/learning/internal";
import type { Sight } from "../vision/sight.js";
import { type Course, followCourse, rateAt } from "./course.js";
import type { Answered, ModuleLearner } from "./learner.js";

/** A picture with the questions that were asked of it. */
export interface Lesson {
  /** A function gives a new look at the picture each time, such as a shifted or a mirrored one. */
  readonly sight: Sight | ((random: () => number) => Sight);
  readonly questions: readonly Answered[];
}

/** The share of the questions that the first epoch has. */
const FIRST_SHARE = 0.15;

/** For an epoch from 0, the greatest difficulty that it admits. */
function curriculumOf(difficulties: readonly number[], epochs: number): (epoch: number) => number {
  const sorted = Float64Array.from(difficulties).sort();
  return (epoch) =>
    epoch >= epochs
      ? Infinity
      : sorted[Math.floor(sorted.length * (FIRST_SHARE + ((1 - FIRST_SHARE) * epoch) / epochs))];
}

/** Teaches modules from questions and answers alone, the easiest first. */
export async function trainModules(
  learner: ModuleLearner,
  lessons: readonly Lesson[],
  course: Course = {},
): Promise<void> {
  const { epochs = 30, batchSize = 16, questions: most = 32, rate = 0.003, curriculum = 0.3, seed = 1 } = course;
  const random = restorableRandom(seededRandom(seed));
  const look = ({ sight }: Lesson): Sight => (typeof sight === "function" ? sight(random) : sight);
  const seen = lessons.map((lesson) => ({ sight: look(lesson), questions: lesson.questions }));
  const difficulties = seen.map(({ sight, questions }) =>
    questions.map(({ form }) => form.size + sight.regions.length),
  );
  const limitAt = curriculumOf(difficulties.flat(), curriculum * epochs);
  await followCourse<Lesson>(
    { ...course, epochs, batchSize },
    {
      given: seen.map(({ sight, questions }) => [
        sight.crops,
        questions.map(({ form, answer }) => [form.hash, answer]),
      ]),
      changes: [learner],
      random,
      itemsOf: (epoch) =>
        lessons
          .map(({ sight, questions }, i) => ({
            sight,
            questions: questions.filter((_, k) => difficulties[i][k] <= limitAt(epoch)),
          }))
          .filter(({ questions }) => questions.length > 0),
      async learn(batch, { step, progress }) {
        const trials = batch.flatMap((lesson) => {
          const sight = look(lesson);
          const asked = shuffled(lesson.questions, random).slice(0, most);
          return asked.map((question) => ({ ...question, sight }));
        });
        const scores = await learner.update(trials, rateAt(rate, step, progress));
        return { loss: scores.reduce((sum, score) => sum - score, 0), count: scores.length };
      },
    },
  );
}
