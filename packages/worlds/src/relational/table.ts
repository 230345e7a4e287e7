/** A table in memory, column by column. */
export interface Table {
  /** What its owner calls it, such as the file's or the sheet's name. */
  readonly name: string;
  readonly rowCount: number;
  readonly columns: readonly Column[];
  /** The keys that its source declares. Obvious ones are inferred beside them. */
  readonly foreignKeys?: readonly ForeignKey[];
  /** It has no keys but those, so none are to be inferred. */
  readonly keysSettled?: boolean;
}

/** A column whose values pick a row of a table, by their names in the source. */
export interface ForeignKey {
  readonly column: string;
  readonly table: string;
  readonly targetColumn: string;
  /** Whether every row finds its target. Give it where the rows are only a sample: the key is then taken on trust. */
  readonly total?: boolean;
  /** It was worked out from the names and the values, not declared. */
  readonly inferred?: boolean;
}

export type Column = NumericColumn | TextColumn;

/** Something about a column that its source leaves open. A form that depends on it fails, with the reason. */
export interface Doubt {
  readonly reason: string;
  /** What is open, if not every value: which part of each date is the day, the order of texts, or the rows marked 1. */
  readonly only?: "day" | "order" | Uint8Array;
}

interface ColumnBase {
  /** As written in the source. No two in a table are the same. */
  readonly header: string;
  readonly doubts?: readonly Doubt[];
  /** Where the rows are only a sample: what holds of the whole column. */
  readonly whole?: {
    readonly unique: boolean;
    readonly hasMissing: boolean;
    readonly hasClock?: boolean;
    readonly min?: number;
    readonly max?: number;
  };
}

/** Everything but text is stored as numbers, with NaN for a missing value. */
export interface NumericColumn extends ColumnBase {
  /** Dates are milliseconds since 1970 with no zone, times are milliseconds since midnight, and truth is 0 or 1. */
  readonly kind: "number" | "date" | "time" | "truth";
  readonly values: Float64Array;
  /** The sign that the cells carried: "$", "%", "kg". The cell `75%` is stored as 75. */
  readonly unit?: string;
  /** The most decimal places that any cell has, if known. Sums are exact to that place. */
  readonly decimals?: number;
  /** The dates are whole months, each stored as its first day. */
  readonly monthly?: boolean;
  /** A cell as the source has it, where its value is only a guess. Whole rows show this in the value's place. */
  readonly written?: (row: number) => string | undefined;
}

export interface TextColumn extends ColumnBase {
  readonly kind: "text";
  /** Each distinct value once. */
  readonly dictionary: readonly string[];
  /** The whole column has other values too, so only the table's index can say which cells a phrase names. */
  readonly partial?: boolean;
  /** For each row, a position in the dictionary, or -1 for a missing value. */
  readonly codes: Int32Array;
}
