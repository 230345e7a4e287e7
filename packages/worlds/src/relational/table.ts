/** A table in memory, column by column. */
export interface Table {
  /** What its owner calls it, such as the file's or the sheet's name. */
  readonly name: string;
  readonly rowCount: number;
  readonly columns: readonly Column[];
}

export type Column = NumericColumn | TextColumn;

/** Everything but text is stored as numbers, with NaN for a missing value. */
export interface NumericColumn {
  /** Dates are milliseconds since 1970 with no zone, times are milliseconds since midnight, and truth is 0 or 1. */
  readonly kind: "number" | "date" | "time" | "truth";
  /** As written in the source. No two in a table are the same. */
  readonly header: string;
  readonly values: Float64Array;
  /** The sign that the cells carried: "$", "%", "kg". The cell `75%` is stored as 75. */
  readonly unit?: string;
  /** The most decimal places that any cell has, if known. Sums are exact to that place. */
  readonly decimals?: number;
  /** Set when the values could not be read for certain. A form that depends on them fails with this message. */
  readonly ambiguity?: string;
}

export interface TextColumn {
  readonly kind: "text";
  readonly header: string;
  /** Each distinct value once. */
  readonly dictionary: readonly string[];
  /** For each row, a position in the dictionary, or -1 for a missing value. */
  readonly codes: Int32Array;
}
