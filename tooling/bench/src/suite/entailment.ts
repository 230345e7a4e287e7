import { createKnowledge, parseFacts } from "@denotate/entailment";
import { BATCH_FILE, type Case, type Command, type Task, type Workload } from "../harness/case.js";
import { type Dice, madeUpName, times } from "../harness/dice.js";
import { readText } from "./asking.js";
import { ADJECTIVES, clauseOf, PEOPLE, sentenceOf, THINGS, VERBS } from "./inputs/sentences.js";
import { loadEntailer } from "./platform.js";

/** A task's text is its premises and then its hypothesis, with this between them. */
const BREAK = " | ";

function pairOf(text: string): { premises: string[]; hypothesis: string } {
  const premises = text.split(BREAK);
  return { hypothesis: premises.pop() as string, premises };
}

/** One premise decides, and the others are beside the point. */
function problems(premises: number, dice: Dice): Task[] {
  const problem = (label: string, hypothesis: (who: string, deed: string) => string): Task => {
    const [who, deed] = [dice.pick(PEOPLE), `${dice.pick(VERBS)} a ${dice.pick(THINGS)}`];
    const sentences = [
      `a ${dice.pick(ADJECTIVES)} ${who} ${deed}`,
      ...times(premises - 1, () => clauseOf(dice)),
      hypothesis(who, deed),
    ];
    return { text: sentences.map(sentenceOf).join(BREAK), expected: [[label]] };
  };
  return [
    problem("entailment", (who, deed) => `a ${who} ${deed}`),
    problem("contradiction", (who, deed) => `no ${who} ${deed}`),
    problem("neutral", (who) => `a ${who} slept`),
  ];
}

function gazetteer(facts: number, dice: Dice): Workload {
  const places = times(facts, (at) => [madeUpName(at), madeUpName(100_000 + (at % 50))]);
  return {
    files: { "places.facts": places.map(([town, land]) => `${town} is in ${land}.\n`).join("") },
    round() {
      const who = dice.pick(PEOPLE);
      return [
        {
          text: dice
            .pick(places)
            .map((place) => `A ${who} lives in ${place}.`)
            .join(BREAK),
          expected: [["entailment"]],
        },
      ];
    },
  };
}

const knowing = (sources: readonly string[]): string[] => sources.flatMap((file) => ["--knowledge", file]);
const command: Command<{ label: string }> = {
  one: (sources, text) => ["entail", ...text.split(BREAK), ...knowing(sources)],
  many: (sources, texts) => ({
    args: ["entail", "--pairs", BATCH_FILE, ...knowing(sources)],
    input: texts.map((text) => JSON.stringify(pairOf(text))).join("\n"),
  }),
  rows: ({ label }) => [[label]],
};

const ENTAILING: Omit<Case, "grows" | "sizes" | "workload"> = {
  feature: "entailment",
  async library([file]) {
    const entailer = await loadEntailer();
    const knowledge = file === undefined ? undefined : createKnowledge(parseFacts(await readText(file), file));
    return async ({ text }) => {
      const { premises, hypothesis } = pairOf(text);
      return [[(await entailer.entail(premises, hypothesis, { knowledge })).label]];
    };
  },
  command,
  browser: true,
};

export const cases: readonly Case[] = [
  {
    ...ENTAILING,
    grows: "premises",
    sizes: [1, 10, 100],
    workload: (size, dice) => ({ round: () => problems(size, dice) }),
  },
  { ...ENTAILING, grows: "known facts", sizes: [10, 100, 1000], workload: gazetteer },
];
