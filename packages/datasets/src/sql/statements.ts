import { operation, type Query, type TableSchema } from "@denotate/worlds";
import type { Expr, Limit, OneSelect, Select, SelectFrom, SelectTable, SortedColumn } from "sqlite3-parser";
import { readExpression, type Scope } from "./expressions.js";
import { type Equality, leaveJoinOut, rootOf } from "./joins.js";
import {
  argsOf,
  gives,
  isAggregated,
  number,
  operands,
  type Selection,
  same,
  select,
  selectionOf,
  unsupported,
} from "./shapes.js";

export interface Context {
  readonly tables: readonly TableSchema[];
  /** What a name means, where it is not a header. */
  readonly column?: (name: string) => Query | undefined;
  readonly via?: ReadonlySet<string> | "all";
  /** The tables of a WITH clause. */
  readonly common: ReadonlyMap<string, Select>;
}

interface Ending {
  readonly orderBy?: readonly SortedColumn[];
  readonly limit?: Limit;
}

const COMPOUNDS = { Union: "union", UnionAll: "union", Except: "except", Intersect: "intersect" } as const;
const key = (name: string): string => name.toLowerCase().replace(/[\s_]+/g, "");

function limitClauses({ limit }: Ending, scope: Scope): Query[] {
  if (limit === undefined) return [];
  const [count, offset = number(0)] = [limit.expr, limit.offset].map((expr) => expr && readExpression(expr, scope));
  if (count?.kind !== "number" || offset.kind !== "number") return unsupported("a computed limit");
  if (offset.value === 0) return [operation("take", count)];
  return count.value === 1 ? [operation("nth", number(offset.value + 1))] : unsupported("an offset");
}

/** The values and clauses of a select. The conditions of its joins are among its `where` clauses. */
function readBody(body: SelectFrom, ending: Ending, outer: Scope, stars: readonly Query[]): Selection {
  const aliases = new Map<string, Query>();
  const values = body.columns.flatMap((column): readonly Query[] => {
    if (column.type !== "ExprResultColumn") return stars;
    const value = readExpression(column.expr, outer);
    if (column.alias) aliases.set(key(column.alias.name.text), value);
    return [value];
  });
  const scope: Scope = { ...outer, name: (name, table) => outer.name(name, table) ?? aliases.get(key(name)) };
  const read = (expr: Expr): Query => readExpression(expr, scope);
  const readKey = (expr: Expr): Query =>
    expr.type === "NumericLiteral" ? (values[Number(expr.value) - 1] ?? unsupported("this position")) : read(expr);
  const tests = [...(body.from?.joins ?? []).map(({ constraint }) => constraint), body.whereClause].flatMap((test) => {
    if (test?.type === "UsingJoinConstraint") unsupported("USING");
    return test === undefined ? [] : operands(read(test.type === "OnJoinConstraint" ? test.expr : test), "and");
  });
  const clauses = [
    ...(body.distinctness === "Distinct" ? [operation("distinct")] : []),
    ...tests.map((test) => operation("where", test)),
    ...(body.groupBy ?? []).map((expr) => operation("group", readKey(expr))),
    ...(body.having ? [operation("having", read(body.having))] : []),
    ...(ending.orderBy ?? []).map(({ expr, order }) => operation(order === "Desc" ? "down" : "up", readKey(expr))),
    ...limitClauses(ending, scope),
  ];
  return selectionOf(select(values, clauses)) as Selection;
}

/** SQLite has no median, so it is written as the mean of the middle rows by their row numbers. */
function readMedian(body: SelectFrom, inner: Select, context: Context): Query | undefined {
  if (inner.select.type !== "SelectFrom" || body.whereClause?.type !== "InListExpr") return undefined;
  const [value, place] = inner.select.columns;
  const call = place?.type === "ExprResultColumn" && place.expr.type === "FunctionCallExpr" ? place.expr : undefined;
  if (call?.name.name.toLowerCase() !== "row_number") return undefined;
  const rows = selectionOf(readSelect({ ...inner, select: { ...inner.select, columns: [value] } }, context));
  return rows && select([operation("median", rows.values[0])], rows.clauses);
}

/** A select from another: an aggregate of it, or the inner one with more clauses. */
function readDerived(body: SelectFrom, ending: Ending, inner: Select, context: Context): Query {
  const median = readMedian(body, inner, context);
  if (median) return median;
  const query = readSelect(inner, context);
  const selection = selectionOf(query);
  const names = (inner.select as SelectFrom).columns.map((column) => {
    if (column.type !== "ExprResultColumn") return "";
    const { alias, expr } = column;
    return key(alias?.name.text ?? (expr.type === "Id" ? expr.name : "column" in expr ? expr.column.text : ""));
  });
  const scope: Scope = {
    name: (name) => (selection ? selection.values[names.indexOf(key(name))] : query),
    rows: query,
    subquery: (nested) => readSelect(nested, context),
  };
  const { values, clauses } = readBody(body, ending, scope, selection?.values ?? [query]);
  const [first] = body.columns;
  const isCall = first.type === "ExprResultColumn" && first.expr.type.startsWith("FunctionCall");
  if (isCall && values.length === 1 && clauses.length === 0 && values[0].kind === "operation") {
    const { op, args } = values[0];
    return operation(op, selection && args[0] !== query ? select(args, selection.clauses) : query);
  }
  if (values.every((value) => value === query || same(value, query)) && clauses.length === 0) return query;
  if (!selection || isCall || selection.clauses.some(({ op }) => op === "take")) unsupported("a select of a select");
  const placed = clauses.map((clause) =>
    clause.op === "where" && isAggregated(clause.args[0]) ? operation("having", ...clause.args) : clause,
  );
  return select(values, [...selection.clauses, ...placed]);
}

function readTable(source: SelectTable, { tables }: Context): { alias: string; table: TableSchema } {
  if (source.type !== "TableSelectTable") return unsupported("a join with a select");
  const name = source.tblName.objName.text;
  const table = tables.length === 1 ? tables[0] : tables.find(({ data }) => key(data.name) === key(name));
  return { alias: key(source.alias?.name.text ?? name), table: table ?? unsupported(`the table ${name}`) };
}

function readOne(body: OneSelect, ending: Ending, context: Context): Query {
  if (body.type !== "SelectFrom") return unsupported("VALUES");
  const { select: first, joins = [] } = body.from ?? {};
  const common = first?.type === "TableSelectTable" && context.common.get(key(first.tblName.objName.text));
  const inner = first?.type === "SelectSelectTable" ? first.select : common;
  if (inner && joins.length === 0) return readDerived(body, ending, inner, context);

  const sources = (first ? [first, ...joins.map(({ table }) => table)] : []).map((from) => readTable(from, context));
  const joined = sources.map(({ table }) => table);
  if (new Set(joined).size < joined.length) unsupported("a table joined to itself");
  const named = ({ name }: TableSchema): Query => ({ kind: "table", name });
  const scopeFor = (root: TableSchema): Scope => ({
    name(name, alias) {
      if (context.column) return context.column(name);
      const near = sources.filter((source) => alias === undefined || source.alias === key(alias));
      const columns = near.flatMap(({ table }) => table.columns);
      const column =
        columns.find(({ data }) => data.header === name) ??
        columns.find(({ data }) => data.header.toLowerCase() === name.toLowerCase());
      return column && { kind: "column", name: column.name };
    },
    rows: named(root),
    subquery: (nested) => readSelect(nested, context),
  });
  const read = (root: TableSchema): Selection => readBody(body, ending, scopeFor(root), joined.map(named));

  const draft = read(joined[0] ?? context.tables[0]);
  if (first === undefined) return draft.values.length === 1 ? draft.values[0] : unsupported("several answers");
  const equalityIn = (clause: Query): Equality[] => {
    const [a, b] = argsOf(argsOf(clause, "where")?.[0], "is") ?? [];
    if (a?.kind !== "column" || b?.kind !== "column") return [];
    const isInside = joined.some(({ columns }) => [a, b].every(({ name }) => columns.some((c) => c.name === name)));
    return isInside ? [] : [[a.name, b.name]];
  };
  const on = draft.clauses.flatMap(equalityIn);
  const { values, clauses } = joined.length > 1 ? read(rootOf(context.tables, joined, on)) : draft;
  const rest = clauses.filter((clause) => equalityIn(clause).length === 0);
  return operation("select", ...leaveJoinOut(context.tables, joined, on, [...values, ...rest], context.via));
}

/** A statement, word for word but for its joins. */
export function readSelect(statement: Select, outer: Context): Query {
  const common = (statement.with?.ctes ?? []).map(({ tblName, select: body }) => [key(tblName.text), body] as const);
  if (statement.with?.recursive) unsupported("recursion");
  const context = { ...outer, common: new Map([...outer.common, ...common]) };
  const { select: first, compounds = [] } = statement;
  if (compounds.length === 0) return readOne(first, statement, context);
  if (statement.orderBy || statement.limit) unsupported("the order of a set operation");
  const part = (body: OneSelect): Query => {
    const query = readOne(body, {}, context);
    return gives(query) === "query" ? query : unsupported("a set of aggregates");
  };
  return compounds.reduce((left, right) => operation(COMPOUNDS[right.operator], left, part(right.select)), part(first));
}
