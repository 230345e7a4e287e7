import {
  DenotateError,
  freeVariables,
  type ParseOptions,
  parseDcs,
  parseSyntax,
  parseTerm,
  type Term,
  type Type,
  type TypedTerm,
} from "@denotate/logic";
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

/** Whether text is words and punctuation that no notation reads: "Pat likes Sal", but not "p and q". */
export function isSentence(text: string): boolean {
  if (!/^\p{L}[\p{L}\p{N}\s,'’-]*\s[\p{L}\p{N}'’-]+[.?!]?$/u.test(text.trim())) return false;
  try {
    parseSyntax(text);
    return false;
  } catch (error) {
    if (error instanceof DenotateError) return true;
    throw error;
  }
}

export function constantTypes({ term, type, children }: TypedTerm, found = new Map<string, Type>()): Map<string, Type> {
  if (term.kind === "constant") found.set(term.name, type);
  for (const child of children) constantTypes(child, found);
  return found;
}

/** In NLTK's notation, `all x.p(x) -> q(x)` leaves its last variable free, which is seldom meant. */
export function scopeNotes(text: string, term: Term): string[] {
  const bound = text.match(/(?<=\b(?:all|forall|exists?|some) )[\w ]+(?=\.)/g)?.flatMap((names) => names.split(" "));
  return freeVariables(term)
    .filter((name) => bound?.includes(name))
    .map((name) => `${name} is also free here. A quantifier in words stops at a connective, so bracket its body.`);
}
