import type { Problem } from "@denotate/core";
import { type Formula, firstOrder, type Individual, type Sign } from "../formula.js";

const CONNECTIVES = { and: " & ", or: " | ", implies: " => ", iff: " <=> " } as const;

/** TPTP allows only printable ASCII between quotes. Anything else goes by its code, and so does the escape itself. */
function quoted(text: string, quote: string): string {
  const ascii = text.replace(/[^ -$&-~]/g, (one) => `%${one.charCodeAt(0).toString(16).padStart(4, "0")}`);
  return `${quote}${ascii.replace(new RegExp(`[\\\\${quote}]`, "g"), "\\$&") || "%"}${quote}`;
}

function word(name: string): string {
  return /^[a-z]\w*$/.test(name) ? name : quoted(name, "'");
}

/** A literal is a distinct object. Text keeps its own quotation marks only if it could be taken for another literal. */
function nameOf({ kind, name }: Sign): string {
  return kind === "literal" ? quoted(name.replace(/^"([A-Za-z][\w ]*)"$/, "$1"), '"') : word(name);
}

/** Variables are numbered by depth, as `scope` lists them. */
function write(formula: Formula, scope: readonly number[]): string {
  const individual = (one: Individual): string => {
    if (typeof one === "number") return `X${scope.indexOf(one) + 1}`;
    return one.args.length === 0 ? nameOf(one.sign) : `${nameOf(one.sign)}(${one.args.map(individual).join(",")})`;
  };
  if (formula.kind === "atom") return individual(formula);
  if (formula.kind === "eq") return `(${formula.args.map(individual).join(" = ")})`;
  if ("body" in formula) {
    const body = write(formula.body, [...scope, formula.variable]);
    return `${formula.kind === "forall" ? "!" : "?"}[X${scope.length + 1}]: ${body}`;
  }
  const parts = formula.parts.map((part) => write(part, scope));
  if (formula.kind === "not") return `~ ${parts[0]}`;
  if (parts.length < 2) return parts[0] ?? (formula.kind === "and" ? "$true" : "$false");
  return `(${parts.join(CONNECTIVES[formula.kind])})`;
}

/** The problem in TPTP's FOF language, a formula a line. */
export function printTptp(problem: Problem): string {
  const lines = firstOrder(problem).formulas.map((formula, position) => {
    const premise = problem.premises[position];
    if (premise !== undefined) return `fof(${word(premise.name)}, axiom, ${write(formula, [])}).\n`;
    return `fof(goal, conjecture, ${write("parts" in formula ? formula.parts[0] : formula, [])}).\n`;
  });
  return lines.join("");
}
