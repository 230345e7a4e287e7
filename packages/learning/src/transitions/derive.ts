import { apply, bound, type Constant, type Literal, sameTerm, shift, subterms, type Term } from "@denotate/logic";
import type { Action } from "./actions.js";
import type { State, TypedState } from "./state.js";

/** An action, and the state that it was taken in. */
export interface Step {
  readonly state: State;
  readonly action: number;
}

function writes(action: Action, head: Term, arity: number): boolean {
  if (action.arity !== arity || action.kind === "lambda") return false;
  return action.kind === "variable"
    ? head.kind === "bound" && head.index === action.index
    : sameTerm(action.term, head);
}

/** The body under `count` lambdas, adding any that eta-reduction took away. */
function under(term: Term, count: number): Term {
  let body = term;
  for (let i = 0; i < count; i++) body = body.kind === "lambda" ? body.body : apply(shift(body, 1), [bound(0)]);
  return body;
}

/** The action that starts `term` in a state's hole, and the terms for the holes that it opens. */
function firstAction(state: TypedState, term: Term): [number, readonly Term[]] | undefined {
  let body = term;
  let lambdas = 0;
  for (; body.kind === "lambda"; lambdas++) body = body.body;
  const [head, args] = body.kind === "application" ? [body.head, body.args] : [body, []];
  const id = state.actions.findIndex((action) => writes(action, head, args.length));
  if (id < 0) return undefined;
  if (state.lambdasOf(id) === lambdas) return [id, args];
  const explicit = state.actions.findIndex((action) => action.kind === "lambda");
  return lambdas === 0 ? undefined : [explicit, [under(term, state.lambdasOf(explicit))]];
}

/**
 * The steps that write a form from an empty state, with its arguments in the order given.
 * Undefined if the form is ill-typed or needs an action that the state lacks, such as a literal.
 */
export function derive(start: State, form: Term): Step[] | undefined {
  const steps: Step[] = [];
  const pending = [form];
  let state = start as TypedState | undefined;
  for (let term = pending.pop(); term !== undefined && state !== undefined; term = pending.pop()) {
    const first = firstAction(state, term);
    if (first === undefined || !state.legal().includes(first[0])) return undefined;
    steps.push({ state, action: first[0] });
    pending.push(...first[1].toReversed());
    state = state.advance(first[0]);
  }
  return state === undefined ? undefined : steps;
}

/** The literals and constants in a form: what `start` must offer for it to be written. */
export function leavesOf(form: Term): (Literal | Constant)[] {
  return subterms(form).filter((term) => term.kind === "literal" || term.kind === "constant");
}
