// SQLite lets any column hold any value, and has no dates. So a column's kind comes from its values, and one that may
// hold strays is read through a test that makes them missing, where SQLite would count "N/A" as more than any number.
import { quoteName, quoteText } from "../dialects/dialect.js";
import type { Storage } from "../schema.js";
import { type Ask, type CatalogColumn, type CatalogKey, type CatalogTable, groupRows, type Raw } from "./driver.js";

interface SqliteColumn extends CatalogColumn {
  readonly declared: string;
  /** Its values are sure to be of its declared type. */
  readonly strict: boolean;
  /** An index starts with it, so its least and greatest values are at hand. */
  readonly indexed: boolean;
  /** It may have a collation of its own. */
  readonly collated: boolean;
}

const TABLES = `select l.name, l.type, l.wr, l.strict, s.sql from pragma_table_list l
  join sqlite_schema s on s.name = l.name and s.type in ('table', 'view')
  where l.schema = 'main' and l.type in ('table', 'view') and l.name not like 'sqlite!_%' escape '!' order by s.rowid`;
const INDEXES = `select s.name, i."unique", min(c.name) filter (where c.seqno = 0), count(*)
  from sqlite_schema s, pragma_index_list(s.name) i, pragma_index_info(i.name) c
  where s.type = 'table' and s.rootpage > 0 and not i.partial group by s.name, i.name`;
const KEYS = `select s.name, k."from", k."table", k."to" from sqlite_schema s, pragma_foreign_key_list(s.name) k
  where s.type = 'table' and s.rootpage > 0 group by s.name, k.id having count(*) = 1 order by s.rowid, k.id desc`;

function declaredKind(declared: string): CatalogColumn["kind"] {
  if (/BOOL/.test(declared)) return "truth";
  if (/DATE|TIMESTAMP/.test(declared)) return "date";
  if (/^TIME/.test(declared)) return "time";
  return /INT|REAL|FLOA|DOUB|NUM|DEC|YEAR/.test(declared) ? "number" : "text";
}

/** The `-- remark` on a column's line of its `create table`, which is where SQLite's comments are. */
function commentOn(name: string, definition: string): string | undefined {
  const lines = definition.split("\n").map((line) => /^[\s,(]*["`[]?(.+?)["`\]]?\s[^']*?--\s*(.*\S)/.exec(line));
  return lines.find((line) => line?.[1] === name)?.[2];
}

export async function readCatalog(ask: Ask): Promise<CatalogTable[]> {
  const tables = await ask(TABLES);
  const [indexes, keys] = [await ask(INDEXES), await ask(KEYS)].map((rows) => groupRows(rows, ([name]) => name));
  const found: (CatalogTable & { readonly primary: readonly string[] })[] = [];
  for (const [table, type, withoutRowid, strict, definition] of tables) {
    const info = `select name, upper(type), "notnull", pk from pragma_table_xinfo(${quoteText(String(table))})`;
    // A view of a table that has since been dropped cannot be read, and should not keep the others from it.
    const rows = await ask(info).catch((error) =>
      type === "view" && error.code === "input" ? [] : Promise.reject(error),
    );
    const primary = rows
      .filter((row) => row[3])
      .sort((a, b) => Number(a[3]) - Number(b[3]))
      .map(([name]) => String(name));
    const own = indexes.get(JSON.stringify(table)) ?? [];
    const columns = rows.map(([name, declared, notNull, key]): SqliteColumn => {
      const isRowid =
        Boolean(key) && primary.length === 1 && declared === "INTEGER" && !own.some((index) => index[2] === name);
      return {
        name: String(name),
        declared: String(declared),
        kind: declaredKind(String(declared)),
        storage: { nullable: !notNull && !isRowid },
        comment: commentOn(String(name), String(definition)),
        unique: isRowid || own.some(([, unique, first, size]) => unique && first === name && size === 1n),
        strict: isRowid || (Boolean(strict) && declared !== "ANY"),
        indexed: own.some((index) => index[2] === name),
        collated: type === "view" || /\bcollate\b/i.test(String(definition)),
      };
    });
    const rowid = ["rowid", "_rowid_", "oid"].find((alias) =>
      columns.every(({ name }) => name.toLowerCase() !== alias),
    );
    const position = type === "view" ? [] : withoutRowid ? primary : rowid === undefined ? [] : [rowid];
    const order = position.length > 0 ? "sorts" : "arbitrary";
    if (columns.length > 0) found.push({ path: [String(table)], columns, primary, position, order, foreignKeys: [] });
  }
  const keyOf = ([, column, table, to]: readonly Raw[]): CatalogKey[] => {
    const target = found.find(({ path }) => path[0].toLowerCase() === String(table).toLowerCase());
    const targetColumn = to ?? (target?.primary.length === 1 ? target.primary[0] : undefined);
    return target && targetColumn
      ? [{ column: String(column), target: target.path, targetColumn: String(targetColumn) }]
      : [];
  };
  return found.map((table) => ({
    ...table,
    foreignKeys: (keys.get(JSON.stringify(table.path[0])) ?? []).flatMap(keyOf),
  }));
}

const BLANK = /^\s*(?:n\/a|#n\/a|na|null|none|nan|-|\?)?\s*$/i;
const NUMERAL = /^-?(?:0|[1-9]\d{0,14})(?:\.\d+)?$/;
const DAY = /^\d{4}-(?:0[1-9]|1[0-2])-(?:0[1-9]|[12]\d|3[01])/;
const CLOCK = /(?:[01]\d|2[0-3]):[0-5]\d(?::[0-5]\d(?:\.\d+)?)?/.source;
const DATE = new RegExp(`${DAY.source}(?:[ T]${CLOCK} ?(?:Z|[-+]\\d\\d:\\d\\d)?)?$`);
const TIME = new RegExp(`^${CLOCK}$`);
const INSTANT = "strftime('%Y-%m-%d %H:%M:%f', ";

type Reading = Pick<CatalogColumn, "kind"> & Omit<Storage, "nullable">;

function readNumbers(column: SqliteColumn, values: readonly Raw[], isClean: boolean): Reading {
  const number = values.every((value) => Number.isInteger(Number(value))) ? "integer" : "float";
  const read = isClean ? undefined : "case when cast({0} as numeric) = {0} then cast({0} as numeric) end";
  if (/BOOL/.test(column.declared) && values.every((value) => Number(value) === 0 || Number(value) === 1))
    return { kind: "truth", read: isClean ? undefined : "case when {0} in (0, 1) then {0} = 1 end" };
  if (
    column.kind === "date" &&
    values.length > 0 &&
    values.every((value) => Number(value) > 1e6 && !/^(?:19|20)\d{6}$/.test(String(value)))
  ) {
    const moment = values.every((value) => Number(value) > 1e11) ? "{0} / 1000.0, 'unixepoch'" : "{0}, 'auto'";
    return { kind: "date", clock: true, read: `${INSTANT}${moment})` };
  }
  return {
    kind: "number",
    number,
    places: number === "integer" ? 0 : undefined,
    read,
    joinsAsStored: number === "integer" && column.declared !== "",
  };
}

/** How to read a column with these values. `sure` says that it has no other sort of value than they show. */
function readingOf(column: SqliteColumn, cells: readonly Raw[], whole: boolean, sure: boolean): Reading {
  const present = cells.filter((cell) => cell !== null);
  const values = present.filter((cell) => typeof cell !== "string" || !BLANK.test(cell));
  const texts = values.filter((value) => typeof value === "string");
  const all = (pattern: RegExp): boolean => texts.length === values.length && texts.every((text) => pattern.test(text));
  const hasKind = (kind: CatalogColumn["kind"]): boolean => values.length > 0 || column.kind === kind;
  const isBare = present.length === values.length;
  if (hasKind("date") && all(DATE)) {
    const onlyDays = whole && texts.every((text) => text.length === 10);
    return { kind: "date", clock: !onlyDays, read: onlyDays ? (isBare ? undefined : "date({0})") : `${INSTANT}{0})` };
  }
  if (hasKind("time") && all(TIME)) return { kind: "time", read: "strftime('%H:%M:%f', {0})" };
  if (column.kind === "truth" && values.length > 0 && all(/^(?:t|true|f|false)$/i))
    return {
      kind: "truth",
      read: "case when lower({0}) in ('t', 'true') then true when lower({0}) in ('f', 'false') then false end",
    };
  // A text column of numerals is a file that was imported without types. But beyond a sample it may hold anything.
  const mayCount =
    column.kind !== "text" ||
    (!column.strict && values.length > 0 && (whole || column.declared === "" || values.length > 100));
  if (mayCount && texts.every((text) => NUMERAL.test(text)))
    return readNumbers(column, values, sure && isBare && texts.length === 0);
  const read = /CHAR|CLOB|TEXT/.test(column.declared) ? "{0}" : "cast({0} as text)";
  const exact = column.collated ? `(${read} collate binary)` : read;
  return { kind: "text", read: exact === "{0}" ? undefined : exact };
}

export async function inspectColumns(table: CatalogTable, ask: Ask, most: number): Promise<CatalogColumn[]> {
  const columns = table.columns as readonly SqliteColumn[];
  const from = quoteName(...table.path);
  const peek = (name: string): string =>
    `case typeof(${name}) when 'blob' then x'' when 'text' then substr(${name}, 1, 40) else ${name} end`;
  const rows = await ask(
    `select ${columns.map(({ name }) => peek(quoteName(name))).join(", ")} from ${from} limit ${most + 1}`,
  );
  const whole = rows.length <= most;
  const inspected: CatalogColumn[] = [];
  for (const [i, column] of columns.entries()) {
    const cells = rows.map((row) => row[i]);
    // Text sorts after every number, so an index shows at once whether there is any.
    const hasNoText = async (): Promise<boolean> =>
      (await ask(`select 1 from ${from} where ${quoteName(column.name)} >= '' limit 1`)).length === 0;
    const sure = whole || column.strict || (column.indexed && column.kind === "number" && (await hasNoText()));
    const { kind, ...storage }: Reading = cells.some((cell) => cell !== null && typeof cell === "object")
      ? { kind: "text", read: "case typeof({0}) when 'blob' then hex({0}) else cast({0} as text) end" }
      : readingOf(column, cells, whole, sure);
    const nullable = column.storage.nullable || (kind !== "text" && storage.read !== undefined);
    inspected.push({ ...column, kind, storage: { ...storage, nullable } });
  }
  return inspected;
}
