import { call, type Term } from "@denotate/logic";
import { cellsNamed } from "../cells-named.js";
import { type Operation, operation, type Query } from "../grammar.js";
import { itemsIn } from "./aggregates.js";
import { type Clauses, type Order, readClauses } from "./clauses.js";
import { lowerGroups } from "./groups.js";
import { arrangedPer, cut } from "./ordering.js";
import { ordered } from "./readings.js";
import { lowerRows, type Rows } from "./rows.js";
import { filtered, type Items, mapped, over, refuse, tupleOf } from "./terms.js";
import { lowerComparison } from "./tests.js";
import {
  hasAggregate,
  isAggregate,
  isOperation,
  isPlain,
  isSaid,
  type Lowering,
  ownParts,
  readsRow,
  type Scope,
  type Value,
} from "./value.js";
import { lowerValue } from "./values.js";

/** What a query gives: a collection, or with `single`, one value or tuple. */
export interface Result {
  readonly term: Term;
  /** What is known of each of its columns. */
  readonly values: readonly Value[];
  readonly single?: boolean;
  /** Where one value is wanted and there are several, the first will do. */
  readonly takesFirst?: boolean;
}

/** What the query around a nested one needs of it. */
export interface Wanted {
  /** How to read each selected value. */
  readonly read?: (value: Value) => Value;
  /** No tuple within a tuple, so that its rows can be compared with those of another query. */
  readonly flat?: boolean;
  /** Its rows will be counted or added up. */
  readonly weighed?: boolean;
}

/** A table of more rows than this is a list of records, whose first is no more the one meant than any other. */
const MAX_ORDERLY_ROWS = 100;

const NO_ORDER = { ranking: [], sorts: [], per: [], take: undefined, nth: undefined } as const;

function single(values: readonly Value[]): Result {
  return { term: tupleOf(values.map(({ term }) => term)), values, single: true };
}

function takesFirst({ where, ranking, sorts, take, nth }: Clauses, { root, lowering }: Scope): boolean {
  if (ranking.length + sorts.length > 0) return (take ?? (nth && 1)) !== 1;
  const picksOne = (test: Query): boolean => {
    const [key, said] = isOperation(test, "is") ? test.args : [];
    const column = key?.kind === "column" && isSaid(said) ? lowering.names.get(key).column : undefined;
    return (
      !!column?.profile.unique && (said.kind !== "text" || cellsNamed(column, said.value, lowering.world).length < 2)
    );
  };
  return where.length > 0 && !where.some(picksOne) && (root?.data.rowCount ?? 0) <= MAX_ORDERLY_ROWS;
}

function arrangedRows(clauses: Clauses, { items, scope }: Rows): Items {
  const inner = { ...scope, range: items };
  const per = clauses.per.map((query) => lowerValue(query, inner));
  return arrangedPer(items, per, clauses, ({ value, lists }: Order) => ordered(lowerValue(value, inner), lists));
}

/** One row of the answer for each row, each pair of rows, or each item of a row's list. */
function listing(clauses: Clauses, rows: Rows, { read = (value) => value }: Wanted): Result {
  const { items: list } = rows.scope;
  const values = clauses.shown.map((query) => read(lowerValue(query, { ...rows.shown, range: rows.items })));
  const row = tupleOf(values.map(({ term }) => term));
  const cutsLast = (clauses.distinct || rows.pairs !== undefined) && clauses.ranking.length + clauses.per.length === 0;
  const items = arrangedRows(cutsLast ? { ...clauses, take: undefined, nth: undefined } : clauses, rows);
  const several = rows.pairs?.(row) ?? (list && mapped({ set: list, loop: "item" }, row));
  const all = several ? over("flatMap", items, several) : mapped(items, row);
  const once = clauses.distinct ? call("distinct", all) : all;
  return { term: cutsLast ? cut(once, clauses) : once, values, takesFirst: takesFirst(clauses, rows.scope) };
}

function grouped(clauses: Clauses, rows: Rows, { read, flat }: Wanted): Result {
  const groups = lowerGroups(clauses, rows);
  const values = read ? groups.values.map(read) : groups.values;
  const all = mapped(groups.items, tupleOf(read || flat ? values.map(({ term }) => term) : groups.terms));
  const isRanked = clauses.ranking.length + clauses.sorts.length > 0;
  return { term: clauses.distinct ? call("distinct", all) : all, values, takesFirst: isRanked };
}

/** If the answer is about the items of a list, gives the rows their items, less those that a condition rules out. */
function withItems({ shown, group, where }: Clauses, rows: Rows): Rows {
  const isOfItem = (query: Query): boolean => ownParts(query).some((part) => isOperation(part, "item"));
  const listed = [...shown, ...group].find((query) => isPlain(query) && isOfItem(query));
  if (listed === undefined) return rows;
  const tests = where.flatMap((test) => {
    if (test.kind !== "operation" || !isOperation(test.args[0], "item")) return [];
    return test.op === "isNot" || test.op === "is" ? [] : [lowerComparison(test, rows.scope)];
  });
  const items = filtered({ set: itemsIn(listed, rows.scope) as Term, loop: "item" }, tests).set;
  return { ...rows, scope: { ...rows.scope, items } };
}

/** "The name and the greatest age" is about the rows that have that age. */
function asSuperlative(clauses: Clauses): Clauses | undefined {
  const { shown, group, having, ranking, sorts } = clauses;
  const [figure, ...others] = shown.filter(hasAggregate);
  const isAlone = others.length + group.length + having.length + ranking.length + sorts.length === 0;
  if (!isAlone || !shown.some(isPlain) || !isOperation(figure, "min", "max") || !isAggregate(figure)) return undefined;
  const [value] = figure.args;
  return {
    ...clauses,
    shown: shown.map((query) => (query === figure ? value : query)),
    ranking: [{ value, high: figure.op === "max" }],
  };
}

/** `(select (mean (count *)) (group …))` is the mean of the groups' counts. */
function asNested({ args: [first, ...clauses] }: Operation): Query | undefined {
  if (first.kind !== "operation" || !isAggregate(first) || readsRow(first.args[0]) || !hasAggregate(first.args[0]))
    return undefined;
  const isAlone =
    clauses.some((clause) => isOperation(clause, "group")) && !clauses.some((clause) => isOperation(clause, "also"));
  return isAlone ? operation(first.op, operation("select", first.args[0], ...clauses)) : undefined;
}

export function lowerSelect(query: Operation, lowering: Lowering, wanted: Wanted): Result {
  const { read = (value: Value): Value => value } = wanted;
  const rowless: Scope = { lowering, rows: new Map() };
  const nested = asNested(query);
  if (nested !== undefined) return single([read(lowerValue(nested, rowless))]);
  const stated = readClauses(query);
  const clauses = (stated.shown.some(hasAggregate) && asSuperlative(stated)) || stated;
  const { shown, group, having, ranking, sorts } = clauses;
  if (shown.every(isSaid)) refuse("The query selects nothing from the tables.");
  const joined = lowerRows(clauses, lowering, wanted.weighed);
  if (joined === undefined) {
    if (query.args.length > shown.length) refuse("The query has clauses, but no rows for them.");
    return single(shown.map((value) => read(lowerValue(value, rowless))));
  }

  const rows = withItems(clauses, joined);
  const isFigure = (value: Query): boolean => hasAggregate(value) && !readsRow(value);
  const ordersGroups = [...ranking, ...sorts].some(({ value }) => isFigure(value));
  const isGrouped = group.length + having.length > 0 || ordersGroups;
  if (!isGrouped && !shown.some(isFigure)) return listing(clauses, rows, wanted);
  if (rows.pairs !== undefined) refuse("The query sums up tables that share no one row.");
  if (isGrouped) return grouped(clauses, rows, wanted);
  if (shown.some(readsRow)) {
    // A superlative of the rows comes first. Sorts and cuts are left for the groups.
    const best = arrangedRows({ ...clauses, ...NO_ORDER, ranking, per: clauses.per }, rows);
    return grouped({ ...clauses, ranking: [], per: [] }, { ...rows, items: best }, wanted);
  }
  const range = arrangedRows((clauses.take ?? clauses.nth) ? clauses : { ...clauses, sorts: [] }, rows);
  return single(shown.map((value) => read(lowerValue(value, { ...rows.scope, range }))));
}
