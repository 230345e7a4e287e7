import { type Restorable, type ResumeOptions, repeat, type Work } from "@denotate/learning";
import { shuffled } from "@denotate/learning/internal";

export interface Course extends ResumeOptions {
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

/** Up quickly, and then down along a cosine. */
export function rateAt(highest: number, step: number, progress: number): number {
  return highest * Math.min((step + 1) / WARM_UP_STEPS, 1) * (0.01 + 0.495 * (1 + Math.cos(Math.PI * progress)));
}

/** Where a batch falls in the course. */
export interface Moment {
  /** Batches done. */
  readonly step: number;
  /** From 0 to 1. */
  readonly progress: number;
}

export interface Syllabus<Item> extends Required<Work> {
  readonly random: (() => number) & Restorable;
  /** What an epoch, from 0, goes through. */
  itemsOf(epoch: number): readonly Item[];
  /** Takes one step, and gives the sum of -log p(answer) over `count` answers. */
  learn(batch: readonly Item[], moment: Moment): Promise<{ loss: number; count: number }>;
}

/** Goes through each epoch's items in shuffled batches. It resumes from the end of an epoch. */
export async function followCourse<Item>(
  course: Course & { readonly epochs: number; readonly batchSize: number },
  { given, changes, random, itemsOf, learn }: Syllabus<Item>,
): Promise<void> {
  const { epochs, batchSize, questions, rate, curriculum, seed } = course;
  let step = 0;
  const steps: Restorable<number> = {
    snapshot: () => step,
    restore(done) {
      step = done;
    },
  };
  const work = { given: [batchSize, questions, rate, curriculum, seed, given], changes: [...changes, random, steps] };
  await repeat(epochs, work, course, async (epoch) => {
    const order = shuffled(itemsOf(epoch), random);
    let [loss, count] = [0, 0];
    for (let start = 0; start < order.length; start += batchSize, step++) {
      const progress = (epoch + start / order.length) / epochs;
      const learned = await learn(order.slice(start, start + batchSize), { step, progress });
      loss += learned.loss;
      count += learned.count;
    }
    await course.onEpoch?.(epoch + 1, loss / count);
  });
}
