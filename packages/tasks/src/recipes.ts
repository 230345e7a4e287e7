import { folderFormat } from "@denotate/core/node";
import { DenotateError } from "@denotate/logic";
import type { Task } from "./task.js";

/** Each recipe is imported when asked for, so that one task never loads another's plugins. */
const RECIPES: Readonly<Record<string, () => Promise<Task>>> = {
  clevr: async () => (await import("./clevr.js")).clevr,
  cnlvr: async () => (await import("./cnlvr.js")).cnlvr,
  databench: async () => (await import("./databench.js")).databench,
  everyday: async () => (await import("./everyday.js")).everyday,
  fracas: async () => (await import("./entailment.js")).fracas,
  geoquery: async () => (await import("./geoquery.js")).geoquery,
  imppres: async () => (await import("./pragmatics.js")).imppres,
  olympics: async () => (await import("./olympics.js")).olympics,
  overnight: async () => (await import("./overnight.js")).overnight,
  pmb: async () => (await import("./pmb.js")).pmb,
  "reference-games": async () => (await import("./pragmatics.js")).referenceGames,
  similarity: async () => (await import("./similarity.js")).similarity,
  sail: async () => (await import("./sail.js")).sail,
  shapes: async () => (await import("./shapes.js")).shapes,
  rte: async () => (await import("./rte.js")).rte,
  sick: async () => (await import("./entailment.js")).sick,
  spider: async () => (await import("./spider.js")).spider,
  tptp: async () => (await import("./tptp.js")).tptp,
  wtq: async () => (await import("./wtq.js")).wtq,
};

/** The tasks that can be done from pixels. */
const PIXEL_RECIPES: typeof RECIPES = {
  clevr: async () => (await import("./pictures/clevr-renders.js")).clevrRenders,
  cnlvr: async () => (await import("./pictures/cnlvr-pixels.js")).cnlvrPixels,
  shapes: RECIPES.shapes,
};

/** Whether a model, by its folder or by the name of a shipped one, does a task from pixels. */
export async function seesPixels(name: string, model: string | undefined): Promise<boolean> {
  if (model === undefined || !Object.hasOwn(PIXEL_RECIPES, name)) return false;
  return folderFormat(model).then(
    (format) => format === "denotate-picture-model",
    () => model === name,
  );
}

/** The names that `evaluate` and `train` take. */
export function taskNames(): string[] {
  return Object.keys(RECIPES);
}

export async function loadTask(name: string, pixels = false): Promise<Task> {
  if (pixels && Object.hasOwn(PIXEL_RECIPES, name)) return PIXEL_RECIPES[name]();
  if (pixels && Object.hasOwn(RECIPES, name)) throw new DenotateError("usage", `${name} has no pictures.`);
  if (Object.hasOwn(RECIPES, name)) return RECIPES[name]();
  throw new DenotateError("usage", `There is no task "${name}". The tasks are: ${taskNames().join(", ")}.`);
}

/** The split asked for, or the task's default. */
export function chooseSplit(name: string, { splits }: Task, split: string = splits[0]): string {
  if (splits.includes(split)) return split;
  throw new DenotateError("usage", `${name} has no split "${split}". Its splits are: ${splits.join(", ")}.`);
}
