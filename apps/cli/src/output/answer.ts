import { type Alternative, type Answer, isDenotateError, type Rows } from "@denotate/core";
import type { Term } from "@denotate/logic";
import { countOf, JSON_OPTION, type Values } from "../command.js";
import type { LoadedEngine } from "../sources.js";
import { printJsonPages, printTablePages, withoutPageNote } from "./pages.js";
import { defaultRowLimit, showCell, showTable } from "./table.js";
import { amount, oneLine, print, printJson } from "./terminal.js";

export const ANSWER_OPTIONS = {
  ...JSON_OPTION,
  explain: { help: "Also show the logical form, the confidence and the time taken." },
  sql: { help: "Also show the reading as SQL." },
  support: { help: "Also show the rows that the answer was computed from." },
  steps: { help: "For a picture, also show what each step of the network attends to." },
  limit: { value: "N", help: 'Show at most N rows, or "all". The default is 40 on a terminal, otherwise all.' },
} as const;

export type AnswerStyle = Values<typeof ANSWER_OPTIONS> & {
  readonly writeSql?: (form: Term) => string;
  readonly inspect?: LoadedEngine["inspect"];
};

/** The SQL of an answer that has a reading, unless SQL cannot say it. */
function sqlOf({ term }: Answer, { writeSql }: AnswerStyle): string | null {
  try {
    return (term && writeSql?.(term)) ?? null;
  } catch (error) {
    if (isDenotateError(error)) return null;
    throw error;
  }
}

export function rowLimit({ limit }: AnswerStyle): number {
  return countOf("limit", limit) ?? defaultRowLimit();
}

/** The whole of a result that needs no table. */
function inBrief({ rows }: Rows): string | undefined {
  if (rows.length === 0) return "(no rows)";
  return rows.length === 1 && rows[0].length === 1 ? showCell(rows[0][0]) || "(no value)" : undefined;
}

export async function showRows(result: Rows, limit: number): Promise<string> {
  return inBrief(result) ?? showTable(result, limit);
}

export function showAlternative(alternative: Pick<Alternative, "reading" | keyof Rows>, position: number): string {
  const { reading, columns, rows } = alternative;
  const several =
    rows.length === 1 && columns.length <= 3 ? rows[0].map(showCell).join(", ") : amount(rows.length, "row");
  const gives = columns.length === 0 ? "" : ` -> ${inBrief(alternative) ?? several}`;
  return `  ${position + 1}. ${oneLine(reading)}${gives}`;
}

export async function showSupport(answer: Answer, limit: number): Promise<string> {
  const support = await answer.support(limit);
  if (support.total === 0) return "No supporting rows.";
  return `From ${amount(support.total, "row")}:\n${await showTable(support, limit, support.total)}`;
}

export function showExplanation({ form, confidence, ms }: Answer): string {
  return `Form: ${oneLine(form ?? "none")}\nConfidence: ${confidence}, in ${ms.toFixed(1)} ms`;
}

async function printInWords(answer: Answer, style: AnswerStyle): Promise<void> {
  const { status, reading, alternatives } = answer;
  const reason = oneLine(answer.reason ?? "");
  const lines: string[] = [];
  if (status === "declined") {
    lines.push(`I can't answer that. ${reason}`);
    const unsaid = answer.suggestions.filter((suggestion) => !reason.includes(suggestion));
    if (unsaid.length > 0) lines.push(`You could ask about: ${oneLine(unsaid.join(", "))}`);
  } else {
    if (status === "unsure") lines.push(`I am not sure. ${reason} My best guess:`, "");
    if (answer.pages === undefined) lines.push(await showRows(answer, rowLimit(style)));
    else {
      for (const line of lines.splice(0)) await print(line);
      await printTablePages(answer, answer.pages, rowLimit(style));
    }
    lines.push("");
  }
  if (reading !== null) lines.push(`Read as: ${oneLine(reading)}`);
  lines.push(...answer.notes.map((note) => `Note: ${oneLine(note)}`));
  if (style.explain) lines.push(showExplanation(answer));
  if (style.writeSql && answer.term) lines.push("", sqlOf(answer, style) ?? "SQL cannot say this reading.");
  if (style.inspect && answer.term) lines.push((await style.inspect(answer)).text);
  if (alternatives.length > 0) lines.push("Other readings:", ...alternatives.map(showAlternative));
  if (style.support && status !== "declined") lines.push("", await showSupport(answer, rowLimit(style)));
  await print(lines.join("\n"));
}

/** Prints an answer and gives its exit code. JSON always holds every row of the answer itself. */
export async function printAnswer(given: Answer, style: AnswerStyle): Promise<number> {
  const answer = withoutPageNote(given);
  if (!style.json) await printInWords(answer, style);
  else {
    const sql = style.writeSql && sqlOf(answer, style);
    const support = style.support ? await answer.support(countOf("limit", style.limit) ?? Infinity) : undefined;
    const fields = { ...answer.toJSON(), sql, support, ...(await style.inspect?.(answer))?.fields };
    await (answer.pages === undefined ? printJson(fields) : printJsonPages(fields, answer.pages));
  }
  return answer.status === "declined" ? 1 : 0;
}
