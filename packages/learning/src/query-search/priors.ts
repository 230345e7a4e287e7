import type { Said } from "@denotate/worlds";
import { logSumExp } from "../softmax.js";
import { seededRandom, shuffled } from "../training/random.js";
import type { Evidence } from "./evidence.js";
import type { Filling, Macro } from "./macros.js";

export interface Lesson {
  readonly evidence: Evidence;
  readonly macro: Macro;
  readonly filling: Filling;
}

/** Log probabilities, from the question alone, of each macro and of each column in a role. */
export interface Priors {
  readonly macros: readonly Macro[];
  ofMacros(evidence: Evidence): number[];
  ofColumns(evidence: Evidence, role: string, compared: readonly Said[]): number[];
}

const MAX_MACROS = 200;
const STEP_SIZES = [0.15, 0.08, 0.04];

function logSoftmax(scores: readonly number[]): number[] {
  const total = logSumExp(scores);
  return scores.map((score) => score - total);
}

/** The values that a macro compares one of its columns with. */
export function comparedWith(macro: Macro, column: number, values: readonly Said[]): Said[] {
  return values.filter((_, at) => macro.values[at].column === column);
}

/** Two log-linear models, fitted by stochastic gradient descent. */
export function learnPriors(lessons: readonly Lesson[]): Priors {
  const counts = new Map<string, { macro: Macro; count: number }>();
  for (const { macro } of lessons) counts.set(macro.key, { macro, count: (counts.get(macro.key)?.count ?? 0) + 1 });
  const macros = [...counts.values()]
    .sort((a, b) => b.count - a.count)
    .slice(0, MAX_MACROS)
    .map(({ macro }) => macro);
  const byCue = new Map<string, Float32Array>();
  const byFeature = new Map<string, number>();

  const ofMacros = ({ cues }: Evidence): number[] => {
    const scores = macros.map(() => 0);
    for (const cue of cues) {
      const weights = byCue.get(cue);
      if (weights) for (let at = 0; at < scores.length; at++) scores[at] += weights[at];
    }
    return logSoftmax(scores);
  };
  const featuresOf = ({ table, features }: Evidence, role: string, compared: readonly Said[]): string[][] =>
    table.columns.map((column) => features(column, role, compared));
  const ofFeatures = (options: readonly string[][]): number[] =>
    logSoftmax(options.map((features) => features.reduce((sum, feature) => sum + (byFeature.get(feature) ?? 0), 0)));
  const gradient = (logs: readonly number[], right: number, step: number): number[] =>
    logs.map((log, at) => step * (Number(at === right) - Math.exp(log)));

  const random = seededRandom(1);
  for (const step of STEP_SIZES) {
    for (const { evidence, macro, filling } of shuffled(lessons, random)) {
      const right = macros.findIndex(({ key }) => key === macro.key);
      const changes = right < 0 ? [] : gradient(ofMacros(evidence), right, step);
      for (const cue of right < 0 ? [] : evidence.cues) {
        const weights = byCue.get(cue) ?? new Float32Array(macros.length);
        byCue.set(cue, weights);
        for (let at = 0; at < changes.length; at++) weights[at] += changes[at];
      }
      macro.roles.forEach((role, slot) => {
        const compared = comparedWith(macro, slot, filling.values);
        // A text settles its own column.
        if (compared.some(({ kind }) => kind === "text")) return;
        const options = featuresOf(evidence, role, compared);
        const chosen = evidence.table.columns.findIndex(({ name }) => name === filling.columns[slot]);
        gradient(ofFeatures(options), chosen, step).forEach((change, at) => {
          if (Math.abs(change) < 1e-3) return;
          for (const feature of options[at]) byFeature.set(feature, (byFeature.get(feature) ?? 0) + change);
        });
      });
    }
  }
  return { macros, ofMacros, ofColumns: (...given) => ofFeatures(featuresOf(...given)) };
}
