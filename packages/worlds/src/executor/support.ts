import type { Support } from "@denotate/core";
import { apply, bound, call, lambda, operatorOf, type Term, type Type, type TypedTerm } from "@denotate/logic";
import { concatInts } from "./concat.js";
import type { DatabaseStore } from "./database-store.js";
import { pickInts, withCodeBetween } from "./indices.js";
import { keysOf } from "./keys.js";
import { entities, unpack, type Vector } from "./vectors.js";
import { memberType, rowsOf } from "./view.js";

/** The value of a closed term, unless it has none. */
export type Resolve = (term: Term) => Vector | undefined;

function holdsRows(type: Type): boolean {
  if (type.kind === "tuple") return type.items.some(holdsRows);
  return type.kind === "collection" || type.kind === "function" ? holdsRows(memberType(type)) : type.kind === "entity";
}

/** The outermost closed terms in a form whose values hold rows. Those of a minimum or maximum are the winners. */
export function rowTerms({ term, type, children }: TypedTerm): Term[] {
  const name = operatorOf(term);
  const [, source, each] = children;
  if (term.reach === 0 && holdsRows(type) && (type.kind !== "function" || isPredicate(type))) return [term];
  if (term.reach === 0 && (name === "min" || name === "max") && holdsRows(source.type)) {
    return [call(name === "min" ? "argmin" : "argmax", source.term, each.term)];
  }
  if (term.reach === 0 && name === "forall") {
    // A universal's rows are its counterexamples.
    return rowTerms(source).length > 0 ? [negate(source.term)] : [];
  }
  const loops =
    each?.type.kind === "function" &&
    !["union", "intersect", "except", "eq", "member", "list", "tuple"].includes(name ?? "eq");
  const fromSource = loops ? rowTerms(source) : [];
  return fromSource.length > 0 ? fromSource : children.slice(term.kind === "application" ? 1 : 0).flatMap(rowTerms);
}

function negate(predicate: Term): Term {
  return lambda(call("not", apply(predicate, [bound(0)])));
}

function isPredicate(type: Type): boolean {
  return type.kind === "function" ? isPredicate(type.result) : type.kind === "truth";
}

function rowsIn(vector: Vector): Int32Array[] {
  if (vector.kind === "tuples") return vector.items.flatMap(rowsIn);
  if (vector.kind === "bags" || vector.kind === "picked") return rowsIn(unpack(vector, { reserve: () => {} }).members);
  return vector.kind === "entities" ? [vector.codes] : [];
}

/** The rows that a form's answer came from. If they lie in several tables, those of the first. */
export function supportOf(
  form: TypedTerm,
  store: DatabaseStore,
  resolve: Resolve,
  limit = Number.POSITIVE_INFINITY,
): Support {
  const all = concatInts(rowTerms(form).flatMap((term) => [resolve(term) ?? []].flat().flatMap(rowsIn)));
  const { start, end } = store.extentAround(all.find((code) => code >= 0) ?? 0);
  const inTable = pickInts(all, withCodeBetween(all, start, end));
  const { firsts } = keysOf(entities(inTable));
  const codes = pickInts(inTable, firsts.subarray(0, Math.max(limit, 0)));
  const shown = store.show(Int32Array.of(start), "e");
  return {
    columns: shown.map(({ title }) => title as string),
    rows: codes.length === 0 ? [] : rowsOf(store.show(codes, "e"), codes.length),
    indices: Array.from(codes, (code) => code - start),
    total: firsts.length,
  };
}
