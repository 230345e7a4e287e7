import type { Countermodel, Prover } from "@denotate/core";
import { tableauProver } from "@denotate/inference";
import { eProver, standardProver, z3Prover } from "@denotate/inference/node";
import { usageError, type Values } from "./command.js";
import { oneLine } from "./output/terminal.js";

export const PROVER_OPTIONS = {
  timeout: { value: "SECONDS", help: "The time for each problem. The default is 5." },
  prover: {
    choices: ["z3", "tableau", "e"],
    help: "Use just this prover. The default is a short try of the tableau, then Z3.",
  },
} as const;

const PROVERS = { z3: z3Prover, tableau: tableauProver, e: eProver } as const;

export function proverSettings({ prover, timeout = "5" }: Values<typeof PROVER_OPTIONS>): {
  prover: Prover;
  timeoutMs: number;
} {
  if (!(Number(timeout) > 0)) throw usageError(`--timeout takes a number of seconds above 0, not "${timeout}".`);
  return { prover: prover === undefined ? standardProver() : PROVERS[prover](), timeoutMs: Number(timeout) * 1000 };
}

/** A line for each name, with sets written as in a world's text file. */
export function modelLines({ individuals, relations, functions }: Countermodel): string[] {
  const tuple = (row: readonly string[]): string => (row.length === 1 ? row[0] : `(${row.join(", ")})`);
  const set = (rows: readonly (readonly string[])[]): string => `{${rows.map(tuple).join(", ")}}`;
  return [
    `individuals: ${individuals.join(", ")}`,
    ...Object.entries(functions).map(([name, rows]) => `${name} = ${rows[0].length === 1 ? rows[0][0] : set(rows)}`),
    ...Object.entries(relations).map(([name, rows]) => `${name} = ${typeof rows === "boolean" ? rows : set(rows)}`),
  ].map(oneLine);
}
