import { argumentsOf, bodyOf, bound, operatorOf, type Term } from "@denotate/logic";
import { nounPhrase, withoutArticle } from "./many.js";
import type { Wording } from "./phrase.js";
import { indefinite } from "./predicates.js";
import { argsOf, isBound, type Scope } from "./scope.js";
import { many } from "./sets.js";
import { value } from "./values.js";

// The logic speaks of row numbers, where English says "first", "last", "before" and "after".

export function isRowOrder(fn: Term): boolean {
  return isBound(argumentsOf(bodyOf(fn), "rowNumber")?.[0]);
}

/** `rowNumber(row)`, perhaps with 1 added or taken away. */
function placeOf(term: Term): { row: Term; offset: number } | undefined {
  const [base = term, step] = argumentsOf(term, "add") ?? argumentsOf(term, "subtract") ?? [];
  const row = argumentsOf(base, "rowNumber")?.[0];
  if (row === undefined || (step !== undefined && (step.kind !== "literal" || step.value !== 1))) return undefined;
  return { row, offset: step === undefined ? 0 : operatorOf(term) === "add" ? 1 : -1 };
}

function neighbour(offset: number, pool: Term, scope: Scope): string | undefined {
  const [rows, fn] = argumentsOf(pool, "map") ?? [];
  const other = fn && placeOf(bodyOf(fn));
  if (!other || !isBound(other.row) || Math.abs(other.offset - offset) !== 1) return undefined;
  const set = many(rows, scope, true);
  const row =
    set.single || set.before || set.alias ? nounPhrase(set) : indefinite(withoutArticle({ ...set, single: true }));
  return `just ${other.offset > offset ? "after" : "before"} ${row}`;
}

function beyond(isAfter: boolean, limit: Term, scope: Scope): string | undefined {
  const [rows, fn] = argumentsOf(limit, "min") ?? argumentsOf(limit, "max") ?? [];
  const set = fn && isRowOrder(fn) ? many(rows, scope, true) : undefined;
  if (set === undefined || set.alias || set.before) return undefined;
  const end = operatorOf(limit) === "min" ? "first" : "last";
  return `${isAfter ? "after" : "before"} the ${end} ${withoutArticle({ ...set, single: true })}`;
}

/** Where a test puts the row that it is about: "just after a row where…", "before the first row where…". */
export function placement(test: Term, scope: Scope): string | undefined {
  const name = operatorOf(test);
  const at = argsOf(test).findIndex((arg) => isBound(placeOf(arg)?.row));
  if (at < 0) return undefined;
  const [offset, other] = [placeOf(argsOf(test)[at])?.offset ?? 0, argsOf(test)[1 - at]];
  if (name === "member") return neighbour(offset, other, scope);
  return (name === "gt" || name === "lt") && offset === 0
    ? beyond((name === "gt") === (at === 0), other, scope)
    : undefined;
}

export function orderClause(test: Term, scope: Scope, negated: boolean): Wording | undefined {
  const words = placement(test, scope);
  if (words === undefined) return undefined;
  return { text: `${value(bound(0), scope).text} ${negated ? "does not come" : "comes"} ${words}`, open: true };
}
