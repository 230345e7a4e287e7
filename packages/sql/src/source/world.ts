import type { Limits, Mention, World } from "@denotate/core";
import { singular, wordsOf } from "@denotate/english";
import { BoundedCache, type Signature } from "@denotate/logic";
import type { TableSchema, TableSourceOptions, TableWorld } from "@denotate/worlds";
import { tableWorld } from "@denotate/worlds/internal";
import type { SqlSchema, SqlTable } from "../schema.js";
import { type Catalog, FEW_TABLES } from "./catalog.js";
import { TableChooser } from "./choose-tables.js";
import { type Found, isPartial, LOOK_UPS, lookUp, namesIn, type Place, placesFor, textsOf } from "./look-up.js";
import { withinBudget } from "./sample.js";
import { type Finding, sampledValues } from "./sampled-values.js";

const MAX_REMEMBERED = 500;

interface Sighting extends Finding {
  readonly key: string;
  readonly table: TableSchema;
}

/** Whether the tables in memory already say all that a phrase names. */
function isKnown(text: string, tables: readonly TableSchema[]): boolean {
  const headers = new Set(
    tables.flatMap(({ words, columns }) => [
      ...words,
      ...columns.flatMap(({ profile }) => [...profile.words, ...profile.asides]),
    ]),
  );
  if (wordsOf(text).every((word) => headers.has(singular(word)))) return true;
  return tables.some(({ values }) => values.find(text, { typos: false }).some(({ match }) => match === "whole"));
}

/** A database as something to talk about. It holds samples, and `focus` fetches what else a question needs. */
export function databaseWorld(catalog: Catalog, options: TableSourceOptions): TableWorld {
  const { entries, session } = catalog;
  const chooser = entries.length > FEW_TABLES ? new TableChooser(catalog, options.synonyms) : undefined;
  const fresh = (schema: SqlSchema) => ({
    schema,
    worlds: new BoundedCache<string, TableWorld>(MAX_REMEMBERED),
    found: new BoundedCache<string, Found | null>(MAX_REMEMBERED),
  });
  let memory = fresh(catalog.schema);
  /** What is remembered goes whenever a table is read again. */
  const current = (): typeof memory => (memory = memory.schema === catalog.schema ? memory : fresh(catalog.schema));
  const sqlTable = ({ name }: TableSchema): SqlTable =>
    catalog.schema.tables.find((table) => table.name === name) as SqlTable;

  function worldOf(chosen: readonly number[], sightings: readonly Sighting[] = []): TableWorld {
    const positions = chosen.filter((at) => entries[at].fault === undefined);
    const key = JSON.stringify([positions, sightings.map((one) => one.key)]);
    const { worlds } = current();
    const tableAt = (at: number, i: number): TableSchema => {
      const plain = sightings.length > 0 ? worldOf(positions).tables[i] : undefined;
      const own = sightings.filter(({ table }) => table.name === plain?.name);
      if (plain !== undefined && own.length === 0) return plain;
      const table = catalog.describe(at, positions);
      return own.length > 0 || table.columns.some(isPartial)
        ? { ...table, values: sampledValues(table.values, own) }
        : table;
    };
    return worlds.get(key) ?? worlds.set(key, tableWorld(positions.map(tableAt)));
  }

  async function search(
    text: string,
    places: readonly Place[],
    byWords: boolean,
    attempt: ReturnType<typeof withinBudget>,
  ): Promise<Sighting[]> {
    const { found } = current();
    const sightings: Sighting[] = [];
    for (const place of places.filter(({ columns }) => !byWords || columns.length === 1)) {
      const key = JSON.stringify([place.columns.map(({ name }) => name), text, byWords]);
      const run = (left: Limits): Promise<Found> => lookUp(text, place, sqlTable(place.table), byWords, session, left);
      const known = found.get(key);
      const result = known === undefined ? found.set(key, (await attempt(run)) ?? null) : known;
      if (result !== null && result.rows.length > 0) sightings.push({ ...result, ...place, key });
    }
    return sightings;
  }

  const focus: NonNullable<World["focus"]> = async (question, context = {}) => {
    const kept = context.previous === undefined ? [] : catalog.tablesIn(context.previous);
    const positions = chooser?.choose(question, kept) ?? [...entries.keys()];
    await catalog.load(positions, context);
    const { tables } = worldOf(positions);
    const attempt = withinBudget(session, context);
    const sightings: Sighting[] = [];
    const names = namesIn(question);
    const others = textsOf(question, context.unplaced ?? []).filter(
      (text) => !names.some((name) => name.includes(text)),
    );
    for (const text of [...names, ...others].filter((one) => !isKnown(one, tables)).slice(0, LOOK_UPS.phrases)) {
      const places = placesFor(text, question, tables, (table) => sqlTable(table).whole);
      const whole = await search(text, places, false, attempt);
      sightings.push(...(whole.length > 0 ? whole : await search(text, places, true, attempt)));
    }
    return worldOf(positions, sightings);
  };

  const loaded = (): TableWorld => {
    const read = [...entries.keys()].filter((at) => entries[at].readAt !== undefined);
    return worldOf(read.length > 0 ? read : [0]);
  };
  return {
    get signature(): Signature {
      return catalog.schema.signature;
    },
    get tables(): readonly TableSchema[] {
      return loaded().tables;
    },
    lookup: async (phrases): Promise<readonly Mention[]> => (await focus(phrases.join(", "), {})).lookup(phrases),
    focus,
  };
}
