import type { Mention, Source, World } from "@denotate/core";
import { NameIndex, nameKey, wordsOfIdentifier } from "@denotate/english";
import { constant, type Declaration, textLiteral } from "@denotate/logic";
import { memoryExecutor } from "../executor/executor.js";
import { placeSynonyms, type Synonyms, withPhrases } from "../synonyms.js";
import { createDatabase, type Database, type DeclaredTable, signatureOf } from "./database.js";
import { type Keys, keyNotes, withKeys } from "./keys.js";
import { createTableSchema, type TableSchema } from "./schema.js";
import type { Table } from "./table.js";

export interface TableWorld extends World {
  readonly tables: readonly TableSchema[];
}

/** Whether a world is one of tables, from files or a database. */
export function isTableWorld(world: World): world is TableWorld {
  return "tables" in world;
}

export interface TableSourceOptions {
  /**
   * Your own words for a column, a table's rows or a cell: `{ revenue: "Total", staff: "employees", NYC: "New York" }`.
   * A word may have several meanings.
   */
  readonly synonyms?: Synonyms;
  /** How tables are joined, where it is not obvious: `{ "orders.Buyer": "customers.Name" }`. `null` forbids a join. */
  readonly keys?: Keys;
}

/** Profiles and indexes tables. If they are not `all` there is, a synonym for nothing in them is no fault. */
export function describeTables(
  declared: readonly DeclaredTable[],
  options: TableSourceOptions,
  all = true,
): TableSchema[] {
  const { synonyms = {} } = options;
  const extend = <Named extends Declaration>(named: Named): Named =>
    withPhrases(named, synonyms, [nameKey(named.phrases[0])]);
  const tables = declared.map((table) => createTableSchema({ ...extend(table), columns: table.columns.map(extend) }));
  const headers = tables.flatMap((table) => [table, ...table.columns]).map(({ phrases }) => phrases[0]);
  // Those that name no table or column are for cells.
  const place = (phrase: string, meaning: string): boolean =>
    headers.some((header) => nameKey(header) === nameKey(meaning)) ||
    tables.map(({ values }) => values.addSynonym(phrase, meaning)).includes(true) ||
    !all;
  placeSynonyms(synonyms, place, headers, "table, column or value");
  return tables;
}

export function tableWorld(tables: readonly TableSchema[]): TableWorld {
  const signature = signatureOf(tables);
  const nameable = tables.flatMap((table) => [table, ...table.columns]);
  const named = nameable.flatMap(({ name, phrases }) => phrases.map((label) => ({ name, label })));
  const names = new NameIndex(named.map(({ label }) => wordsOfIdentifier(label).join(" ")));
  const mentionsOf = (text: string, phrase: number): Mention[] => [
    ...names
      .find(text)
      .map(({ name, match }) => ({ phrase, term: constant(named[name].name), label: named[name].label, match })),
    ...tables
      .flatMap(({ values }) => values.find(text, { typos: true }))
      .flatMap(({ columns, values, match }) =>
        values.flatMap((cells) =>
          cells.map((label, i) => ({ phrase, term: textLiteral(label), property: columns[i].name, label, match })),
        ),
      ),
  ];
  return { signature, tables, lookup: async (phrases) => phrases.flatMap(mentionsOf) };
}

/** Tables as something to ask: it joins them, profiles their columns and indexes their values. */
export function tableSource(
  tables: readonly Table[],
  options: TableSourceOptions = {},
): Source<Database> & { readonly world: TableWorld; readonly notes: readonly string[] } {
  const database = createDatabase(withKeys(tables, options.keys));
  const world = tableWorld(describeTables(database.tables, options));
  return { world, situation: database, executor: memoryExecutor, notes: keyNotes(database) };
}
