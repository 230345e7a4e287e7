import type { Cell, Rows, View, World } from "@denotate/core";
import { readDates, readNumbers, tokenize } from "@denotate/english";
import { answerMatcher } from "@denotate/learning/internal";
import { DenotateError, type Signature } from "@denotate/logic";
import { instantOf } from "./slots.js";

const MAX_TYPED_LENGTH = 10_000;

function cellOf(text: string): Cell {
  const tokens = tokenize(text);
  const isWhole = ({ from, to }: { from: number; to: number }): boolean => from === 0 && to === tokens.length;
  const number =
    readNumbers(tokens).find((one) => isWhole(one) && !one.ordinal)?.value ??
    (/^-?[\d.]+ ?%$/.test(text) ? Number.parseFloat(text) : undefined);
  const dates = readDates(text, tokens).filter(isWhole);
  return number ?? (dates.length === 1 ? instantOf(dates[0].period)?.value : undefined) ?? text;
}

async function rowsOfText(written: string, world: World): Promise<Rows["rows"]> {
  const text = written.trim().replace(/^["“](.*)["”]$/, "$1");
  if (text === "" || text.length > MAX_TYPED_LENGTH)
    throw new DenotateError("usage", `Give an answer of up to ${MAX_TYPED_LENGTH} characters, or "none".`);
  const isName = async (name: string): Promise<boolean> =>
    (await world.lookup([name])).some(({ match }) => match === "whole");
  const cell = cellOf(text.replace(/\.$/, ""));
  // "Leeds, York" is a list, but "Smith, Jones and Co" may be one firm, and "007" a code.
  if (await isName(text)) return [[text]];
  if (typeof cell === "number" || cell !== text.replace(/\.$/, "")) return [[cell]];
  if (/^(?:none|nothing|nobody|no one|no rows)$/i.test(cell)) return [];
  const items: string[] = [];
  for (const item of cell.split(/\s*(?:[;\n]|,(?!\d{3}\b))\s*/))
    items.push(...(/\band /.test(item) && !(await isName(item)) ? item.split(/\s*\band /) : [item]));
  return items.filter(Boolean).map((item) => [cellOf(item)]);
}

/** An answer as rows, however it was given. */
export async function rowsOf(answer: Cell | readonly Cell[] | Rows["rows"], world: World): Promise<Rows["rows"]> {
  if (typeof answer === "string") return rowsOfText(answer, world);
  const rows = (Array.isArray(answer) ? answer : [answer]).map((row): Cell[] => [row].flat());
  if (rows.flat().every((cell) => cell === null || /^(?:string|number|boolean)$/.test(typeof cell))) return rows;
  throw new DenotateError("usage", "An answer is a value, a list of values, or rows of them.");
}

/** Roughly, in bits, how unlikely a wrong form is to give these rows: a yes says little, and 1519.92 a lot. */
export function evidenceOf(rows: Rows["rows"]): number {
  const bitsOf = (cell: Cell): number => {
    if (cell === null || /^(?:true|false|yes|no|0)$/i.test(String(cell))) return 0;
    return typeof cell === "string" ? 3 : Math.log2(1 + Number(String(cell).replace(/\D/g, "").slice(0, 9)));
  };
  return rows.flat().reduce((bits: number, cell) => bits + bitsOf(cell), 1);
}

/** Someone who answers "Ann" may be shown Ann's whole row, or her total beside her name. */
export function checkerOf(answer: Rows["rows"], signature: Signature): (view: View | undefined) => boolean {
  const { matches } = answerMatcher(answer, signature);
  const isList = answer.length > 0 && answer.every((row) => row.length === 1 && typeof row[0] === "string");
  return (view) =>
    view !== undefined &&
    (matches(view.rows) ||
      (isList &&
        view.rows.length === answer.length &&
        view.columns.some((_, at) => matches(view.rows.map((row) => [row[at]])))));
}
