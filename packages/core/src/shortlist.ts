import { type Signature, sameTerm, type Term, TypeCheckError, typeOf } from "@denotate/logic";
import type { Candidate, Parse, Proposal } from "./contracts.js";
import type { Thresholds } from "./thresholds.js";

/** One form, with its probability over all parsers. */
export interface Reading {
  readonly form: Term;
  mass: number;
  /** The candidates that proposed it, one from each parser. */
  readonly proposals: Proposal[];
}

export interface Shortlist {
  /** The readings worth running, best first. The rest of the probability belongs to those that are not. */
  readonly readings: readonly Reading[];
  /** The best-scored form of some parser, if the executor cannot run it. */
  readonly unsupported?: Term;
  /** What was wrong with the first ill-typed form. */
  readonly typeFault?: string;
}

export function typeFaultOf(form: Term, signature: Signature): string | undefined {
  try {
    typeOf(form, signature);
    return undefined;
  } catch (error) {
    if (error instanceof TypeCheckError) return error.message;
    throw error;
  }
}

/** Softmax within each parse, then the mean over the parsers that found something. */
export function shortlist(
  parses: readonly (readonly [parser: string, parse: Parse])[],
  signature: Signature,
  supports: (form: Term) => boolean,
  unplacedBy: (candidate: Candidate) => readonly string[],
  { executionMargin, maxExecuted }: Thresholds,
): Shortlist {
  const readings: Reading[] = [];
  let unsupported: Term | undefined;
  let typeFault: string | undefined;
  let voters = 0;

  for (const [parser, parse] of parses) {
    const kept: Candidate[] = [];
    let total = 0;
    for (const candidate of parse.candidates.toSorted((a, b) => b.score - a.score)) {
      const gap = kept.length === 0 ? 0 : kept[0].score - candidate.score;
      // A candidate too weak to run is not worth checking. Its probability still counts against the others.
      if (kept.length < maxExecuted && gap <= executionMargin) {
        const fault = typeFaultOf(candidate.form, signature);
        typeFault ??= fault;
        if (fault !== undefined) continue;
        if (!supports(candidate.form)) {
          if (kept.length === 0) unsupported ??= candidate.form;
          continue;
        }
        kept.push(candidate);
      }
      total += Math.exp(-gap);
    }

    if (kept.length > 0) voters++;
    for (const candidate of kept) {
      const mass = Math.exp(candidate.score - kept[0].score) / total;
      const proposal = { parser, candidate, share: mass, unplaced: unplacedBy(candidate) };
      const known = readings.find(({ form }) => sameTerm(form, candidate.form));
      if (known === undefined) readings.push({ form: candidate.form, mass, proposals: [proposal] });
      else {
        known.mass += mass;
        known.proposals.push(proposal);
      }
    }
  }

  for (const reading of readings) reading.mass /= voters;
  readings.sort((a, b) => b.mass - a.mass);
  const close = readings.filter(
    ({ mass }, rank) => rank < maxExecuted && mass >= readings[0].mass * Math.exp(-executionMargin),
  );
  return { readings: close, unsupported, typeFault };
}
