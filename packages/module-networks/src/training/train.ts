import { seededRandom, shuffled } from "@denotate/learning";
import type { Sight } from "../vision/sight.js";
import type { Answered, ModuleLearner } from "./learner.js";

/** A picture with the questions that were asked of it. */
export interface Lesson {
  /** A function gives a new look at the picture each time, such as a shifted or a mirrored one. */
  readonly sight: Sight | ((random: () => number) => Sight);
  readonly questions: readonly Answered[];
}

export interface Course {
  /** The default is 30. */
  readonly epochs?: number;
  /** Pictures in a step. The default is 16. */
  readonly batchSize?: number;
  /** The most questions about one picture in a step. The default is 32. */
  readonly questions?: number;
  /** The highest learning rate. The default is 0.003. */
  readonly rate?: number;
  /** The share of the epochs over which longer forms and fuller pictures are let in. The default is 0.3. */
  readonly curriculum?: number;
  readonly seed?: number;
  /** Told of each epoch, from 1, with the mean of -log p(answer). */
  onEpoch?(epoch: number, loss: number): void | Promise<void>;
}

const WARM_UP_STEPS = 30;
/** The share of the questions that the first epoch has. */
const FIRST_SHARE = 0.15;

/** Up quickly, and then down along a cosine. */
export function rateAt(highest: number, step: number, progress: number): number {
  return highest * Math.min((step + 1) / WARM_UP_STEPS, 1) * (0.01 + 0.495 * (1 + Math.cos(Math.PI * progress)));
}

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
  const random = seededRandom(seed);
  const look = ({ sight }: Lesson): Sight => (typeof sight === "function" ? sight(random) : sight);
  const difficulties = lessons.map((lesson) => {
    const regions = look(lesson).regions.length;
    return lesson.questions.map(({ form }) => form.size + regions);
  });
  const limitAt = curriculumOf(difficulties.flat(), curriculum * epochs);
  for (let epoch = 0, step = 0; epoch < epochs; epoch++) {
    const limit = limitAt(epoch);
    const admitted = lessons
      .map(({ sight, questions }, i) => ({ sight, questions: questions.filter((_, k) => difficulties[i][k] <= limit) }))
      .filter(({ questions }) => questions.length > 0);
    const order = shuffled(admitted, random);
    let [loss, count] = [0, 0];
    for (let start = 0; start < order.length; start += batchSize) {
      const trials = order.slice(start, start + batchSize).flatMap((lesson) => {
        const sight = look(lesson);
        const asked = shuffled(lesson.questions, random).slice(0, most);
        return asked.map((question) => ({ ...question, sight }));
      });
      const scores = await learner.update(trials, rateAt(rate, step++, (epoch + start / order.length) / epochs));
      for (const score of scores) loss -= score;
      count += scores.length;
    }
    await course.onEpoch?.(epoch + 1, loss / count);
  }
}
