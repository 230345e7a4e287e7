import type { Cell, Source } from "@denotate/core";
import { type JsonRecord, readJsonRecords } from "@denotate/datasets/internal";
import { readDates, tokenize } from "@denotate/english";
import { isoDay } from "@denotate/english/internal";
import { type AnswerRows, answerReward } from "@denotate/learning";
import { DenotateError, normalize, parseTerm, subterms, type Term, uncurry } from "@denotate/logic";
import { type Labelled, listFaults } from "./examples.js";

const MAX_QUESTION_WORDS = 100;

function fault(message: string): DenotateError {
  return new DenotateError("input", message);
}

function isCell(value: unknown): value is Cell {
  return value === null || typeof value !== "object";
}

/** A date or an amount as people type it, "24 Feb 2023" or "$1,519.92", in the spelling that answers come in. */
function readCell(cell: Cell, hasDates: boolean): Cell {
  if (typeof cell !== "string") return cell;
  const amount = /^\s*\p{Sc}?(-?(?:\d{1,3}(?:,\d{3})+|\d+)(?:\.\d+)?)%?\s*$/u.exec(cell)?.[1];
  if (amount !== undefined)
    return amount === cell.trim() && !cell.includes(",") ? cell : Number(amount.replaceAll(",", ""));
  if (!hasDates || !/\d{4}/.test(cell)) return cell;

  const tokens = tokenize(cell);
  const days = readDates(cell, tokens).flatMap(({ from, to, period }) => {
    if (from > 0 || to < tokens.length || period.kind !== "calendar") return [];
    const { year, month, day } = period;
    return year && month && day ? [isoDay(year, month, day)] : [];
  });
  const [first = cell, second] = new Set(days);
  if (second !== undefined) throw fault(`the answer "${cell}" could be ${first} or ${second}. Write the one you mean.`);
  return first;
}

/** One value, a list of values, or rows as `ask --json` prints them. */
function readAnswer(value: unknown, hasDates: boolean): AnswerRows {
  const rows = (Array.isArray(value) ? value : [value]).map((row: unknown) => (Array.isArray(row) ? row : [row]));
  if (rows.every((row) => row.every(isCell) && row.length === rows[0].length)) {
    return rows.map((row) => row.map((cell) => readCell(cell, hasDates)));
  }
  throw fault('"answer" must be a value, a list of values, or a list of rows of one length.');
}

async function readForm(value: unknown, { world, executor, situation }: Source): Promise<Term> {
  if (typeof value !== "string") throw fault('"form" must be text.');
  // JSON reads the \f of "\f.p(f)" as a control character.
  if (/[\b\f]/.test(value)) throw fault('"form" holds a control character. In JSON, write a lambda as \\\\ or λ.');
  const form = normalize(parseTerm(value, { signature: world.signature }));
  const free = subterms(form).find((part) => part.kind === "variable");
  if (free !== undefined) throw fault(`the form has a free variable, ${free.name}.`);
  const [outcome] = await executor.execute([form], situation);
  if (!outcome.ok && outcome.code === "unsupported") throw fault(`the form cannot be run. ${outcome.reason}`);
  return form;
}

async function readExample({ fields, place }: JsonRecord, source: Source, hasDates: boolean): Promise<Labelled> {
  // Exported files capitalise their keys, and write an absent value as null or "".
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== "");
  const byName = new Map(given.map(([name, value]) => [name.trim().toLowerCase(), value]));
  const question = byName.get("question");
  if (typeof question !== "string" || !/[\p{L}\p{N}]/u.test(question)) throw fault('it needs words in "question".');
  if (question.split(/\s+/).length > MAX_QUESTION_WORDS)
    throw fault(`the question has over ${MAX_QUESTION_WORDS} words.`);

  const form = byName.has("form") ? await readForm(byName.get("form"), source) : undefined;
  const answer = byName.has("answer") ? readAnswer(byName.get("answer"), hasDates) : undefined;
  if (form === undefined && answer === undefined) throw fault('it needs a "form" or an "answer".');
  if (form !== undefined && answer !== undefined && (await answerReward(source, answer)([form]))[0] === 0) {
    throw fault("the form does not give the answer. Correct one, or leave it out.");
  }
  return { question, form, answer, place };
}

/** The examples of a JSON Lines file, checked against their source. One error lists the bad lines by number. */
export async function readExamples(file: string, source: Source): Promise<Labelled[]> {
  const examples: Labelled[] = [];
  const faults: string[] = [];
  const hasDates = source.world.signature.declarations.some(({ type }) => {
    const { parameters, result } = uncurry(type);
    return [...parameters, result].some(({ kind }) => kind === "date");
  });
  for (const record of readJsonRecords(file)) {
    try {
      examples.push(await readExample(record, source, hasDates));
    } catch (error) {
      if (!(error instanceof DenotateError)) throw error;
      faults.push(`${record.place}: ${error.message}`);
    }
  }
  if (faults.length > 0) throw fault(listFaults(faults));
  if (examples.length === 0) throw fault(`${file} has no examples.`);
  return examples;
}
