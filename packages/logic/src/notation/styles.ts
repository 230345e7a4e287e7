import type { OperatorName } from "../operators.js";

export type PrintStyle = "ascii" | "unicode" | "latex";

type Symbols = Partial<Record<OperatorName, string>>;

/** How one style spells each part of a term. */
export interface Spelling {
  readonly lambda: string;
  readonly binders: Symbols;
  readonly infixes: Symbols;
  readonly not: string;
  readonly differs: string;
  /** What goes between the variables of one binder. */
  readonly gap: string;
}

const ARITHMETIC: Symbols = { eq: "=", lt: "<", gt: ">", add: "+", subtract: "-", divide: "/" };

export const SPELLINGS: Readonly<Record<PrintStyle, Spelling>> = {
  ascii: {
    lambda: "\\",
    binders: { forall: "all ", exists: "exists ", the: "iota " },
    infixes: { ...ARITHMETIC, and: "&", or: "|", implies: "->", iff: "<->", le: "<=", ge: ">=", multiply: "*" },
    not: "-",
    differs: "!=",
    gap: " ",
  },
  unicode: {
    lambda: "λ",
    binders: { forall: "∀", exists: "∃", the: "ι" },
    infixes: { ...ARITHMETIC, and: "∧", or: "∨", implies: "→", iff: "↔", le: "≤", ge: "≥", multiply: "×" },
    not: "¬",
    differs: "≠",
    gap: " ",
  },
  latex: {
    lambda: "\\lambda ",
    binders: { forall: "\\forall ", exists: "\\exists ", the: "\\iota " },
    infixes: {
      ...ARITHMETIC,
      and: "\\land",
      or: "\\lor",
      implies: "\\rightarrow",
      iff: "\\leftrightarrow",
      le: "\\leq",
      ge: "\\geq",
      multiply: "\\times",
    },
    not: "\\neg ",
    differs: "\\neq",
    gap: "\\,",
  },
};

const LATEX_ESCAPES: Readonly<Record<string, string>> = {
  "\\": "\\textbackslash{}",
  "^": "\\textasciicircum{}",
  "~": "\\textasciitilde{}",
};

/** Any text as upright LaTeX for maths mode. Nothing in it is read as a command. */
export function latexText(text: string): string {
  const escaped = text.replace(/\p{Cc}/gu, " ").replace(/[\\^~{}$&#_%]/g, (char) => LATEX_ESCAPES[char] ?? `\\${char}`);
  return `\\textrm{${escaped}}`;
}
