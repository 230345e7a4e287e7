import type { Limits, Parse } from "@denotate/core";
import { DenotateError } from "@denotate/logic";

export function limitCheck({ signal, timeoutMs = Infinity }: Limits): () => void {
  const deadline = performance.now() + timeoutMs;
  return () => {
    if (signal?.aborted) throw new DenotateError("limit", "Parsing was cancelled.");
    if (performance.now() > deadline) throw new DenotateError("limit", `Parsing took more than ${timeoutMs} ms.`);
  };
}

export function noReading(reason: string): Parse {
  return { candidates: [], failure: { reason, unplaced: [] } };
}

const MAX_BEAM = 1000;

export function checkSearch(beam: number, margin: number): void {
  if (!Number.isInteger(beam) || beam < 1 || beam > MAX_BEAM)
    throw new DenotateError("usage", `beam must be a whole number from 1 to ${MAX_BEAM}, not ${beam}.`);
  if (!(margin > 0)) throw new DenotateError("usage", `margin must be above 0, not ${margin}.`);
}
