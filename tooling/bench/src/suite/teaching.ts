import { memoryStore } from "denotate";
import type { Case, Workload } from "../harness/case.js";
import { type Dice, madeUpWord, times } from "../harness/dice.js";
import { asking, readText } from "./asking.js";
import { type Order, ordersOf, REGIONS } from "./inputs/orders.js";
import { csvOf, sum } from "./inputs/records.js";
import { openSources } from "./platform.js";

const LESSONS = "lessons.jsonl";

/** A question in words that only a lesson explains. */
const jargon = (word: number, region: string): string => `what was the ${madeUpWord(word)} in the ${region}`;

function revenueIn(orders: readonly Order[], region: string): number {
  return sum(orders, (order) => (order.region === region ? order.revenue : 0));
}

function taught(lessons: number, dice: Dice): Workload {
  const orders = ordersOf(200, dice);
  const form = 'sum(\\x.(orders(x) & region(x) = "North"),revenue)';
  const lines = [
    { format: "denotate-lessons", version: 1 },
    ...times(lessons, (at) => ({ question: jargon(at, "North"), form })),
  ];
  return {
    files: { "orders.csv": csvOf(orders), [LESSONS]: lines.map((line) => `${JSON.stringify(line)}\n`).join("") },
    sources: ["orders.csv"],
    round() {
      const region = dice.pick(REGIONS);
      return [{ text: jargon(dice.below(lessons), region), expected: [[revenueIn(orders, region)]] }];
    },
  };
}

/** The task gives the answer for the North, and is right if the lesson carries over to the South. */
function toTeach(rows: number, dice: Dice): Workload {
  const orders = ordersOf(rows, dice);
  let word = 0;
  return {
    files: { "orders.csv": csvOf(orders) },
    round: () => [{ text: `${word++} ${revenueIn(orders, "North")}`, expected: [[revenueIn(orders, "South")]] }],
  };
}

export const cases: readonly Case[] = [
  {
    feature: "teaching",
    grows: "lessons to recall from",
    sizes: [10, 100, 1000],
    workload: taught,
    ...asking(["--lessons", LESSONS], async () => ({ lessons: memoryStore(await readText(LESSONS)) })),
  },
  {
    feature: "teaching",
    grows: "rows, taught by an answer",
    sizes: [100, 1000, 10_000],
    workload: toTeach,
    async library(sources) {
      const engine = await openSources(sources, { lessons: memoryStore() });
      return async ({ text }) => {
        const [word, answer] = text.split(" ").map(Number);
        await engine.lessons.teach(jargon(word, "North"), { answer });
        return (await engine.ask(jargon(word, "South"))).rows;
      };
    },
    browser: true,
  },
];
