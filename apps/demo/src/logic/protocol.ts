// What passes between the Logic page and its worker.
import type { Reason } from "@denotate/worlds";

export interface Inputs {
  readonly world: string;
  readonly lexicon: string;
  readonly sentence: string;
}

/** A relation and the individuals or values that it holds of. */
export interface Fact {
  readonly relation: string;
  readonly args: readonly string[];
}

export interface Picture {
  readonly individuals: readonly { readonly name: string; readonly labels: readonly Fact[] }[];
  /** Facts about two individuals. */
  readonly arrows: readonly Fact[];
  /** Facts that have no place in a drawing, in writing. */
  readonly others: readonly string[];
  /** How many individuals and facts were left out, to keep the drawing legible. */
  readonly omitted: number;
}

export interface Step {
  /** The first token under it. */
  readonly start: number;
  readonly category: string;
  readonly meaning: string;
  readonly words: string;
  readonly rule?: { readonly symbol: string; readonly name: string };
  readonly children: readonly Step[];
}

export interface ShownReading {
  readonly form: string;
  readonly english: string;
  readonly share: number;
  /** A sentence's truth value, or a question's answer. Null where there is neither, and `remark` says why. */
  readonly value: boolean | string | null;
  readonly remark?: string;
  readonly reason?: Reason;
  /** Witnesses, counterexamples or answers. */
  readonly individuals: readonly string[];
  /** The facts, present or absent, that settle it. */
  readonly facts: readonly (Fact & { readonly holds: boolean })[];
  /** The constants in its form. */
  readonly constants: readonly string[];
  readonly derivation: Step;
  readonly svg: string;
}

export interface Analysis {
  readonly faults: Partial<Inputs>;
  readonly picture?: Picture;
  readonly readings: readonly ShownReading[];
  /** Readings beyond those shown. */
  readonly more: number;
}
