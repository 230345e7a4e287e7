import { NotationError } from "@denotate/logic";

export type SExpression = string | readonly SExpression[];

const MAX_DEPTH = 200;
const TOKEN = /[()]|"((?:[^"\\]|\\.)*)"|[^\s()]+/gs;

/** The expressions in some Lisp-like text. A quoted string becomes an atom, without its quotes. */
export function readSExpressions(text: string): SExpression[] {
  const open: { items: SExpression[]; start: number }[] = [];
  let items: SExpression[] = [];
  const fail = (reason: string, start: number): never => {
    const line = text.slice(0, start).split("\n").length;
    throw new NotationError("syntax", `Line ${line}: ${reason}`, text, { start, end: start + 1 });
  };
  for (const { 0: token, 1: quoted, index } of text.matchAll(TOKEN)) {
    if (token === "(") {
      if (open.push({ items, start: index }) > MAX_DEPTH) fail(`brackets may nest at most ${MAX_DEPTH} deep.`, index);
      items = [];
    } else if (token === ")") {
      const outer = open.pop() ?? fail("this bracket closes nothing.", index);
      outer.items.push(items);
      items = outer.items;
    } else items.push(quoted?.replace(/\\(.)/gs, "$1") ?? token);
  }
  return open.length === 0 ? items : fail("this bracket is never closed.", open[0].start);
}

export function printSExpression(expression: SExpression): string {
  return typeof expression === "string" ? expression : `(${expression.map(printSExpression).join(" ")})`;
}
