import { operation, type Query, type TableSchema } from "@denotate/worlds";
import { gives, ownParts, unsupported } from "./shapes.js";

/** Two columns, by their constants, that a join equates. */
export type Equality = readonly [string, string];

interface Link {
  readonly many: TableSchema;
  readonly column: string;
  readonly one: TableSchema;
  readonly key: string;
}

/** How many tables a path between named ones may pass through. */
const MAX_BRIDGES = 4;

const ownerOf = (tables: readonly TableSchema[], column: string): TableSchema =>
  tables.find(({ columns }) => columns.some(({ name }) => name === column)) as TableSchema;

/** Turns an equality so that it points from the many side to the one. */
function link(tables: readonly TableSchema[], [a, b]: Equality): Link {
  const merit = (column: string, key: string): number => {
    const { references, columns } = ownerOf(tables, column);
    if (references.some((reference) => reference.column === column && reference.targetColumn === key)) return 2;
    return columns.find(({ name }) => name === column)?.profile.unique ? 0 : 1;
  };
  const [column, key] = merit(a, b) > merit(b, a) ? [a, b] : [b, a];
  return { many: ownerOf(tables, column), column, one: ownerOf(tables, key), key };
}

/** The table whose rows the rows of a join stand for: the one that no other points at. */
export function rootOf(tables: readonly TableSchema[], joined: readonly TableSchema[], on: Equality[]): TableSchema {
  const links = on.map((equality) => link(tables, equality));
  return joined.findLast((table) => links.every(({ one }) => one !== table)) ?? joined[0];
}

const tiesBetween = (a: TableSchema, b: TableSchema): number =>
  a.references.filter(({ target }) => target === b.name).length +
  b.references.filter(({ target }) => target === a.name).length;

function isConnected(tables: readonly TableSchema[]): boolean {
  const reached = new Set(tables.slice(0, 1));
  for (const table of reached) for (const other of tables) if (tiesBetween(table, other) > 0) reached.add(other);
  return reached.size === tables.length;
}

export function subsets<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, i) => subsets(items.slice(i + 1), size - 1).map((rest) => [item, ...rest]));
}

/** The smallest sets of further tables that connect some. */
function bridges(tables: readonly TableSchema[], named: readonly TableSchema[]): TableSchema[][] {
  const others = tables.filter((table) => !named.includes(table));
  for (let size = 0; size <= MAX_BRIDGES; size++) {
    const found = subsets(others, size).filter((extra) => isConnected([...named, ...extra]));
    if (found.length > 0) return found;
  }
  return [];
}

/** The fewest of the joined tables that must be named for the shortest path to take all the rest. */
function mustName(tables: readonly TableSchema[], named: TableSchema[], silent: TableSchema[]): TableSchema[] {
  for (let size = 0; size < silent.length; size++) {
    const enough = subsets(silent, size).find((extra) => {
      const paths = bridges(tables, [...named, ...extra]);
      return paths.length === 1 && silent.every((table) => extra.includes(table) || paths[0].includes(table));
    });
    if (enough) return enough;
  }
  return silent;
}

function renameColumns(query: Query, names: ReadonlyMap<string, string>): Query {
  if (query.kind === "column") return { kind: "column", name: names.get(query.name) ?? query.name };
  if (query.kind !== "operation" || gives(query) === "query") return query;
  return { ...query, args: query.args.map((arg) => renameColumns(arg, names)) };
}

/**
 * A select's values and clauses with its join left implicit, and `with` and `via` for what that would lose.
 * The keys in `spelled` get a `via` in any case.
 */
export function leaveJoinOut(
  tables: readonly TableSchema[],
  joined: readonly TableSchema[],
  on: readonly Equality[],
  args: readonly Query[],
  spelled: ReadonlySet<string> | "all" = new Set(),
): Query[] {
  if (joined.length > 1 && on.length === 0) unsupported("a join on no key");
  let links = on.map((equality) => link(tables, equality));
  const namedIn = (parts: readonly Query[], ignored: readonly string[] = []): TableSchema[] => {
    const names = parts.flatMap((part) => (gives(part) === "query" ? [] : ownParts(part)));
    return joined.filter((table) =>
      names.some((part) =>
        part.kind === "column"
          ? !ignored.includes(part.name) && ownerOf(tables, part.name) === table
          : part.kind === "table" && part.name === table.name,
      ),
    );
  };

  const anyway = namedIn(args, on.flat());
  const names = new Map<string, string>();
  for (const { column, one, key } of links) {
    if (anyway.includes(one)) names.set(column, key);
    else if (!names.has(key)) names.set(key, column);
  }
  const renamed = args.map((arg) => renameColumns(arg, names));
  const named = namedIn(renamed);

  // A table that is only looked up, and of which nothing is asked, changes no row.
  const isIdle = (table: TableSchema): boolean =>
    !named.includes(table) &&
    links.every(({ many }) => many !== table) &&
    links.filter(({ one }) => one === table).length === 1;
  let kept = [...joined];
  for (let idle = kept.find(isIdle); idle; idle = kept.find(isIdle)) {
    kept = kept.filter((table) => table !== idle);
    links = links.filter(({ one }) => one !== idle);
  }

  const vias = links.filter(
    ({ many, column, one }) => tiesBetween(many, one) > 1 || spelled === "all" || spelled.has(column),
  );
  const sure = kept.filter(
    (table) => named.includes(table) || vias.some(({ many, one }) => many === table || one === table),
  );
  const silent = kept.filter((table) => !sure.includes(table));
  const extra = tables.length === 1 ? [] : sure.length === 0 ? silent : mustName(tables, sure, silent);
  return [
    ...renamed,
    ...extra.map(({ name }) => operation("with", { kind: "table", name })),
    ...vias.map(({ column }) => operation("via", { kind: "column", name: column })),
  ];
}
