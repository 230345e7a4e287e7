import type { ParsedWord } from "../grammar/words.js";
import { type Dictionary, GROUP } from "../text/dictionary.js";
import { nodesOf, type Tree } from "./tree.js";
import { isPlural, lifeOf, nounOf } from "./word-classes.js";

/** A thing that does something: "a bench wearing a hat". */
const LIFELESS_DOER = -1.25;
const DISAGREEMENT = -2;
/** "A hat and a woman". */
const UNLIKE_CONJUNCTS = -0.75;
/** "There" as the subject of anything but "be". */
const EMPTY_SUBJECT = -3;

/** Categories alone cannot say which noun a phrase belongs to. This scores a parse by the words that it relates. */
export function plausibility(tree: Tree, words: readonly ParsedWord[], dictionary: Dictionary): number {
  const nodes = nodesOf(tree);
  const phrases = new Map(nodes.flatMap((part) => (part.op === "quant" ? [[part.args[0], part]] : [])));
  const nounAt = (phrase: Tree | undefined): ParsedWord | undefined => {
    const word = words[phrase?.head ?? -1] as ParsedWord | undefined;
    return word?.pos === "NN" || word?.pos === "NNS" ? word : undefined;
  };
  const isGroup = (noun: ParsedWord): boolean => dictionary.get(noun.lemma)?.noun === GROUP;
  const isAlive = (noun: ParsedWord): boolean =>
    lifeOf(nounOf(noun, dictionary), dictionary) !== undefined || isGroup(noun);
  // Distribution repeats parts of a tree, so each fault is counted once for its word.
  const faults = new Map<string, number>();
  for (const { op, word, args, parts } of nodes) {
    if (op === "join" && args[0] === "phrases") {
      const [left, right] = parts.map(nounAt);
      if (left && right && isAlive(left) !== isAlive(right)) faults.set(`and ${word}`, UNLIKE_CONJUNCTS);
    }
    if (op !== "slot" || args[0] !== "0") continue;
    const [verb, subject] = [words[word], phrases.get(args[2])];
    if (subject?.force === "expletive" && verb.lemma !== "be") faults.set(`there ${word}`, EMPTY_SUBJECT);
    const noun = nounAt(subject);
    if (subject === undefined || noun === undefined) continue;
    const isAfterWho = words[word - 1]?.lemma === "who" || words[word - 2]?.lemma === "who";
    if ((verb.pos === "VBG" || isAfterWho) && !isAlive(noun)) faults.set(`doer ${word}`, LIFELESS_DOER);
    const finite =
      words[
        nodes.find((part) => part.op === "tense" && part.args[0] === args[1] && /^VB[ZP]$/.test(words[part.word].pos))
          ?.word ?? word
      ];
    const isMany = isPlural(noun) || subject.conjunction !== undefined;
    if (finite.pos === (isMany ? "VBZ" : "VBP") && !isGroup(noun)) faults.set(`number ${word}`, DISAGREEMENT);
  }
  return [...faults.values()].reduce((sum, fault) => sum + fault, 0);
}
