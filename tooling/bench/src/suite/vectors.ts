import { compare, embedder, trainVectors } from "@denotate/vectors";
import type { Case, Command, Task, Workload } from "../harness/case.js";
import { type Dice, madeUpWord, times } from "../harness/dice.js";
import { readText } from "./asking.js";
import { clauseOf } from "./inputs/sentences.js";
import { loadVectors } from "./platform.js";

const DIMENSIONS = 32;
const [TOPICS, TOPIC_WORDS, LINE_WORDS] = [20, 20, 20];
const ALIKE = 0.99;

/** Two texts that differ only in an article, so they should come out alike. */
function likeTexts(words: number, dice: Dice): Task {
  const text = times(Math.ceil(words / 6), () => clauseOf(dice)).join(" and ");
  return { text: `${text} | ${text.replace("a ", "the ")}`, expected: [[true]] };
}

/** A GloVe file, in which words come in pairs with nearly the same vector. */
function twins(words: number, { below }: Dice): Workload {
  const pairs = times(words / 2, (pair) => {
    const vector = times(DIMENSIONS - 1, () => (below(2000) - 1000) / 1000).join(" ");
    return `${madeUpWord(2 * pair)} ${vector} 0.1\n${madeUpWord(2 * pair + 1)} ${vector} 0.2\n`;
  });
  const task = (word: number): Task => ({ text: madeUpWord(word), expected: [[madeUpWord(word ^ 1)]] });
  return { files: { "glove.txt": pairs.join("") }, round: () => [task(below(2 * pairs.length))] };
}

const topicWord = (topic: number, at: number): string => madeUpWord(topic * TOPIC_WORDS + at);
const TOPIC_OF = new Map(times(TOPICS * TOPIC_WORDS, (at) => [madeUpWord(at), Math.floor(at / TOPIC_WORDS)]));

/** Each line keeps to one topic, so a word's nearest neighbour should be of its topic. */
function corpus(tokens: number, { below }: Dice): Workload {
  const lines = times(tokens / LINE_WORDS, (line) =>
    times(LINE_WORDS, () => topicWord(line % TOPICS, below(TOPIC_WORDS))).join(" "),
  );
  const task = (topic: number): Task => ({ text: topicWord(topic, 0), expected: [[topic]] });
  return { files: { "corpus.txt": lines.join("\n") }, round: () => [task(below(TOPICS))] };
}

const comparing: Command<{ similarity: number }> = {
  one: (_, texts) => ["similar", ...texts.split(" | ")],
  rows: ({ similarity }) => [[similarity > ALIKE]],
};
const searching: Command<{ neighbours: { word: string }[] }> = {
  one: ([model], word) => ["similar", word, "--model", model],
  rows: ({ neighbours }) => [[neighbours[0].word]],
};

export const cases: readonly Case[] = [
  {
    feature: "vectors",
    grows: "words to compose",
    sizes: [5, 23, 101],
    job: 3,
    workload: (size, dice) => ({ round: () => [likeTexts(size, dice)] }),
    async library() {
      const embed = embedder(await loadVectors());
      return async ({ text }) => {
        const [one, other] = text.split(" | ");
        return [[compare(await embed(one), await embed(other)) > ALIKE]];
      };
    },
    command: comparing,
    browser: true,
  },
  {
    feature: "vectors",
    grows: "vocabulary to search",
    sizes: [1000, 10_000, 100_000],
    workload: twins,
    async library([file]) {
      const { words } = await loadVectors(file);
      return ({ text }) => [[words.neighbours(text)[0].word]];
    },
    command: searching,
  },
  {
    feature: "vectors",
    grows: "tokens to learn from",
    sizes: [10_000, 100_000, 1_000_000],
    fromFiles: true,
    workload: corpus,
    async library([file]) {
      const lines = async function* (): AsyncGenerator<string> {
        yield await readText(file);
      };
      const { words } = await trainVectors(lines, { tensors: false, dimensions: DIMENSIONS });
      return ({ text }) => [[TOPIC_OF.get(words.neighbours(text)[0].word) ?? null]];
    },
  },
];
