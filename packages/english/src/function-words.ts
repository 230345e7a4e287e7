import { wordSet } from "./words.js";

/** Words that hold a sentence together. Negations and quantifiers are not among them: they change the answer. */
const FUNCTION_WORDS = wordSet(`
  a an the this that these those 's of in on at to for from by with as into about and
  is are was were be been being am do does did has have had there it its they them their
  i me my we us our you your he him his she her what which who whom whose please`);

/** Whether a folded word is one of grammar, such as "the" or "of". */
export function isFunctionWord(word: string): boolean {
  return FUNCTION_WORDS.has(word);
}
