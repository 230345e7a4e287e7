import type { Derivation } from "@denotate/lexicon-parser";
import type { Signature, Span, Term } from "@denotate/logic";
import { lazy } from "@denotate/logic/internal";
import { type LogicOptions, type LogicSymbol, Translation } from "./drs/logic.js";
import type { Drs } from "./drs/types.js";
import type { Candidate } from "./semantics/antecedents.js";
import type { Naming } from "./semantics/simplify.js";

/** A word, or a name or set phrase of several. Its span is in the text that was read. */
export interface Word extends Span {
  readonly text: string;
  readonly lemma: string;
  /** Its Penn Treebank tag. */
  readonly pos: string;
  /** The Parallel Meaning Bank's semantic tag, such as "PER" or "NOT". */
  readonly tag: string;
  /** Its CCG category, or "-" if the parse leaves it out. */
  readonly category: string;
}

export interface Sentence {
  readonly text: string;
  readonly mood: "statement" | "question" | "command";
  readonly words: readonly Word[];
  /** One, unless the sentence was too long to parse whole. */
  readonly derivations: readonly Derivation[];
  readonly partial: boolean;
}

/** What a later text needs in order to refer back. */
export interface Context {
  readonly candidates: readonly Candidate[];
  readonly naming: Naming;
}

/** One way to understand a text. Its formulas are made when first asked for. */
export interface DiscourseReading {
  /** The whole discourse so far, with anaphora resolved. */
  readonly drs: Drs;
  /** The sentences of the whole discourse, which a `Place` counts. */
  readonly sentences: readonly Sentence[];
  /** This text, presuppositions included. A referent of the earlier discourse is a constant. */
  readonly term: Term;
  /** The whole discourse, with the referents of the main box as constants. */
  readonly grounded: Term;
  /** What this text newly presupposes, with its referents as constants. */
  readonly presupposed: Term;
  /** The rest of this text, on the same constants. */
  readonly asserted: Term;
  /** The constants of all four formulas. */
  readonly signature: Signature;
  readonly symbols: ReadonlyMap<string, LogicSymbol>;
  /** A log probability, give or take the grammar's weights. */
  readonly score: number;
  /** Whether some sentence of this text is made of fragments, or lost a word. */
  readonly partial: boolean;
  /** Set if it differs from a better reading only in the order of quantifiers, or in taking a bare plural as universal. */
  readonly variant?: "scope" | "generic";
  /** For `after`. Its parts may change between releases. */
  readonly context: Context;
}

export function merge(...boxes: readonly Drs[]): Drs {
  return { referents: boxes.flatMap((box) => box.referents), conditions: boxes.flatMap((box) => box.conditions) };
}

/** What a text adds to the discourse, sentence by sentence. */
export interface Contribution {
  readonly presupposed: readonly Drs[];
  readonly asserted: readonly Drs[];
  readonly sentences: readonly Sentence[];
  readonly score: number;
  readonly variant?: DiscourseReading["variant"];
  readonly context: Context;
}

export function readingOf(
  own: Contribution,
  after: DiscourseReading | undefined,
  options: LogicOptions | undefined,
): DiscourseReading {
  const added = merge(...own.asserted.flatMap((box, index) => [own.presupposed[index], box]));
  const drs = after === undefined ? added : merge(after.drs, added);
  const translation = lazy(() => new Translation(drs, options));
  const formulaOf = (box: Drs): (() => Term) => lazy(() => translation().formula(box));
  const [term, asserted] = [added, merge(...own.asserted)].map(formulaOf);
  const [grounded, presupposed] = [drs, merge(...own.presupposed)].map((box) => formulaOf({ ...box, referents: [] }));
  // The grounded formula has every symbol that the others have.
  const complete = (): Translation => grounded() && translation();
  const signature = lazy(() => complete().signature);
  return {
    drs,
    sentences: [...(after?.sentences ?? []), ...own.sentences],
    score: own.score,
    partial: own.sentences.some(({ partial }) => partial),
    variant: own.variant,
    context: own.context,
    get term() {
      return term();
    },
    get grounded() {
      return grounded();
    },
    get presupposed() {
      return presupposed();
    },
    get asserted() {
      return asserted();
    },
    get signature() {
      return signature();
    },
    get symbols() {
      return complete().symbols;
    },
  };
}
