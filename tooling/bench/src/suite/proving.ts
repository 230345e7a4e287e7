import { parseTptp, prove } from "@denotate/inference";
import { shuffled } from "@denotate/learning/internal";
import type { Case, Command, Workload } from "../harness/case.js";
import { type Dice, times } from "../harness/dice.js";
import { readText } from "./asking.js";
import { loadProver } from "./platform.js";

const PROBLEMS = 8;

/** A taxonomy, in which each kind is one of a wider kind. The proof climbs from a leaf to the root. */
function taxonomy(premises: number, { below }: Dice): string {
  const rules = times(premises - 1, (at) => `fof(rule${at}, axiom, ![X]: (kind${at + 1}(X) => kind${at >> 1}(X))).`);
  const leaf = premises - 1 - below(premises / 2);
  const mixed = shuffled(rules, () => below(2 ** 30) / 2 ** 30);
  return [...mixed, `fof(fact, axiom, kind${leaf}(it)).`, "fof(goal, conjecture, kind0(it))."].join("\n");
}

function workload(premises: number, dice: Dice): Workload {
  const files = Object.fromEntries(times(PROBLEMS, (at) => [`problem${at}.p`, taxonomy(premises, dice)]));
  let turn = 0;
  return { files, sources: [], round: () => [{ text: `problem${turn++ % PROBLEMS}.p`, expected: [[true]] }] };
}

const command: Command<{ status: string }> = {
  one: (_, file) => ["prove", file],
  many: (_, files) => ({ args: ["prove", ...files] }),
  rows: ({ status }) => [[status === "Theorem"]],
};

export const cases: readonly Case[] = [
  {
    feature: "proving",
    grows: "premises",
    sizes: [10, 100, 1000],
    workload,
    async library() {
      const prover = await loadProver();
      return async ({ text: file }) => [
        [(await prove(parseTptp(await readText(file)), { prover })).status === "proved"],
      ];
    },
    command,
    browser: true,
  },
];
