import {
  type Ask,
  type CatalogColumn,
  type CatalogTable,
  catalogColumn,
  groupRows,
  type Raw,
  standardType,
} from "./driver.js";

/** The hidden column in which a view of a Parquet file has each row's place. */
export const FILE_ROW = "row in file";

const OWN = "database_name = current_database()";
const TABLES = `select schema_name, table_name, comment, false, sql ilike '% collate %', table_oid from duckdb_tables() where ${OWN} and not internal
  union all select schema_name, view_name, comment, true, false, view_oid from duckdb_views() where ${OWN} and not internal order by 6`;
const COLUMNS = `select schema_name, table_name, column_name, data_type, is_nullable, comment from duckdb_columns()
  where ${OWN} and not internal order by column_index`;
const CONSTRAINTS = `select schema_name, table_name, constraint_type, constraint_column_names[1], referenced_table, referenced_column_names[1]
  from duckdb_constraints() where ${OWN} and len(constraint_column_names) = 1`;

function typeOf(type: string, collated: boolean): NonNullable<ReturnType<typeof standardType>> {
  // Unsigned integers cannot hold a negative difference.
  if (/^U(?:BIG|HUGE)INT$/.test(type))
    return { kind: "number", number: "integer", places: 0, read: "cast({0} as hugeint)" };
  const known = standardType(type) ?? { kind: "text", read: "cast({0} as varchar)" };
  return collated && known.kind === "text" ? { ...known, read: `(${known.read ?? "{0}"} collate "binary")` } : known;
}

/** `files` has the quoted path of each view of a Parquet file, whose footer says which columns have no missing value. */
export async function readCatalog(
  ask: Ask,
  files: ReadonlyMap<string, string>,
  schemas?: readonly string[],
): Promise<CatalogTable[]> {
  const byTable = async (sql: string): Promise<ReturnType<typeof groupRows>> =>
    groupRows(await ask(sql), (row) => row.slice(0, 2));
  const [allColumns, allConstraints] = [await byTable(COLUMNS), await byTable(CONSTRAINTS)];
  const pathOf = (schema: Raw, name: Raw): string[] =>
    schema === "main" ? [String(name)] : [String(schema), String(name)];
  const tables: CatalogTable[] = [];
  for (const [schema, name, comment, isView, collated] of await ask(TABLES)) {
    if (schemas !== undefined && !schemas.includes(String(schema))) continue;
    const key = JSON.stringify([schema, name]);
    const constraints = allConstraints.get(key) ?? [];
    const file = files.get(String(name));
    const footer = `select path_in_schema from parquet_metadata(${file}) group by 1 having bool_and(coalesce(stats_null_count, 1) = 0)`;
    const full = file === undefined ? [] : (await ask(footer)).flat();
    const isUnique = (column: Raw): boolean =>
      constraints.some((row) => row[3] === column && /PRIMARY|UNIQUE/.test(String(row[2])));
    const columns = (allColumns.get(key) ?? []).flatMap(([, , column, type, nullable, remark]): CatalogColumn[] =>
      file !== undefined && column === FILE_ROW
        ? []
        : [
            catalogColumn(
              column,
              typeOf(String(type), Boolean(collated)),
              Boolean(nullable) && !full.includes(column),
              remark,
              isUnique(column),
            ),
          ],
    );
    const hasRowid = !isView && columns.every((column) => column.name.toLowerCase() !== "rowid");
    tables.push({
      path: pathOf(schema, name),
      comment: comment ? String(comment) : undefined,
      columns,
      position: file !== undefined ? [FILE_ROW] : hasRowid ? ["rowid"] : [],
      order: file !== undefined ? "from0" : hasRowid ? "sorts" : "arbitrary",
      foreignKeys: constraints
        .filter((row) => row[2] === "FOREIGN KEY")
        .map(([, , , column, target, targetColumn]) => ({
          column: String(column),
          target: pathOf(schema, target),
          targetColumn: String(targetColumn),
        })),
    });
  }
  return tables;
}
