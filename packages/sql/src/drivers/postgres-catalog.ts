import { quoteText } from "../dialects/dialect.js";
import { type Ask, type CatalogTable, catalogColumn, groupRows, standardType } from "./driver.js";

const columnsIn = (schemas: string): string => `select c.oid, n.nspname, c.relname, c.relkind, c.relhassubclass,
    obj_description(c.oid, 'pg_class'), a.attname, a.attnotnull, col_description(c.oid, a.attnum),
    case t.typtype when 'd' then format_type(t.typbasetype, t.typtypmod) else format_type(a.atttypid, a.atttypmod) end,
    coalesce(o.collisdeterministic, true)
  from pg_class c
  join pg_namespace n on n.oid = c.relnamespace
  join pg_attribute a on a.attrelid = c.oid and a.attnum > 0 and not a.attisdropped
  join pg_type t on t.oid = a.atttypid
  left join pg_collation o on o.oid = a.attcollation
  where (c.relkind in ('r', 'p', 'v', 'f') or (c.relkind = 'm' and c.relispopulated)) and not c.relispartition and ${schemas}
    and has_schema_privilege(n.oid, 'usage') and has_column_privilege(c.oid, a.attnum, 'select')
    and not exists (select from pg_depend d where d.classid = 'pg_class'::regclass and d.objid = c.oid and d.deptype = 'e')
  order by not pg_table_is_visible(c.oid), c.oid, a.attnum`;

const INDEXES = `select i.indrelid, a.attname, i.indisprimary, i.indnkeyatts from pg_index i
  cross join unnest(i.indkey) with ordinality as k(attnum, place)
  join pg_attribute a on a.attrelid = i.indrelid and a.attnum = k.attnum
  where i.indisunique and i.indisvalid and i.indpred is null and k.place <= i.indnkeyatts order by i.indexrelid, k.place`;

const KEYS = `select k.conrelid, a.attname, k.confrelid, b.attname from pg_constraint k
  join pg_attribute a on a.attrelid = k.conrelid and a.attnum = k.conkey[1]
  join pg_attribute b on b.attrelid = k.confrelid and b.attnum = k.confkey[1]
  where k.contype = 'f' and cardinality(k.conkey) = 1 order by k.oid`;

const READABLE = "select oid from pg_class where relkind in ('r', 'm') and has_table_privilege(oid, 'select')";

function typeOf(type: string, isExact: boolean): NonNullable<ReturnType<typeof standardType>> {
  if (type === "money") return { kind: "number", number: "decimal", read: "cast({0} as numeric)" };
  const known = standardType(type) ?? { kind: "text", read: "cast({0} as text)" };
  return isExact ? known : { ...known, read: '(cast({0} as text) collate "default")' };
}

/** What the user may read, in the given schemas or in all but the system's. */
export async function readCatalog(ask: Ask, schemas?: readonly string[]): Promise<CatalogTable[]> {
  const chosen = schemas
    ? `n.nspname in (${schemas.map(quoteText).join(", ")})`
    : "n.nspname !~ '^pg_' and n.nspname <> 'information_schema'";
  const [tables, indexes, keys, readable] = (
    await Promise.all([columnsIn(chosen), INDEXES, KEYS, READABLE].map(ask))
  ).map((rows) => groupRows(rows, ([oid]) => oid));
  const pathOf = (id: string): string[] | undefined => tables.get(id)?.[0].slice(1, 3).map(String);
  return Array.from(tables, ([id, rows]): CatalogTable => {
    const [, , , kind, hasChildren, comment] = rows[0];
    // A parent's constraints do not hold across the tables that inherit from it.
    const own = kind === "r" && hasChildren === "t" ? [] : (indexes.get(id) ?? []);
    const columns = rows.map(([, , , , , , name, notNull, remark, type, isExact]) => {
      const isUnique = own.some(([, column, , size]) => column === name && size === "1");
      return catalogColumn(name, typeOf(String(type), isExact === "t"), notNull !== "t", remark, isUnique);
    });
    const primary = own
      .filter((row) => row[2] === "t")
      .map(([, name]) => columns.find((column) => column.name === name));
    // A key that is read through a cast, such as a UUID, has no `min` and says nothing of the rows' order.
    const sorts =
      primary.length > 0 && primary.every((column) => column && column.kind !== "truth" && !column.storage.read);
    const hasAddresses = readable.has(id) && hasChildren !== "t";
    return {
      path: pathOf(id) as string[],
      comment: comment ? String(comment) : undefined,
      columns,
      position: sorts ? primary.map((column) => column?.name as string) : hasAddresses ? ["ctid"] : [],
      order: sorts ? "sorts" : "arbitrary",
      foreignKeys: (keys.get(id) ?? []).flatMap(([, column, other, targetColumn]) => {
        const target = pathOf(JSON.stringify(other));
        return target === undefined ? [] : [{ column: String(column), target, targetColumn: String(targetColumn) }];
      }),
    };
  });
}
