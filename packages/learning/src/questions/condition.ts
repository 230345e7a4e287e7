import type { Chance } from "./chance.js";
import type { Field, Subject } from "./subject.js";
import { columnWords } from "./wording.js";

/** A test of rows, in the ways that a sentence may need it. */
export interface Condition {
  readonly query: string;
  /** After a noun: "with a price over 5". */
  readonly relative: string;
  /** After a plural noun: "have a price over 5". */
  readonly predicate: string;
  /** On its own: "the price is over 5". */
  readonly clause: string;
  /** Before a noun: "red". */
  readonly adjective?: string;
  /** After a figure: "in March". */
  readonly adverbial?: string;
}

/** What conditions are drawn with. They are true of one row, so that together they leave something. */
export interface Sampler {
  readonly chance: Chance;
  readonly subject: Subject;
  /** Takes a column that the question has not used yet. */
  fresh(fields: readonly Field[]): Field;
  /** The cell of that one row, or with `other`, a different one. */
  cell(field: Field, other?: string | number): string | number;
}

/** A condition of the shape "the column is so". */
export function stated(query: string, field: Field, so: string, { chance, subject }: Sampler): Condition {
  const fill = { c: columnWords(field, subject, chance), so };
  return {
    query,
    relative: chance.word(
      "with {a |~}$c $so|whose $c is $so|where {the |~}$c is $so|{that have|having} a $c $so|~$c $so",
      fill,
    ),
    predicate: chance.word("have {a |a |~}$c $so", fill),
    clause: chance.word("{the |~}$c is $so|~$c $so", fill),
  };
}

/** A condition that a short phrase says, with no column named. */
export function phrased(query: string, words: string, verb = "are"): Condition {
  return { query, relative: words, predicate: `${verb} ${words}`, clause: `it is ${words}`, adverbial: words };
}
