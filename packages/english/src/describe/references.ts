import { argumentsOf, bodyOf, conjunctsOf, type Declaration, printType, type Term } from "@denotate/logic";
import { headOf } from "@denotate/logic/internal";
import { argsOf, declaredType, isBound, nameOf, relationalRole, rowNoun, type Scope } from "./scope.js";

/** Whether a term is the row that another row refers to: `customer(x)`. */
function isReferred(term: Term, scope: Scope): boolean {
  const type = declaredType(headOf(term), scope);
  const givesRow = type?.kind === "function" && type.result.kind === "entity";
  return givesRow && argsOf(term).length === 1 && relationalRole(headOf(term), scope) === "column";
}

/** The table of the one row that refers to the row that goes unsaid. */
function partnerTable(term: Term, scope: Scope): Term | undefined {
  const rows = argumentsOf(term, "the")?.[0];
  const tests = rows?.kind === "lambda" && scope.binders[0]?.letter === undefined ? conjunctsOf(bodyOf(rows)) : [];
  if (tests.length !== 2 || !tests.some((test) => refersToOuter(test, scope))) return undefined;
  return tests.map(headOf).find((head) => relationalRole(head, scope) === "table");
}

/** "order's customer's", for a row that references lead to from the row that goes unsaid. */
export function pathTo(term: Term, scope: Scope): string | undefined {
  const key = isBound(argumentsOf(term, "keyOf")?.[0]) ? scope.binders[0]?.group?.key : undefined;
  if (key !== undefined && !key.open) return `${key.bare}'s`;
  const partner = partnerTable(term, scope);
  if (partner !== undefined) return `${rowNoun(partner, scope)}'s`;
  const head = headOf(term);
  if (head.kind !== "constant" || !isReferred(term, scope)) return undefined;
  const [from] = argsOf(term);
  const step = `${nameOf(head.name, scope)}'s`;
  if (isBound(from)) return scope.binders[0]?.letter === undefined ? step : undefined;
  const before = pathTo(from, scope);
  return before && `${before} ${step}`;
}

/** Whether a test of a row says that it refers to the row outside, by the only reference that could. */
export function refersToOuter(test: Term, scope: Scope): boolean {
  const sides = argumentsOf(test, "eq") ?? [];
  const referred = sides.find((side) => isReferred(side, scope) && isBound(argsOf(side)[0]));
  const type = referred && declaredType(headOf(referred), scope);
  if (type?.kind !== "function" || !sides.some((side) => isBound(side, 1))) return false;
  // "An employee of that employee" would not say how.
  if (printType(type.parameter) === printType(type.result)) return false;
  const givesRows = ({ type }: Declaration): boolean => type.kind === "function" && type.result.kind === "entity";
  const references = scope.signature.declarations.filter(givesRows);
  return references.filter((other) => printType(other.type) === printType(type)).length === 1;
}
