import { judgeEveryday } from "@denotate/datasets";
import type { Rows, Task } from "./case.js";
import { type Cost, median } from "./clock.js";

/** A round's cost, with the reply to each of its tasks. */
export interface Lap extends Cost {
  readonly result: readonly Rows[];
}

export class WrongAnswer extends Error {}

/** A cell stops after the lap that takes it past this. Waiting for a busy machine does not count. */
const ALLOWANCE_MS = 400;

/** Rows may come in any order and with a column to spare, as in `everyday`. */
export function checkAnswers(tasks: readonly Task[], replies: readonly Rows[]): void {
  for (const [at, { text, expected }] of tasks.entries()) {
    const gold = { id: "", table: "", kind: "", question: text, rows: expected, ordered: false };
    if (judgeEveryday(gold, true, replies[at] ?? []).right) continue;
    const [asked, got, wanted] = [text, replies[at], expected].map((part) => JSON.stringify(part)?.slice(0, 120));
    throw new WrongAnswer(`${asked} gave ${got}, not ${wanted}`);
  }
}

/** The cost of one task: the median over the later half of the laps, since the earlier half warms up. */
export async function sample(
  rounds: readonly (readonly Task[])[],
  run: (round: readonly Task[]) => Promise<Lap>,
  minLaps = 4,
): Promise<Cost> {
  const laps: Cost[] = [];
  let spent = 0;
  for (const round of rounds) {
    const { ms, cpuMs, result } = await run(round);
    checkAnswers(round, result);
    // The first warm-up lap may load a model, which should not use up the others' time.
    if (laps.length > 0 || minLaps === 1) spent += Math.min(ms, cpuMs ?? ms);
    laps.push({ ms: ms / round.length, cpuMs: cpuMs === undefined ? undefined : cpuMs / round.length });
    if (laps.length >= minLaps && spent >= ALLOWANCE_MS) break;
  }
  const warm = laps.slice(Math.floor(laps.length / 2));
  const cpu = warm.flatMap(({ cpuMs }) => cpuMs ?? []);
  return { ms: median(warm.map(({ ms }) => ms)), cpuMs: cpu.length > 0 ? median(cpu) : undefined };
}
