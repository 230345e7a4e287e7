import { convert, unitNamed } from "@denotate/english";
import { call, numberLiteral, operatorOf, type Term } from "@denotate/logic";
import type { Operand } from "./operands.js";
import type { Scope } from "./scope.js";

/** A shown value in the unit that the question asks for, as in "average weight in kg". */
export function inAskedUnit({ term, column, role }: Operand, scope: Scope): Term {
  const { frame, resolution } = scope;
  const asked = frame.unit === undefined || role !== "measure" ? undefined : unitNamed(frame.unit);
  if (asked === undefined) return term;
  if (asked.dimension === "percent" && (column === undefined || column.profile.fraction))
    return operatorOf(term) === "multiply" ? term : call("multiply", numberLiteral(100), term);
  const inDays =
    operatorOf(operatorOf(term) === "abs" && term.kind === "application" ? term.args[0] : term) === "daysBetween";
  const own = inDays
    ? unitNamed("day")
    : (column?.profile.unit ?? unitNamed(column?.profile.head === "age" ? "year" : (column?.profile.head ?? "")));
  if (own === undefined && asked.dimension === "money" && column?.profile.money) return term;
  const objection = `The unit of ${column?.phrases[0] ?? "that figure"} is not one that converts to ${asked.symbol}.`;
  const [zero, one] = [0, 1].map((value) => (own && convert(value, own, asked)) ?? resolution.reject(objection));
  if (zero !== 0) resolution.reject(objection);
  return one === 1 ? term : call("multiply", term, numberLiteral(one));
}
