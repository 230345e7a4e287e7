import { execFile } from "node:child_process";
import type { Attempt, Limits, Problem, Prover } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { Deadline, GAVE_UP, TIMEOUT } from "./deadline.js";
import { namesAt } from "./formula.js";
import { printTptp } from "./tptp/write.js";

export interface EOptions {
  /** The program to run. The default is "eprover", on the PATH. */
  readonly command?: string;
}

const MAX_OUTPUT_BYTES = 256 * 2 ** 20;

function resultOf(output: string, problem: Problem): Attempt | undefined {
  const status = /^[#%] SZS status (\w+)/m.exec(output)?.[1];
  if (status === undefined) return undefined;
  if (status === "CounterSatisfiable" || status === "Satisfiable") return { status: "refuted" };
  if (status === "ResourceOut") return TIMEOUT;
  if (!["Theorem", "Unsatisfiable", "ContradictoryAxioms"].includes(status)) return GAVE_UP;
  const positions = Array.from(output.matchAll(/^fof\(premise(\d+), axiom,/gm), ([, position]) => Number(position));
  return { status: "proved", used: namesAt(problem, positions) };
}

/** An installed E prover. It refutes by saturation, so it also settles problems with only infinite models, but shows none. */
export function eProver({ command = "eprover" }: EOptions = {}): Prover {
  return {
    name: "E",
    async prove(problem: Problem, limits?: Limits): Promise<Attempt> {
      const deadline = new Deadline(limits);
      const premises = problem.premises.map(({ form }, position) => ({ name: `premise${position}`, form }));
      const text = printTptp({ ...problem, premises });
      const { timeoutMs, signal } = deadline.limits();
      if (timeoutMs === 0) return TIMEOUT;
      // E's own limit ends it even if this process dies first.
      const args = [
        "--auto",
        "--silent",
        "--proof-object",
        "--tstp-format",
        `--cpu-limit=${Math.ceil(timeoutMs / 1000)}`,
      ];
      const options = { timeout: timeoutMs, signal, killSignal: "SIGKILL", maxBuffer: MAX_OUTPUT_BYTES } as const;
      return new Promise((resolve, reject) => {
        const child = execFile(command, args, options, (error, output, complaint) => {
          if (error?.killed || error?.name === "AbortError") return resolve(TIMEOUT);
          const result = resultOf(output, problem);
          if (result !== undefined) return resolve(result);
          const fault = error?.code === "ENOENT" ? "is not installed" : `gave no status. ${complaint.trim()}`.trim();
          reject(new DenotateError("plugin", `The E prover (${command}) ${fault}`.replace(/\.?$/, ".")));
        });
        // If E stops reading, the callback says why.
        child.stdin?.on("error", () => undefined).end(text);
      });
    },
  };
}
