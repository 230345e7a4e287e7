import type { Progress } from "./train.js";

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 90 * 60 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

function percent(share: number): string {
  return `${(100 * share).toFixed(1)}%`;
}

/** One line, such as `epoch 3/30, loss 1.204, dev 61.7%, at most 4 min left`. */
export function describeProgress({ epoch, epochs, step, totalSteps, loss, secondsLeft, finished }: Progress): string {
  const stepsInEpoch = totalSteps / epochs;
  const parts = [`epoch ${epoch}/${epochs}`];
  if (finished === undefined) parts.push(`batch ${step % stepsInEpoch}/${stepsInEpoch}`);
  parts.push(`loss ${loss.toFixed(3)}`);
  if (finished !== undefined && finished.coverage < 1) parts.push(`a right form for ${percent(finished.coverage)}`);
  if (finished?.devAccuracy !== undefined) parts.push(`dev ${percent(finished.devAccuracy)}`);
  if (step < totalSteps) parts.push(`at most ${duration(secondsLeft)} left`);
  return parts.join(", ");
}
