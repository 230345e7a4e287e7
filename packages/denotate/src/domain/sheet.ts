import { nameKey } from "@denotate/english";
import { DenotateError, nearestName, printTerm } from "@denotate/logic";
import { parseRows, type TextRow } from "@denotate/tables";
import Papa from "papaparse";
import type { DataFile } from "../file-kind.js";
import { questionKey } from "../teaching/file.js";
import { objectionTo } from "./check-rewording.js";
import { domainForms, type GenerateOptions } from "./generate.js";
import { digestOf, formOf, type PairRecord } from "./pairs.js";
import type { Domain } from "./resolve.js";

export interface Sheet {
  /** CSV. */
  readonly text: string;
  readonly rows: number;
  /** The records, with one for each row of the sheet. */
  readonly records: readonly PairRecord[];
}

/** A rewording, and what is amiss with it. */
export interface BadRow {
  readonly line: number;
  readonly id: string;
  readonly text: string;
  readonly reason: string;
}

export interface ImportReport {
  /** New rewordings, and those that an earlier import had already taken. */
  readonly added: number;
  readonly known: number;
  /** Rows that nobody has reworded. */
  readonly blank: number;
  /** Rewordings that were refused, and those that were taken but should be checked. */
  readonly bad: readonly BadRow[];
  readonly doubtful: readonly BadRow[];
  /** Columns that were not read. */
  readonly ignored: readonly string[];
}

const HEADERS = ["id", "canonical", "rewording 1", "rewording 2"];
const REWORDING = /^(?:your)?(?:rewording|paraphrase|question)s?\d*$/;
const MAX_REWORDINGS = 100_000;
/** A spreadsheet shows this mark of text, and saves it again. */
const TEXT_MARK = /^'(?=[=+\-@])/;

/** A sheet of forms that nobody has reworded yet. A form keeps its id from sheet to sheet. */
export async function writeSheet(
  domain: Domain,
  known: readonly PairRecord[],
  { count = 100, seed }: GenerateOptions = {},
): Promise<Sheet> {
  const { signature } = domain.source.world;
  const records = new Map(known.map((record) => [record.id, record]));
  const done = known.filter(({ questions }) => questions.length > 0).length;
  const rows: string[][] = [];
  for (const generated of await domainForms(domain, { count: count + done, seed })) {
    const { canonical } = generated;
    const form = printTerm(generated.form, { signature });
    // It starts with a letter, so that no spreadsheet takes it for a number or a date.
    const id = `q${await digestOf(`${form} ${canonical}`, 8)}`;
    if (rows.length === count || known.some((record) => record.form === form && record.questions.length > 0)) continue;
    records.set(id, { id, form, canonical, questions: [] });
    rows.push([id, canonical, "", ""]);
  }
  // Excel takes a file without the byte order mark for a legacy encoding.
  const text = `${Papa.BYTE_ORDER_MARK}${Papa.unparse([HEADERS, ...rows], { escapeFormulae: /^[=+\-@\t\r]/ })}\r\n`;
  return { text, rows: rows.length, records: [...records.values()] };
}

interface Entry {
  readonly line: number;
  readonly id: string;
  readonly canonical?: string;
  readonly questions: readonly string[];
}

/** The rows under a header, wherever that is and whatever the order of its columns. */
function entriesOf(rows: readonly TextRow[], ignored: Set<string>): Entry[] | undefined {
  const isHeader = ({ cells }: TextRow): boolean =>
    cells.some((cell) => nameKey(cell) === "id") && cells.some((cell) => REWORDING.test(nameKey(cell)));
  const start = rows.findIndex(isHeader);
  if (start < 0) return undefined;
  const headers = rows[start].cells;
  const keys = headers.map(nameKey);
  for (const [at, key] of keys.entries())
    if (key !== "" && !/^(?:id|canonical)$/.test(key) && !REWORDING.test(key)) ignored.add(headers[at]);
  // Words typed to the right of the last rewording, under no header, are more of them.
  const last = keys.findLastIndex((key) => key !== "");
  const isRewording = (at: number): boolean => REWORDING.test(keys[Math.min(at, last)]);
  return rows.slice(start + 1).flatMap((row) => {
    const cells = row.cells.map((cell) => cell.replace(TEXT_MARK, "").replace(/\s+/g, " ").trim());
    const [id = "", canonical] = [cells[keys.indexOf("id")], cells[keys.indexOf("canonical")]];
    const questions = cells.filter((cell, at) => cell !== "" && isRewording(at));
    const isRow = !isHeader(row) && (questions.length > 0 || Boolean(id && canonical) || /^q[\da-f]{8}$/i.test(id));
    return isRow ? { line: row.line, id: id.toLowerCase(), canonical: canonical || undefined, questions } : [];
  });
}

function faultOfRow({ id, canonical }: Entry, records: ReadonlyMap<string, PairRecord>): string | undefined {
  const record = records.get(id);
  if (id === "") return "The row has no id.";
  if (record !== undefined && (canonical === undefined || questionKey(canonical) === questionKey(record.canonical)))
    return undefined;
  const meant = [...records.values()].find((other) => other.canonical === canonical)?.id;
  if (record === undefined) {
    const near = meant ?? nearestName(id, records.keys());
    return `There is no id "${id}" in this domain's sheets.${near ? ` Did you mean "${near}"?` : ""}`;
  }
  return meant === undefined
    ? `The canonical text was changed from "${record.canonical}". Put it back, and reword in the next column.`
    : `The canonical text is that of "${meant}". Was one column sorted without the others?`;
}

/** Adds a sheet's good rewordings to the records. None that they hold is changed or removed. */
export async function readSheet(
  { name, data }: DataFile,
  { source: { world } }: Domain,
  known: readonly PairRecord[],
  { encoding }: { readonly encoding?: string } = {},
): Promise<{ readonly records: readonly PairRecord[]; readonly report: ImportReport }> {
  const ignored = new Set<string>();
  const found = (await parseRows(data, { name, encoding })).map((rows) => entriesOf(rows, ignored));
  if (found.every((entries) => entries === undefined))
    throw new DenotateError(
      "input",
      `${name} has no header with the columns "id" and "rewording". Keep the first row of the sheet.`,
    );
  const entries = found.flatMap((some) => some ?? []);
  if (entries.reduce((count, { questions }) => count + Math.max(questions.length, 1), 0) > MAX_REWORDINGS)
    throw new DenotateError("limit", `A sheet may have at most ${MAX_REWORDINGS} rewordings and blank rows.`);

  const records = new Map(known.map((record) => [record.id, { ...record, questions: [...record.questions] }]));
  const owners = new Map(
    known.flatMap((record) => record.questions.map((question) => [questionKey(question), record])),
  );
  const counts = { added: 0, known: 0, blank: 0 };
  const [bad, doubtful]: BadRow[][] = [[], []];
  for (const entry of entries) {
    const { line, id, questions } = entry;
    const fault = faultOfRow(entry, records);
    if (fault !== undefined) bad.push({ line, id, text: questions[0] ?? entry.canonical ?? "", reason: fault });
    else if (questions.length === 0) counts.blank++;
    for (const text of fault === undefined ? questions : []) {
      const record = records.get(id) as PairRecord & { questions: string[] };
      const [form, owner] = [formOf(record.form, world.signature), owners.get(questionKey(text))];
      if (owner?.form === record.form) {
        counts.known++;
        continue;
      }
      const clash = owner && `This is already a rewording of "${owner.id}", which means something else.`;
      const objection =
        typeof form === "string"
          ? { reason: `Its form no longer fits the data. ${form}` }
          : await objectionTo(text, record.canonical, form, world);
      const reason = objection === undefined || objection.isDoubt ? clash : objection.reason;
      if (reason !== undefined) {
        bad.push({ line, id, text, reason });
        continue;
      }
      if (objection !== undefined) doubtful.push({ line, id, text, reason: objection.reason });
      record.questions.push(text);
      owners.set(questionKey(text), record);
      counts.added++;
    }
  }
  return { records: [...records.values()], report: { ...counts, bad, doubtful, ignored: [...ignored] } };
}
