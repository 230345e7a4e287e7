import { nameKey, nearestNames } from "@denotate/english";
import { DenotateError } from "@denotate/logic";
import type { Database } from "./database.js";
import { inferForeignKeys } from "./infer-keys.js";
import { isUnique, matchRows } from "./matching.js";
import type { Column, ForeignKey, Table } from "./table.js";

/** What each `table.column` refers to: another `table.column`, or nothing. */
export type Keys = Readonly<Record<string, string | null>>;

interface Place {
  readonly table: Table;
  readonly column: Column;
  readonly path: string;
}

function placeOf(path: unknown, places: readonly Place[]): Place {
  if (typeof path !== "string" || !path.includes("."))
    throw new DenotateError("usage", `Each end of a key should be TABLE.COLUMN, not ${JSON.stringify(path)}.`);
  const place = places.find((one) => one.path === path) ?? places.find((one) => nameKey(one.path) === nameKey(path));
  if (place !== undefined) return place;
  const paths = places.map((one) => one.path);
  const near = nearestNames(path, paths, 1).map((name) => ` Did you mean "${name}"?`);
  throw new DenotateError("usage", `A key names "${path}", which is no table's column.${near}`);
}

function checkedKey(from: Place, to: Place): ForeignKey {
  const refuse = (reason: string): never => {
    throw new DenotateError("usage", `"${from.path}" cannot refer to "${to.path}": ${reason}.`);
  };
  if (from === to) refuse("they are the same column");
  if (!isUnique(to.column) && !isUnique(from.column)) refuse("values repeat in both, so neither picks one row");
  const { found, present } = matchRows(from.column, to.column);
  if (found === 0 && present > 0) refuse("they have no value in common");
  return { column: from.column.header, table: to.table.name, targetColumn: to.column.header };
}

/** The tables with the user's keys in place of their own for the same columns, and then the obvious ones. */
export function withKeys(tables: readonly Table[], keys: Keys = {}): readonly Table[] {
  if (typeof keys !== "object" || keys === null || Array.isArray(keys))
    throw new DenotateError("usage", 'keys should be an object, such as { "orders.Buyer": "customers.Name" }.');
  const places = tables.flatMap((table) =>
    table.columns.map((column) => ({ table, column, path: `${table.name}.${column.header}` })),
  );
  const given = Object.entries(keys).map(([path, target]) => {
    const from = placeOf(path, places);
    return { from, key: target === null ? undefined : checkedKey(from, placeOf(target, places)) };
  });
  const isOpen = (table: Table, { column }: ForeignKey): boolean =>
    !given.some(({ from }) => from.table === table && from.column.header.toLowerCase() === column.toLowerCase());
  const declared = tables.map((table) => {
    const own = given.flatMap(({ from, key }) => (from.table === table && key ? [key] : []));
    return { ...table, foreignKeys: [...own, ...(table.foreignKeys ?? []).filter((key) => isOpen(table, key))] };
  });
  return inferForeignKeys(declared).map((inferred, at) => {
    const foreignKeys = [...declared[at].foreignKeys, ...inferred.filter((key) => isOpen(tables[at], key))];
    return foreignKeys.length + (tables[at].foreignKeys?.length ?? 0) === 0
      ? tables[at]
      : { ...tables[at], foreignKeys };
  });
}

const MAX_LISTED_KEYS = 12;

/** Tells the user which keys were inferred, if any were. */
export function keyNotes({ tables, signature }: Database): string[] {
  const label = (name: string): string => signature.get(name)?.phrases[0] ?? name;
  const keys = tables.flatMap(({ name, references }) =>
    references
      .filter(({ inferred }) => inferred)
      .map(
        ({ column, target, targetColumn }) =>
          `${label(name)}.${label(column)} = ${label(target)}.${label(targetColumn)}`,
      ),
  );
  const more = keys.length > MAX_LISTED_KEYS ? `, and ${keys.length - MAX_LISTED_KEYS} more` : "";
  return keys.length === 0 ? [] : [`Tables are joined on ${keys.slice(0, MAX_LISTED_KEYS).join(", ")}${more}.`];
}
