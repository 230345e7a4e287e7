import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Case } from "./case.js";
import { diceOf, times } from "./dice.js";
import { type Input, type Measurement, Missing, type PlacedCase, type Route } from "./route.js";
import { WrongAnswer } from "./sample.js";

export interface Fault {
  readonly fault: "wrong" | "failed" | "timeout";
  readonly detail: string;
}

export interface Result {
  readonly feature: string;
  readonly grows: string;
  readonly interface: string;
  readonly sizes: readonly number[];
  readonly job: number;
  /** One for each size. None if it was skipped, and no more after a timeout. */
  readonly cells: readonly (Measurement | Fault)[];
  readonly skipped?: string;
}

export interface Settings {
  /** Where inputs are written. */
  readonly folder: string;
  readonly seed: number;
  readonly scale: number;
  readonly timeoutMs: number;
  /** Leaves the inputs there, to be profiled. */
  readonly keep: boolean;
}

/** Slow tasks get through fewer rounds, and working out their answers is slow too. */
const ROUNDS = [40, 16, 6];

async function prepare(item: Case, size: number, step: number, settings: Settings): Promise<Input> {
  const folder = join(settings.folder, `${item.feature} ${item.grows} ${step} ${size}`.replace(/\W+/g, "-"));
  mkdirSync(folder, { recursive: true });
  const { files = {}, sources = Object.keys(files), round } = item.workload(size, diceOf(settings.seed, size));
  for (const [name, data] of Object.entries(files)) writeFileSync(join(folder, name), data);
  const rounds = times(ROUNDS[step], round);
  if (settings.keep)
    writeFileSync(join(folder, "tasks.txt"), rounds.flatMap((tasks) => tasks.map(({ text }) => `${text}\n`)).join(""));
  return { folder, rounds, sources: (await item.convert?.(folder, sources)) ?? sources };
}

async function measureSizes(
  item: PlacedCase,
  route: Route,
  inputs: readonly Input[],
  timeoutMs: number,
): Promise<Result["cells"]> {
  const gauge = await route.gauge(item);
  const cells: (Measurement | Fault)[] = [];
  for (const input of inputs) {
    const signal = AbortSignal.timeout(timeoutMs);
    try {
      cells.push(await gauge.measure(input, signal));
    } catch (error) {
      const fault = signal.aborted ? "timeout" : error instanceof WrongAnswer ? "wrong" : "failed";
      cells.push({ fault, detail: signal.aborted ? `over ${timeoutMs / 1000} s` : (error as Error).message });
      if (signal.aborted) break;
    }
  }
  await gauge.close?.();
  return cells;
}

/** Measures a case through each route that offers it, on the same inputs. */
export async function* runCase(
  item: PlacedCase,
  routes: Readonly<Record<string, Route>>,
  settings: Settings,
): AsyncGenerator<Result> {
  const { feature, grows, job = 1 } = item;
  const sizes = item.sizes.map((size) => Math.ceil(size * settings.scale));
  const inputs: Input[] = [];
  for (const [name, route] of Object.entries(routes).filter(([, { offers }]) => offers(item))) {
    const row = { feature, grows, interface: name, sizes, job };
    try {
      for (let step = inputs.length; step < sizes.length; step++)
        inputs.push(await prepare(item, sizes[step], step, settings));
      yield { ...row, cells: await measureSizes(item, route, inputs, settings.timeoutMs) };
    } catch (error) {
      if (!(error instanceof Missing)) throw error;
      yield { ...row, cells: [], skipped: error.message };
    }
  }
  if (!settings.keep) for (const { folder } of inputs) rmSync(folder, { recursive: true });
}
