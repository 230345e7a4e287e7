/** Ranks from 1, where ties share their mean. */
function ranksOf(values: readonly number[]): number[] {
  const order = values.map((_, at) => at).sort((left, right) => values[left] - values[right]);
  const ranks = new Array<number>(values.length);
  for (let start = 0, end = 0; start < order.length; start = end) {
    do end++;
    while (end < order.length && values[order[end]] === values[order[start]]);
    for (let at = start; at < end; at++) ranks[order[at]] = (start + end + 1) / 2;
  }
  return ranks;
}

/** Pearson's r, or 0 if either list never varies. */
export function pearson(left: readonly number[], right: readonly number[]): number {
  const centre = (values: readonly number[]): number[] => {
    const mean = values.reduce((sum, value) => sum + value, 0) / values.length;
    return values.map((value) => value - mean);
  };
  const product = (xs: number[], ys: number[]): number => xs.reduce((sum, x, at) => sum + x * ys[at], 0);
  const [xs, ys] = [centre(left), centre(right)];
  return product(xs, ys) / Math.sqrt(product(xs, xs) * product(ys, ys)) || 0;
}

export function spearman(left: readonly number[], right: readonly number[]): number {
  return pearson(ranksOf(left), ranksOf(right));
}

/** The mean of the precision at each right item, with the highest scores first. Among ties, the wrong come first. */
export function averagePrecision(items: readonly { readonly score: number; readonly right: boolean }[]): number {
  const ranked = items.toSorted((one, other) => other.score - one.score || Number(one.right) - Number(other.right));
  const places = ranked.flatMap(({ right }, at) => (right ? [at + 1] : []));
  return places.reduce((sum, place, found) => sum + (found + 1) / place, 0) / places.length;
}

const RESAMPLES = 1000;

/** The 95% interval of a figure, by resampling the items. */
export function bootstrap<Item>(
  items: readonly Item[],
  figure: (sample: readonly Item[]) => number,
  random: () => number,
): [low: number, high: number] {
  const sample = (): Item[] => items.map(() => items[Math.floor(random() * items.length)]);
  const figures = Float64Array.from({ length: RESAMPLES }, () => figure(sample())).sort();
  return [figures[0.025 * RESAMPLES], figures[0.975 * RESAMPLES - 1]];
}
