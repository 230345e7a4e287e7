// What passes between the page and its worker. Tables and whole answers stay in the worker.
import type { Cell, Link, Status } from "@denotate/core";
import type { ReadOptions } from "@denotate/tables";
import type { Column } from "@denotate/worlds";
import type { Clarification } from "denotate";

export type ParserChoice = "both" | "lexicon" | "neural";

export interface Upload {
  /** Tells files apart, since a `File` is copied on its way to the worker. */
  readonly id: number;
  readonly file: File;
  readonly options: ReadOptions;
}

/** A column of a table or of an answer, with what is needed to show its cells. */
export interface Field {
  readonly title: string;
  readonly kind: Column["kind"];
  readonly unit?: string;
  /** The places that its numbers are shown to. Without it, each is shown as it is. */
  readonly decimals?: number;
  /** Set for numbers that are no amounts: years and months are "time", and codes are "label". */
  readonly standsFor?: "time" | "label";
}

export interface ColumnInfo extends Field {
  readonly constant: string;
  /** Its range, or how many values it has. */
  readonly summary: string;
  readonly doubts: readonly string[];
  /** The table and column that it is a key to. */
  readonly refersTo?: string;
}

export interface TableInfo {
  readonly name: string;
  readonly constant: string;
  readonly upload: number;
  readonly rowCount: number;
  readonly columns: readonly ColumnInfo[];
  readonly notes: readonly string[];
}

/** A stretch of the question. Together they spell all of it. */
export interface Stretch {
  readonly start: number;
  readonly text: string;
  readonly role: Link["role"] | "unplaced";
  /** What it was linked to. */
  readonly gloss?: string;
}

export interface Preview {
  readonly fields: readonly Field[];
  readonly rowCount: number;
  /** The first rows only. */
  readonly rows: readonly (readonly Cell[])[];
}

export interface Rival extends Preview {
  readonly reading: string;
  readonly confidence: number;
}

export interface Result extends Preview {
  readonly id: number;
  readonly question: string;
  readonly stretches: readonly Stretch[];
  readonly status: Status;
  readonly confidence: number;
  readonly reading: string | null;
  readonly form: string | null;
  readonly reason: string | null;
  readonly notes: readonly string[];
  readonly suggestions: readonly string[];
  /** Whether the question asked for its rows in some order. */
  readonly isSorted: boolean;
  readonly rivals: readonly Rival[];
  /** The tables, columns and keys in the form. */
  readonly constants: readonly string[];
  /** What read the question, which is the lexicon parser alone until the model has loaded. */
  readonly parser: ParserChoice;
  readonly ms: number;
  /** The answer that was on show when this was asked, and whether this was read as a change to it. */
  readonly after?: number;
  readonly followsUp?: boolean;
  readonly clarification?: Clarification;
}

/** The reply to a line that was no question, such as a definition. */
export interface Remark {
  readonly message: string;
  readonly startsOver: boolean;
}

/** Where an answer's supporting rows are. */
export interface Evidence {
  readonly result: number;
  readonly table: number;
  readonly count: number;
  readonly first: number;
}

export type RowSource =
  | { readonly of: "answer"; readonly result: number }
  | { readonly of: "table"; readonly table: number; readonly result?: number; readonly onlySupport?: boolean };

export interface ShownRow {
  /** From 0, in the whole table or answer. */
  readonly position: number;
  readonly cells: readonly Cell[];
  readonly supports: boolean;
}

export interface Completion {
  readonly text: string;
  /** "column", "table", or the header of the column that has this value. */
  readonly origin: string;
  readonly role: "name" | "value";
  /** Where in the question the words that it replaces begin. */
  readonly start: number;
}
