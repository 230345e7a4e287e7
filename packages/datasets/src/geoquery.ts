import { join } from "node:path";
import type { Cell } from "@denotate/core";
import { DenotateError, type Signature, type Term } from "@denotate/logic";
import { dataFolder } from "./data-folder.js";
import { readSpfForm } from "./geoquery-forms.js";
import { type Geobase, readGeobase } from "./geoquery-geobase.js";
import { readJsonRecords, readText, textField } from "./json-records.js";
import { matchRows, type Row } from "./match-rows.js";

export interface GeoQuestion {
  readonly id: string;
  /** In lower case, with no punctuation. */
  readonly question: string;
  /** Normal and well typed. */
  readonly form: Term;
  /** The answer that other executors agree on, where they do. It tests an executor; to score a parser, run `form`. */
  readonly agreed?: readonly Cell[];
}

export interface GeoSplits {
  readonly train: readonly GeoQuestion[];
  /** GeoQuery has no dev set, so this is every tenth training question, which `train` leaves out. */
  readonly dev: readonly GeoQuestion[];
  readonly test: readonly GeoQuestion[];
}

/** The standard split of Zettlemoyer and Collins (2005), with the model that its forms run in. */
export interface GeoQuery extends Geobase, GeoSplits {
  /** The split of Shaw et al. (2021), in which no test form has the template of a training form. */
  readonly template: GeoSplits;
}

function withDev(train: readonly GeoQuestion[], test: readonly GeoQuestion[]): GeoSplits {
  return { train: train.filter((_, i) => i % 10 !== 9), dev: train.filter((_, i) => i % 10 === 9), test };
}

/** The geobase as a model, and the questions of each split. */
export function loadGeoQuery(folder: string = dataFolder("geoquery")): GeoQuery {
  const geobase = readGeobase(readText(join(folder, "geobase")));
  const records = readJsonRecords(join(folder, "answers.jsonl"));
  const questions = records.map((record) => ({
    id: String(record.fields.id),
    question: textField(record, "spf_question"),
    form: readSpfForm(textField(record, "lambda"), geobase.model.signature),
    agreed: (record.fields.answer as Cell[] | null) ?? undefined,
  }));
  const standard = (split: string): GeoQuestion[] => questions.filter((_, i) => records[i].fields.split === split);
  const ids: Record<string, number[]> = JSON.parse(readText(join(folder, "splits", "nqg", "template_1.json")));
  const template = (split: string): GeoQuestion[] => questions.filter(({ id }) => ids[split].includes(Number(id)));
  return {
    ...geobase,
    ...withDev(standard("train"), standard("test")),
    template: withDev(template("train"), template("test")),
  };
}

function formOrNone(text: string, signature: Signature): Term | undefined {
  try {
    return readSpfForm(text, signature);
  } catch (error) {
    if (error instanceof DenotateError) return undefined;
    throw error;
  }
}

/**
 * The questions of a file in SPF's format: a sentence, its lambda form, and a blank line.
 * A question whose form is missing or cannot be read has none.
 */
export function readGeoQuestions(file: string, { model }: Geobase): (Omit<GeoQuestion, "form"> & { form?: Term })[] {
  const lines = readText(file)
    .split(/\r\n?|\n/)
    .map((line) => line.trim())
    .filter((line) => !line.startsWith("//"));
  const questions: { id: string; question: string; form?: Term }[] = [];
  for (const [i, line] of lines.entries()) {
    const isSecondOfTwo = Boolean(lines[i - 1]) && !lines[i - 2] && !lines[i + 1];
    if (line === "") continue;
    if (questions.length > 0 && (isSecondOfTwo || /^\(|^\S+:\S+$/.test(line)))
      questions[questions.length - 1].form = formOrNone(line, model.signature);
    else questions.push({ id: String(questions.length), question: line });
  }
  return questions;
}

/** Rows as GeoQuery writes an answer: names without their state, and no repeats or missing values. */
export function geoAnswer(rows: readonly Row[], { labels }: Geobase): Cell[] {
  const cells = rows.flat().map((cell) => (typeof cell === "string" ? (labels.get(cell) ?? cell) : cell));
  return [...new Set(cells)].filter((cell) => cell !== null);
}

/** GeoQuery's comparison of two results of `geoAnswer`: the same set. */
export function sameGeoAnswer(predicted: readonly Cell[], gold: readonly Cell[]): boolean {
  const [ours, theirs] = [predicted, gold].map((cells) => cells.map((cell) => [cell]));
  return matchRows(ours, theirs, { canonical: (cell) => cell, extraColumns: 0 });
}
