import type { Unit } from "@denotate/english";
import type { Term } from "@denotate/logic";
import type { ColumnSchema, TableSchema } from "../../relational/schema.js";
import type { Column } from "../../relational/table.js";
import type { TableWorld } from "../../relational/table-source.js";
import { type Operation, QUERY_RULES, type Query, type QueryOperator, type Said } from "../grammar.js";
import type { Names } from "../names.js";
import type { Items } from "./terms.js";

/** A term, with what the tables tell of it. */
export interface Value {
  readonly term: Term;
  readonly kind: Column["kind"] | "row";
  /** The column whose cells or unit the value shares. */
  readonly column?: ColumnSchema;
  /** The unit of a number that is worked out, such as the days between two dates. */
  readonly unit?: Unit;
  /** The table of a row. */
  readonly table?: TableSchema;
  /** The value is one of the items that the column's cells list. */
  readonly isItem?: boolean;
  /** The value is a part of a date, and this is the date. */
  readonly part?: { readonly op: QueryOperator; readonly of: Value };
  /** The place of the row that it was read from. */
  readonly place?: Term;
}

/** What one call of `lowerQuery` knows, and what it has to tell. */
export interface Lowering {
  readonly world: TableWorld;
  readonly names: Names;
  readonly notes: Set<string>;
  readonly absent: Set<string>;
  readonly guessed: Set<string>;
}

/** What the names in a part of a query stand for. */
export interface Scope {
  readonly lowering: Lowering;
  /** The table whose rows are gone through, and whose order counts. */
  readonly root?: TableSchema;
  /** The current row of each table. */
  readonly rows: ReadonlyMap<TableSchema, Term>;
  /** The query asked for a join, so a row counts once for each of its partners. */
  readonly repeats?: boolean;
  /** What aggregates range over. */
  readonly range?: Items;
  /** The items of the current row's list. */
  readonly items?: Term;
  /** In a group, turns a value of each of its rows into a value of the group. */
  readonly ofGroup?: (value: Value) => Value;
}

export function isOperation(query: Query, ...ops: QueryOperator[]): query is Operation {
  return query.kind === "operation" && ops.includes(query.op);
}

export function isSaid(query: Query): query is Said {
  return query.kind !== "operation" && query.kind !== "column" && query.kind !== "table";
}

export function isNested(query: Query): boolean {
  return query.kind === "operation" && QUERY_RULES[query.op].gives === "query";
}

/** An aggregate of the rows at hand, and not of a nested query. */
export function isAggregate(query: Query): boolean {
  return query.kind === "operation" && QUERY_RULES[query.op].gives === "aggregate" && !isNested(query.args[0]);
}

/** The parts of a query that lie outside the queries nested in it. */
export function ownParts(query: Query, found: Query[] = []): Query[] {
  if (isNested(query)) return found;
  found.push(query);
  if (query.kind === "operation") for (const arg of query.args) ownParts(arg, found);
  return found;
}

export function hasAggregate(query: Query): boolean {
  return query.kind === "operation" && !isNested(query) && (isAggregate(query) || query.args.some(hasAggregate));
}

/** Whether it reads the current row, outside any aggregate. */
export function readsRow(query: Query): boolean {
  if (query.kind !== "operation") return !isSaid(query);
  return query.op === "position" || (!isNested(query) && !isAggregate(query) && query.args.some(readsRow));
}

export function isPlain(query: Query): boolean {
  return readsRow(query) && !hasAggregate(query);
}

/** Whether some row may lack the value, as far as is known. */
export function mayLack({ column, part }: Value): boolean {
  return part ? mayLack(part.of) : (column?.profile.hasMissing ?? false);
}

/** What to call the value in a message. */
export function titleOf({ column, table, kind }: Value): string {
  return column?.data.header ?? (table ? `a row of ${table.data.name}` : `a ${kind}`);
}
