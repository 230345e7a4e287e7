import { isFunctionWord, plural, readNumbers, tokenize } from "@denotate/english";
import { wordSet } from "@denotate/english/internal";
import { constant, printTerm } from "@denotate/logic";
import { mapSignature } from "@denotate/worlds/internal";
import type { Landmark } from "@denotate/worlds/maps";
import { wordTokens } from "../induction/utterance.js";

const ARTICLES = wordSet("the a an this");
const LONGEST_GROUP = 3;

/** A landmark's constant, as a lexicon must spell it. */
export function meaningOf(landmark: Landmark): string {
  return printTerm(constant(landmark.constant), { signature: mapSignature([landmark]) });
}

/** A landmark's name in words: "coffee machine" for coffee_machine, and also as a sentence would split "R&D lab". */
export function phrasesOf({ phrase, spellings }: Landmark): string[] {
  const spoken = Array.from(spellings, (name) =>
    wordTokens(name)
      .map(({ word }) => word)
      .join(" "),
  );
  return [...new Set([phrase, phrase.replace(/\S+$/, plural), ...spoken])];
}

/** The lines that give a lexicon one of a map's landmarks: its constant, and its name as a noun. */
export function landmarkLines(landmark: Landmark, weight: number): [constant: string, entry: string] {
  const quoted = phrasesOf(landmark).map((phrase) => phrase.replace(/(?<=^| )[^\p{L}\p{N}' ]\S*/gu, '"$&"'));
  return [
    `constant ${landmark.constant} : <thing,t>`,
    `${quoted.join(" | ")} := noun : ${meaningOf(landmark)} @ ${weight}`,
  ];
}

export function isNumber(word: string): boolean {
  return readNumbers(tokenize(word)).some(({ ordinal }) => !ordinal);
}

/** The positions of the content words that follow each article. They are where the names of things are found. */
export function nounGroups(words: readonly string[], heralds = ARTICLES): number[][] {
  return words.flatMap((word, at) => {
    const group: number[] = [];
    for (let next = at + 1; heralds.has(word) && next < words.length && group.length < LONGEST_GROUP; next++) {
      if (isFunctionWord(words[next])) break;
      group.push(next);
    }
    return group.length > 0 ? [group] : [];
  });
}
