import type { OperatorName } from "./operators.js";
import type { BasicType, NumberType } from "./types.js";

/**
 * A lambda term. Terms are immutable and carry no types: `typeCheck` infers them from a signature.
 * Make them with the functions in build.ts, never as object literals.
 */
export type Term = Bound | Variable | Constant | Operator | Literal | Lambda | Application;

interface Node {
  /** Equal for equal terms. */
  readonly hash: number;
  /** How many enclosing lambdas the term refers to; 0 when it has no loose bound variable. */
  readonly reach: number;
  /** The longest path to a leaf, which bounds every recursion over the term. */
  readonly height: number;
  /** The number of parts, counting a shared part each time, which bounds every walk over the term. */
  readonly size: number;
}

/** A bound variable, as a de Bruijn index: 0 is the nearest enclosing lambda. */
export interface Bound extends Node {
  readonly kind: "bound";
  readonly index: number;
}

/** A free variable. It has a name, so no substitution can capture it. */
export interface Variable extends Node {
  readonly kind: "variable";
  readonly name: string;
}

/** A name that a signature declares. */
export interface Constant extends Node {
  readonly kind: "constant";
  readonly name: string;
}

export interface Operator extends Node {
  readonly kind: "operator";
  readonly name: OperatorName;
}

/** Dates and times are ISO text with no zone. A partial date such as "2004" stands for its first instant. */
export interface Literal extends Node {
  readonly kind: "literal";
  readonly value: string | number | boolean;
  readonly type: BasicType | NumberType;
}

export interface Lambda extends Node {
  readonly kind: "lambda";
  readonly body: Term;
}

/** `f(a)(b)` and `f(a, b)` are one term: the head is never an application, and there is at least one argument. */
export interface Application extends Node {
  readonly kind: "application";
  readonly head: Term;
  readonly args: readonly Term[];
}

const KIND_ORDER: Readonly<Record<Term["kind"], number>> = {
  application: 0,
  lambda: 1,
  bound: 2,
  variable: 3,
  constant: 4,
  operator: 5,
  literal: 6,
};

function compareValues<Value>(left: Value, right: Value): number {
  return left < right ? -1 : left > right ? 1 : 0;
}

function unitOf({ type }: Literal): string {
  return (type.kind === "number" && type.unit) || "";
}

/** A total order on terms, 0 for equal ones. Literals come last, so normal forms read `age(x) > 5`. */
export function compareTerms(left: Term, right: Term): number {
  if (left === right) return 0;
  if (left.kind !== right.kind) return KIND_ORDER[left.kind] - KIND_ORDER[right.kind];
  switch (left.kind) {
    case "bound":
      return (right as Bound).index - left.index;
    case "lambda":
      return compareTerms(left.body, (right as Lambda).body);
    case "literal": {
      const other = right as Literal;
      return (
        compareValues(left.type.kind, other.type.kind) ||
        compareValues(left.value, other.value) ||
        compareValues(unitOf(left), unitOf(other))
      );
    }
    case "application": {
      const other = right as Application;
      let order = compareTerms(left.head, other.head) || left.args.length - other.args.length;
      for (let i = 0; order === 0 && i < left.args.length; i++) order = compareTerms(left.args[i], other.args[i]);
      return order;
    }
    default:
      return compareValues(left.name, (right as Constant).name);
  }
}

/** Alpha-equivalence. Interning makes this one pointer comparison, except for a term that outlived the table. */
export function sameTerm(left: Term, right: Term): boolean {
  return left === right || (left.hash === right.hash && compareTerms(left, right) === 0);
}

/** A term's immediate parts: a lambda's body, or an application's head and then its arguments. */
export function childrenOf(term: Term): readonly Term[] {
  return term.kind === "lambda" ? [term.body] : term.kind === "application" ? [term.head, ...term.args] : [];
}

/** The term and everything inside it, parents first. */
export function subterms(term: Term, found: Term[] = []): Term[] {
  found.push(term);
  for (const child of childrenOf(term)) subterms(child, found);
  return found;
}

/** The built-in that a term applies, if it applies one. */
export function operatorOf(term: Term): OperatorName | undefined {
  return term.kind === "application" && term.head.kind === "operator" ? term.head.name : undefined;
}

/** The arguments of `term` if it applies the built-in `name`. */
export function argumentsOf(term: Term, name: OperatorName): readonly Term[] | undefined {
  return operatorOf(term) === name ? (term as Application).args : undefined;
}

/** Whether the bound variable `index` occurs in the term. */
export function usesBound(term: Term, index: number): boolean {
  if (term.reach <= index) return false;
  if (term.kind === "lambda") return usesBound(term.body, index + 1);
  if (term.kind === "application") return usesBound(term.head, index) || term.args.some((arg) => usesBound(arg, index));
  return term.kind === "bound" && term.index === index;
}

/** What an application applies, or else the term itself. */
export function headOf(term: Term): Term {
  return term.kind === "application" ? term.head : term;
}

/** Whether `part` is the term, or is anywhere inside it. */
export function mentions(term: Term, part: Term): boolean {
  return subterms(term).some((one) => sameTerm(one, part));
}
