import { softmax } from "../softmax.js";
import { seededRandom, shuffled } from "../training/random.js";

export type Features = Readonly<Record<string, number>>;

/** Options to choose among, of which at least one is right. */
export interface ChoiceExample {
  readonly options: readonly Features[];
  readonly right: readonly boolean[];
  readonly weight?: number;
}

/**
 * Scores an option by a weighted sum of its features plus one small hidden layer. With no hidden units it is log-linear.
 * Each feature has its own weight first, and then one for each unit.
 */
export interface ChoiceModel {
  readonly features: Readonly<Record<string, readonly number[]>>;
  readonly units: readonly number[];
}

export interface ChoiceSettings {
  readonly units?: number;
  /** The pull of every weight toward zero, in examples' worth. */
  readonly penalty?: number;
  readonly epochs?: number;
  readonly seed?: number;
}

/** An option's score, and each unit's activity. */
function activate({ features, units }: ChoiceModel, option: Features): { score: number; activity: number[] } {
  const sums = new Array<number>(1 + units.length).fill(0);
  for (const name in option) {
    if (!Object.hasOwn(features, name)) continue;
    const [weights, value] = [features[name], option[name]];
    for (let i = 0; i < sums.length; i++) sums[i] += weights[i] * value;
  }
  const activity = sums.slice(1).map(Math.tanh);
  return { score: activity.reduce((sum, one, unit) => sum + one * units[unit], sums[0]), activity };
}

export function choiceShares(model: ChoiceModel, options: readonly Features[]): number[] {
  return softmax(options.map((option) => activate(model, option).score));
}

interface Slopes {
  readonly features: Record<string, number[]>;
  readonly units: number[];
}

/** Adds to `slopes` the gradient of minus the log probability of the right options, which it returns. */
export function addChoiceGradient(
  model: ChoiceModel,
  { options, right, weight = 1 }: ChoiceExample,
  slopes: Slopes,
): number {
  const active = options.map((option) => activate(model, option));
  const shares = softmax(active.map(({ score }) => score));
  const won = shares.reduce((sum, share, i) => (right[i] ? sum + share : sum), Number.MIN_VALUE);
  options.forEach((option, i) => {
    const pull = weight * (shares[i] - (right[i] ? shares[i] / won : 0));
    const through = [pull, ...active[i].activity.map((one, unit) => pull * model.units[unit] * (1 - one * one))];
    for (const [unit, one] of active[i].activity.entries()) slopes.units[unit] += pull * one;
    for (const name in option) {
      const own = slopes.features[name];
      for (let k = 0; own !== undefined && k < through.length; k++) own[k] += through[k] * option[name];
    }
  });
  return -weight * Math.log(won);
}

const [BATCH_SIZE, RATE, MIN_SIGHTINGS] = [128, 0.02, 5];

/** Fits a model by Adam on the marginal likelihood of the right options. The same seed gives the same model. */
export function fitChoiceModel(examples: readonly ChoiceExample[], settings: ChoiceSettings = {}): ChoiceModel {
  const { units = 0, penalty = 7, epochs = 25, seed = 1 } = settings;
  const random = seededRandom(seed);
  const sightings = new Map<string, number>();
  for (const name of examples.flatMap(({ options }) => options.flatMap(Object.keys)))
    sightings.set(name, (sightings.get(name) ?? 0) + 1);
  const names = [...sightings].flatMap(([name, count]) => (count >= MIN_SIGHTINGS ? [name] : [])).sort();
  const filled = (value: () => number): Slopes => ({
    features: Object.assign(
      Object.create(null),
      Object.fromEntries(names.map((name) => [name, Array.from({ length: 1 + units }, value)])),
    ),
    units: Array.from({ length: units }, value),
  });
  const rowsOf = (some: Slopes): number[][] => [some.units, ...Object.values(some.features)];
  const [model, slopes] = [filled(() => 0.2 * (random() - 0.5)), filled(() => 0)];
  const [weights, gradient, first, second] = [model, slopes, filled(() => 0), filled(() => 0)].map(rowsOf);

  const steps = epochs * Math.ceil(examples.length / BATCH_SIZE);
  for (let step = 1, queue: ChoiceExample[] = []; step <= steps; step++) {
    if (queue.length === 0) queue = shuffled([...examples], random);
    const batch = queue.splice(0, BATCH_SIZE);
    for (const example of batch) addChoiceGradient(model, example, slopes);
    const rate = (RATE * (1 - step / steps) * Math.sqrt(1 - 0.99 ** step)) / (1 - 0.9 ** step);
    weights.forEach((row, r) => {
      for (let k = 0; k < row.length; k++) {
        const slope = gradient[r][k] / BATCH_SIZE + (penalty * row[k]) / examples.length;
        first[r][k] = 0.9 * first[r][k] + 0.1 * slope;
        second[r][k] = 0.99 * second[r][k] + 0.01 * slope * slope;
        row[k] -= (rate * first[r][k]) / (Math.sqrt(second[r][k]) + 1e-6);
        gradient[r][k] = 0;
      }
    });
  }
  const rounded = (row: readonly number[]): number[] => row.map((weight) => Number(weight.toFixed(4)));
  return {
    features: Object.fromEntries(names.map((name) => [name, rounded(model.features[name])])),
    units: rounded(model.units),
  };
}
