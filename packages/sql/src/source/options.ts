import { DenotateError } from "@denotate/logic";
import type { TableSourceOptions } from "@denotate/worlds";
import { MAX_TIMEOUT_MS } from "../run/session.js";

export interface DatabaseOptions extends TableSourceOptions {
  /** Only the tables of these schemas. The default is every schema but the system's. */
  readonly schemas?: readonly string[];
  /** Only these tables, as NAME or SCHEMA.NAME. */
  readonly tables?: readonly string[];
  /** The longest that one statement may run. The default is 60,000. */
  readonly timeoutMs?: number;
  /** The most rows that an answer holds. The default is 100,000. */
  readonly maxRows?: number;
  /** Give a longer answer's first rows, with `answer.pages` for all of them. The default is to decline it. */
  readonly paged?: boolean;
  /** The zone in which an instant falls on a day or in an hour, such as "Europe/Paris". The default is UTC. */
  readonly timeZone?: string;
  /** How long the values that were read of a table are trusted. The default is ten minutes. */
  readonly refreshMs?: number;
  /** Hears of each statement before it runs. Its values are bound, and are not in the text. */
  readonly onStatement?: (sql: string) => void;
}

export type Settings<Given> = Given &
  Required<Pick<DatabaseOptions, "timeoutMs" | "maxRows" | "timeZone" | "refreshMs">>;

export function settingsOf<Given extends DatabaseOptions>(options: Given): Settings<Given> {
  const { timeoutMs = 60_000, maxRows = 100_000, refreshMs = 600_000, timeZone = "UTC" } = options;
  const refuse = (message: string): never => {
    throw new DenotateError("usage", message);
  };
  for (const [name, value] of Object.entries({ timeoutMs, maxRows, refreshMs }))
    if (typeof value !== "number" || !(value > 0))
      refuse(`${name} must be a number above 0, not ${JSON.stringify(value)}.`);
  for (const name of ["schemas", "tables"] as const) {
    const names = options[name] ?? [""];
    if (!Array.isArray(names) || names.length === 0 || names.some((one) => typeof one !== "string"))
      refuse(`${name} must be an array of names.`);
  }
  try {
    if (timeZone !== "UTC") new Intl.DateTimeFormat("en", { timeZone });
  } catch {
    refuse(`There is no time zone "${timeZone}". Give a name such as "Europe/Paris".`);
  }
  const most = Math.min(Math.ceil(maxRows), Number.MAX_SAFE_INTEGER - 1);
  return { ...options, timeoutMs: Math.min(timeoutMs, MAX_TIMEOUT_MS), maxRows: most, refreshMs, timeZone };
}
