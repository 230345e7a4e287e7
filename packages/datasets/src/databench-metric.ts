import type { Cell } from "@denotate/core";
import { writtenDate } from "@denotate/worlds";
import type { DataBenchQuestion } from "./databench.js";
import type { Row } from "./match-rows.js";

export type DataBenchAnswer = Cell | readonly Cell[];

/**
 * An answer's rows as one value or a list, without knowing which is expected. Only the first column counts, since the
 * others explain it, unless a single row holds nothing but numbers.
 */
export function dataBenchAnswer(rows: readonly Row[]): DataBenchAnswer {
  const areFigures = rows.length === 1 && rows[0].every((cell) => typeof cell === "number");
  const cells = areFigures ? rows[0] : rows.map(([first]) => first);
  return cells.length === 1 ? cells[0] : cells;
}

function strip(text: string): string {
  return text.replace(/^[[\]'" ]+|[[\]'" ]+$/g, "");
}

function isNull(text: string): boolean {
  return ["", "nan", "None"].includes(text);
}

function pythonText(cell: Cell): string {
  return cell === null ? "None" : typeof cell === "boolean" ? (cell ? "True" : "False") : String(cell);
}

/** Each gives what is compared, or undefined for a text that equals nothing. */
type Key = (text: string) => string | number | undefined;

const truthKey: Key = (text) => (/^(?:true|yes|y)$/i.test(text) ? 1 : /^(?:false|no|n)$/i.test(text) ? 0 : undefined);

const numberKey: Key = (text) => {
  const digits = text.replace(/[^\d.-]/g, "");
  return digits === "" || Number.isNaN(Number(digits)) ? undefined : Math.trunc(Number(digits) * 100) + 0;
};

const WHOLE_DATE = /^(?:[\d-/]{6,10}|\d\d? [a-z]+ \d{4}|[a-z]+ \d\d?,? \d{4})(?:[T ][\d:.+\-Z ]+)?$/i;

const categoryKey: Key = (text) => {
  const date = WHOLE_DATE.test(text) ? writtenDate(text) : undefined;
  return date?.day !== undefined ? `date ${date.year} ${date.month} ${date.day}` : `text ${isNull(text) ? "" : text}`;
};

/** Whether the organisers' evaluator accepts an answer. */
export function judgeDataBench(gold: Pick<DataBenchQuestion, "answer" | "type">, answer: DataBenchAnswer): boolean {
  const texts = [[answer].flat().map(pythonText).join(", "), gold.answer].map(strip);
  if (texts.some(isNull)) return texts.every(isNull);
  const key = gold.type.includes("boolean") ? truthKey : gold.type.includes("number") ? numberKey : categoryKey;
  const [ours, theirs] = texts.map((text) =>
    (gold.type.includes("list") ? text.split(",").map(strip) : [text]).map(key),
  );
  return (
    ours.length === theirs.length &&
    ours.every((item) => item !== undefined && theirs.includes(item)) &&
    theirs.every((item) => ours.includes(item))
  );
}
