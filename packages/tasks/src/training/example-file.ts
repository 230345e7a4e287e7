import type { Cell, Source } from "@denotate/core";
import { type JsonRecord, readJsonRecords } from "@denotate/datasets";
import { type AnswerRows, answerReward } from "@denotate/learning";
import { DenotateError, normalize, parseTerm, subterms, type Term } from "@denotate/logic";
import { type Labelled, listFaults } from "./examples.js";

const MAX_QUESTION_WORDS = 100;

function fault(message: string): DenotateError {
  return new DenotateError("input", message);
}

function isCell(value: unknown): value is Cell {
  return value === null || typeof value !== "object";
}

/** One value, a list of values, or rows as `ask --json` prints them. */
function readAnswer(value: unknown): AnswerRows {
  const rows = (Array.isArray(value) ? value : [value]).map((row: unknown) => (Array.isArray(row) ? row : [row]));
  if (rows.every((row) => row.every(isCell) && row.length === rows[0].length)) return rows;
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

async function readExample({ fields, place }: JsonRecord, source: Source): Promise<Labelled> {
  // Exported files capitalise their keys, and write an absent value as null or "".
  const given = Object.entries(fields).filter(([, value]) => value !== null && value !== "");
  const byName = new Map(given.map(([name, value]) => [name.trim().toLowerCase(), value]));
  const question = byName.get("question");
  if (typeof question !== "string" || !/[\p{L}\p{N}]/u.test(question)) throw fault('it needs words in "question".');
  if (question.split(/\s+/).length > MAX_QUESTION_WORDS)
    throw fault(`the question has over ${MAX_QUESTION_WORDS} words.`);

  const form = byName.has("form") ? await readForm(byName.get("form"), source) : undefined;
  const answer = byName.has("answer") ? readAnswer(byName.get("answer")) : undefined;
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
  for (const record of readJsonRecords(file)) {
    try {
      examples.push(await readExample(record, source));
    } catch (error) {
      if (!(error instanceof DenotateError)) throw error;
      faults.push(`${record.place}: ${error.message}`);
    }
  }
  if (faults.length > 0) throw fault(listFaults(faults));
  if (examples.length === 0) throw fault(`${file} has no examples.`);
  return examples;
}
