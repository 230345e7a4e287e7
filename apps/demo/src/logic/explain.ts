import {
  apply,
  argumentsOf,
  constant,
  parseTerm,
  printTerm,
  reduce,
  type Term,
  typeOf,
  uncurry,
} from "@denotate/logic";
import { checkFormula, type Model, type Reason } from "@denotate/worlds";
import type { ShownReading } from "./protocol.js";

const MOST_CASES = 12;

function termOf({ formula }: Reason, { signature }: Model): Term {
  return parseTerm(formula, { signature });
}

/** The atomic facts at the leaves of an explanation. */
function factsOf(reason: Reason, model: Model): ShownReading["facts"] {
  if (reason.because.length > 0) return reason.because.flatMap((part) => factsOf(part, model));
  const term = termOf(reason, model);
  if (term.kind !== "application" || term.head.kind !== "constant") return [];
  const args = term.args.flatMap((arg) => (arg.kind === "constant" ? arg.name : []));
  return args.length === term.args.length ? [{ relation: term.head.name, args, holds: reason.value }] : [];
}

/**
 * No one individual settles a true universal or a false existential, so each is taken in turn.
 * Those that the noun does not cover are passed over: "every student" says nothing of a teacher.
 */
function casesOf(term: Term, model: Model): Reason[] {
  const [predicate] = argumentsOf(term, "forall") ?? argumentsOf(term, "exists") ?? [];
  if (predicate === undefined || model.individuals.length > MOST_CASES) return [];
  const [sort] = uncurry(typeOf(predicate, model.signature)).parameters;
  if (sort?.kind !== "entity" || sort.sort !== "e") return [];
  return model.individuals.flatMap((name) => {
    const instance = reduce(apply(predicate, [constant(name)]));
    const [restrictor, scope] = argumentsOf(instance, "implies") ?? [];
    if (restrictor !== undefined && checkFormula(restrictor, model).value === false) return [];
    const { reason } = checkFormula(scope ?? instance, model);
    if (reason === undefined || argumentsOf(instance, "and") === undefined || reason.value) return reason ?? [];
    const isNoun = (part: Term): boolean =>
      part.kind === "application" && part.head.kind === "constant" && part.args.length === 1;
    const noun = argumentsOf(instance, "and")?.find(isNoun);
    return noun !== undefined && checkFormula(noun, model).value === false ? [] : reason.because;
  });
}

function inSymbols(reason: Reason, model: Model): Reason {
  const formula = printTerm(termOf(reason, model), { signature: model.signature, style: "unicode" });
  return { ...reason, formula, because: reason.because.map((part) => inSymbols(part, model)) };
}

/** Why a sentence has its truth value, and the facts to mark in the drawing. */
export function explain(given: Reason, model: Model): Pick<ShownReading, "reason" | "facts"> {
  if (given.because.length > 0) return { reason: inSymbols(given, model), facts: factsOf(given, model) };
  const cases = casesOf(termOf(given, model), model);
  // One line for each case is enough to read, and the drawing shows the rest.
  const because = cases.map((one) => ({ ...one, because: [] }));
  return { reason: inSymbols({ ...given, because }, model), facts: factsOf({ ...given, because: cases }, model) };
}
