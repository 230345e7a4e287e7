/** An individual's name, a number, a truth value, text, or a date or time as ISO text. The position's type says which. */
export type ModelValue = string | number | boolean;

export interface IndividualSpec {
  readonly name: string;
  /** Its narrowest sort. The default is "e". */
  readonly sort?: string;
  readonly phrases?: readonly string[];
}

/** A tuple of one may be written without its brackets. */
export type Tuples = readonly (readonly ModelValue[] | ModelValue)[];

export interface RelationSpec {
  /**
   * The type of each position: "e", a sort, "number", "number[km]", "date", "time", "text" or "t".
   * Without them, strings are individuals, numbers have no unit, and the tuples give the arity.
   */
  readonly types?: readonly string[];
  readonly tuples: Tuples;
  readonly phrases?: readonly string[];
}

/** A first-order model as plain data. This is also the shape of a JSON world file. */
export interface ModelSpec {
  /** Whether the relations came from triples, where `capital(x, y)` says that the capital of x is y. */
  readonly fromTriples?: boolean;
  /** Each sort with the sort above it, which is "e" at the top. A sort is also a predicate of its individuals. */
  readonly sorts?: Readonly<Record<string, string>>;
  /** If these are left out, they are the names that the tuples use. */
  readonly individuals?: readonly (string | IndividualSpec)[];
  /** A relation of no arguments is `true` or `false`. */
  readonly relations?: Readonly<Record<string, Tuples | RelationSpec | boolean>>;
  /** Each tuple is the arguments and then the value. A bare value is a constant: `{ president: "pat" }`. */
  readonly functions?: Readonly<Record<string, Tuples | RelationSpec | ModelValue>>;
}
