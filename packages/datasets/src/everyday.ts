import { basename, dirname, join, resolve } from "node:path";
import type { Cell } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import { dataFolder } from "./data-folder.js";
import { readJsonRecords, rowsField, textField } from "./json-records.js";
import { matchRows, percent, type Row, shortIso } from "./match-rows.js";

export type EverydaySplit = "dev" | "test" | "all";

export interface EverydayQuestion {
  readonly id: string;
  /** The path of the table to ask. */
  readonly table: string;
  readonly question: string;
  readonly kind: string;
  /** Undefined for a question that must be declined. */
  readonly rows?: readonly Row[];
  readonly ordered: boolean;
  /** The query that gave the rows. */
  readonly sql?: string;
}

export interface EverydayOutcome {
  readonly question: EverydayQuestion;
  /** Whether the status was `answered`. */
  readonly answered: boolean;
  readonly right: boolean;
}

/** Shares are in percent. */
export interface EverydayScores {
  /** Answerable questions right. */
  readonly score: number;
  readonly answerable: number;
  readonly mustDecline: number;
  readonly answered: number;
  readonly wrongAmongAnswered: number;
  readonly mustDeclineNotAnswered: number;
  readonly byKind: Readonly<Record<string, { readonly n: number; readonly right: number }>>;
}

/** The other tables are the test split. */
const DEV_TABLES = ["supermarket_sales", "employees", "penguins"];

/** The questions in a `questions.jsonl`, whose table paths are relative to it. */
export function readEveryday(file: string): EverydayQuestion[] {
  return readJsonRecords(file).map((record, index) => {
    const { id = index, kind = "other", expect = "answer", ordered, sql } = record.fields;
    const rows = rowsField(record, "rows") as Row[] | undefined;
    if (expect !== "decline" && (expect !== "answer" || rows === undefined)) {
      throw new DenotateError("input", `${record.place} needs "expect": "decline", or "expect": "answer" and "rows".`);
    }
    return {
      id: String(id),
      table: resolve(dirname(file), textField(record, "table")),
      question: textField(record, "question"),
      kind: String(kind),
      sql: typeof sql === "string" ? sql : undefined,
      rows: expect === "decline" ? undefined : rows,
      ordered: ordered === true,
    };
  });
}

/** A split's questions, from the data folder. The splits share no table. */
export function loadEveryday(split: EverydaySplit): EverydayQuestion[] {
  return readEveryday(join(dataFolder("everyday"), "questions.jsonl")).filter(
    ({ table }) => split === "all" || DEV_TABLES.includes(basename(table, ".csv")) === (split === "dev"),
  );
}

function canonical(cell: Cell): Cell {
  return typeof cell === "string" ? shortIso(cell).toLowerCase() : cell;
}

/** The official judgement of one answer. A guess that was not `answered` is never right for an answerable question. */
export function judgeEveryday(question: EverydayQuestion, answered: boolean, rows: readonly Row[]): EverydayOutcome {
  const gold = question.rows;
  if (gold === undefined) return { question, answered, right: !answered };
  const ranks = question.ordered ? [...gold.keys()] : undefined;
  return { question, answered, right: answered && matchRows(rows, gold, { canonical, extraColumns: 2, ranks }) };
}

/** The figures for many judgements. */
export function scoreEveryday(outcomes: readonly EverydayOutcome[]): EverydayScores {
  const countRight = (some: readonly EverydayOutcome[]): number => some.filter(({ right }) => right).length;
  const answerable = outcomes.filter(({ question }) => question.rows !== undefined);
  const mustDecline = outcomes.filter(({ question }) => question.rows === undefined);
  const answered = outcomes.filter((outcome) => outcome.answered);
  const kinds = [...new Set(outcomes.map(({ question }) => question.kind))].map((kind) => {
    const some = outcomes.filter(({ question }) => question.kind === kind);
    return [kind, { n: some.length, right: countRight(some) }] as const;
  });
  return {
    score: percent(countRight(answerable), answerable.length),
    answerable: answerable.length,
    mustDecline: mustDecline.length,
    answered: answered.length,
    wrongAmongAnswered: percent(answered.length - countRight(answered), answered.length),
    mustDeclineNotAnswered: percent(countRight(mustDecline), mustDecline.length),
    byKind: Object.fromEntries(kinds),
  };
}
