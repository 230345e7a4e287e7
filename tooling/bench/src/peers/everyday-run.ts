import { appendFileSync, existsSync, readFileSync } from "node:fs";
import { type EverydayOutcome, type EverydayQuestion, type EverydayScores, scoreEveryday } from "@denotate/datasets";
import { lazy } from "@denotate/logic/internal";
import { median, peakMegabytes, timed } from "../harness/clock.js";

export type OpenTable = (path: string) => Promise<(item: EverydayQuestion) => Promise<EverydayOutcome>>;

export interface EverydayFigures extends EverydayScores {
  /** The median over the questions but each table's first. */
  readonly cpuMs: number;
  /** The median from a table's path to its first answer. */
  readonly firstCpuMs: number;
  readonly peakMb: number;
}

interface Entry extends Omit<EverydayOutcome, "question"> {
  readonly id: string;
  readonly isFirst: boolean;
  readonly cpuMs: number;
  readonly peakMb: number;
}

function readJournal(file: string | undefined): Entry[] {
  if (file === undefined || !existsSync(file)) return [];
  const lines = readFileSync(file, "utf8").split("\n").slice(0, -1);
  console.error(`${lines.length} outcomes come from ${file}. Delete it to ask them again.`);
  return lines.map((line) => JSON.parse(line));
}

/** Scores and times one system. A slow one keeps a journal of outcomes, so that no question is asked twice. */
export async function runEveryday(
  questions: readonly EverydayQuestion[],
  openTable: OpenTable,
  journal?: string,
): Promise<EverydayFigures> {
  const entries = new Map(readJournal(journal).map((entry) => [entry.id, entry]));
  for (const table of new Set(questions.map((item) => item.table))) {
    const opened = lazy(() => openTable(table));
    const pending = questions.filter((item) => item.table === table && !entries.has(item.id));
    for (const [at, item] of pending.entries()) {
      const { cpuMs, result } = await timed(async () => (await opened())(item));
      const { answered, right } = result;
      const entry = { id: item.id, answered, right, isFirst: at === 0, cpuMs, peakMb: peakMegabytes() };
      entries.set(item.id, entry);
      if (journal !== undefined) appendFileSync(journal, `${JSON.stringify(entry)}\n`);
    }
  }
  const outcomes = questions.map((question) => ({ question, ...(entries.get(question.id) as Entry) }));
  const medianCpuMs = (first: boolean): number =>
    median(outcomes.filter(({ isFirst }) => isFirst === first).map(({ cpuMs }) => cpuMs));
  return {
    ...scoreEveryday(outcomes),
    cpuMs: medianCpuMs(false),
    firstCpuMs: medianCpuMs(true),
    peakMb: Math.max(...outcomes.map(({ peakMb }) => peakMb)),
  };
}
