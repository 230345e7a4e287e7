import { DenotateError } from "@denotate/logic";
import { groupBy } from "@denotate/logic/internal";
import type { DialectName } from "../dialects/dialect.js";
import type { ValueKind } from "../query/expr.js";
import type { Statement } from "../query/render.js";
import type { Layout, Storage } from "../schema.js";

/** A cell as a driver gives it. Decimals, dates and times are text, so that nothing is rounded on the way. */
export type Raw = string | number | bigint | boolean | null;
export type RawRows = readonly (readonly Raw[])[];

export interface CatalogColumn {
  readonly name: string;
  readonly kind: ValueKind;
  readonly storage: Storage;
  readonly comment?: string;
  /** A constraint says that no value occurs twice. */
  readonly unique?: boolean;
}

export interface CatalogKey {
  readonly column: string;
  readonly target: readonly string[];
  readonly targetColumn: string;
}

export interface CatalogTable extends Pick<Layout, "path" | "position" | "order"> {
  readonly comment?: string;
  readonly columns: readonly CatalogColumn[];
  /** Those of one column. */
  readonly foreignKeys: readonly CatalogKey[];
}

/** Runs a statement of our own that has no parameters. */
export type Ask = (sql: string) => Promise<RawRows>;

/** One kind of database. Its connections are read-only, and keep no process alive while they are idle. */
export interface Driver {
  readonly dialect: DialectName;
  /** What to call the database in a message. It holds no password. */
  readonly label: string;
  /** Texts to keep out of every message. */
  readonly secrets?: readonly string[];
  /** Its data cannot change while it is open. */
  readonly fixed?: boolean;
  catalog(ask: Ask): Promise<CatalogTable[]>;
  /** For a database whose declared types cannot be trusted: the columns as their values show them to be. */
  inspect?(table: CatalogTable, ask: Ask, rows: number): Promise<readonly CatalogColumn[]>;
  /** Stops the statement in the database when `signal` aborts. No more than `most` rows will be read, if it is given. */
  pages(statement: Statement, signal: AbortSignal, most?: number): AsyncIterable<RawRows>;
  close(): Promise<void>;
}

export interface DriverOptions {
  readonly timeoutMs: number;
  readonly timeZone: string;
  readonly schemas?: readonly string[];
}

/** The database is there, and would not run a statement. */
export class StatementError extends DenotateError {
  constructor(message: string) {
    super("input", message);
  }
}

/** Loads an optional driver, or says how to install it. */
export async function loadDriver<Module>(name: string, purpose: string, load: () => Promise<Module>): Promise<Module> {
  try {
    return await load();
  } catch (cause) {
    const isAbsent = /MODULE_NOT_FOUND/.test((cause as NodeJS.ErrnoException).code ?? "");
    const fault = isAbsent ? "is not installed" : `cannot be loaded (${(cause as Error).message.split("\n")[0]})`;
    throw new DenotateError(
      "plugin",
      `${purpose} needs the package ${name}, which ${fault}. Run: npm install ${name}`,
      { cause },
    );
  }
}

/** Gathers catalogue rows under a key, in order. */
export function groupRows(rows: RawRows, keyOf: (row: readonly Raw[]) => unknown): Map<string, (readonly Raw[])[]> {
  return groupBy(rows, (row) => JSON.stringify(keyOf(row)));
}

type Typed = Pick<CatalogColumn, "kind"> & Omit<Storage, "nullable">;

/** A single-precision 0.1 is not the 0.1 of a question, unless it is read by way of its text. */
const REAL = "cast(cast({0} as varchar) as double precision)";

/** What a standard SQL type is to us, or nothing for one that can only be shown as text. */
export function standardType(type: string): Typed | undefined {
  const name = type.toLowerCase();
  if (/[[\]]$/.test(name)) return undefined;
  if (/^u?(?:tiny|small)?int(?:eger)?$/.test(name)) return { kind: "number", number: "narrow", places: 0 };
  if (/^(?:bigint|hugeint)$/.test(name)) return { kind: "number", number: "integer", places: 0 };
  const decimal = /^(?:decimal|numeric)(?:\(\d+, ?(\d+)\))?$/.exec(name);
  if (decimal)
    return { kind: "number", number: "decimal", places: decimal[1] === undefined ? undefined : Number(decimal[1]) };
  if (/^double\b/.test(name)) return { kind: "number", number: "float" };
  if (name === "real" || name === "float") return { kind: "number", number: "float", read: REAL };
  if (name === "boolean") return { kind: "truth" };
  if (name === "date") return { kind: "date" };
  if (name.startsWith("timestamp")) return { kind: "date", clock: true };
  if (/^time\b/.test(name))
    return { kind: "time", read: name.endsWith(" with time zone") ? "cast({0} as time)" : undefined };
  return /^(?:text|varchar|character varying)\b/.test(name) ? { kind: "text" } : undefined;
}

export function catalogColumn(
  name: Raw,
  { kind, ...storage }: Typed,
  nullable: boolean,
  comment: Raw,
  unique = false,
): CatalogColumn {
  return {
    name: String(name),
    kind,
    storage: { ...storage, nullable },
    comment: comment ? String(comment) : undefined,
    unique,
  };
}
