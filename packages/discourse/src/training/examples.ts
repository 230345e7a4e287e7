import { frameOf } from "../grammar/categories.js";
import type { Output } from "../tagger/shape.js";

/** A word to learn from. An output that it leaves out teaches nothing. */
export interface LabelledWord extends Partial<Readonly<Record<Output, string>>> {
  readonly text: string;
  /** In place of `category`, where the source cannot tell the Bank's variants apart: any with the frame of one of these. */
  readonly like?: readonly string[];
  /** Narrows `like`: whether the word takes a prepositional phrase, if that is known, and a particle. */
  readonly takes?: { readonly pp?: boolean; readonly pr?: boolean };
}

export type LabelledSentence = readonly LabelledWord[];

/** A category seen fewer times than this is not learned. */
const MIN_CATEGORY_COUNT = 2;
/** The same for a frame that only the derived sentences have, where a rare one is mostly an error. */
const MIN_DERIVED_COUNT = 12;

/** The values that occur at least `least` times, commonest first. */
export function frequent(values: Iterable<string | undefined>, least: number): string[] {
  const counts = new Map<string, number>();
  for (const value of values) if (value !== undefined) counts.set(value, (counts.get(value) ?? 0) + 1);
  const kept = [...counts].filter(([, count]) => count >= least);
  return kept.sort((first, second) => second[1] - first[1]).map(([value]) => value);
}

/** The categories to learn, and the ones that each word may have. */
export class CategoryLabels {
  readonly labels: string[];
  private readonly frames: string[];
  private readonly known = new Map<string, number[]>();

  constructor(words: readonly LabelledWord[]) {
    const given = words.map(({ category }) => category);
    this.labels = frequent(given, MIN_CATEGORY_COUNT);
    this.frames = this.labels.map(frameOf);
    const derived = words.map(({ like }) => like?.[0]);
    for (const label of frequent(derived, MIN_DERIVED_COUNT)) {
      if (this.frames.includes(frameOf(label))) continue;
      this.labels.push(label);
      this.frames.push(frameOf(label));
    }
  }

  allowed({ category, like = category === undefined ? [] : [category], takes = {} }: LabelledWord): number[] {
    const key = `${category} ${like} ${takes.pp} ${takes.pr}`;
    let found = this.known.get(key);
    if (found === undefined) {
      const frames = like.map(frameOf);
      const alike = this.frames.flatMap((frame, index) => (frames.includes(frame) ? [index] : []));
      const fits = (label: string): boolean =>
        category === undefined
          ? Object.entries(takes).every(([atom, has]) => has === undefined || label.includes(`/${atom}`) === has)
          : label === category;
      const narrowed = alike.filter((index) => fits(this.labels[index]));
      found = narrowed.length > 0 ? narrowed : alike;
      this.known.set(key, found);
    }
    return found;
  }
}
