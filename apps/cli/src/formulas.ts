import { type ParseOptions, parseDcs, parseTerm, type Term } from "@denotate/logic";
import { usageError, type Values } from "./command.js";

export const FORMULA_OPTIONS = {
  formula: { value: "TEXT", help: "A form in lambda notation: ASCII, Unicode or NLTK's." },
  dcs: { value: "TEXT", help: "An expression in lambda DCS." },
} as const;

type FormulaValues = Values<typeof FORMULA_OPTIONS>;

/** The files named and, unless an option gives a formula, the text that comes after them. */
export function splitText(
  args: readonly string[],
  { formula, dcs }: FormulaValues,
  wanted: string,
): { paths: readonly string[]; text: string } {
  if (formula !== undefined && dcs !== undefined) throw usageError("Give --formula or --dcs, not both.");
  const text = formula ?? dcs ?? args.at(-1);
  if (!text?.trim()) throw usageError(`Give ${wanted}, or --formula or --dcs.`);
  return { paths: isWritten({ formula, dcs }) ? args : args.slice(0, -1), text };
}

export function isWritten({ formula, dcs }: FormulaValues): boolean {
  return formula !== undefined || dcs !== undefined;
}

export function readFormula(text: string, { dcs }: FormulaValues, options: ParseOptions): Term {
  return dcs === undefined ? parseTerm(text, options) : parseDcs(text, options);
}
