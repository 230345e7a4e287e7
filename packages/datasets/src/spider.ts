import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import type { Cell } from "@denotate/core";
import { DenotateError } from "@denotate/logic";
import type { DatabaseSyncInstance } from "@photostructure/sqlite";
import { dataFolder } from "./data-folder.js";
import { readJsonRecords, rowsField, textField } from "./json-records.js";
import { matchRows, percent, type Row, shortIso } from "./match-rows.js";
import { csvFiles } from "./spider-schema.js";
import { isOrdered, type RankedRows, rankRows, singleTable } from "./spider-sql.js";

export type SpiderSplit = "dev" | "train";

/** A question about a whole database. */
export interface SpiderItem {
  /** Its position in the question file. */
  readonly id: number;
  readonly database: string;
  /** The folder that holds `csv`, `database` and `tables.json`. */
  readonly root: string;
  /** The table that it reads, in lower case, if it reads only one and joins nothing. */
  readonly onlyTable?: string;
  readonly question: string;
  readonly query: string;
  /** Absent if the query is invalid or its database is not at hand. */
  readonly rows?: readonly Row[];
  /** Present when the query has an `ORDER BY` of its own, and its database was at hand to find the ties. */
  readonly withTies?: RankedRows;
}

/** A question that reads one table and joins nothing. */
export interface SpiderQuestion extends SpiderItem {
  /** The path of the CSV file to ask. */
  readonly table: string;
  readonly rows: readonly Row[];
}

export interface SpiderOutcome {
  /** Whether the status was `answered`. */
  readonly answered: boolean;
  readonly strict: boolean;
  /** Strictly right, or different from the gold only in how real ties were broken. */
  readonly right: boolean;
}

/** All in percent. The best guess counts whatever its status. */
export interface SpiderScores {
  /** Tie-tolerant execution accuracy. */
  readonly score: number;
  readonly strict: number;
  readonly shareAnswered: number;
  readonly rightAmongAnswered: number;
}

/** Undefined when there is no database or the query is invalid, as a few of Spider's are. */
function runQuery(database: DatabaseSyncInstance | undefined, sql: string): Row[] | undefined {
  try {
    const statement = database?.prepare(sql);
    statement?.setReturnArrays(true);
    return statement?.all() as Row[] | undefined;
  } catch {
    return undefined;
  }
}

/**
 * The questions of a file like `answers/dev.jsonl` or `dev.json`. The folders `csv` and `database` are
 * looked for beside the file, then above it, then in the benchmark's data. Gold rows that the file lacks are computed.
 */
export async function readSpiderItems(file: string): Promise<SpiderItem[]> {
  const records = readJsonRecords(file);
  const near = [dirname(file), join(dirname(file), "..")];
  const rootOf = (database: string): string =>
    near.find((folder) => existsSync(join(folder, "csv", database))) ?? dataFolder("spider");
  const { DatabaseSync } = await import("@photostructure/sqlite");
  const opened = new Map<string, DatabaseSyncInstance>();
  const open = (name: string): DatabaseSyncInstance | undefined => {
    const path = join(rootOf(name), "database", name, `${name}.sqlite`);
    if (!opened.has(name) && existsSync(path)) {
      opened.set(name, new DatabaseSync(path, { readOnly: true, enableDoubleQuotedStringLiterals: true }));
    }
    return opened.get(name);
  };

  try {
    return records.map((record, position) => {
      const [database, question, query] = ["db_id", "question", "query"].map((name) => textField(record, name));
      const { index, error, single_table } = record.fields;
      const id = typeof index === "number" ? index : position;
      const onlyTable = single_table === false ? undefined : singleTable(query);
      const item = { id, database, root: rootOf(database), onlyTable, question, query };
      if (error !== undefined) return item;
      const run = (sql: string): Row[] | undefined => runQuery(open(database), sql);
      const rows = (rowsField(record, "rows") as Row[] | undefined) ?? run(query);
      return { ...item, rows, withTies: rankRows(query, run) };
    });
  } finally {
    for (const database of opened.values()) database.close();
  }
}

const splitFile = (split: SpiderSplit): string => join(dataFolder("spider"), "answers", `${split}.jsonl`);

/** All of a split's questions, from the data folder. */
export function loadSpiderItems(split: SpiderSplit): Promise<SpiderItem[]> {
  return readSpiderItems(splitFile(split));
}

/** The single-table questions of a file that have a gold result, each with its one CSV file. */
export async function readSpider(file: string): Promise<SpiderQuestion[]> {
  return (await readSpiderItems(file)).flatMap((item) => {
    const { root, database, onlyTable, rows } = item;
    if (onlyTable === undefined || rows === undefined) return [];
    const table = csvFiles(root, database).get(onlyTable);
    if (table !== undefined) return [{ ...item, table, rows }];
    throw new DenotateError("input", `${file} needs ${join(root, "csv", database, onlyTable)}.csv.`);
  });
}

/** A split's single-table questions, from the data folder. */
export function loadSpider(split: SpiderSplit): Promise<SpiderQuestion[]> {
  return readSpider(splitFile(split));
}

const SPELLED_NUMBER = /^[-+]?[$€£]?(\d+|\d{1,3}(,\d{3})+|(?=\.\d))(\.\d*)?(e[-+]?\d+)?%?$/i;
const SPELLED_DATE =
  /^(\d\d?[- ][a-z]{3,9}[- ]|[a-z]{3,9}\.? (\d\d?,? |(?=\d{4}))|\d\d?\/\d\d?\/)\d\d(\d\d)?( \d\d?:[\d:]+)?$/i;
const NUMERIC_DATE = /^(\d{4})(?:-(\d\d?)-(\d\d?)|(0[1-9]|1[0-2])([0-3]\d))$/;

/** SQLite's text columns hold numbers, dates and the word "null", which a typed table reads as what they are. */
function canonical(cell: Cell): Cell {
  if (cell === null || typeof cell === "boolean") return cell === null ? null : Number(cell);
  const text = String(cell).trim();
  const date = NUMERIC_DATE.exec(text);
  if (date)
    return date
      .slice(1)
      .flatMap((part) => part?.padStart(2, "0") ?? [])
      .join("-");
  if (typeof cell === "number") return cell;
  if (/^\d{4}-(0[1-9]|1[0-2])$/.test(text)) return `${text}-01`;
  if (/^(null|n\/a|[-–]*)$/i.test(text)) return null;
  if (SPELLED_NUMBER.test(text)) {
    const value = Number(text.replace(/[$€£,%]/g, ""));
    return Math.abs(value) <= Number.MAX_SAFE_INTEGER ? value : text;
  }
  const isDate = SPELLED_DATE.test(text) && /\/|\b(jan|feb|ma[ry]|apr|ju[nl]|aug|sep|oct|nov|dec)/i.test(text);
  const time = isDate ? Date.parse(`${text} UTC`) : Number.NaN;
  return shortIso(Number.isNaN(time) ? text : new Date(time).toISOString());
}

/** Whether rows are the gold ones, with the columns in any order and each value in any spelling. */
export function sameRows(rows: readonly Row[], gold: readonly Row[], ordered: boolean): boolean {
  return matchRows(rows, gold, { canonical, extraColumns: 0, ranks: ordered ? [...gold.keys()] : undefined });
}

/** Execution match, with the columns in any order. `rows` is undefined when the question was declined. */
export function judgeSpider(
  gold: Pick<SpiderItem, "query" | "rows" | "withTies">,
  answered: boolean,
  rows: readonly Row[] | undefined,
): SpiderOutcome {
  if (rows === undefined || gold.rows === undefined) return { answered, strict: false, right: false };
  const { withTies: ties } = gold;
  const strict = sameRows(rows, gold.rows, isOrdered(gold.query));
  const right =
    strict || (ties !== undefined && matchRows(rows, ties.rows, { canonical, extraColumns: 0, ranks: ties.ranks }));
  return { answered, strict, right };
}

/** The figures for many judgements. */
export function scoreSpider(outcomes: readonly SpiderOutcome[]): SpiderScores {
  const answered = outcomes.filter((outcome) => outcome.answered);
  return {
    score: percent(outcomes.filter(({ right }) => right).length, outcomes.length),
    strict: percent(outcomes.filter(({ strict }) => strict).length, outcomes.length),
    shareAnswered: percent(answered.length, outcomes.length),
    rightAmongAnswered: percent(answered.filter(({ right }) => right).length, answered.length),
  };
}
