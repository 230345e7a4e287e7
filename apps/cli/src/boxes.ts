import { type DiscourseReading, printDrs } from "@denotate/discourse";
import { loadReader } from "@denotate/discourse/node";
import { DenotateError, type PrintStyle, printTerm } from "@denotate/logic";
import { usageError } from "./command.js";
import { amount, oneLine, print, printJson } from "./output/terminal.js";

export interface BoxOptions {
  readonly style: PrintStyle;
  /** The one reading to show, from 1. */
  readonly picked?: number;
  readonly limit?: number;
  readonly model?: string;
  readonly clauses?: boolean;
  readonly derivation?: boolean;
  readonly json?: boolean;
}

const MAX_READINGS = 100;

function formOf(reading: DiscourseReading, style: PrintStyle): string | null {
  try {
    return printTerm(reading.term, { style });
  } catch (error) {
    if (error instanceof DenotateError && error.code === "limit") return null;
    throw error;
  }
}

function categories({ sentences }: DiscourseReading): string {
  const words = sentences.flatMap((sentence) => sentence.words);
  const width = words.reduce((widest, { text }) => Math.max(widest, text.length), 0);
  return words
    .map(({ text, pos, category }) => `${oneLine(text).padEnd(width)}  ${pos.padEnd(5)}  ${category}`)
    .join("\n");
}

/** Prints the readings of open English, for `parse --drs`. It resolves to the exit code. */
export async function printBoxes(text: string, options: BoxOptions): Promise<number> {
  const { style, picked, limit = 1, json } = options;
  const reader = await loadReader(options.model);
  const found = reader.read(text, { count: Math.min(picked ?? limit, MAX_READINGS) });
  if (found[0].sentences.length === 0) throw usageError("There are no words to read.");
  const chosen = picked === undefined ? found : found.slice(picked - 1);
  if (chosen.length === 0)
    throw usageError(`There is no reading ${picked}: it has ${amount(found.length, "reading")}.`);
  const clauses = options.clauses ? reader.clauses(text) : undefined;

  if (json) {
    const readings = chosen.map((reading) => {
      const { drs, score, partial } = reading;
      const sentences = reading.sentences.map(({ derivations: _, ...sentence }) => sentence);
      return { form: formOf(reading, style), drs, boxes: printDrs(drs), score, partial, sentences };
    });
    await printJson({ input: text, readings, clauses, reason: null });
  } else if (clauses !== undefined) await print(clauses.map(oneLine).join("\n"));
  else {
    const blocks = chosen.map((reading, index) => [
      ...(found.length > 1 ? [`${picked ?? index + 1}. score ${Number(reading.score.toFixed(2))}`] : []),
      printDrs(reading.drs),
      formOf(reading, style) ?? "The text is too long to write as one formula.",
      ...(reading.partial ? ["This reading is partial: a sentence was read in pieces, or a word was left out."] : []),
      ...(options.derivation ? ["", categories(reading)] : []),
    ]);
    await print(blocks.map((lines) => lines.join("\n")).join("\n\n"));
  }
  return 0;
}
