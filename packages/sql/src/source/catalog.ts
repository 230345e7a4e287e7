import type { Limits } from "@denotate/core";
import { nameKey, nearestNames, wordsOf } from "@denotate/english";
import { DenotateError, subterms, type Term } from "@denotate/logic";
import type { Database, DeclaredTable, ForeignKey, Table, TableSchema, TableSourceOptions } from "@denotate/worlds";
import { createDatabase, describeTables, keyNotes, signatureOf } from "@denotate/worlds/internal";
import { type CatalogTable, StatementError } from "../drivers/driver.js";
import { MAX_CONNECTIONS } from "../drivers/pool.js";
import type { Connection } from "../run/executor.js";
import type { Session } from "../run/session.js";
import { type Layout, type SqlSchema, storageOf } from "../schema.js";
import { candidateKeys, endsOf, KeyChecker } from "./keys.js";
import { emptySample, readSample, type Sample } from "./sample.js";

/** Up to this many tables are all read at the start, and all given to the parsers. */
export const FEW_TABLES = 12;
export const MAX_TABLES = 5000;
/** A longer comment explains its column, and is no name for it. */
const MAX_PHRASE_WORDS = 6;

export interface Entry {
  readonly name: string;
  readonly table: CatalogTable;
  sample: Sample;
  /** When it was last read, if ever. */
  readAt?: number;
  /** Why it cannot be read. */
  fault?: string;
}

export interface CatalogOptions extends TableSourceOptions {
  /** Only these tables, as NAME or SCHEMA.NAME. */
  readonly tables?: readonly string[];
  /** How long what was read of a table is trusted. */
  readonly refreshMs: number;
}

/** The tables that the user asked for, each under its own name, or with its schema's if an earlier one has that. */
export function entriesOf(
  tables: readonly CatalogTable[],
  wanted: readonly string[] | undefined,
  label: string,
): Entry[] {
  const named = (name: string): CatalogTable => {
    const names = ({ path }: CatalogTable): string[] => [path.join("."), path.at(-1) as string];
    const found =
      tables.find((one) => names(one).includes(name)) ??
      tables.find((one) => names(one).map(nameKey).includes(nameKey(name)));
    if (found !== undefined) return found;
    const near = nearestNames(name, tables.flatMap(names), 1).map((other) => ` Did you mean "${other}"?`);
    throw new DenotateError("usage", `${label} has no table "${name}".${near}`);
  };
  const chosen = wanted === undefined ? tables : [...new Set(wanted.map(named))];
  if (chosen.length === 0) throw new DenotateError("input", `${label} has no tables that can be read.`);
  if (chosen.length > MAX_TABLES)
    throw new DenotateError(
      "limit",
      `${label} has more than ${MAX_TABLES} tables. Choose some with schemas (--schema) or tables (--table).`,
    );
  const taken = new Set<string>();
  return chosen.map((table) => {
    const own = table.path.at(-1) as string;
    const name = taken.has(own) ? table.path.join(".") : own;
    taken.add(name);
    return { name, table, sample: emptySample(name, table) };
  });
}

export function withDeclaredKeys(entries: readonly Entry[]): Table[] {
  const names = new Map(entries.map(({ name, table }) => [JSON.stringify(table.path), name]));
  return entries.map(({ sample, table }) => ({
    ...sample.data,
    foreignKeys: table.foreignKeys.flatMap(({ column, target, targetColumn }) => {
      const name = names.get(JSON.stringify(target));
      return name === undefined ? [] : [{ column, table: name, targetColumn }];
    }),
  }));
}

function withComment<Named extends { readonly phrases: readonly string[] }>(named: Named, comment = ""): Named {
  const phrase = comment
    .split(/[.,;:(\n]/, 1)[0]
    .replace(/^\s*(?:the|an?)\s+/i, "")
    .trim();
  const { length } = wordsOf(phrase);
  const isName = length > 0 && length <= MAX_PHRASE_WORDS && nameKey(phrase) !== nameKey(named.phrases[0]);
  return isName ? { ...named, phrases: [...named.phrases, phrase] } : named;
}

/** Where rows have no place of their own, a key that others refer to tells them apart more cheaply than numbering does. */
function layoutOf(table: DeclaredTable, { data, layout }: Sample, tables: readonly DeclaredTable[]): Layout {
  if (layout.position.length > 0) return layout;
  const targets = new Set(tables.flatMap(({ references }) => references.map(({ targetColumn }) => targetColumn)));
  const key = data.columns.find((column, i) => {
    const hasMissing = column.whole?.hasMissing ?? storageOf(column).nullable;
    return targets.has(table.columns[i].name) && layout.storage[i].read === undefined && !hasMissing;
  });
  return key === undefined ? layout : { ...layout, position: [key.header] };
}

/** A database's tables, and what has been read of each so far. */
export class Catalog implements Connection {
  schema!: SqlSchema;
  sample!: Database;
  /** With every candidate key, whether or not it has been checked. */
  candidates!: Database;
  private keys: readonly (readonly ForeignKey[])[] = [];
  private allSeen = false;
  private readonly verdicts = new Map<string, boolean>();
  private readonly checker: KeyChecker;
  private readonly described = new WeakMap<Sample, TableSchema>();
  /** Reading is done by one question at a time, so that no table is read twice. */
  private turn: Promise<unknown> = Promise.resolve();

  private constructor(
    readonly session: Session,
    readonly entries: readonly Entry[],
    private readonly options: CatalogOptions,
  ) {
    this.checker = new KeyChecker(session);
  }

  static async open(session: Session, options: CatalogOptions): Promise<Catalog> {
    const entries = entriesOf(await session.driver.catalog(session.asker()), options.tables, session.driver.label);
    const catalog = new Catalog(session, entries, options);
    if (entries.length <= FEW_TABLES) await catalog.readAll(entries);
    if (entries.every(({ fault }) => fault !== undefined)) throw new DenotateError("input", entries[0].fault as string);
    catalog.findKeys();
    await catalog.checkKeys();
    return catalog;
  }

  /** What the user should know about how the database was read. */
  get notes(): string[] {
    return [...this.entries.flatMap(({ fault }) => fault ?? []), ...keyNotes(this.sample)];
  }

  /** Whether every row and every text of the database is in memory. */
  get isWhole(): boolean {
    return this.entries.every(
      ({ sample }) => sample.layout.whole && sample.data.columns.every((one) => !(one.kind === "text" && one.partial)),
    );
  }

  /** Reads those of the tables that have not been read, or not lately. */
  load(positions: readonly number[], limits?: Limits): Promise<void> {
    const maxAge = this.session.driver.fixed ? Infinity : this.options.refreshMs;
    const asked = performance.now();
    const due = (): Entry[] =>
      positions.map((at) => this.entries[at]).filter(({ readAt }) => readAt === undefined || asked - readAt > maxAge);
    const loading = this.turn.then(async () => {
      const entries = due();
      if (entries.length === 0) return;
      const [result] = await Promise.allSettled([this.readAll(entries, limits)]);
      if (this.allSeen) this.findKeys();
      await this.checkKeys();
      if (result.status === "rejected") throw result.reason;
    });
    this.turn = loading.catch(() => {});
    return loading;
  }

  async prepare(form: Term, limits?: Limits): Promise<void> {
    const unread = this.tablesIn(form).filter((at) => this.entries[at].readAt === undefined);
    if (unread.length > 0) await this.load(unread, limits);
  }

  /** The positions of the tables that a form names, or names something of. */
  tablesIn(form: Term): number[] {
    const named = new Set(subterms(form).flatMap((part) => (part.kind === "constant" ? [part.name] : [])));
    return this.sample.tables.flatMap((table, at) =>
      [table, ...table.columns].some(({ name }) => named.has(name)) ? [at] : [],
    );
  }

  /** A table for the parsers, with the keys that lead to the others among `positions`. */
  describe(at: number, positions: readonly number[]): TableSchema {
    const { sample } = this.entries[at];
    const table = this.sample.tables[at];
    const schema = this.described.get(sample) ?? describeTables([table], this.options, false)[0];
    this.described.set(sample, schema);
    const shown = positions.map((other) => this.sample.tables[other].name);
    return { ...schema, references: table.references.filter(({ target }) => shown.includes(target)) };
  }

  /** A server is mostly waited for, so a few of its tables are read at once. A file is read with one connection. */
  private async readAll(entries: readonly Entry[], limits?: Limits): Promise<void> {
    const queue = entries.values();
    const work = async (): Promise<void> => {
      for (const entry of queue) await this.read(entry, limits);
    };
    const isServer = ["postgres", "trino"].includes(this.session.driver.dialect);
    const results = await Promise.allSettled(Array.from({ length: isServer ? MAX_CONNECTIONS : 1 }, work));
    for (const result of results) if (result.status === "rejected") throw result.reason;
  }

  private async read(entry: Entry, limits?: Limits): Promise<void> {
    try {
      entry.sample = await readSample(entry.name, entry.table, this.session, limits);
      entry.fault = undefined;
    } catch (error) {
      const isSlow =
        error instanceof DenotateError && error.code === "limit" && !limits?.signal?.aborted && !limits?.timeoutMs;
      if (!(error instanceof StatementError) && !isSlow) throw error;
      entry.fault = `${entry.name} cannot be read, and is left out. ${error.message}`;
    }
    entry.readAt = performance.now();
  }

  private findKeys(): void {
    const { entries } = this;
    this.allSeen = entries.every(({ sample }) => sample.layout.whole);
    const declared = new Map(entries.map(({ name, table }) => [name, table.columns.filter(({ unique }) => unique)]));
    const read = new Set(entries.flatMap(({ name, readAt }) => (readAt === undefined ? [] : [name])));
    const mayBeKey = ({ name }: Table, { header }: { header: string }): boolean =>
      read.has(name) ||
      declared.get(name)?.length === 0 ||
      declared.get(name)?.some((one) => one.name === header) === true;
    this.keys = candidateKeys(withDeclaredKeys(entries), this.allSeen, mayBeKey, this.options.keys);
  }

  /** Checks the keys whose tables have both been read, and then declares the tables anew. */
  private async checkKeys(): Promise<void> {
    const { entries, verdicts } = this;
    const candidates = createDatabase(
      entries.map(({ sample }, at) => ({ ...sample.data, foreignKeys: this.keys[at] })),
    );
    for (const table of this.allSeen ? [] : candidates.tables) {
      for (const reference of table.references.filter(({ name }) => !verdicts.has(name))) {
        const ends = endsOf(table, reference, candidates).map(({ table, at }) => ({ ...entries[table], at }));
        if (ends.some(({ readAt, fault }) => readAt === undefined || fault !== undefined)) continue;
        verdicts.set(reference.name, await this.checker.holds(ends[0], ends[1], reference.inferred === true));
      }
    }
    const tables = candidates.tables.map((table, at): DeclaredTable => {
      const { comment, columns } = entries[at].table;
      return {
        ...withComment(table, comment),
        columns: table.columns.map((column, i) => withComment(column, columns[i].comment)),
        references: table.references.filter(({ name }) => this.allSeen || verdicts.get(name)),
      };
    });
    const signature = signatureOf(tables);
    this.candidates = candidates;
    this.sample = { kind: "database", signature, tables };
    this.schema = {
      kind: "sql",
      signature,
      tables: tables.map((table, at) => ({ ...table, ...layoutOf(table, entries[at].sample, tables) })),
    };
  }
}
