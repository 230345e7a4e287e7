import type { Limits } from "@denotate/core";
import { nameKey } from "@denotate/english";
import {
  type Column,
  type Database,
  type DeclaredReference,
  type DeclaredTable,
  type ForeignKey,
  inferForeignKeys,
  type Table,
  type TableSourceOptions,
} from "@denotate/worlds";
import { isUnique, matchRows, withKeys } from "@denotate/worlds/internal";
import { column, fill, joined, parameter, phrase, RANK } from "../query/expr.js";
import { Source } from "../query/select.js";
import type { Session } from "../run/session.js";
import { readExpr, repeatsQuery, type Sample, uniquenessOf, withinBudget } from "./sample.js";

const PROBED_VALUES = 20;
/** The share of a column's probed values that must find a row, for a key that nobody declared. */
const MIN_FOUND = 0.6;

function withoutRows(table: Table): Table {
  const empty = (one: Column): Column =>
    one.kind === "text" ? { ...one, codes: new Int32Array(0) } : { ...one, values: new Float64Array(0) };
  return { ...table, rowCount: 0, columns: table.columns.map(empty), keysSettled: true };
}

/**
 * Each table's keys: the user's, the declared ones and the obvious ones. Where some rows are unseen, they go by names
 * alone and are only candidates, so that a key has its name before its tables are read.
 */
export function candidateKeys(
  tables: readonly Table[],
  whole: boolean,
  mayBeKey: (table: Table, column: Column) => boolean,
  keys: TableSourceOptions["keys"] = {},
): readonly (readonly ForeignKey[])[] {
  if (whole) return withKeys(tables, keys).map(({ foreignKeys = [] }) => foreignKeys);
  const given = withKeys(tables.map(withoutRows), keys).map(({ foreignKeys = [] }) => foreignKeys);
  const settled = new Set(Object.keys(keys).map(nameKey));
  const isKey = (table: Table, one: Column): boolean => mayBeKey(table, one) && isUnique(one);
  const declared = tables.map((table, i) => ({ ...table, foreignKeys: given[i] }));
  return inferForeignKeys(declared, { namesOnly: true, isKey }).map((inferred, i) =>
    [...given[i], ...inferred.filter((key) => !settled.has(nameKey(`${tables[i].name}.${key.column}`)))].map((key) => ({
      ...key,
      total: false,
    })),
  );
}

/** One end of a key. */
export interface End {
  readonly sample: Sample;
  readonly at: number;
}

export function endsOf(
  table: DeclaredTable,
  reference: DeclaredReference,
  { tables }: Database,
): { table: number; at: number }[] {
  const target = tables.find(({ name }) => name === reference.target) as DeclaredTable;
  return [
    { table: tables.indexOf(table), at: table.columns.findIndex(({ name }) => name === reference.column) },
    { table: tables.indexOf(target), at: target.columns.findIndex(({ name }) => name === reference.targetColumn) },
  ];
}

async function findsRows(from: Column, { sample, at }: End, session: Session, limits: Limits): Promise<boolean> {
  const target = sample.data.columns[at];
  if (from.kind !== target.kind) return false;
  const { found, present } = matchRows(from, target);
  if (sample.layout.whole || found >= MIN_FOUND * present) return found > 0 && found >= MIN_FOUND * present;
  const all = from.kind === "text" ? from.dictionary : [...new Set(from.values)].filter(Number.isSafeInteger);
  const values = all.slice(0, PROBED_VALUES).map((value) => parameter(value, from.kind));
  // Integers too long for a double cannot be probed, and match by chance even less than by name.
  if (values.length === 0) return true;
  const source = new Source(sample.data.name, { kind: "table", path: sample.layout.path });
  const key = fill(sample.layout.storage[at].read ?? "{0}", column(source, target.header));
  const where = [phrase(RANK.test, "{0} in ({1})", key, joined(", ", values))];
  const [[count]] = await session.rows({ outputs: [], from: [source], where, groupBy: [] }, limits);
  return Number(count) >= MIN_FOUND * values.length;
}

/** Checks candidate keys against the data. A key whose target repeated would count its rows twice in a join. */
export class KeyChecker {
  private readonly unique = new WeakMap<Column, Promise<boolean | undefined>>();

  constructor(private readonly session: Session) {}

  async holds(from: End, to: End, inferred: boolean, limits?: Limits): Promise<boolean> {
    const attempt = withinBudget(this.session, limits);
    const target = to.sample.data.columns[to.at];
    const source = from.sample.data.columns[from.at];
    if (inferred && !(await attempt((left) => findsRows(source, to, this.session, left)))) return false;
    const known = uniquenessOf(to.sample, target);
    if (known !== undefined) return known;
    const { path, storage } = to.sample.layout;
    const sql = repeatsQuery(path, readExpr({ name: target.header }, storage[to.at]));
    const checking =
      this.unique.get(target) ?? attempt(async (left) => Number((await this.session.asker(left)(sql))[0][0]) === 0);
    this.unique.set(target, checking);
    return (await checking) === true;
  }
}
