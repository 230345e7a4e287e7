import type { OperatorName, Term } from "@denotate/logic";

/** These only hold a form together, and the normal form adds and removes them freely. */
const GLUE: ReadonlySet<OperatorName> = new Set(["and", "exists", "member", "map", "filter", "distinct", "eq"]);

/** What a built-in is called as a symbol, or undefined for glue. The normal form may mirror a comparison. */
export function operatorSymbol(name: OperatorName): string | undefined {
  return GLUE.has(name) ? undefined : `#${name === "lt" ? "gt" : name === "le" ? "ge" : name}`;
}

export const isComparison = (symbol: string): boolean => symbol === "#gt" || symbol === "#ge";

/** The parts of a meaning that some word must stand for: constants, literals and most built-ins, with repeats. */
export function symbolsOf(term: Term, found: string[] = []): string[] {
  if (term.kind === "lambda") symbolsOf(term.body, found);
  else if (term.kind === "application") {
    symbolsOf(term.head, found);
    for (const arg of term.args) symbolsOf(arg, found);
  } else if (term.kind === "constant") found.push(term.name);
  else if (term.kind === "literal") found.push(JSON.stringify(term.value));
  else if (term.kind === "operator") {
    const symbol = operatorSymbol(term.name);
    if (symbol !== undefined) found.push(symbol);
  }
  return found;
}

/** Whether `whole` has each of `part` at least as often. Both are sorted. */
export function isWithin<Value>(part: readonly Value[], whole: readonly Value[]): boolean {
  let matched = 0;
  for (let i = 0; i < whole.length && matched < part.length; i++) if (whole[i] === part[matched]) matched++;
  return matched === part.length;
}
