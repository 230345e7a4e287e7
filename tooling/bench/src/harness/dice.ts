import { seededRandom } from "@denotate/learning/internal";

export interface Dice {
  below(limit: number): number;
  pick<Value>(values: readonly Value[]): Value;
}

export function diceOf(...seeds: number[]): Dice {
  const random = seededRandom(...seeds);
  const below = (limit: number): number => Math.floor(random() * limit);
  return { below, pick: (values) => values[below(values.length)] };
}

export function times<Value>(length: number, make: (at: number) => Value): Value[] {
  return Array.from({ length }, (_, at) => make(at));
}

const SYLLABLES = "bav cor dul fen gam hix jol kur lom mez nib pof quz rav sut tik vop wum yed zan".split(" ");

/** A word that English lacks, and another for each number below 160,000. Neighbouring numbers get unlike words. */
export function madeUpWord(at: number): string {
  const mixed = (at * 7919 + 4242) % 160_000;
  return `${times(4, (place) => SYLLABLES[Math.floor(mixed / 20 ** place) % 20]).join("")}o`;
}

export function madeUpName(at: number): string {
  const word = madeUpWord(at);
  return word[0].toUpperCase() + word.slice(1);
}
