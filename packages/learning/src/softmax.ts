/** Log scores as shares of 1. If every score is -Infinity, every share is 0. */
export function softmax(scores: readonly number[]): number[] {
  const top = Math.max(...scores);
  if (top === -Infinity) return scores.map(() => 0);
  const odds = scores.map((score) => Math.exp(score - top));
  const total = odds.reduce((sum, one) => sum + one, 0);
  return odds.map((one) => one / total);
}

/** The log of the sum of the exponentials, with no overflow. */
export function logSumExp(values: readonly number[]): number {
  const top = values.reduce((best, value) => Math.max(best, value), -Infinity);
  return top === -Infinity ? top : top + Math.log(values.reduce((sum, value) => sum + Math.exp(value - top), 0));
}
