import { checkFormula, parseModel } from "@denotate/worlds";
import type { Case, Command, Workload } from "../harness/case.js";
import { type Dice, times } from "../harness/dice.js";
import { readText } from "./asking.js";

const LOVES_EACH = 10;

export interface Lovers {
  readonly individuals: string[];
  readonly relations: Record<string, string[][]>;
}

/** Half are men, and everyone loves five men and five women, so that no search for a counterexample can stop early. */
export function loversOf(size: number, { below }: Dice): Lovers {
  const individuals = times(size, (at) => `p${at}`);
  const half = (parity: number): string[][] => individuals.filter((_, at) => at % 2 === parity).map((name) => [name]);
  const loves = individuals.flatMap((name) => {
    const first = below(size);
    return times(LOVES_EACH, (step) => [name, individuals[(first + step) % size]]);
  });
  return { individuals, relations: { man: half(0), woman: half(1), loves } };
}

function workloadOf(size: number, clauses: number, dice: Dice): Workload {
  const someone = (): string => `p${dice.below(size)}`;
  const clause = (): string => `all x.(man(x) -> exists y.(woman(y) & loves(x,y) & y != ${someone()}))`;
  const holds = (): string => times(clauses, clause).join(" & ");
  return {
    files: { "world.json": JSON.stringify(loversOf(size, dice)) },
    round: () => [
      { text: holds(), expected: [[true]] },
      { text: `${holds()} & exists x.all y.(woman(y) -> loves(x,y))`, expected: [[false]] },
    ],
  };
}

const command: Command<{ value: boolean }> = {
  one: (sources, formula) => ["check", ...sources, "--formula", formula],
  rows: ({ value }) => [[value]],
};

const CHECKING: Omit<Case, "grows" | "sizes" | "workload"> = {
  feature: "check a formula",
  async library([file]) {
    const model = parseModel(await readText(file));
    return ({ text }) => [[checkFormula(text, model).value ?? null]];
  },
  command,
  browser: true,
};

export const cases: readonly Case[] = [
  {
    ...CHECKING,
    grows: "individuals",
    sizes: [500, 5000, 50_000],
    workload: (size, dice) => workloadOf(size, 1, dice),
  },
  { ...CHECKING, grows: "clauses", sizes: [2, 20, 200], workload: (size, dice) => workloadOf(500, size, dice) },
];
