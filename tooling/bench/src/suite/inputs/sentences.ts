import type { Dice } from "../../harness/dice.js";

export const PEOPLE = "farmer doctor teacher pilot baker lawyer singer soldier nurse judge".split(" ");
export const THINGS = "piano ladder bicycle kettle basket lantern camera blanket guitar mirror".split(" ");
export const VERBS = "bought carried found sold cleaned stole repaired dropped borrowed painted".split(" ");
export const ADJECTIVES = "tall young tired happy rich clever quiet".split(" ");

/** Five words. */
export function clauseOf({ pick }: Dice): string {
  return `a ${pick(PEOPLE)} ${pick(VERBS)} a ${pick(THINGS)}`;
}

export function sentenceOf(words: string): string {
  return `${words[0].toUpperCase()}${words.slice(1)}.`;
}
