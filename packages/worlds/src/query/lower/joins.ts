import { BoundedCache } from "@denotate/logic";
import { oncePer } from "@denotate/logic/internal";
import type { DeclaredReference } from "../../relational/database.js";
import { namesOtherRow } from "../../relational/infer-keys.js";
import { isUnique } from "../../relational/matching.js";
import type { TableSchema } from "../../relational/schema.js";
import type { TableWorld } from "../../relational/table-source.js";
import { refuse } from "./terms.js";

/** A reference, with the tables at its ends. */
export interface Edge {
  readonly child: TableSchema;
  readonly parent: TableSchema;
  readonly reference: DeclaredReference;
  /** The reference is one to one, and is followed from its target. So it belongs to `parent`. */
  readonly backward?: boolean;
}

/** Of the shortest ways from a join to one more table, this many are weighed. */
const MAX_PATHS = 64;
const MAX_REMEMBERED = 1000;

/** The references among a world's tables. */
class Graph {
  readonly edges: readonly Edge[];
  readonly remembered = new BoundedCache<string, readonly Edge[]>(MAX_REMEMBERED);

  constructor({ tables }: TableWorld) {
    const named = new Map(tables.map((table) => [table.name, table]));
    const edges = tables.flatMap((child) =>
      child.references.map((reference) => ({ child, parent: named.get(reference.target) as TableSchema, reference })),
    );
    this.edges = edges.sort((a, b) => Number(a.reference.inferred ?? false) - Number(b.reference.inferred ?? false));
  }

  /** The shortest paths from the tables `from` to any of `to`. */
  paths(from: ReadonlySet<TableSchema>, to: readonly TableSchema[]): Edge[][] {
    const seen = new Set(from);
    let walks = [...from].map((end) => ({ end, path: [] as Edge[] }));
    while (walks.length > 0) {
      const longer = walks.flatMap(({ end, path }) =>
        this.edges.flatMap((edge) => {
          const next = edge.child === end ? edge.parent : edge.parent === end ? edge.child : end;
          return seen.has(next) ? [] : [{ end: next, path: [...path, edge] }];
        }),
      );
      const arrived = longer.filter(({ end }) => to.includes(end));
      if (arrived.length > 0) return arrived.slice(0, MAX_PATHS).map(({ path }) => path);
      walks = longer.filter(({ end }, i) => i < MAX_PATHS || longer.findIndex((walk) => walk.end === end) === i);
      for (const { end } of walks) seen.add(end);
    }
    return [];
  }
}

const graphOf = oncePer((world: TableWorld): Graph => new Graph(world));

export function edgesOf(world: TableWorld): readonly Edge[] {
  return graphOf(world).edges;
}

export function tablesOf(tree: readonly Edge[]): Set<TableSchema> {
  return new Set(tree.flatMap(({ child, parent }) => [child, parent]));
}

function isOneToOne({ child, reference }: Edge): boolean {
  const data = child.columns.find(({ name }) => name === reference.column)?.data;
  return data !== undefined && (data.whole?.unique ?? isUnique(data));
}

/** The join with each one-to-one key to a shared parent turned round, so that the parent's row leads to the child's. */
export function withPartners(tree: readonly Edge[]): Edge[] {
  return tree.map((edge) =>
    tree.some((other) => other !== edge && other.parent === edge.parent) && isOneToOne(edge)
      ? { ...edge, child: edge.parent, parent: edge.child, backward: true }
      : edge,
  );
}

/** A join through this many tables that the query never names is a long one. */
const LONG_WAY = 3;

function hasLooseEnd({ data, columns, references }: TableSchema, named: readonly TableSchema[]): boolean {
  const others = named.map((table) => table.data).filter((table) => table !== data);
  const isKey = (name: string): boolean => references.some(({ column }) => column === name);
  return columns.some(
    (column) => !isKey(column.name) && !column.profile.unique && namesOtherRow(data, column.data, others),
  );
}

/**
 * What to tell of a join that goes far, or that ties rows only because they have something in common. One that does
 * both is refused if it does so twice, or if a column looks like the real key and leads nowhere.
 */
export function detourNote(tree: readonly Edge[], named: readonly TableSchema[]): string | undefined {
  const between = [...tablesOf(tree)].filter((table) => !named.includes(table));
  const isShared = (table: TableSchema): boolean =>
    tree.filter((edge) => edge.parent === table && !isOneToOne(edge)).length > 1;
  const [isLong, shared] = [between.length >= LONG_WAY, between.filter(isShared).length];
  if (!isLong && shared === 0) return undefined;
  const [ends, way] = [named, between].map((tables) => tables.map(({ data }) => data.name));
  const note = `No key ties ${ends.join(" and ")} directly. They meet only through ${way.join(", ")}.`;
  return isLong && (shared > 1 || (shared > 0 && named.some((table) => hasLooseEnd(table, named))))
    ? refuse(note)
    : note;
}

/** Lower is better: the keys asked for, then few joins, then one table from which the others are all reached. */
function costOf(tree: readonly Edge[], via: readonly Edge[]): number {
  const roots = tablesOf(tree).size - new Set(tree.map(({ parent }) => parent)).size;
  const inferred = tree.filter(({ reference }) => reference.inferred).length;
  const chained = tree.filter(({ child }) => tree.some(({ parent }) => parent === child)).length;
  return (
    -1000 * via.filter((edge) => tree.includes(edge)).length +
    tree.length +
    0.6 * roots +
    0.1 * inferred +
    0.01 * chained
  );
}

function cheapest(trees: readonly Edge[][], via: readonly Edge[]): Edge[] {
  return trees.reduce((best, tree) => (costOf(tree, via) < costOf(best, via) ? tree : best));
}

/** The references that connect some tables, through others if need be. */
export function connect(world: TableWorld, tables: readonly TableSchema[], via: readonly Edge[]): readonly Edge[] {
  if (tables.length < 2) return [];
  const graph = graphOf(world);
  const key = [...tables, ...via.map(({ reference }) => reference)].map(({ name }) => name).join();
  const known = graph.remembered.get(key);
  if (known !== undefined) return known;
  const grow = (start: TableSchema): Edge[] => {
    for (let tree: Edge[] = []; ; ) {
      const joined = tablesOf(tree).add(start);
      const left = tables.filter((table) => !joined.has(table));
      if (left.length === 0) return tree;
      const longer = graph.paths(joined, left).map((path) => [...tree, ...path]);
      if (longer.length === 0) refuse(`No key ties ${start.data.name} to ${left[0].data.name}.`);
      tree = cheapest(longer, via);
    }
  };
  const tree = cheapest(tables.map(grow), via);
  return graph.remembered.set(key, tree);
}
