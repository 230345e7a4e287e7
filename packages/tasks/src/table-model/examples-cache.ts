import { createHash } from "node:crypto";
import { existsSync, mkdirSync, renameSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { dirname, join } from "node:path";
import type { Limits } from "@denotate/core";
import { readJsonRecords } from "@denotate/datasets/internal";
import { DenotateError } from "@denotate/logic";
import { lowerQuery, parseQuery, printQuery, type Query } from "@denotate/worlds";
import type { TableSource } from "../spider-source.js";
import type { Rows, TableExample } from "./examples.js";

/** An example before its query is chosen and checked. */
export interface Draft extends Pick<TableExample, "id" | "source" | "group" | "question" | "now" | "open" | "decline"> {
  /** What its queries are made from. When this changes, they are made again. */
  readonly origin: string;
  /** Its possible queries, the best first. */
  candidates(source: TableSource): Iterable<Query>;
  /** `own` is what its query gives, and is kept only where that is its gold. */
  isRight(rows: Rows, own?: Rows): boolean;
  /** What its answer is checked against: gold rows unless this says otherwise. */
  readonly gold?: "own" | "none";
}

interface Settled extends Pick<TableExample, "query" | "verified" | "fault"> {
  readonly own?: Rows;
}

/** Raised with each change that makes what is kept out of date. */
const VERSION = 1;

/** What a query gives, or why it gives nothing. */
export async function runQuery(
  query: Query,
  { world, executor, situation }: TableSource,
  limits?: Limits,
): Promise<Rows | string> {
  try {
    const [outcome] = await executor.execute([lowerQuery(query, world).form], situation, limits);
    return outcome.ok ? executor.view(outcome.denotation).rows : `run: ${outcome.reason}`;
  } catch (error) {
    if (error instanceof DenotateError) return `lower: ${error.message}`;
    throw error;
  }
}

async function settle(draft: Draft): Promise<Settled> {
  if (draft.decline) return { verified: true };
  let first: Settled | undefined;
  try {
    const source = await draft.open();
    for (const query of draft.candidates(source)) {
      // Reading it back refuses what the grammar does not allow, which the model could not write.
      parseQuery(printQuery(query, source.world), source.world);
      if (draft.gold === "none") return { query, verified: false, fault: "no gold" };
      const rows = await runQuery(query, source);
      const own = draft.gold === "own" && typeof rows !== "string" ? rows : undefined;
      if (typeof rows !== "string" && draft.isRight(rows, own)) return { query, verified: true, own };
      first ??= { query, verified: false, fault: typeof rows === "string" ? rows : "answer" };
    }
  } catch (error) {
    if (!(error instanceof DenotateError)) throw error;
    first ??= { verified: false, fault: draft.gold === "none" ? "no gold" : `convert: ${error.message}` };
  }
  return first ?? { verified: false, fault: "no query" };
}

/** Works out a value for each item, unless the cache's file has one under the item's key. */
export async function cached<Item, Value>(
  name: string,
  items: readonly Item[],
  keyOf: (item: Item) => readonly string[],
  work: (item: Item) => Promise<Value>,
  refresh: boolean,
): Promise<Value[]> {
  const folder = process.env.DENOTATE_CACHE || join(homedir(), ".cache", "denotate");
  const path = join(folder, "table-examples", `${name}.v${VERSION}.jsonl`);
  const records = refresh || !existsSync(path) ? [] : readJsonRecords(path);
  const known = new Map(records.map(({ fields }) => [fields.key, fields.value as Value]));
  const lines: { key: string; value: Value }[] = [];
  for (const item of items) {
    const key = createHash("sha1").update(keyOf(item).join("\n")).digest("base64");
    lines.push({ key, value: known.get(key) ?? (await work(item)) });
  }
  if (lines.some(({ key }) => !known.has(key))) {
    mkdirSync(dirname(path), { recursive: true });
    writeFileSync(`${path}.${process.pid}`, lines.map((line) => `${JSON.stringify(line)}\n`).join(""));
    renameSync(`${path}.${process.pid}`, path);
  }
  return lines.map(({ value }) => value);
}

/** Gives each draft the first of its queries that gives the gold answer, or else the first of all. */
export async function settleAll(drafts: readonly Draft[], name: string, refresh: boolean): Promise<TableExample[]> {
  const settled = await cached(name, drafts, ({ id, question, origin }) => [id, question, origin], settle, refresh);
  return drafts.map(({ id, source, group, question, now, open, decline, isRight }, at) => {
    const { own, ...outcome } = settled[at];
    return { id, source, group, question, now, open, decline, ...outcome, isRight: (rows) => isRight(rows, own) };
  });
}
