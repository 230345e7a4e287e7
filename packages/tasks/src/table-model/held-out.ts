import { createHash } from "node:crypto";
import { loadTableExamples, type TableExample } from "./examples.js";

/** The examples that train the network, and those, on other tables, that train the ranker and calibrate it. */
export interface TableSplit {
  readonly train: readonly TableExample[];
  readonly heldOut: readonly TableExample[];
}

/** A number from 0 to 1 that depends on the name alone, so adding tables moves no other from its side. */
export function lotOf(name: string): number {
  return createHash("sha256").update(name).digest().readUInt32BE(0) / 2 ** 32;
}

/** The grammar was tuned on the owners' sets but for these, so only these can tell how far to trust it. */
const UNSEEN_OWNERS = /owners-(?:d[89]|h)/;

function isHeldOut({ source, group }: TableExample): boolean {
  if (source === "labelled") return group.includes("owners-") ? UNSEEN_OWNERS.test(group) : lotOf(group) < 0.16;
  return lotOf(group) < (source === "spider" ? 0.075 : 0.4);
}

/** A database with no rows has no answers, and a labelled query that does not run gives none. */
export function withAnswers(examples: readonly TableExample[]): TableExample[] {
  const answered = new Set(examples.flatMap(({ group, verified }) => (verified ? [group] : [])));
  return examples.filter(
    ({ source, group, verified }) => verified || source === "wtq" || (source === "spider" && answered.has(group)),
  );
}

export async function splitTableExamples(): Promise<TableSplit> {
  const divided = [
    ...(await loadTableExamples("spider")),
    ...(await loadTableExamples("wtq", "dev")),
    ...(await loadTableExamples("labelled")),
  ];
  return {
    train: [...(await loadTableExamples("wtq")), ...divided.filter((example) => !isHeldOut(example))],
    heldOut: divided.filter(isHeldOut),
  };
}
