import { isDenotateError } from "@denotate/core";
import { normalize, parseTerm, type Signature, type Term } from "@denotate/logic";
import { isTextList, type RecordFormat } from "../records.js";

/** A form that has gone out on a sheet, with the rewordings that have come back. */
export interface PairRecord {
  readonly id: string;
  readonly form: string;
  /** As it was on the sheet. */
  readonly canonical: string;
  readonly questions: readonly string[];
}

export const PAIRS: RecordFormat<PairRecord> = {
  format: "denotate-pairs",
  version: 1,
  shape: '{"id": "...", "form": "...", "canonical": "...", "questions": ["..."]}',
  isItem: ({ id, form, canonical, questions }) => isTextList([id, form, canonical]) && isTextList(questions),
};

/** Some hexadecimal digits that stand for a text. */
export async function digestOf(text: string, length = 12): Promise<string> {
  const bytes = new Uint8Array(await crypto.subtle.digest("SHA-256", new TextEncoder().encode(text)));
  return Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0"))
    .join("")
    .slice(0, length);
}

/** A stored form, or why it no longer fits the data. */
export function formOf(text: string, signature: Signature): Term | string {
  try {
    return normalize(parseTerm(text, { signature }));
  } catch (error) {
    if (isDenotateError(error)) return error.message.split("\n")[0];
    throw error;
  }
}
