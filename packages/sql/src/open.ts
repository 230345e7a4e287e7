import type { Source } from "@denotate/core";
import { DenotateError, type Term } from "@denotate/logic";
import { type Database, memoryExecutor, type Table, type TableWorld } from "@denotate/worlds";
import { describeTables } from "@denotate/worlds/internal";
import { toSql } from "./compile/compile.js";
import { connect } from "./drivers/connect.js";
import { copyToDuckDb, copyToSqlite } from "./drivers/copy.js";
import type { CsvOptions } from "./drivers/data-files.js";
import { inTemporaryFolder } from "./drivers/temporary.js";
import { freshName } from "./query/select.js";
import { type Connection, type SqlResult, sqlExecutor } from "./run/executor.js";
import { Session } from "./run/session.js";
import { type Layout, layoutOf, type SqlSchema } from "./schema.js";
import { Catalog, entriesOf, withDeclaredKeys } from "./source/catalog.js";
import { type DatabaseOptions, type Settings, settingsOf } from "./source/options.js";
import { readSample } from "./source/sample.js";
import { databaseWorld } from "./source/world.js";

/** A database to ask, to spread into `createEngine`. */
export interface DatabaseSource extends Source<SqlSchema, SqlResult> {
  readonly world: TableWorld;
  /** What the user should know about how it was read, such as the keys that were inferred. */
  readonly notes: readonly string[];
  /** A form as SQL in the database's dialect, for people to read. */
  sql(form: Term): string;
  /** Ends its connections. Idle ones keep no process alive, so a script need not call it. */
  close(): Promise<void>;
}

/** The most cells that are brought from a database into memory. */
const MAX_CELLS_IN_MEMORY = 20_000_000;

function sourceOf(
  connection: Connection,
  world: TableWorld,
  notes: readonly string[],
  settings: Settings<DatabaseOptions>,
): DatabaseSource {
  const { session } = connection;
  // The source is spread into engines, so what changes as tables are read is one level down.
  const situation: SqlSchema = {
    kind: "sql",
    get signature() {
      return connection.schema.signature;
    },
    get tables() {
      return connection.schema.tables;
    },
  };
  const preview = {
    get situation(): Database {
      return connection.sample;
    },
    executor: memoryExecutor,
  };
  const sql = (form: Term): string => toSql(form, connection.schema, session.dialect.name);
  return {
    world,
    situation,
    executor: sqlExecutor(connection, settings),
    preview,
    notes,
    sql,
    close: () => session.close(),
  };
}

async function openSession(
  sources: string | readonly string[],
  settings: Settings<DatabaseOptions & CsvOptions>,
): Promise<Session> {
  return new Session(await connect([sources].flat(), settings), settings.timeoutMs, settings.onStatement);
}

/** Opens a `postgres://` or `trino://` address, a SQLite or DuckDB file, or Parquet and CSV files, for reading only. */
export async function openDatabase(
  sources: string | readonly string[],
  options: DatabaseOptions & CsvOptions = {},
): Promise<DatabaseSource> {
  const settings = settingsOf(options);
  const session = await openSession(sources, settings);
  try {
    const catalog = await Catalog.open(session, settings);
    // Only when every value has been seen is a synonym for none of them surely a mistake.
    if (catalog.isWhole && Object.keys(options.synonyms ?? {}).length > 0)
      describeTables(catalog.sample.tables, options);
    return sourceOf(catalog, databaseWorld(catalog, options), catalog.notes, settings);
  } catch (error) {
    await session.close();
    throw error;
  }
}

/** Every row of a database's tables, with their declared keys, for `tableSource`. */
export async function readDatabase(
  sources: string | readonly string[],
  options: DatabaseOptions = {},
): Promise<Table[]> {
  const session = await openSession(sources, settingsOf(options));
  const { driver } = session;
  try {
    const entries = entriesOf(await driver.catalog(session.asker()), options.tables, driver.label);
    let room = MAX_CELLS_IN_MEMORY;
    for (const entry of entries) {
      entry.sample = await readSample(entry.name, entry.table, session, undefined, room);
      room -= entry.sample.data.rowCount * entry.table.columns.length;
      if (entry.sample.layout.whole) continue;
      const most = MAX_CELLS_IN_MEMORY.toLocaleString("en");
      throw new DenotateError(
        "limit",
        `${driver.label} has more than ${most} cells, too many to bring into memory. Use its own executor.`,
      );
    }
    return withDeclaredKeys(entries);
  } finally {
    await session.close();
  }
}

/** Names that differ in more than case, as SQL needs them to. */
function nameGiver(): (label: string) => string {
  const taken = new Set<string>();
  return (label) => {
    const name = freshName(label.replaceAll("\0", "").replace(/^sqlite_/i, "_$&"), (other) => taken.has(other));
    taken.add(name.toLowerCase());
    return name;
  };
}

/** Tables that are in memory, with the same world, run on a temporary copy in DuckDB or SQLite. */
export async function copyToDatabase(
  {
    world,
    situation,
    notes = [],
  }: { readonly world: TableWorld; readonly situation: Database; readonly notes?: readonly string[] },
  dialect: "duckdb" | "sqlite",
  options: DatabaseOptions = {},
): Promise<DatabaseSource> {
  const settings = settingsOf(options);
  const tableName = nameGiver();
  const copies = situation.tables.map(({ data: table }) => {
    const columnName = nameGiver();
    const storage = layoutOf(table).storage.map((one, i) => ({ ...one, name: columnName(table.columns[i].header) }));
    const layout: Layout = {
      path: [tableName(table.name)],
      storage,
      position: [columnName("row")],
      order: "from0",
      whole: true,
    };
    return { table, layout };
  });
  const driver = await inTemporaryFolder((folder) =>
    dialect === "sqlite" ? copyToSqlite(copies, folder) : copyToDuckDb(copies, folder, settings),
  );
  const schema: SqlSchema = {
    kind: "sql",
    signature: situation.signature,
    tables: situation.tables.map((table, i) => ({ ...table, ...copies[i].layout })),
  };
  const session = new Session(driver, settings.timeoutMs, settings.onStatement);
  return sourceOf({ session, schema, sample: situation }, world, notes, settings);
}
