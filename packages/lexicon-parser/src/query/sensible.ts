import type { Application, Literal, Term } from "@denotate/logic";
import type { TableSchema } from "@denotate/worlds";

function nameOf(term: Term): string {
  const head = term.kind === "application" ? term.head : term;
  return head.kind === "constant" ? head.name : "";
}

function argument(term: Term, position: number): Term {
  return (term as Application).args[position];
}

function text(term: Term, position: number): string {
  return String((argument(term, position) as Literal).value);
}

/** The first value in a test, if it has one. */
function valueIn(test: Term): Term | undefined {
  const name = nameOf(test);
  if (name === "fails" || name === "anyOf" || name === "allOf") return valueIn(argument(test, 0));
  return name === "compare" ? argument(test, 1) : name === "within" ? argument(test, 0) : undefined;
}

/**
 * A quick test of each phrase's meaning, which keeps nonsense such as "the salary is Pune" or "the average city" from
 * taking places in the chart. It only anticipates what resolving the whole sketch would reject.
 */
export function sensibleOn({ columns }: TableSchema): (term: Term) => boolean {
  const isText = (field: Term): boolean =>
    nameOf(field) === "column" && columns.some(({ name, data }) => data.kind === "text" && name === text(field, 0));
  return (term) => {
    if (term.kind !== "application") return true;
    // "10% of the price" is a product, and "2 of the prices" is not.
    if (nameOf(term) === "compute" && term.args.length === 3 && nameOf(term.args[1]) === "figure") {
      const factor = argument(term.args[1], 0);
      return nameOf(factor) === "amount" && text(factor, 1) === "%";
    }
    if (term.args.length !== 2) return true;
    const [name, first, second] = [nameOf(term), ...term.args] as [string, Term, Term];
    // A list means the same however it is bracketed, so one bracketing will do.
    if (name === "pair" || name === "either") return nameOf(first) !== name;
    if (name === "period") return !isText(second);
    if (name === "compare") return nameOf(second) !== "cells" || text(term, 0) === "eq";
    const value = (name === "is" || name === "counts") && nameOf(first) !== "implied" ? valueIn(second) : undefined;
    if (value === undefined) return true;
    if (nameOf(value) === "cells") return nameOf(first) === "column" && text(first, 0) === text(value, 0);
    if (nameOf(first) === "rows")
      return nameOf(value) === "amount" || (name === "counts" && nameOf(value) === "nested");
    return (
      name === "counts" ||
      !isText(first) ||
      nameOf(value) === "words" ||
      (nameOf(second) === "compare" ? text(second, 0) === "eq" : nameOf(second) !== "within")
    );
  };
}
