import {
  abstract,
  allOf,
  apply,
  argumentsOf,
  call,
  constant,
  freeVariables,
  operatorOf,
  sameTerm,
  type Term,
} from "@denotate/logic";
import type { TableSchema } from "../../relational/schema.js";
import type { Name, Query, QueryOperator } from "../grammar.js";
import { hasAny } from "./aggregates.js";
import type { Clauses } from "./clauses.js";
import { connect, detourNote, type Edge, edgesOf, tablesOf, withPartners } from "./joins.js";
import { checkEmptyGroups, usesAddedUp, weighsRows } from "./repeats.js";
import { current, filtered, type Items, isFilled, type Loop, over, refuse } from "./terms.js";
import { lowerTest } from "./tests.js";
import { hasAggregate, isAggregate, isOperation, isPlain, type Lowering, ownParts, type Scope } from "./value.js";

/** A table's rows, each with the rows that it reaches through references. */
interface Block extends Items {
  /** That the references which may be missing are not. */
  readonly guards: Term[];
  readonly branches: Branch[];
}

/** A block whose rows refer to a row of the block above it. */
interface Branch extends Block {
  readonly own: Term;
  readonly above: Term;
}

/** The rows that a `select` is about, once its conditions have passed them. */
export interface Rows {
  readonly scope: Scope;
  readonly items: Items;
  /** The scope in which selected values are read. It differs only along a table's reference to itself. */
  readonly shown: Scope;
  /** Set if each row pairs with several of another table. It lists a value for each pair of the current row. */
  readonly pairs?: (value: Term) => Term;
}

const ROW_ORDER: readonly QueryOperator[] = ["position", "next", "previous", "after", "before"];

function tablesIn(queries: readonly Query[], { names }: Lowering): TableSchema[] {
  const named = queries.flatMap((query) => ownParts(query)).filter(({ kind }) => kind === "column" || kind === "table");
  return [...new Set(named.map((name) => names.get(name as Name).table))];
}

function reach(table: TableSchema, tree: readonly Edge[]): TableSchema[] {
  return [table, ...tree.flatMap(({ child, parent }) => (child === table ? reach(parent, tree) : []))];
}

/** The table that reaches all the others, or else the least that reaches those which the answer is made of. */
function rootOf(tree: readonly Edge[], needs: readonly (readonly TableSchema[])[]): TableSchema {
  const reaches = [...tablesOf(tree)].map((table) => reach(table, tree)).sort((a, b) => a.length - b.length);
  const reaching = (tables: readonly TableSchema[]): TableSchema[] | undefined =>
    reaches.find((reached) => tables.every((table) => reached.includes(table)));
  return (needs.map(reaching).find(Boolean) ?? reaches[reaches.length - 1])[0];
}

/** Lays a join out from its root, and enters the current row of each table in `rows`. */
function blockAt(root: TableSchema, tree: readonly Edge[], rows: Map<TableSchema, Term>, skip?: Edge): Block {
  const loop: Loop = rows.size === 0 ? "row" : `row${rows.size}`;
  const block: Block = { set: constant(root.name), loop, guards: [], branches: [] };
  const edges = tree.filter((edge) => edge !== skip);
  const reached = reach(root, edges);
  rows.set(root, current(loop));
  const partners = ({ child, parent, reference }: Edge): Items =>
    filtered({ set: constant(parent.name), loop: "partner" }, [
      call("eq", apply(constant(reference.name), [current("partner")]), rows.get(child) as Term),
    ]);
  const follow = (edge: Edge): Term =>
    edge.backward
      ? call("the", partners(edge).set)
      : apply(constant(edge.reference.name), [rows.get(edge.child) as Term]);
  for (const table of reached.slice(1)) {
    const edge = edges.find(({ child, parent }) => parent === table && reached.includes(child)) as Edge;
    rows.set(table, follow(edge));
    if (edge.backward) block.guards.push(hasAny(partners(edge)));
    else if (!edge.reference.total) block.guards.push(isFilled(follow(edge)));
  }
  const lowest = (table: TableSchema): TableSchema => {
    const below = edges.find(({ parent }) => parent === table);
    return below ? lowest(below.child) : table;
  };
  for (const edge of edges.filter(({ child, parent }) => reached.includes(parent) && !reached.includes(child))) {
    const branch = blockAt(lowest(edge.child), edges, rows, edge);
    block.branches.push({ ...branch, own: follow(edge), above: rows.get(edge.parent) as Term });
  }
  return block;
}

function descendants(block: Block): Branch[] {
  return block.branches.flatMap((branch) => [branch, ...descendants(branch)]);
}

function loopsIn(test: Term): string[] {
  return freeVariables(test).filter((name) => name.startsWith("row"));
}

/** A block's rows that pass their tests and have a partner in each branch. Each test is about one block. */
function semiJoined(block: Block, tests: readonly Term[]): Items {
  const own = tests.filter((test) => (loopsIn(test)[0] ?? "row") === block.loop);
  const partners = block.branches.map((branch) =>
    hasAny(filtered(semiJoined(branch, tests), [call("eq", branch.own, branch.above)])),
  );
  return filtered(block, guarded(block, [...own, ...partners]));
}

function tiedTo(branch: Branch): Term[] {
  return [call("eq", branch.own, branch.above), ...branch.guards];
}

/** Whether a test can only pass if a reference finds its row: a comparison is false of a missing value. */
function implies(test: Term, guard: Term): boolean {
  const [row] = argumentsOf(argumentsOf(guard, "not")?.[0] ?? guard, "missing") ?? [];
  const reads = (term: Term): boolean =>
    sameTerm(term, row) || (term.kind === "application" && term.head.kind === "constant" && term.args.some(reads));
  if (row === undefined || test.kind !== "application") return false;
  const name = operatorOf(test);
  if (name === "or") return test.args.every((part) => implies(part, guard));
  if (name === "and") return test.args.some((part) => implies(part, guard));
  return name !== "not" && name !== "missing" && test.args.some(reads);
}

function guarded({ guards }: Block, tests: readonly Term[]): Term[] {
  return [...guards.filter((guard) => !tests.some((test) => implies(test, guard))), ...tests];
}

function passing(block: Block, tests: readonly Term[]): Items {
  if (block.branches.length === 0) return filtered(block, guarded(block, tests));
  if (tests.every((test) => loopsIn(test).length < 2)) return semiJoined(block, tests);
  const isOwn = (test: Term): boolean => loopsIn(test).every((loop) => loop === block.loop);
  const partnered = descendants(block).reduceRight(
    (inner, branch) =>
      call(
        "exists",
        abstract(branch.loop, allOf([apply(branch.set, [current(branch.loop)]), ...tiedTo(branch), inner])),
      ),
    allOf(tests.filter((test) => !isOwn(test))),
  );
  return filtered(block, [...block.guards, ...tests.filter(isOwn), partnered]);
}

/** Goes through every combination of rows, as SQL does. Each test waits for the last block that it is about. */
function pairsOf(block: Block, tests: readonly Term[]): Pick<Rows, "items" | "pairs"> {
  const branches = descendants(block);
  const testsAt = (at: number): Term[] =>
    tests.filter((test) => branches.findLastIndex(({ loop }) => loopsIn(test).includes(loop)) === at);
  const pairs = (value: Term): Term =>
    branches.reduceRight(
      (inner, branch, at) =>
        over(
          at === branches.length - 1 ? "map" : "flatMap",
          filtered(branch, [...tiedTo(branch), ...testsAt(at)]),
          inner,
        ),
      value,
    );
  return { items: filtered(block, guarded(block, testsAt(-1))), pairs };
}

function edgeVia(column: Query, { world, names }: Lowering): Edge {
  const { label } = column.kind === "column" ? names.get(column) : refuse('"via" takes a column.');
  return (
    edgesOf(world).find(({ reference }) => reference.column === (column as Name).name) ??
    refuse(`${label} is not a key to a table.`)
  );
}

function noteChoices(tree: readonly Edge[], via: readonly Edge[], { world, names, notes }: Lowering): void {
  for (const edge of tree) {
    const isRival = (other: Edge): boolean =>
      other !== edge && other.child === edge.child && other.parent === edge.parent;
    if (via.includes(edge) || !edgesOf(world).some(isRival)) continue;
    const { label } = names.get({ kind: "column", name: edge.reference.column });
    notes.add(`Several keys lead to ${edge.parent.data.name}; ${label} was used.`);
  }
}

function reachesAll(root: TableSchema, tree: readonly Edge[], tables: readonly TableSchema[]): boolean {
  const reached = reach(root, tree);
  return tables.every((table) => reached.includes(table));
}

/** The join as it is gone through, and where it starts. `needs` are the tables to reach, from the best case down. */
function layOut(
  tree: readonly Edge[],
  needed: readonly TableSchema[],
  needs: readonly (readonly TableSchema[])[],
): [TableSchema, readonly Edge[]] {
  const root = rootOf(tree, needs);
  if (reachesAll(root, tree, needed)) return [root, tree];
  const turned = withPartners(tree);
  const other = rootOf(turned, needs);
  return reachesAll(other, turned, needed) ? [other, turned] : [root, tree];
}

/**
 * Joins the tables that a `select` names, and applies its conditions. Undefined if it names none.
 * `isWeighed` says that an aggregate around the `select` will count or add up its rows.
 */
export function lowerRows(clauses: Clauses, lowering: Lowering, isWeighed = false): Rows | undefined {
  const { world } = lowering;
  const { shown, group, having, per, where, ranking, sorts } = clauses;
  const output = [...shown, ...group, ...having, ...per, ...[...ranking, ...sorts].map(({ value }) => value)];
  const via = clauses.via.map((column) => edgeVia(column, lowering));
  const needed = tablesIn(output, lowering);
  const wanted = [...needed, ...tablesIn(clauses.with, lowering)];
  const tested = tablesIn(where, lowering);
  const tables = [...new Set([...wanted, ...tested, ...tablesOf(via)])];
  const parts = [...output, ...where].flatMap((query) => ownParts(query));
  const has = (...ops: QueryOperator[]): boolean => parts.some((part) => isOperation(part, ...ops));
  if (tables.length === 0 && world.tables.length === 1 && has("position")) tables.push(world.tables[0]);
  if (tables.length === 0) return undefined;

  const joins = connect(world, tables, via);
  noteChoices(joins, via, lowering);
  const detour = detourNote(joins, tables);
  if (detour !== undefined) lowering.notes.add(detour);
  const uses = usesAddedUp(parts, joins, lowering).filter(({ child }) => !wanted.includes(child));
  for (const { child, parent } of uses)
    lowering.notes.add(`A row of ${parent.data.name} counts once for each of its rows in ${child.data.name}.`);
  // A key that is named for its own sake asks for the join, as `with` does.
  const repeating = [...uses, ...via.filter(({ child }) => !tested.includes(child))].map(({ child }) => child);
  const weighs = (isWeighed || weighsRows(parts)) && !has(...ROW_ORDER);
  const counted = tablesIn(parts.filter(isAggregate), lowering);
  const best = weighs ? [...wanted, ...counted, ...repeating] : [...tablesOf(joins)];
  const needs = [best, [...wanted, ...counted], wanted, needed, needed.slice(0, 1)];
  const [root, tree] = joins.length === 0 ? [tables[0], joins] : layOut(joins, [...needed, ...counted], needs);
  if (!reachesAll(root, tree, counted)) refuse("The query sums up tables that share no one row.");
  const grouped = tablesIn([...shown, ...group].filter(isPlain), lowering);
  checkEmptyGroups(
    clauses,
    tree.filter(({ parent, backward }) => !backward && grouped.includes(parent)),
    lowering,
  );
  const rows = new Map<TableSchema, Term>();
  const block = blockAt(root, tree, rows);
  const base: Scope = { lowering, root, rows, repeats: clauses.with.length > 0 };
  const referred = new Map(rows);
  for (const { child, parent, reference } of via) {
    if (child !== parent) continue;
    referred.set(child, apply(constant(reference.name), [rows.get(child) as Term]));
    block.guards.push(isFilled(referred.get(child) as Term));
  }

  const tests = where.filter((test) => !hasAggregate(test)).map((test) => lowerTest(test, base));
  if (tests.length < where.length) {
    const others = { ...base, range: passing(block, tests) };
    tests.push(...where.filter(hasAggregate).map((test) => lowerTest(test, others)));
  }
  const found = reachesAll(root, tree, needed) ? { items: passing(block, tests) } : pairsOf(block, tests);
  return { ...found, scope: base, shown: { ...base, rows: referred } };
}
