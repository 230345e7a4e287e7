import { DenotateError } from "@denotate/logic";
import { type Operation, operation, QUERY_RULES, type Query, type QueryOperator } from "@denotate/worlds";
import { queryParts } from "@denotate/worlds/internal";

export function unsupported(what: string): never {
  throw new DenotateError("input", `A query cannot express ${what}.`);
}

export const number = (value: number): Query => ({ kind: "number", value });
export const text = (value: string): Query => ({ kind: "text", value });
export const same = (a: unknown, b: unknown): boolean => JSON.stringify(a) === JSON.stringify(b);
export const isNumber = (query: Query | undefined, value: number): boolean => same(query, number(value));

/** The arguments of an operation, if it is one of these. */
export function argsOf(query: Query | undefined, ...ops: QueryOperator[]): readonly Query[] | undefined {
  return query?.kind === "operation" && ops.includes(query.op) ? query.args : undefined;
}

/** The operands of a nest of `and`, `or` or `either`. */
export function operands(query: Query, op: QueryOperator): Query[] {
  return argsOf(query, op)?.flatMap((arg) => operands(arg, op)) ?? [query];
}

export const gives = (query: Query): string => (query.kind === "operation" ? QUERY_RULES[query.op].gives : query.kind);

/** A query's parts, without those of the queries inside it. */
export function ownParts(query: Query): Query[] {
  if (query.kind !== "operation") return [query];
  return [query, ...query.args.flatMap((arg) => (gives(arg) === "query" ? [] : ownParts(arg)))];
}

export const isAggregated = (value: Query): boolean =>
  gives(value) !== "query" && ownParts(value).some((part) => gives(part) === "aggregate");

export const mentions = (query: Query, part: Query): boolean => queryParts(query).some((other) => same(other, part));

/** Rewrites every part, innermost first. Where `change` gives nothing, the part stays. */
export function rewrite(query: Query, change: (part: Query) => Query | undefined): Query {
  const rebuilt =
    query.kind === "operation" ? operation(query.op, ...query.args.map((arg) => rewrite(arg, change))) : query;
  return change(rebuilt) ?? rebuilt;
}

/** A `select` taken apart. */
export interface Selection {
  readonly values: readonly Query[];
  readonly clauses: readonly Operation[];
}

export function selectionOf(query: Query | undefined): Selection | undefined {
  const args = argsOf(query, "select");
  if (args === undefined) return undefined;
  const rest = args.slice(1) as Operation[];
  return {
    values: [args[0], ...rest.flatMap((clause) => argsOf(clause, "also") ?? [])],
    clauses: rest.filter(({ op }) => op !== "also"),
  };
}

/** What the clauses of some kinds hold. */
export function held({ clauses }: Selection, ...ops: QueryOperator[]): Query[] {
  return clauses.flatMap((clause) => argsOf(clause, ...ops) ?? []);
}

export function without({ clauses }: Selection, ...ops: QueryOperator[]): Operation[] {
  return clauses.filter(({ op }) => !ops.includes(op));
}

export const select = (values: readonly Query[], clauses: readonly Query[]): Query =>
  operation("select", ...values, ...clauses);
