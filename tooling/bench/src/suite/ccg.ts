import { parseLexicon, parseSentence } from "@denotate/lexicon-parser";
import { printTerm } from "@denotate/logic";
import type { Case, Command, Rows, Task } from "../harness/case.js";
import { type Dice, madeUpWord, times } from "../harness/dice.js";
import { readText } from "./asking.js";

const NOUNS = times(20, madeUpWord);

/** In NLTK's format, so every combinator is on: composition, crossed composition, substitution and raising. */
export const TEXTBOOK: string = String.raw`:- S, NP, N
the => NP/N {\P.the(P)}
big => N/N {\P x.(big(x) & P(x))}
saw => (S\NP)/NP {\y x.see(x,y)}
near => (N\N)/NP {\y P x.(P(x) & near(x,y))}
near => ((S\NP)\(S\NP))/NP {\y P x.at(P(x),y)}
${NOUNS.map((noun) => `${noun} => N {${noun}}\n`).join("")}`;

function fragment(nouns: readonly string[]): string {
  const declared = nouns.map((noun) => `constant ${noun} : <e,t>\n`).join("");
  return `lexicon 1\nextends english\nconstant big : <e,t>\nconstant saw, near : <e,<e,t>>\n${declared}`;
}

/** A reading is right if it has every noun of the sentence, whichever way the phrases attach. */
function nounsIn(text: string): Rows {
  return [...new Set(text.match(/\b[a-z]{12}o\b/g))].map((noun) => [noun]);
}

/** Each "near" may attach to any noun before it, so the readings multiply. */
export function sentenceOf(words: number, determiner: string, { pick }: Dice, nouns = NOUNS): Task {
  const phrase = (adjectives = 0): string => `${determiner} ${"big ".repeat(adjectives)}${pick(nouns)}`;
  const places = times(Math.floor((words - 5) / 3), () => ` near ${phrase()}`);
  const text = `${phrase((words - 5) % 3)} saw ${phrase()}${places.join("")}`;
  return { text, expected: nounsIn(text) };
}

const command: Command<{ readings: { form: string }[] }> = {
  one: ([lexicon], sentence) => ["parse", sentence, "--lexicon", lexicon, "--limit", "1"],
  rows: ({ readings }) => nounsIn(readings[0]?.form ?? ""),
};

const PARSING: Omit<Case, "grows" | "sizes" | "workload"> = {
  feature: "CCG parsing",
  async library([file]) {
    const lexicon = parseLexicon(await readText(file));
    return async ({ text }) => {
      const { readings, failure } = await parseSentence(text, { lexicon });
      if (readings.length === 0) throw new Error(failure?.reason);
      return nounsIn(printTerm(readings[0].term));
    };
  },
  command,
  browser: true,
};

/** A chart is cubic in the words. */
function longer(grows: string, lexicon: string, determiner: string): Case {
  const workload: Case["workload"] = (words, dice) => ({
    files: { "words.lex": lexicon },
    round: () => [sentenceOf(words, determiner, dice)],
  });
  return { ...PARSING, grows, sizes: [15, 40, 100], job: 3, workload };
}

export const cases: readonly Case[] = [
  longer("words, textbook lexicon", TEXTBOOK, "the"),
  longer("words, English fragment", fragment(NOUNS), "a"),
  {
    ...PARSING,
    grows: "entries to load",
    sizes: [100, 1000, 10_000],
    fromFiles: true,
    workload(size, dice) {
      const nouns = times(size, madeUpWord);
      return { files: { "words.lex": fragment(nouns) }, round: () => [sentenceOf(8, "a", dice, nouns)] };
    },
  },
];
