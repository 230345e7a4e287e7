import { DenotateError } from "@denotate/logic";

/** How to read a file. Each option is needed only when the file itself leaves the matter open. */
export interface ReadOptions {
  /** Whether 03/04/2021 is 3 April ("dmy") or March 4 ("mdy"). */
  readonly dateOrder?: "dmy" | "mdy";
  /** The decimal mark, for numbers such as 1.234 and 1,234. */
  readonly decimal?: "." | ",";
  /** The text's encoding, as a `TextDecoder` label such as "windows-1252" or "utf-16le". The default is UTF-8. */
  readonly encoding?: string;
  /** More spellings of "no value", such as "-999" or "withheld". */
  readonly missing?: readonly string[];
  /** The headers of columns to keep as text, whatever they hold. */
  readonly text?: readonly string[];
  /** Types by header, in place of those inferred: `{ Shipped: "date" }`. Cells that do not fit are left in doubt. */
  readonly types?: Readonly<Record<string, ColumnType>>;
  /** "keep": rows labelled "Total" are data. "drop": they are left out even if they do not add up. */
  readonly totals?: "keep" | "drop";
}

const COLUMN_TYPES = ["text", "number", "date", "time"] as const;

export type ColumnType = (typeof COLUMN_TYPES)[number];

export interface ParseOptions extends ReadOptions {
  /** The file's name. Its extension gives the format, and the rest names the table. */
  readonly name: string;
}

const CHOICES = { dateOrder: ["dmy", "mdy"], decimal: [".", ","], totals: ["keep", "drop"] } as const;

export function checkOptions(options: ReadOptions): void {
  for (const [name, choices] of Object.entries<readonly unknown[]>(CHOICES)) {
    const value = options[name as keyof typeof CHOICES];
    if (value === undefined || choices.includes(value)) continue;
    throw new DenotateError("usage", `${name} must be "${choices.join('" or "')}", not ${JSON.stringify(value)}.`);
  }
  for (const name of ["missing", "text"] as const) {
    const value = options[name] ?? [];
    if (Array.isArray(value) && value.every((item) => typeof item === "string")) continue;
    throw new DenotateError("usage", `${name} must be an array of strings.`);
  }
  if (!Object.values(options.types ?? {}).every((type) => COLUMN_TYPES.includes(type))) {
    throw new DenotateError("usage", `types must give each header one of "${COLUMN_TYPES.join('", "')}".`);
  }
}
