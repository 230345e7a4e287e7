import { DenotateError, textLiteral } from "@denotate/logic";
import { marginalLikelihood, type Objective } from "../objectives.js";
import { batchesByLength, lengthOf } from "./batches.js";
import type { Checkpoint, EpochReport } from "./checkpoint.js";
import type { Example, Trainable } from "./contracts.js";
import { seededRandom } from "./random.js";
import { openRun, type ResumeOptions } from "./resume.js";
import { accuracy } from "./rewards.js";
import { type Lesson, learnFrom } from "./step.js";

export interface TrainOptions extends ResumeOptions {
  /** The default is marginal likelihood, which for an example with a form is plain maximum likelihood. */
  readonly objective?: Objective;
  /** The most passes over the examples. The default is 30. */
  readonly epochs?: number;
  /** The default is 16. */
  readonly batchSize?: number;
  /** How many forms a search returns while training. The default is 5. */
  readonly beam?: number;
  /** Epochs between searches for a question that has right forms, unless the objective needs wrong ones. The default is 3. */
  readonly searchEvery?: number;
  /** The default is 1. */
  readonly seed?: number;
  /** Held-out examples. With them, training ends on the model that was best on them. */
  readonly dev?: readonly Example[];
  /** The beam for scoring dev, and how many epochs pass between scorings. Both default to 1. */
  readonly devBeam?: number;
  readonly devEvery?: number;
  /** Stop after this many epochs with no gain on dev. The default is 10. */
  readonly patience?: number;
  /** Called after every batch. */
  onProgress?(progress: Progress): void;
}

export interface Progress {
  /** From 1. */
  readonly epoch: number;
  readonly epochs: number;
  /** Batches done, over all epochs. */
  readonly step: number;
  readonly totalSteps: number;
  /** The mean so far in this epoch. */
  readonly loss: number;
  /** At most, since training may stop early. */
  readonly secondsLeft: number;
  /** Set after an epoch's last batch. */
  readonly finished?: EpochReport;
}

export interface TrainResult {
  readonly history: readonly EpochReport[];
  /** The epoch whose model the learner now holds. */
  readonly best: EpochReport;
  /** How many batches a checkpoint had already done. */
  readonly resumedAt: number;
}

function check(examples: readonly Example[], dev: readonly Example[], counts: Record<string, number>): void {
  for (const [name, value] of Object.entries(counts)) {
    if (!Number.isInteger(value) || value < 1) {
      throw new DenotateError("usage", `${name} must be a whole number of at least 1, not ${value}.`);
    }
  }
  if (examples.length === 0) throw new DenotateError("input", "There are no examples to train on.");
  const blank = [...examples, ...dev].find(({ form, reward }) => form === undefined && reward === undefined);
  if (blank !== undefined) throw new DenotateError("input", `"${blank.sentence}" has neither a form nor a reward.`);
}

function digest(examples: readonly Example[]): string {
  const text = examples.map(({ sentence, form }) => `${sentence}\t${form?.hash}`).join("\n");
  return `${examples.length}:${textLiteral(text).hash}`;
}

/** Whether dev has gone `patience` epochs without a gain. A model that gets nothing right has yet to start. */
function hasStalled(history: readonly EpochReport[], patience: number): boolean {
  const top = Math.max(0, ...history.map(({ devAccuracy }) => devAccuracy ?? 0));
  const reached = history.findIndex(({ devAccuracy }) => devAccuracy === top);
  return top > 0 && history.at(-1)?.devAccuracy !== undefined && history.length - 1 - reached >= patience;
}

/** Trains a learner from forms, from rewards alone, or from a mix. The same seed and examples give the same model. */
export async function train(
  learner: Trainable,
  examples: readonly Example[],
  options: TrainOptions = {},
): Promise<TrainResult> {
  const { objective = marginalLikelihood(), epochs = 30, batchSize = 16, beam = 5, seed = 1, dev = [] } = options;
  const { searchEvery = 3, devBeam = 1, devEvery = 1, patience = 10 } = options;
  const counts = { epochs, batchSize, beam, searchEvery, devBeam, devEvery };
  check(examples, dev, counts);
  const fingerprint = JSON.stringify([objective.name, counts, seed, options.identity, digest(examples), digest(dev)]);

  const { saved, reach } = await openRun<Omit<Checkpoint, "fingerprint">>(options, fingerprint);
  const notes = learner.notesOn?.(examples);
  if (saved !== undefined) await learner.restore(saved.snapshot);
  if (saved?.notes !== undefined) await notes?.restore(saved.notes);
  const lessons = examples.map(
    (example, i): Lesson => ({ example, memory: saved?.memories[i] ?? example.seeds ?? [] }),
  );
  const history = [...(saved?.history ?? [])];
  let { step = 0, loss = 0, used = 0, best }: Partial<Checkpoint> = saved ?? {};

  const lengths = examples.map(lengthOf);
  const stepsInEpoch = Math.ceil(examples.length / batchSize);
  const totalSteps = epochs * stepsInEpoch;
  const resumedAt = step;
  const started = performance.now();

  const finishEpoch = async (epoch: number): Promise<EpochReport> => {
    const scored = dev.length > 0 && (epoch % devEvery === 0 || epoch === epochs);
    const devAccuracy = scored ? await accuracy(learner, dev, devBeam) : undefined;
    // A tie goes to the later model, which has fitted the examples better.
    if (devAccuracy !== undefined && devAccuracy >= ((best && history[best.epoch - 1].devAccuracy) ?? 0)) {
      best = { epoch, snapshot: await learner.snapshot() };
    }
    const report = { epoch, loss: loss / Math.max(used, 1), coverage: used / examples.length, devAccuracy };
    history.push(report);
    return report;
  };

  while (step < totalSteps && !hasStalled(history, patience)) {
    const epoch = history.length + 1;
    const batches = batchesByLength(lengths, batchSize, seededRandom(seed, epoch));
    for (const batch of batches.slice(step % stepsInEpoch)) {
      if (step % stepsInEpoch === 0) [loss, used] = [0, 0];
      const context = { step, totalSteps, seed: Math.floor(seededRandom(seed, 0, step)() * 2 ** 31) };
      const result = await learnFrom(
        learner,
        batch.map((i) => lessons[i]),
        { objective, beam, explore: epoch % searchEvery === 0 },
        context,
      );
      if (Number.isNaN(result.loss)) {
        throw new DenotateError("limit", `Training diverged in epoch ${epoch}. Try a lower learning rate.`);
      }
      loss += result.loss;
      used += result.used;
      step++;

      const finished = step % stepsInEpoch === 0 ? await finishEpoch(epoch) : undefined;
      const secondsLeft = (((performance.now() - started) / (step - resumedAt)) * (totalSteps - step)) / 1000;
      options.onProgress?.({ epoch, epochs, step, totalSteps, loss: loss / Math.max(used, 1), secondsLeft, finished });
      await reach(async () => ({
        ...{ step, best, history, loss, used },
        snapshot: await learner.snapshot(),
        notes: await notes?.snapshot(),
        memories: lessons.map(({ memory }) => memory),
      }));
    }
  }
  if (best !== undefined && best.epoch < history.length) await learner.restore(best.snapshot);
  return { history, best: history[(best?.epoch ?? history.length) - 1], resumedAt };
}
