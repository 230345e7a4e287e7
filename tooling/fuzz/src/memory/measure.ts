import { setImmediate as yieldTurn } from "node:timers/promises";
import { setFlagsFromString } from "node:v8";
import { runInNewContext } from "node:vm";
import type { Subject } from "./subjects.js";

setFlagsFromString("--expose-gc");
const collectGarbage: () => void = runInNewContext("gc");

const SAMPLES = 10;

/** In megabytes. */
export interface Sample {
  readonly inputs: number;
  /** The heap and typed arrays, after garbage is collected. */
  readonly held: number;
  readonly resident: number;
}

/** Gives a sample after each tenth of the inputs. */
export async function* measure({ open, count }: Subject): AsyncGenerator<Sample> {
  const take = await open();
  for (let inputs = 1; inputs <= count; inputs++) {
    await take(inputs - 1);
    if (inputs % (count / SAMPLES) !== 0) continue;
    // Native handles are freed between turns of the event loop.
    await yieldTurn();
    collectGarbage();
    const { heapUsed, arrayBuffers, rss } = process.memoryUsage();
    yield { inputs, held: (heapUsed + arrayBuffers) / 1e6, resident: rss / 1e6 };
  }
}

/** How far the second half's peak is above the first's. Peaks are compared because a full cache is emptied. */
export function growthOf(samples: readonly Sample[]): number {
  const held = samples.map((sample) => sample.held);
  return Math.max(...held.slice(SAMPLES / 2)) - Math.max(...held.slice(0, SAMPLES / 2));
}
