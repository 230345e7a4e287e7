import type { Case } from "../harness/case.js";

/** In the table's order. Each is loaded on demand, so that a case's process holds only the code that it times. */
export const FAMILIES: Readonly<Record<string, () => Promise<{ readonly cases: readonly Case[] }>>> = {
  tables: () => import("./tables.js"),
  files: () => import("./files.js"),
  joins: () => import("./joins.js"),
  databases: () => import("./databases.js"),
  domains: () => import("./domains.js"),
  formulas: () => import("./formulas.js"),
  ccg: () => import("./ccg.js"),
  scenes: () => import("./scenes.js"),
  pictures: () => import("./pictures.js"),
  instructions: () => import("./instructions.js"),
  discourse: () => import("./discourse.js"),
  entailment: () => import("./entailment.js"),
  proving: () => import("./proving.js"),
  pragmatics: () => import("./pragmatics.js"),
  vectors: () => import("./vectors.js"),
  teaching: () => import("./teaching.js"),
};
