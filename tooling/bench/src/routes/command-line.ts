import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { BATCH_FILE, type Command, type Rows } from "../harness/case.js";
import type { Route } from "../harness/route.js";
import { checkAnswers, sample } from "../harness/sample.js";
import { startCommand, type Usage } from "./command.js";

interface Run extends Usage {
  readonly result: readonly Rows[];
  /** As each answer was printed. */
  readonly usages: readonly Usage[];
}

async function run({ rows }: Command<never>, args: readonly string[], cwd: string, signal: AbortSignal): Promise<Run> {
  const started = performance.now();
  const child = startCommand([...args, "--json"], cwd, signal);
  const usages: Usage[] = [];
  child.on("message", (usage: Usage) => usages.push(usage));
  const [[code], output, complaint] = await Promise.all([once(child, "close"), text(child.stdout), text(child.stderr)]);
  const ms = performance.now() - started;
  // With 1 it declined, which the check of its answer will show.
  if (output === "" || (code !== 0 && code !== 1)) throw new Error(complaint || `The command ended with ${code}.`);
  const lines = output.trim().split("\n");
  return { ...(usages.pop() as Usage), ms, usages, result: lines.map((line) => rows(JSON.parse(line) as never)) };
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
      const tasks = rounds.slice(0, 2 * Math.ceil(rounds.length / 5)).flat();
      const texts = tasks.map((task) => task.text);
      const { args, input = "" } = command.many(sources, texts);
      writeFileSync(join(folder, BATCH_FILE), input);
      const { result, usages, peakMb } = await run(command, args, folder, signal);
      checkAnswers(tasks, result);
      const half = tasks.length / 2;
      const [from, to] = [usages[half - 1], usages[2 * half - 1]];
      return { ms: (to.ms - from.ms) / half, cpuMs: (to.cpuMs - from.cpuMs) / half, peakMb };
    },
  }),
};
