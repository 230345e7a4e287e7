import type { CheckpointStore } from "@denotate/learning";
import { batchesByLength, seededRandom } from "@denotate/learning/internal";
import { DenotateError } from "@denotate/logic";
import { MAX_NAMES, narrowScene, type TableLearner } from "@denotate/neural-parser";
import type { PackedLesson } from "./lessons.js";

export interface NetworkRun {
  readonly steps: number;
  readonly checkpoints: CheckpointStore;
  readonly signal?: AbortSignal;
  log(line: string): void;
}

const BATCH_SIZE = 32;
const WARM_UP = 200;
/** The rate holds at its peak until this share of the steps is left, and then falls to zero. */
const DECAY = 0.6;
const [REPORT_EVERY, CHECK_EVERY] = [100, 500];
const FINGERPRINT = "tables";
/** How often an epoch shows each example of a source, on average. */
const SHOWINGS: Readonly<Record<PackedLesson["source"], number>> = {
  spider: 1.2,
  wtq: 1,
  labelled: 0.9,
  generated: 0.25,
};

function epochOf(lessons: readonly PackedLesson[], epoch: number): PackedLesson[][] {
  const random = seededRandom(1, epoch);
  const shown = lessons.flatMap((lesson) =>
    Array<PackedLesson>(Math.floor(SHOWINGS[lesson.source] + random())).fill(lesson),
  );
  // A rough length keeps padding low and still mixes the sources in a batch.
  const lengths = shown.map(({ size }) => size + 16 * random());
  return batchesByLength(lengths, BATCH_SIZE, random).map((batch) => batch.map((i) => shown[i]));
}

export const stepsInEpoch = (lessons: readonly PackedLesson[]): number => epochOf(lessons, 0).length;

/** For each source, the mean loss, and the share of questions whose query gets more than half of the probability. */
async function describeFit(learner: TableLearner, lessons: readonly PackedLesson[]): Promise<string> {
  const parts: string[] = [];
  for (const source of new Set(lessons.map((lesson) => lesson.source))) {
    const own = lessons.filter((lesson) => lesson.source === source);
    const scores: number[] = [];
    for (let first = 0; first < own.length; first += BATCH_SIZE) {
      const batch = own.slice(first, first + BATCH_SIZE).map(({ open }) => open());
      const seen = batch.map((lesson) => ({ ...lesson, scene: narrowScene(lesson.scene, MAX_NAMES) }));
      scores.push(...(await learner.score(seen)).map((all) => Math.max(...all)));
    }
    const finite = scores.filter(Number.isFinite);
    const loss = -finite.reduce((sum, score) => sum + score, 0) / finite.length;
    const sure = scores.filter((score) => score > Math.log(0.5)).length / scores.length;
    parts.push(`${source} ${loss.toFixed(2)} (${(100 * sure).toFixed(0)}%)`);
  }
  return parts.join(", ");
}

/** Trains from the last checkpoint, if there is one. `watched` are held-out lessons, for the log alone. */
export async function trainNetwork(
  learner: TableLearner,
  lessons: readonly PackedLesson[],
  watched: readonly PackedLesson[],
  { steps, checkpoints, signal, log }: NetworkRun,
): Promise<void> {
  const saved = await checkpoints.read();
  if (saved !== undefined && saved.fingerprint !== FINGERPRINT) {
    throw new DenotateError("input", `${checkpoints.name} is from another kind of run. Delete it to start afresh.`);
  }
  if (saved !== undefined) learner.restore(saved.snapshot);
  let step = saved?.step ?? 0;
  let [losses, started] = [[] as number[], performance.now()];
  for (let epoch = 0, before = 0; step < steps; epoch++) {
    const batches = epochOf(lessons, epoch);
    for (const batch of batches.slice(step - before, steps - before)) {
      const pace = Math.min((step + 1) / WARM_UP, 1, (steps - step) / (DECAY * steps));
      losses.push(
        await learner.update(
          batch.map(({ open }) => open()),
          pace,
          ++step,
        ),
      );
      // Lets a signal through.
      await new Promise(setImmediate);
      if (step % REPORT_EVERY !== 0 && step < steps && !signal?.aborted) continue;
      const [loss, seconds] = [losses.reduce((sum, one) => sum + one), (performance.now() - started) / 1000];
      log(
        `step ${step} of ${steps}: loss ${(loss / losses.length).toFixed(2)}, ${(seconds / losses.length).toFixed(2)} s a step`,
      );
      const snapshot = learner.snapshot();
      await checkpoints.write({ fingerprint: FINGERPRINT, step, snapshot, history: [], loss, used: 0, memories: [] });
      if (signal?.aborted) throw new DenotateError("limit", `Training was stopped at step ${step}.`);
      if (step % CHECK_EVERY === 0 || step === steps) log(`held-out loss: ${await describeFit(learner, watched)}`);
      [losses, started] = [[], performance.now()];
    }
    before += batches.length;
  }
}
