import { apply, operator, type Term, truthLiteral } from "@denotate/logic";

/** A conjunction or a disjunction of any number of formulas, none included. */
export function joined(connective: "and" | "or", parts: readonly Term[]): Term {
  return parts.length < 2 ? (parts[0] ?? truthLiteral(connective === "and")) : apply(operator(connective), parts);
}
