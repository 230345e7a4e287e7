import { prepareFolder } from "@denotate/core/node";
import type { ResumeOptions } from "@denotate/learning";
import { resumingIn } from "@denotate/learning/node";
import type { TrainingReport, TrainingSettings, TrainOptions } from "./options.js";

/** Trains a model and saves it in `out`. */
export type TrainModel<Course> = (
  course: Course,
  settings: TrainingSettings,
  out: string,
  resume: ResumeOptions,
) => Promise<TrainingReport>;

/** Runs work that trains a model and saves it in `out`, where it keeps a checkpoint until then. */
export async function trainInto<Result>(
  { out, log }: Pick<TrainOptions, "out" | "log">,
  work: (resume: ResumeOptions) => Promise<Result>,
): Promise<Result> {
  await prepareFolder(out);
  return resumingIn(out, log, work);
}

/**
 * Trains a model into each folder. Each checkpoint stays until the last model is written, so that a run which was cut
 * short resumes without training the earlier ones again.
 */
export function trainEach<Course>(
  trainModel: TrainModel<Course>,
  courses: readonly (readonly [Course, out: string])[],
  settings: TrainingSettings,
): Promise<TrainingReport[]> {
  const trainFrom = async (index: number): Promise<TrainingReport[]> => {
    if (index === courses.length) return [];
    const [course, out] = courses[index];
    if (courses.length > 1) settings.log?.(`training ${out}`, false);
    return trainInto({ ...settings, out }, async (resume) => [
      await trainModel(course, settings, out, resume),
      ...(await trainFrom(index + 1)),
    ]);
  };
  return trainFrom(0);
}
