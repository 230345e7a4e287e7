import type { Countermodel, Statement } from "@denotate/core";
import type { Drs } from "@denotate/discourse";
import type { Term } from "@denotate/logic";

export type Label = "entailment" | "contradiction" | "neutral";

/** Where an axiom comes from. */
export type AxiomSource =
  /** The user's knowledge base. */
  | "knowledge"
  | "WordNet"
  /** What a closed class of words means: numerals, comparatives, prepositions. */
  | "meaning"
  /** What a speaker takes for granted, such as that "every dog" speaks of at least one. */
  | "presupposition"
  /** That both sentences describe one scene. */
  | "scene"
  /** That two similar words mean the same here. */
  | "similarity";

export interface Axiom extends Statement {
  readonly source: AxiomSource;
  /** A proof that needs it is only likely. */
  readonly isGuess?: boolean;
}

export interface MissingFact {
  readonly form: Term;
  /** In English where it has a simple shape, and else the formula. */
  readonly text: string;
}

export interface Entailment {
  readonly label: Label;
  /**
   * "proved": the label follows from the premises and axioms listed. "likely": it follows given a guess or a doubtful reading.
   * "countermodel": neither the hypothesis nor its denial follows. "inconsistent": the premises contradict each other.
   * "unknown": the prover did not finish. The last three have the label "neutral".
   */
  readonly status: "proved" | "likely" | "countermodel" | "inconsistent" | "unknown";
  /** The positions, from 0, of the premises that the proof uses. */
  readonly premises: readonly number[];
  readonly axioms: readonly Axiom[];
  /** With a `tolerance`: the words of the hypothesis that were taken on trust. */
  readonly assumed?: readonly string[];
  /** A world in which the premises and axioms hold and the hypothesis does not. The executor has confirmed it. */
  readonly countermodel?: Countermodel;
  /** Facts that would each complete a proof of the hypothesis. */
  readonly missing: readonly MissingFact[];
  /** How the sentences were read. */
  readonly forms: { readonly premises: readonly Term[]; readonly hypothesis: Term };
  /** The same readings as boxes: all the premises as one discourse, and the hypothesis on its own. */
  readonly boxes: { readonly premises: Drs; readonly hypothesis: Drs };
  /** Whether some sentence was read only in fragments. */
  readonly partial: boolean;
}
