import type { Condition, Place, Predicate, Referent } from "../drs/types.js";
import type { Agreement } from "./word-classes.js";

// A draft is a sentence's DRS before anaphora, in full detail: "be" is an event, and an adjective is a state.

export interface Box {
  readonly referents: Referent[];
  readonly conditions: Condition[];
}

export const emptyBox = (): Box => ({ referents: [], conditions: [] });

/** The governor of a proposition that is a presupposition, where it was triggered. Its referent is the anaphor. */
export const PRESUPPOSED = "(presupposed)";
/** Starts the governor of a clause that is asserted, and is boxed only to record its connective. */
export const CONNECTED = "(connected) ";

/** A role that a word's category gives. Slot 0 is its subject. */
export interface Slot extends Predicate {
  readonly slot?: number;
}

/** How a referent was brought up, for the anaphors that may want it. */
export interface Mention {
  readonly referent: string;
  readonly place: Place;
  /** The position of its last word. */
  readonly end: number;
  /** The pronouns that may stand for it. For a pronoun, its own class. */
  readonly agrees: readonly Agreement[];
  readonly noun?: string;
  readonly name?: string;
  /** The lemmas that describe it. */
  readonly lemmas: ReadonlySet<string>;
  readonly pronoun?: "personal" | "possessive" | "reflexive";
  /** The position of the "and" that joins it to others. */
  readonly conjunction?: number;
}

export interface Draft {
  readonly box: Box;
  readonly mentions: ReadonlyMap<string, Mention>;
}
