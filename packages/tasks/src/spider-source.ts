import { type SpiderItem, type SpiderTable, spiderSchemas } from "@denotate/datasets";
import { loadTables } from "@denotate/tables/node";
import { type Column, type Table, tableSource } from "@denotate/worlds";

export type TableSource = ReturnType<typeof tableSource>;

/** A function that makes each key's value once. */
export function memoised<Value>(): (key: string, make: () => Value) => Value {
  const made = new Map<string, Value>();
  return (key, make) => {
    if (!made.has(key)) made.set(key, make());
    return made.get(key) as Value;
  };
}

function emptyColumn({ header, type }: SpiderTable["columns"][number]): Column {
  if (type === "number" || type === "time") {
    return { header, kind: type === "time" ? "date" : "number", values: new Float64Array() };
  }
  return { header, kind: "text", dictionary: [], codes: new Int32Array() };
}

async function readTable({ name, file, columns, foreignKeys }: SpiderTable): Promise<Table> {
  const [read] = file === undefined ? [] : await loadTables(file);
  return { ...(read ?? { rowCount: 0, columns: columns.map(emptyColumn) }), name, foreignKeys };
}

/** A function that gives a question's whole database as one world, with its declared keys. Each is read once. */
export function spiderOpener(): (item: Pick<SpiderItem, "root" | "database">) => Promise<TableSource> {
  const schemas = memoised<ReturnType<typeof spiderSchemas>>();
  const sources = memoised<Promise<TableSource>>();
  return ({ root, database }) =>
    sources(`${root}/${database}`, async () => {
      const tables = schemas(root, () => spiderSchemas(root))(database);
      return tableSource(await Promise.all(tables.map(readTable)));
    });
}
