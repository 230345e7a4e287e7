import { spawn } from "node:child_process";
import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createInterface } from "node:readline";
import type { Readable } from "node:stream";
import { text } from "node:stream/consumers";
import { fileURLToPath } from "node:url";
import { BATCH_FILE, type Command, type Rows } from "../harness/case.js";
import type { Measurement, Route } from "../harness/route.js";
import { checkAnswers, sample } from "../harness/sample.js";

export const BIN: string = fileURLToPath(new URL("../../../../apps/cli/bin/denotate.cjs", import.meta.url));

/** Has the process report its own use of the machine as it ends. */
const REPORT_USAGE =
  "data:text/javascript,import{writeSync}from'node:fs';import{isMainThread}from'node:worker_threads';" +
  "if(isMainThread)process.on('exit',()=>writeSync(3,JSON.stringify(process.resourceUsage())))";

interface Run extends Measurement {
  readonly result: readonly Rows[];
  /** When each line was printed. */
  readonly printedAt: readonly number[];
}

async function run({ rows }: Command<never>, args: readonly string[], cwd: string, signal: AbortSignal): Promise<Run> {
  const started = performance.now();
  const child = spawn(process.execPath, ["--import", REPORT_USAGE, BIN, ...args, "--json"], {
    cwd,
    signal,
    killSignal: "SIGKILL",
    stdio: ["ignore", "pipe", "pipe", "pipe"],
  });
  const [, output, errors, usage] = child.stdio as Readable[];
  const lines: string[] = [];
  const printedAt: number[] = [];
  createInterface({ input: output }).on("line", (line) => {
    printedAt.push(performance.now());
    lines.push(line);
  });
  const [[code], complaint, used] = await Promise.all([once(child, "close"), text(errors), text(usage)]);
  const ms = performance.now() - started;
  // With 1 it declined, which the check of its answer will show.
  if (code !== 0 && code !== 1) throw new Error(complaint || `The command ended with ${code}.`);
  const { userCPUTime, systemCPUTime, maxRSS }: NodeJS.ResourceUsage = JSON.parse(used);
  const result = lines.map((line) => rows(JSON.parse(line) as never));
  return { ms, cpuMs: (userCPUTime + systemCPUTime) / 1000, peakMb: maxRSS / 1024, result, printedAt };
}

/** A whole process for one task, of the first kind. */
export const coldRoute: Route = {
  offers: ({ command }) => command !== undefined,
  gauge: (item) => ({
    async measure({ folder, sources, rounds }, signal) {
      const command = item.command as Command<never>;
      let last: Run | undefined;
      const cost = await sample(
        rounds.map((round) => round.slice(0, 1)),
        async ([task]) => {
          last = await run(command, command.one(sources, task.text), folder, signal);
          return last;
        },
        1,
      );
      return { ...cost, peakMb: last?.peakMb };
    },
  }),
};

/** The time from one printed answer to the next, over the later half of a batch. */
export const batchRoute: Route = {
  offers: ({ command, fromFiles }) => command?.many !== undefined && !fromFiles,
  gauge: (item) => ({
    async measure({ folder, sources, rounds }, signal) {
      const command = item.command as Required<Command<never>>;
      const half = Math.ceil(rounds.length / 5);
      const tasks = rounds.slice(0, 2 * half).flat();
      const { args, input = "" } = command.many(
        sources,
        tasks.map((task) => task.text),
      );
      writeFileSync(join(folder, BATCH_FILE), input);
      const { result, printedAt, peakMb } = await run(command, args, folder, signal);
      checkAnswers(tasks, result);
      const count = tasks.length / 2;
      return { ms: (printedAt[2 * count - 1] - printedAt[count - 1]) / count, peakMb };
    },
  }),
};
