// What passes between the Proofs page and its worker.
import type { Countermodel } from "@denotate/core";
import type { Drs } from "@denotate/discourse";
import type { AxiomSource, Entailment } from "@denotate/entailment";

export interface Inputs {
  /** One a line. */
  readonly premises: string;
  readonly hypothesis: string;
  readonly knowledge: string;
}

export interface ShownVerdict extends Pick<Entailment, "label" | "status" | "partial"> {
  readonly used: readonly string[];
  readonly axioms: readonly { readonly name: string; readonly source: AxiomSource; readonly formula: string }[];
  /** `line` is the fact as a knowledge base would hold it. */
  readonly missing: readonly { readonly text: string; readonly line: string }[];
  readonly countermodel?: Countermodel;
  readonly readings: readonly { readonly title: string; readonly drs: Drs; readonly formulas: readonly string[] }[];
}

export interface Outcome {
  readonly verdict?: ShownVerdict;
  readonly knowledgeFault?: string;
}
