import type { Rows } from "@denotate/core";
import { tokenize } from "@denotate/english";
import { isTextList, type Numbered, parseRecords, type RecordFormat } from "../records.js";

/** One line of a file of lessons. */
export interface LessonRecord {
  readonly question: string;
  readonly form: string;
  /** Other forms that give the answer that was taught. */
  readonly rivals?: readonly string[];
  /** For a lesson from answers: roughly, in bits, how unlikely a wrong form is to have given them. */
  readonly evidence?: number;
  /** With too little evidence, the forms are trusted only while they still give this. */
  readonly answer?: Rows["rows"];
  /** The day that "last month" in the question was counted from. */
  readonly day?: string;
}

export const MAX_QUESTION_LENGTH = 500;

export const LESSONS: RecordFormat<LessonRecord> = {
  format: "denotate-lessons",
  version: 1,
  shape: '{"question": "...", "form": "..."}',
  isItem: ({ question, form, rivals = [], evidence = 0, answer = [], day = "2000-01-01" }) =>
    isTextList([question, form, day]) &&
    isTextList(rivals) &&
    Array.isArray(answer) &&
    answer.every(Array.isArray) &&
    typeof evidence === "number" &&
    !Number.isNaN(Date.parse(`${day}T00:00`)),
};

/** With less evidence than this, a lesson is not carried to other values. */
const CONVINCING = 7;

export function isConvincing({ evidence = CONVINCING }: LessonRecord): boolean {
  return evidence >= CONVINCING;
}

export function parseLessons(text: string, name = "The lessons"): Numbered<LessonRecord>[] {
  return parseRecords(text, name, LESSONS);
}

/** Equal for questions that differ only in case, spacing and punctuation. */
export function questionKey(question: string): string {
  return tokenize(question)
    .flatMap(({ word, kind }) => (kind === "punctuation" ? [] : word))
    .join(" ");
}
