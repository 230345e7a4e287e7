import { readdirSync } from "node:fs";
import { dirname, join } from "node:path";
import { DenotateError } from "@denotate/logic";
import { dataFolder } from "./data-folder.js";
import { readText } from "./json-records.js";

export interface TptpItem {
  readonly id: string;
  readonly path: string;
  /** The SZS status that the library records, if it does. */
  readonly status?: string;
}

/** What each status says: whether the axioms, with the conjecture negated, have no model. */
const HAS_PROOF: ReadonlyMap<string | undefined, boolean> = new Map([
  ["Theorem", true],
  ["ContradictoryAxioms", true],
  ["Unsatisfiable", true],
  ["CounterSatisfiable", false],
  ["Satisfiable", false],
]);

function itemAt(folder: string, id: string): TptpItem {
  const path = join(folder, id);
  return { id, path, status: /^% *Status *: *(\w+)/m.exec(readText(path))?.[1] };
}

/** One problem, or an `index.tsv` whose first column names problems. A status comes from the problem's own header. */
export function readTptpItems(path: string): TptpItem[] {
  if (!/\.tsv$/i.test(path)) return [{ ...itemAt("", path), id: path }];
  const [header, ...files] = readText(path)
    .split(/\r\n?|\n/)
    .map((line) => line.split("\t")[0].trim())
    .filter(Boolean);
  if (header?.toLowerCase() !== "file") throw new DenotateError("input", `The first column of ${path} must be "file".`);
  return files.map((file) => itemAt(dirname(path), file));
}

/** Every problem under the folder, in order of path. */
export function loadTptp(folder: string = dataFolder("tptp")): TptpItem[] {
  const files = readdirSync(folder, { recursive: true, encoding: "utf8" }).filter((file) => file.endsWith(".p"));
  return files.sort().map((file) => itemAt(folder, file));
}

/** "open" if either status leaves the problem unsettled. */
export function judgeTptp({ status }: TptpItem, answer: string): "right" | "wrong" | "open" {
  if (!HAS_PROOF.has(answer) || !HAS_PROOF.has(status)) return "open";
  return HAS_PROOF.get(answer) === HAS_PROOF.get(status) ? "right" : "wrong";
}
