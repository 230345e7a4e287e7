import { apply, lambda, normalize, operatorOf, sameTerm, subterms, type Term, truthLiteral } from "@denotate/logic";
import type { Limits, Source } from "./contracts.js";
import { callExecutor } from "./plugins.js";
import { isBlank, type Result } from "./pools.js";
import type { Reading } from "./shortlist.js";

/** The results to rank by. */
export interface Trial {
  /** For each reading, if anything is known of it. */
  readonly results: readonly (Result | undefined)[];
  /** Those that a costly executor gave itself. */
  readonly real: Map<Reading, Result>;
}

/** A runner-up with less of the probability than this could not make an answer unsure. */
const CONTENDER = 0.15;
const COMPARISONS = new Set(["eq", "lt", "le", "gt", "ge"]);

/** What a preview gives for each form. A blank or a failure on a sample says nothing. */
async function sample(
  preview: Omit<Source, "world">,
  forms: readonly Term[],
  limits: Limits,
): Promise<(Result | undefined)[]> {
  const results = await callExecutor(preview, forms, limits);
  return results.map((result) => (result.ok && !isBlank(result.view) ? result : undefined));
}

/** A form with the conditions that it shares with another taken as true. */
function withoutShared(form: Term, other: Term): Term {
  const shared = subterms(other).filter((part) => COMPARISONS.has(operatorOf(part) ?? ""));
  const relax = (term: Term): Term => {
    if (shared.some((condition) => sameTerm(condition, term))) return truthLiteral(true);
    if (term.kind === "lambda") return lambda(relax(term.body));
    return term.kind === "application" ? apply(term.head, term.args.map(relax)) : term;
  };
  return normalize(relax(form));
}

/** Runs every reading on a cheap executor, and a costly one's on its preview. */
export async function runTrial(source: Source, readings: readonly Reading[], limits: Limits): Promise<Trial> {
  const { executor, preview } = source;
  const forms = readings.map(({ form }) => form);
  if (executor.cost !== "costly") return { results: await callExecutor(source, forms, limits), real: new Map() };
  if (preview === undefined) return { results: [], real: new Map() };
  const results = await sample(preview, forms, limits);
  if (!(readings[1]?.mass >= CONTENDER) || (results[0] && results[1])) return { results, real: new Map() };

  // The question is about rows outside the sample. If its two best readings agree on other rows, one run serves both.
  const [first, second] = forms;
  const [one, other] = await sample(preview, [withoutShared(first, second), withoutShared(second, first)], limits);
  const agree = !results[0] && !results[1] && one?.ok && other?.ok && one.view.key === other.view.key;
  const real = await callExecutor(source, agree ? [first] : [first, second], limits);
  return {
    results: [real[0], real.at(-1), ...results.slice(2)],
    real: new Map(real.map((result, i) => [readings[i], result])),
  };
}
