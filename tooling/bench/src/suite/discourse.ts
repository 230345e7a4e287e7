import type { Case, Command, Rows, Task } from "../harness/case.js";
import { type Dice, times } from "../harness/dice.js";
import { clauseOf, PEOPLE, sentenceOf } from "./inputs/sentences.js";
import { loadReader } from "./platform.js";

/** A reading is right if it has one condition for each verb. */
function verbsIn(reading: { readonly drs: unknown } | undefined): Rows {
  return [[JSON.stringify(reading?.drs ?? "").split('"class":"verb"').length - 1]];
}

function story(sentences: number, { pick }: Dice): Task {
  const told = times(
    sentences,
    (at) => `${at % 2 ? "He" : `A ${pick(PEOPLE)}`} ${pick(["slept", "laughed", "arrived", "smiled"])}.`,
  );
  return { text: told.join(" "), expected: [[sentences]] };
}

function longSentence(words: number, dice: Dice): Task {
  const clauses = Math.round(words / 6);
  return { text: sentenceOf(times(clauses, () => clauseOf(dice)).join(" and ")), expected: [[clauses]] };
}

const command: Command<{ readings: { drs: unknown }[] }> = {
  one: (_, text) => ["parse", "--drs", text, "--limit", "1"],
  rows: ({ readings }) => verbsIn(readings[0]),
};

const READING: Omit<Case, "grows" | "sizes" | "workload"> = {
  feature: "discourse",
  async library() {
    const reader = await loadReader();
    // Parses are remembered by their tokens' places, so each text is moved along.
    let shift = 0;
    return ({ text }) => verbsIn(reader.read(" ".repeat(++shift) + text)[0]);
  },
  command,
  browser: true,
};

export const cases: readonly Case[] = [
  {
    ...READING,
    grows: "sentences",
    sizes: [1, 10, 100],
    workload: (size, dice) => ({ round: () => [story(size, dice)] }),
  },
  {
    ...READING,
    grows: "words",
    sizes: [6, 18, 60],
    job: 3,
    workload: (size, dice) => ({ round: () => [longSentence(size, dice)] }),
  },
];
