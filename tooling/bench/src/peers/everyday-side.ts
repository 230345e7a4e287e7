// Scores and times one system on `everyday`, in a process of its own so that the peak memory is its own.
// Usage: everyday-side.ts SPLIT default|lexicon|MODEL.gguf [THREADS]. It prints a `SideResult`.
import type { Cell } from "@denotate/core";
import {
  type EverydayOutcome,
  type EverydayQuestion,
  type EverydayScores,
  type EverydaySplit,
  judgeEveryday,
  loadEveryday,
  scoreEveryday,
} from "@denotate/datasets";
import { lexiconParser, open } from "denotate";
import { median, peakMegabytes, timed } from "../harness/clock.js";
import { completer } from "./llama.js";
import { sqlPrompt } from "./sql-prompt.js";

export interface SideResult extends EverydayScores {
  /** Medians over the questions but each table's first. */
  readonly ms: number;
  readonly cpuMs: number;
  /** The median time from a table's path to its first answer. */
  readonly firstMs: number;
  readonly firstCpuMs: number;
  readonly peakMb: number;
}

type Ask = (item: EverydayQuestion) => Promise<EverydayOutcome>;

const [split, system, threads = "1"] = process.argv.slice(2);

async function denotateOn(table: string): Promise<Ask> {
  const engine = await open(table, system === "lexicon" ? { parsers: [lexiconParser()] } : {});
  return async (item) => {
    const { status, rows } = await engine.ask(item.question);
    return judgeEveryday(item, status === "answered", rows);
  };
}

/** SQLite has no truth values, and gives a year as text. Neither counts against the model. */
function respelt(cell: Cell, gold: readonly Cell[]): Cell {
  if (gold.some((wanted) => typeof wanted === "boolean") && (cell === 0 || cell === 1)) return cell === 1;
  return typeof cell === "string" && /^\d+$/.test(cell) && !gold.includes(cell) ? Number(cell) : cell;
}

async function modelOpener(): Promise<(table: string) => Promise<Ask>> {
  const { sandboxOf } = await import("./sql-sandbox.js");
  const complete = await completer(system, Number(threads));
  return async (table) => {
    const sandbox = await sandboxOf(table);
    return async (item) => {
      const sql = await complete(sqlPrompt(sandbox, item.question));
      // A query that fails or finds nothing counts as declined, not as wrong.
      const rows = (sandbox.run(sql) ?? []).filter((row) => row.some((cell) => cell !== null));
      const gold = item.rows?.flat() ?? [];
      const outcome = judgeEveryday(
        item,
        rows.length > 0,
        rows.map((row) => row.map((cell) => respelt(cell, gold))),
      );
      if (split === "dev") console.error(`${outcome.right ? "right" : "wrong"}: ${item.question} => ${sql}`);
      return outcome;
    };
  };
}

const openTable = system.endsWith(".gguf") ? await modelOpener() : denotateOn;
const questions = loadEveryday(split as EverydaySplit);
const [firsts, others]: { ms: number; cpuMs: number; result: EverydayOutcome }[][] = [[], []];
for (const table of new Set(questions.map((item) => item.table))) {
  const [first, ...rest] = questions.filter((item) => item.table === table);
  const opened = await timed(() => openTable(table));
  const asked = await timed(() => opened.result(first));
  firsts.push({ ...asked, ms: opened.ms + asked.ms, cpuMs: opened.cpuMs + asked.cpuMs });
  for (const item of rest) others.push(await timed(() => opened.result(item)));
}
const result: SideResult = {
  ...scoreEveryday([...firsts, ...others].map(({ result }) => result)),
  ms: median(others.map(({ ms }) => ms)),
  cpuMs: median(others.map(({ cpuMs }) => cpuMs)),
  firstMs: median(firsts.map(({ ms }) => ms)),
  firstCpuMs: median(firsts.map(({ cpuMs }) => cpuMs)),
  peakMb: peakMegabytes(),
};
console.log(JSON.stringify(result));
