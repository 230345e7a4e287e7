import { DenotateError } from "@denotate/logic";
import type { Task } from "./task.js";

/** Each recipe is imported when asked for, so that one task never loads another's plugins. */
const RECIPES: Readonly<Record<string, () => Promise<Task>>> = {
  cnlvr: async () => (await import("./cnlvr.js")).cnlvr,
  databench: async () => (await import("./databench.js")).databench,
  everyday: async () => (await import("./everyday.js")).everyday,
  geoquery: async () => (await import("./geoquery.js")).geoquery,
  overnight: async () => (await import("./overnight.js")).overnight,
  similarity: async () => (await import("./similarity.js")).similarity,
  spider: async () => (await import("./spider.js")).spider,
  tptp: async () => (await import("./tptp.js")).tptp,
  wtq: async () => (await import("./wtq.js")).wtq,
};

export function taskNames(): string[] {
  return Object.keys(RECIPES);
}

export async function loadTask(name: string): Promise<Task> {
  if (Object.hasOwn(RECIPES, name)) return RECIPES[name]();
  throw new DenotateError("usage", `There is no task "${name}". The tasks are: ${taskNames().join(", ")}.`);
}

/** The split asked for, or the task's default. */
export function chooseSplit(name: string, { splits }: Task, split: string = splits[0]): string {
  if (splits.includes(split)) return split;
  throw new DenotateError("usage", `${name} has no split "${split}". Its splits are: ${splits.join(", ")}.`);
}
