import type { Select, Source } from "./select.js";

export type ValueKind = "number" | "text" | "date" | "time" | "truth";

/** A piece of SQL as a tree, so that it can be moved between selects before it is written out. */
export type Expr = Code | ColumnRef | Parameter | Subquery | Settled;

export interface Code {
  readonly kind: "code";
  /** Text and operands by turns. The text is always ours, never the user's. */
  readonly parts: readonly (string | Expr)[];
  /** How tightly it binds. An operand that binds no tighter is put in brackets. */
  readonly rank: number;
  /** "same" is equality under which two missing values are equal. */
  readonly tag?: "and" | "equal" | "same" | "window";
}

export interface ColumnRef {
  readonly kind: "column";
  readonly source: Source;
  readonly name: string;
}

/** A value from a form or from the data. It is always bound. */
export interface Parameter {
  readonly kind: "parameter";
  readonly value: string | number | boolean;
  readonly type: ValueKind;
}

export interface Subquery {
  readonly kind: "subquery";
  readonly select: Select;
}

/** Floating-point arithmetic. `exact` rounds its noise away, which matters wherever it is compared and not just shown. */
export interface Settled {
  readonly kind: "settled";
  readonly plain: Expr;
  readonly exact: Expr;
}

export const RANK = { or: 1, and: 2, not: 3, test: 4, sum: 5, product: 6, collate: 7, atom: 9 } as const;

/** Fills `{0}`, `{1}`... in a template that stands as one operand, such as a call. */
export function fill(template: string, ...operands: readonly Expr[]): Code {
  const parts = template.split(/\{(\d+)\}/).map((part, i) => (i % 2 === 0 ? part : operands[Number(part)]));
  return { kind: "code", parts, rank: RANK.atom };
}

/** Like `fill`, for a template with an operator at its top. */
export function phrase(rank: number, template: string, ...operands: readonly Expr[]): Code {
  return { ...fill(template, ...operands), rank };
}

export function joined(separator: string, operands: readonly Expr[], rank: number = RANK.atom): Code {
  return { kind: "code", parts: operands.flatMap((operand, i) => (i === 0 ? [operand] : [separator, operand])), rank };
}

export const TRUE = fill("true");
export const FALSE = fill("false");

export function operandsOf(code: Code): Expr[] {
  return code.parts.filter((part) => typeof part !== "string");
}

export function conjunctsOf(test: Expr): Expr[] {
  if (test === TRUE) return [];
  return test.kind === "code" && test.tag === "and" ? operandsOf(test) : [test];
}

export function allOf(tests: readonly Expr[]): Expr {
  const parts = tests.flatMap(conjunctsOf);
  return parts.length < 2 ? (parts[0] ?? TRUE) : { ...joined(" and ", parts, RANK.and), tag: "and" };
}

export function anyOf(tests: readonly Expr[]): Expr {
  return tests.length < 2 ? (tests[0] ?? FALSE) : joined(" or ", tests, RANK.or);
}

export function equal(left: Expr, right: Expr, tag: "equal" | "same" = "equal"): Expr {
  return { ...phrase(RANK.test, tag === "equal" ? "{0} = {1}" : "{0} is not distinct from {1}", left, right), tag };
}

export function isNull(value: Expr): Expr {
  return phrase(RANK.test, "{0} is null", value);
}

export function isNotNull(value: Expr): Expr {
  return phrase(RANK.test, "{0} is not null", value);
}

export function parameter(value: Parameter["value"], type: ValueKind): Parameter {
  return { kind: "parameter", value, type };
}

export function column(source: Source, name: string): ColumnRef {
  return { kind: "column", source, name };
}

export function subquery(select: Select): Subquery {
  return { kind: "subquery", select };
}

/** An expression and everything in it, but not what is inside its subqueries. */
export function partsOf(expr: Expr, found: Expr[] = []): Expr[] {
  found.push(expr);
  if (expr.kind === "settled") partsOf(expr.exact, found);
  if (expr.kind === "code") for (const part of expr.parts) if (typeof part !== "string") partsOf(part, found);
  return found;
}

/** Rebuilds an expression with its columns and subqueries replaced. */
export function mapExpr(expr: Expr, replace: (leaf: ColumnRef | Subquery) => Expr): Expr {
  if (expr.kind === "parameter") return expr;
  if (expr.kind === "settled")
    return { ...expr, plain: mapExpr(expr.plain, replace), exact: mapExpr(expr.exact, replace) };
  if (expr.kind !== "code") return replace(expr);
  return { ...expr, parts: expr.parts.map((part) => (typeof part === "string" ? part : mapExpr(part, replace))) };
}

export function sameExpr(left: Expr | string, right: Expr | string): boolean {
  if (left === right) return true;
  if (typeof left === "string" || typeof right === "string") return false;
  if (left.kind === "column" && right.kind === "column")
    return left.source === right.source && left.name === right.name;
  if (left.kind === "parameter" && right.kind === "parameter")
    return left.value === right.value && left.type === right.type;
  if (left.kind === "settled" && right.kind === "settled") return sameExpr(left.exact, right.exact);
  if (left.kind !== "code" || right.kind !== "code") return false;
  return left.parts.length === right.parts.length && left.parts.every((part, i) => sameExpr(part, right.parts[i]));
}
