import type { Answer } from "@denotate/core";
import { showTable } from "./table.js";
import { print, printPart } from "./terminal.js";

type Pages = NonNullable<Answer["pages"]>;

/** The note that says that `rows` is only a start does not hold of output that has them all. */
export function withoutPageNote(answer: Answer): Answer {
  return answer.pages === undefined ? answer : { ...answer, notes: answer.notes.slice(0, -1) };
}

/** One line of JSON whose `rows` are written as they arrive. */
export async function printJsonPages(fields: object, pages: Pages): Promise<void> {
  await printPart(`${JSON.stringify({ ...fields, rows: undefined }).slice(0, -1)},"rows":[`);
  let separator = "";
  for await (const page of pages()) {
    if (page.length === 0) continue;
    await printPart(separator + JSON.stringify(page).slice(1, -1));
    separator = ",";
  }
  await print("]}");
}

/** A table that is written as its rows arrive. Its columns widen when a later page needs them to. */
export async function printTablePages({ columns, rows }: Answer, pages: Pages, limit: number): Promise<void> {
  const widths: number[] = [];
  let shown = 0;
  for await (const page of limit <= rows.length ? [rows] : pages()) {
    const part = page.slice(0, limit - shown);
    if (part.length > 0) await print(await showTable({ columns, rows: part }, Infinity, 0, widths));
    shown += part.length;
    if (part.length < page.length || limit === rows.length) return print("... and more rows (--limit all shows them)");
  }
}
