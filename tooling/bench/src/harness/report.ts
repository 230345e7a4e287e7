import { availableParallelism, cpus, totalmem } from "node:os";
import type { Result } from "./run.js";

export type Figure = "ms" | "cpuMs" | "peakMb";

/** Marks a figure that falls short of a peer or a goal. */
export const SHORT = "▼";

/** Caches and sorting make a tenfold input cost somewhat more than ten times as much. This allows twenty. */
const SLACK = 0.3;
/** Below this, noise can double a time. */
const NOISE_MS = 2;

export function hardware(): string {
  const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
  const system = `${process.platform} ${process.arch}, Node ${process.versions.node}`;
  return `${cpus()[0]?.model.trim()}, ${availableParallelism()} cores, ${memory}, ${system}`;
}

export function showTime(ms: number): string {
  const [amount, unit] = ms < 0.1 ? [ms * 1000, "µs"] : ms < 1000 ? [ms, "ms"] : [ms / 1000, "s"];
  return `${amount < 10 ? Number(amount.toPrecision(2)) : Math.round(amount)} ${unit}`;
}

export function markdown(header: readonly string[], rows: readonly (readonly string[])[]): string {
  return [header, header.map(() => "---"), ...rows].map((cells) => `| ${cells.join(" | ")} |`).join("\n");
}

/** The power of the size by which the cost grew, if it outgrew the job between any two sizes in a row. */
export function excessGrowth({ cells, sizes, job }: Result, figure: Figure): number | undefined {
  const costs = cells.map((cell) => ("fault" in cell ? undefined : cell[figure]));
  const powers = costs.slice(1).map((cost = 0, at) => {
    const before = costs[at];
    const step = sizes[at + 1] / sizes[at];
    return !before || cost < NOISE_MS || step === 1 ? 0 : Math.log(cost / before) / Math.log(step);
  });
  const worst = Math.max(0, ...powers);
  return worst > job + SLACK ? worst : undefined;
}

export function showCell(cell: Result["cells"][number] | undefined, figure: Figure): string {
  if (cell === undefined) return "";
  if ("fault" in cell) return `**${cell.fault}**`;
  const value = cell[figure];
  return value === undefined ? "" : figure === "peakMb" ? `${Math.round(value)} MB` : showTime(value);
}

export function progress({ feature, grows, interface: route, cells, skipped }: Result, figure: Figure): string {
  return `${feature}, ${grows}, ${route}: ${skipped ? "skipped" : cells.map((cell) => showCell(cell, figure)).join(", ")}`;
}

export function showSize(size: number): string {
  return new Intl.NumberFormat("en", { notation: "compact" }).format(size).replace("K", "k");
}

/** The table, and under it a line for each fault and each thing that was skipped. */
export function report(results: readonly Result[], figure: Figure): string {
  const shown = results.filter(({ cells }) => cells.some((cell) => showCell(cell, figure) !== ""));
  const rows = shown.map((result, at) => {
    const { feature, grows, sizes, cells } = result;
    const isNewFeature = shown[at - 1]?.feature !== feature;
    const isNewCase = isNewFeature || shown[at - 1].grows !== grows;
    const power = excessGrowth(result, figure);
    return [
      isNewFeature ? feature : "",
      isNewCase ? `${grows}: ${sizes.map(showSize).join(", ")}` : "",
      result.interface,
      ...sizes.map((_, step) => showCell(cells[step], figure)),
      power === undefined ? "" : `${SHORT} n^${power.toFixed(1)}`,
    ];
  });
  const faults = results.flatMap(({ feature, grows, interface: route, sizes, cells }) =>
    cells.flatMap((cell, step) =>
      "fault" in cell
        ? `- ${cell.fault}: ${feature}, ${sizes[step]} ${grows}, ${route}: ${cell.detail.trim().split("\n")[0]}`
        : [],
    ),
  );
  const skips = new Set(results.flatMap(({ skipped }) => (skipped ? `- skipped: ${skipped}` : [])));
  const table = markdown(["feature", "what grows", "interface", "1x", "10x", "100x", "outgrows its job"], rows);
  return [table, [...faults, ...skips].join("\n")].join("\n\n").trim();
}
