import { type Example, leavesOf } from "@denotate/learning";
import { OPERATORS, type OperatorName, operatorOf, sameTerm, subterms, type Term, TermMap } from "@denotate/logic";
import { NO_FEATURE, offerFeatures, wordFeatures } from "./features.js";
import type { Names } from "./names.js";
import { type Habits, isValue, offersFor } from "./offers.js";
import type { Leaf, Reading } from "./reading.js";
import { inWritingOrder } from "./writing-order.js";

/** All that a model takes from its training examples before it learns. */
export interface Vocabulary extends Habits {
  readonly operators: readonly OperatorName[];
  /** The most arguments of a variadic built-in, the furthest variable, and the most actions in a form. */
  readonly maxArity: number;
  readonly maxVariables: number;
  readonly maxSteps: number;
  readonly features: readonly string[];
}

export interface ReadExample {
  readonly example: Example;
  readonly reading: Reading;
  readonly names: Names;
}

const MAX_UNSPOKEN = 64;
const MAX_FEATURES = 20_000;

function formsOf({ form, seeds = [] }: Example): Term[] {
  return (form === undefined ? seeds : [form]).map((one) => inWritingOrder(one));
}

function unspokenIn(examples: readonly ReadExample[], units: readonly string[]): Leaf[] {
  const counts = new TermMap<{ term: Leaf; count: number }>();
  for (const { example, reading, names } of examples) {
    const offers = offersFor(reading, names, { unspoken: [], units });
    for (const term of formsOf(example).flatMap(leavesOf)) {
      if (!isValue({ term }, names) || offers.some((offer) => sameTerm(offer.term, term))) continue;
      counts.set(term, { term, count: (counts.get(term)?.count ?? 0) + 1 });
    }
  }
  const commonest = counts.values().sort((left, right) => right.count - left.count);
  return commonest.slice(0, MAX_UNSPOKEN).map(({ term }) => term);
}

function featuresIn(examples: readonly ReadExample[], habits: Habits, pretrained: boolean): string[] {
  const counts = new Map([[NO_FEATURE, Number.MAX_SAFE_INTEGER / 2]]);
  for (const { reading, names } of examples) {
    const offers = offersFor(reading, names, habits);
    const rows = [
      ...wordFeatures(reading, offers, names, pretrained),
      ...offers.map((offer) => offerFeatures(offer, reading, names)),
    ];
    for (const feature of rows.flat()) counts.set(feature, (counts.get(feature) ?? 0) + 1);
  }
  const commonest = [...counts].sort(([, left], [, right]) => right - left);
  return commonest.slice(0, MAX_FEATURES).map(([feature]) => feature);
}

/** `operators` adds to those in the examples' forms and seeds. With no forms, seeds or `operators`, all may be used. */
export function buildVocabulary(
  examples: readonly ReadExample[],
  pretrained: boolean,
  operators: readonly OperatorName[] = [],
): Vocabulary {
  const forms = examples.flatMap(({ example }) => formsOf(example));
  const [used, unitsUsed] = [new Set(operators), new Set<string>()];
  let [maxArity, maxVariables, longest] = forms.length === 0 ? [4, 3, 24] : [2, 1, 0];
  for (const form of forms) {
    const parts = subterms(form);
    longest = Math.max(longest, parts.filter(({ kind }) => kind !== "application").length);
    for (const part of parts) {
      const name = operatorOf(part);
      if (name !== undefined) used.add(name);
      if (name !== undefined && OPERATORS[name].variadic && part.kind === "application")
        maxArity = Math.max(maxArity, part.args.length);
      if (part.kind === "bound") maxVariables = Math.max(maxVariables, part.index + 1);
      if (part.kind === "literal" && part.type.kind === "number") unitsUsed.add(part.type.unit ?? "");
    }
  }
  const units = unitsUsed.size === 0 ? [""] : [...unitsUsed].sort();
  const habits = { units, unspoken: unspokenIn(examples, units) };
  return {
    ...habits,
    operators: forms.length + used.size === 0 ? (Object.keys(OPERATORS) as OperatorName[]) : [...used].sort(),
    maxArity,
    maxVariables: maxVariables + 1,
    maxSteps: Math.ceil(1.5 * longest) + 8,
    features: featuresIn(examples, habits, pretrained),
  };
}
