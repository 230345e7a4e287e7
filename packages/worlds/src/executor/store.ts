import type { Cell } from "@denotate/core";
import type { Signature } from "@denotate/logic";
import type { Doubt } from "../relational/table.js";
import { sequence } from "./indices.js";
import { Index, lasting } from "./keys.js";
import { type Entities, entities, type Numbers, type Texts, together, type Vector } from "./vectors.js";

/** A vector of single values. */
export type Scalars = Numbers | Texts | Entities;

/** The entities of a sort. A world numbers its entities so that each sort is one stretch. */
export class Extent {
  private all: Entities | undefined;

  constructor(
    readonly start: number,
    readonly end: number,
  ) {}

  get members(): Entities {
    this.all ??= entities(sequence(this.end - this.start, this.start), true);
    return this.all;
  }
}

/** Tuples, column by column, with an index on each choice of columns that a form has looked up. */
export class Relation {
  private readonly indexes = new Map<string, Index>();

  /** A tuple may be repeated, and no value is missing. */
  constructor(readonly columns: readonly Scalars[]) {
    columns.forEach(lasting);
  }

  get size(): number {
    return this.columns[0].length;
  }

  indexOn(positions: readonly number[]): Index {
    const name = positions.join();
    let index = this.indexes.get(name);
    if (index === undefined) {
      index = new Index(together(positions.map((position) => this.columns[position])));
      this.indexes.set(name, index);
    }
    return index;
  }
}

/** What a constant means. */
export type Meaning =
  | { readonly kind: "value"; readonly value: Vector }
  /** The predicate that holds of a sort's entities, such as a table's rows. */
  | { readonly kind: "sort"; readonly extent: Extent }
  | { readonly kind: "relation"; readonly relation: Relation }
  /** A relation with no tuples, and so with no known arity. */
  | { readonly kind: "empty" }
  /** A function with a value, perhaps missing, for each entity of a sort. */
  | { readonly kind: "column"; readonly extent: Extent; readonly values: Scalars; readonly doubts?: readonly Doubt[] }
  /** A function whose value for each tuple of `inputs` is at the same position in `outputs`. */
  | { readonly kind: "function"; readonly inputs: Relation; readonly outputs: Scalars }
  /** A function or a relation that is worked out from its arguments, not stored. */
  | { readonly kind: "computed"; compute(args: readonly Vector[]): Vector };

/** A database or a model, as the executor reads it. */
export interface Store {
  readonly signature: Signature;
  /** What to call one entity in a note: "row" or "individual". */
  readonly noun: string;
  meaningOf(name: string): Meaning;
  extentOf(sort: string): Extent;
  /** The rows of the table that an entity is a row of, where entities are rows. */
  extentAround?(code: number): Extent;
  /** The columns that show some entities. Where `title` is absent, the form gives it. */
  show(codes: Int32Array, sort: string): readonly ShownColumn[];
}

export interface ShownColumn {
  readonly title?: string;
  cells(): readonly Cell[];
}
