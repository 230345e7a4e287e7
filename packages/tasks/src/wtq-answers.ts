import type { Cell } from "@denotate/core";
import { wtqItems } from "@denotate/datasets";
import { MONTH_NAMES } from "@denotate/english/internal";
import { readTables } from "@denotate/tables/node";
import type { Column } from "@denotate/worlds";

// The benchmark compares text, so an answer is put in the words of its question and its table. No gold answer is read.

type Rows = readonly (readonly Cell[])[];

const POLE = String.raw`\b(more|less|fewer|above|below|before|after|over|under|true|false|first|last|worse|(?:high|low|great|larg|small|bigg|long|short|tall|old|young|earli|lat|fast|slow|bett)er)\b`;
/** The two things that a question offers, as "more or less" does. */
const CHOICE = new RegExp(String.raw`${POLE}(?:(?: \w+)? or |/|, (?=\w+,? or ))(?:the )?${POLE}`, "i");

function inWordsOf(question: string, cell: Cell): Cell {
  if (typeof cell === "boolean") return CHOICE.exec(question)?.[cell ? 1 : 2] ?? cell;
  const asksMonth = /\b(?:what|which|name the|was the|is the)(?: \w+)? months?\b/i.test(question);
  const counts = /\bhow (?:many|much|long)\b|^what (?:is|was) the (?:total )?(?:number|amount)/i.test(question);
  return typeof cell === "number" && asksMonth && !counts ? (MONTH_NAMES[cell - 1] ?? cell) : cell;
}

/** An answer's items. The columns after the first only explain it: a country, and then its count. */
export function answerItems(question: string, rows: Rows): string[] {
  return wtqItems(rows.map(([cell = null]) => [inWordsOf(question, cell)]));
}

const ISO = /^(?:\d{4}-\d\d-\d\d|\d\d:\d\d(?::\d\d)?)$/;

function cellSpelling(item: string, typed: Column, written: Column | undefined): string[] {
  if ((typed.kind !== "date" && typed.kind !== "time") || written?.kind !== "text") return [];
  const row = typed.values.indexOf(Date.parse(typed.kind === "date" ? item : `1970-01-01T${item}Z`));
  const cell = written.codes.length === typed.values.length ? written.dictionary[written.codes[row]] : undefined;
  // The evaluator reads a date with its month's name and its whole year as a date, however it is spelled.
  return cell === undefined || (/\p{L}{3}/u.test(cell) && /\d{4}/.test(cell)) ? [] : [cell];
}

/** The items, with each date or time as the table's file has it: `04/13/2012`, `7:30 PM`. */
export async function asWritten(items: readonly string[], file: string): Promise<string[]> {
  if (!items.some((item) => ISO.test(item))) return [...items];
  const [typed] = (await readTables(file)).world.tables;
  const text = typed.data.columns.map(({ header }) => header);
  const [written] = (await readTables(file, { text })).world.tables;
  const spellings = (item: string): string[] =>
    typed.data.columns.flatMap((column, at) => cellSpelling(item, column, written.data.columns[at]));
  return items.map((item) => (ISO.test(item) ? (spellings(item)[0] ?? item) : item));
}
