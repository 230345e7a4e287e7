import { existsSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { DenotateError } from "@denotate/logic";
import { dataFolder, hasData } from "./data-folder.js";
import { readText } from "./json-records.js";
import type { Row } from "./match-rows.js";
import { deriveCanonical, type WtqValue, wtqValue } from "./wtq-values.js";

const FILES = {
  test: "pristine-unseen-tables",
  dev: "random-split-1-dev",
  train: "random-split-1-train",
  training: "training",
} as const;

export type WtqSplit = keyof typeof FILES;

export interface WtqExample {
  readonly id: string;
  readonly question: string;
  /** The path of the CSV file to ask. */
  readonly table: string;
  readonly answers: readonly string[];
  /** Each answer as a number or a date, where a tagged file gives it. Otherwise it is derived when needed. */
  readonly canonical?: readonly string[];
}

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", p: "|", "\\": "\\" };

function unescaped(field: string): string {
  return field.replace(/\\([np\\])/g, (_, letter: string) => ESCAPES[letter]);
}

function listField(field: string): string[] {
  return field.split("|").map(unescaped);
}

/** The named columns of each line. The `optional` ones come last, and are undefined if the file lacks them. */
function readColumns(file: string, needed: readonly string[], optional: readonly string[] = []): string[][] {
  const [header, ...lines] = readText(file)
    .split(/\r\n?|\n/)
    .map((line) => line.split("\t"));
  const absent = needed.find((name) => !header.includes(name));
  if (absent !== undefined) {
    throw new DenotateError("input", `${file} needs a tab-separated header with the column "${absent}".`);
  }
  return lines.flatMap((fields, index) => {
    if (fields.join("").trim() === "") return [];
    const found = [...needed, ...optional].map((name) => fields[header.indexOf(name)]);
    if (needed.every((_, at) => found[at] !== undefined)) return [found];
    throw new DenotateError("input", `${file}, line ${index + 2}, has ${fields.length} of ${header.length} fields.`);
  });
}

/** The canonical answers that the data set's tagged files hold, by id and answer. */
function readTagged(roots: readonly string[]): Map<string, string> {
  const files = roots.flatMap((root) =>
    Object.values(FILES).map((name) => join(root, "tagged", "data", `${name}.tagged`)),
  );
  const lines = [...new Set(files)]
    .filter(existsSync)
    .flatMap((file) => readColumns(file, ["id", "targetValue", "targetCanon"]));
  return new Map(lines.map(([id, answer, canonical]) => [`${id}\t${answer}`, canonical]));
}

/** The questions of a TSV file. Its tables are looked for beside the file, then above it, then in the benchmark's data. */
export function readWtq(file: string): WtqExample[] {
  const lines = readColumns(file, ["id", "utterance", "context", "targetValue"], ["targetCanon"]);
  const roots = [".", "..", "../.."].map((up) => resolve(dirname(file), up));
  if (hasData("wtq")) roots.push(resolve(dataFolder("wtq")));
  const tagged = readTagged(roots);
  const paths = new Map<string, string | undefined>();
  return lines.map(([id, question, context, answer, given]) => {
    const table = paths.get(context) ?? roots.map((root) => resolve(root, context)).find(existsSync);
    if (table === undefined) {
      const fix = 'Put it beside the file, or set $DENOTATE_DATA to the folder that holds "wtq".';
      throw new DenotateError("input", `${file}: question ${id} needs the table ${context}. ${fix}`);
    }
    paths.set(context, table);
    const canonical = given ?? tagged.get(`${id}\t${answer}`);
    const example = { id, question: unescaped(question), table, answers: listField(answer) };
    return canonical === undefined ? example : { ...example, canonical: listField(canonical) };
  });
}

/** `train` and `dev` are the first random split of `training`, by table. */
export function loadWtq(split: WtqSplit): WtqExample[] {
  return readWtq(join(dataFolder("wtq"), "data", `${FILES[split]}.tsv`));
}

/** An answer's rows as the evaluator's items: each cell once, with truth as yes or no and a month as `2004-03-xx`. */
export function wtqItems(rows: readonly Row[]): string[] {
  const items = rows.flat().flatMap((cell) => {
    if (cell === null) return [];
    if (typeof cell === "boolean") return cell ? "yes" : "no";
    if (typeof cell === "number") return String(cell);
    const [, year, month] = /^(\d{4}|xxxx)-(0[1-9]|1[0-2])$/.exec(cell) ?? [];
    // 2004-05 is far more often a season.
    const isMonth = month !== undefined && (Number(year) + 1) % 100 !== Number(month);
    return isMonth ? `${cell}-xx` : cell.replace(/\s+/g, " ");
  });
  return [...new Set(items)];
}

/** The first of each value. Values of different types never merge. */
function asSet(values: readonly WtqValue[]): WtqValue[] {
  const kept = new Map<string | number, WtqValue>();
  for (const value of values) {
    const key = value.amount ?? (value.date === undefined ? `text ${value.normalized}` : `date ${value.date}`);
    if (!kept.has(key)) kept.set(key, value);
  }
  return [...kept.values()];
}

function matches(gold: WtqValue, predicted: WtqValue): boolean {
  if (gold.normalized === predicted.normalized) return true;
  if (gold.amount !== undefined && predicted.amount !== undefined)
    return Math.abs(gold.amount - predicted.amount) < 1e-6;
  return gold.date !== undefined && gold.date === predicted.date;
}

/** Searches judge thousands of answers to one question. */
const golds = new WeakMap<object, readonly WtqValue[]>();

/** Whether the official evaluator, version 1.0.2, accepts the items. */
export function judgeWtq(example: Pick<WtqExample, "answers" | "canonical">, items: readonly string[]): boolean {
  const { answers, canonical } = example;
  const gold =
    golds.get(example) ??
    asSet(answers.map((answer, at) => wtqValue(answer, canonical?.[at] ?? deriveCanonical(answer))));
  golds.set(example, gold);
  const predicted = asSet(items.map((item) => wtqValue(item)));
  return gold.length === predicted.length && gold.every((value) => predicted.some((item) => matches(value, item)));
}
