import { allOf, anyOf, apply, bound, call, constant, lambda, type Term } from "@denotate/logic";
import type { Formula, Individual } from "./formula.js";

/** A conjunct, with the variables that it mentions. */
interface Part {
  readonly formula: Formula;
  readonly variables: ReadonlySet<number>;
}

function variablesIn(one: Formula | Individual, found: Set<number> = new Set()): Set<number> {
  if (typeof one === "number") return found.add(one);
  const inner: readonly (Formula | Individual)[] = "args" in one ? one.args : "body" in one ? [one.body] : one.parts;
  for (const each of inner) variablesIn(each, found);
  return found;
}

/** Takes a formula, or its denial, apart into existential variables and conjuncts. */
function gather(formula: Formula, holds: boolean, open: number[], parts: Part[]): void {
  if ("body" in formula && (formula.kind === "exists") === holds) {
    open.push(formula.variable);
    gather(formula.body, holds, open, parts);
  } else if (formula.kind === "not") gather(formula.parts[0], !holds, open, parts);
  else if (
    "parts" in formula &&
    (holds ? formula.kind === "and" : formula.kind === "or" || formula.kind === "implies")
  ) {
    for (const [i, part] of formula.parts.entries())
      gather(part, holds || (formula.kind === "implies" && i === 0), open, parts);
  } else parts.push({ formula: holds ? formula : { kind: "not", parts: [formula] }, variables: variablesIn(formula) });
}

/** That the open variables have values that meet the parts, with each quantifier over only the parts that need it. */
function narrowed(open: readonly number[], parts: readonly Part[], scope: readonly number[]): Term {
  const conjuncts: Term[] = [];
  const waiting = new Set(parts);
  const openIn = ({ variables }: Part): number[] => open.filter((each) => variables.has(each));
  for (const first of waiting) {
    const linked = new Set(openIn(first));
    if (linked.size === 0) {
      conjuncts.unshift(termOf(first.formula, scope));
      continue;
    }
    const group: Part[] = [];
    for (const variable of linked) {
      for (const part of [...waiting].filter(({ variables }) => variables.has(variable))) {
        waiting.delete(part);
        group.push(part);
        for (const each of openIn(part)) linked.add(each);
      }
    }
    // The next variable is the one that most parts are waiting for alone, a link to a settled one above all.
    const pull = (variable: number): number =>
      group.reduce(
        (sum, part) =>
          sum + (!part.variables.has(variable) ? 0 : openIn(part).length > 1 ? 1 : part.variables.size > 1 ? 100 : 2),
        0,
      );
    const next = [...linked].reduce((best, each) => (pull(each) > pull(best) ? each : best));
    linked.delete(next);
    conjuncts.push(call("exists", lambda(narrowed([...linked], group, [next, ...scope]))));
  }
  return allOf(conjuncts);
}

/**
 * The formula as a term for the executor. Every literal and free variable is a constant, as a model declares them.
 * Quantifiers are pushed inward, since a long sentence has dozens in a row, and trying all their values would never end.
 */
export function termOf(formula: Formula, scope: readonly number[] = []): Term {
  const individual = (one: Individual): Term =>
    typeof one === "number" ? bound(scope.indexOf(one)) : apply(constant(one.sign.name), one.args.map(individual));
  if (formula.kind === "atom") return individual(formula);
  if (formula.kind === "eq") return call("eq", ...formula.args.map(individual));
  if ("body" in formula) {
    const [open, parts]: [number[], Part[]] = [[], []];
    gather(formula, formula.kind === "exists", open, parts);
    const found = narrowed(open, parts, scope);
    return formula.kind === "exists" ? found : call("not", found);
  }
  const parts = formula.parts.map((part) => termOf(part, scope));
  return formula.kind === "and" || formula.kind === "or"
    ? (formula.kind === "and" ? allOf : anyOf)(parts)
    : call(formula.kind, ...parts);
}
