import type { Period } from "@denotate/english";

/**
 * A query is a short notation for a question about tables, which `lowerQuery` turns into a term. It leaves out what the
 * tables can settle: variables, joins, and how a cell is read as a number or a date. So it is quick to learn and to write.
 */
export type Query = Operation | Name | Said;

export interface Operation {
  readonly kind: "operation";
  readonly op: QueryOperator;
  readonly args: readonly Query[];
}

/** A constant of the world. A table stands for its whole rows. */
export interface Name {
  readonly kind: "column" | "table";
  readonly name: string;
}

/** A value as a question says it. What it means depends on the column that it is compared with. */
export type Said =
  | { readonly kind: "text"; readonly value: string }
  | { readonly kind: "number"; readonly value: number; readonly unit?: string }
  | { readonly kind: "truth"; readonly value: boolean }
  | { readonly kind: "period"; readonly value: Period };

/**
 * What may fill a place. A "value" is a column, a table, something said or an operation that gives a value, a `select`
 * among them. A "query" is a `select` or a set operation.
 */
export type Slot = "value" | "test" | "query" | "column" | "table" | "number";

export interface QueryRule {
  /** An "aggregate" is a value of all the rows, or of a group. Given a query, it is a value of that query's rows. */
  readonly gives: "value" | "aggregate" | "test" | "query" | "clause";
  readonly takes: readonly Slot[];
}

const rule = (gives: QueryRule["gives"], ...takes: Slot[]): QueryRule => ({ gives, takes });
const aggregate = rule("aggregate", "value");
const ofValue = rule("value", "value");
const ofTwo = rule("value", "value", "value");
const comparison = rule("test", "value", "value");
const by = rule("clause", "value");

/** The clauses of a `select`, in the order in which they are written. */
const clauses = {
  /** One more column of the answer. The notation writes it as a further value. */
  also: by,
  /** Each row of the answer once. */
  distinct: rule("clause"),
  /** May repeat, and then all must hold. */
  where: rule("clause", "test"),
  /** May repeat. A value that is selected but not aggregated is grouped by too. */
  group: by,
  /** May repeat. */
  having: rule("clause", "test"),
  /** The rows or groups with the greatest or least value, ties kept. Without `group`, aggregates are of what is left. */
  most: by,
  least: by,
  /** Sorts. They may repeat, in any order, and the first counts most. */
  up: by,
  down: by,
  /** Applies `most` or `least` among the rows or groups that share this value. */
  per: by,
  /** The first n after sorting, or the n-th alone. Without `group`, aggregates are of what is left. */
  take: rule("clause", "number"),
  nth: rule("clause", "number"),
  /** May repeat. Joins a table that no column names. */
  with: rule("clause", "table"),
  /** May repeat. The key to join along, where two tables are tied in more than one way. */
  via: rule("clause", "column"),
} as const;

const rules = {
  /** Its first value is followed by any number of clauses. */
  select: rule("query", "value"),
  union: rule("query", "query", "query"),
  intersect: rule("query", "query", "query"),
  except: rule("query", "query", "query"),
  ...clauses,

  /** Of a table, its rows. Of a column, its cells that are not missing. */
  count: aggregate,
  countDistinct: aggregate,
  sum: aggregate,
  mean: aggregate,
  median: aggregate,
  stdev: aggregate,
  min: aggregate,
  max: aggregate,
  /** The share of the rows that pass, from 0 to 100 and from 0 to 1. */
  percent: rule("aggregate", "test"),
  fraction: rule("aggregate", "test"),
  /** Whether some row passes, and whether every row does. */
  some: rule("aggregate", "test"),
  every: rule("aggregate", "test"),

  add: ofTwo,
  /** Of two dates, the days from the second to the first. */
  subtract: ofTwo,
  /** The difference without its sign. */
  gap: ofTwo,
  multiply: ofTwo,
  divide: ofTwo,
  /** 100 a / b. */
  percentOf: ofTwo,
  /** 100 (b - a) / a. */
  percentChange: ofTwo,
  /** One of two values, on the right of `is` or `isNot`. It may nest. */
  either: ofTwo,

  /** The row's place in its file, from 1. */
  position: rule("value"),
  year: ofValue,
  quarter: ofValue,
  month: ofValue,
  day: ofValue,
  weekday: ofValue,
  hour: ofValue,
  calendarQuarter: ofValue,
  calendarMonth: ofValue,
  calendarWeek: ofValue,
  calendarDay: ofValue,
  length: ofValue,
  /** The numbers in a cell such as "3-1". Arithmetic and order read the first one unasked. */
  firstNumber: ofValue,
  secondNumber: ofValue,
  /** For a cell that holds a list: each item as a row of its own, and how many there are. */
  item: ofValue,
  itemCount: ofValue,

  and: rule("test", "test", "test"),
  or: rule("test", "test", "test"),
  not: rule("test", "test"),
  /** Text finds the cells that it names, whole or in part. A period finds the dates in it, and a query any of its values. */
  is: comparison,
  isNot: comparison,
  lt: comparison,
  le: comparison,
  gt: comparison,
  ge: comparison,
  between: rule("test", "value", "value", "value"),
  contains: comparison,
  startsWith: comparison,
  endsWith: comparison,
  missing: rule("test", "value"),
  present: rule("test", "value"),
  /** The row comes just after, or just before, a row that passes. */
  next: rule("test", "test"),
  previous: rule("test", "test"),
  /** The row comes anywhere after, or before, the first row that passes. */
  after: rule("test", "test"),
  before: rule("test", "test"),
} as const satisfies Record<string, QueryRule>;

export type QueryOperator = keyof typeof rules;
export type Clause = keyof typeof clauses;

/** Each operator of a query, with the arguments that it takes. */
export const QUERY_RULES: Readonly<Record<QueryOperator, QueryRule>> = rules;
export const CLAUSES = Object.keys(clauses) as readonly Clause[];

/** A clause may not follow one of a higher rank. */
export function clauseRank(clause: Clause): number {
  return CLAUSES.indexOf(clause === "down" ? "up" : clause);
}

const isConjunction = (query: Query): query is Operation => query.kind === "operation" && query.op === "and";
const conjuncts = (test: Query): Query[] => (isConjunction(test) ? test.args.flatMap(conjuncts) : [test]);

/**
 * Builds an operation in its one standard shape. `and`, `or` and `either` take any number of arguments and nest them.
 * `select` takes its values and clauses in any order, and gives each conjunct of a `where` or `having` its own clause.
 */
export function operation(op: QueryOperator, ...args: Query[]): Query {
  if (op === "and" || op === "or" || op === "either") {
    return args.reduceRight((rest, first) => ({ kind: "operation", op, args: [first, rest] }));
  }
  if (op !== "select") return { kind: "operation", op, args };
  const isClause = (arg: Query): arg is Operation => arg.kind === "operation" && rules[arg.op].gives === "clause";
  const [first, ...more] = args.filter((arg: Query): boolean => !isClause(arg));
  const parts = args
    .filter(isClause)
    .flatMap((clause) =>
      clause.op === "where" || clause.op === "having"
        ? clause.args.flatMap(conjuncts).map((test): Operation => ({ ...clause, args: [test] }))
        : [clause],
    );
  const also = more.map((value): Operation => ({ kind: "operation", op: "also", args: [value] }));
  const ordered = [...also, ...parts].sort((a, b) => clauseRank(a.op as Clause) - clauseRank(b.op as Clause));
  return { kind: "operation", op, args: [first, ...ordered] };
}

/** A query and everything inside it, outermost first. */
export function queryParts(query: Query): Query[] {
  return query.kind === "operation" ? [query, ...query.args.flatMap(queryParts)] : [query];
}
