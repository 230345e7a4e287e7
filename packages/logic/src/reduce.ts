import { apply, bound, lambda, mapLeaves, shift } from "./build.js";
import { DenotateError } from "./errors.js";
import { type Bound, subterms, type Term } from "./terms.js";

/** Well-typed terms always stop reducing. These limits stop the others, such as (λx.x(x))(λx.x(x)). */
const MAX_REDUCTION_STEPS = 1_000_000;
const MAX_REDUCTION_DEPTH = 1500;

/**
 * Hereditary substitution: a term is reduced while it is rebuilt, so no unreduced term is ever made.
 * A subclass adds rewrite rules by overriding the `finish` methods.
 */
export class Reducer {
  private steps = 0;
  private nesting = 0;

  /** Reduces any term. */
  run(term: Term): Term {
    if (term.kind === "lambda") return this.finishLambda(this.run(term.body));
    if (term.kind !== "application") return this.finishPart(term);
    const args: Term[] = [];
    for (const arg of term.args) args.push(this.run(arg));
    return this.finishPart(this.apply(term.head.kind === "lambda" ? this.run(term.head) : term.head, args));
  }

  /** Applies a reduced term to reduced arguments. */
  apply(head: Term, args: readonly Term[]): Term {
    if (args.length === 0) return head;
    if (head.kind === "application") return this.finishApplication(head.head, [...head.args, ...args]);
    if (head.kind !== "lambda") return this.finishApplication(head, args);

    let body: Term = head;
    let taken = 0;
    for (; taken < args.length && body.kind === "lambda"; taken++) body = body.body;
    this.enter();
    const result = this.apply(this.instantiate(body, args, taken, 0), args.slice(taken));
    this.nesting--;
    return result;
  }

  /** λx.outer(inner(x)), for reduced terms. */
  compose(outer: Term, inner: Term): Term {
    return this.finishLambda(this.apply(shift(outer, 1), [this.apply(shift(inner, 1), [bound(0)])]));
  }

  protected finishApplication(head: Term, args: readonly Term[]): Term {
    return apply(head, args);
  }

  /** Sees each part that `run` reduces, other than a lambda or the head of an application. */
  protected finishPart(term: Term): Term {
    return term;
  }

  protected finishLambda(body: Term): Term {
    return lambda(body);
  }

  private enter(): void {
    if (++this.steps > MAX_REDUCTION_STEPS || ++this.nesting > MAX_REDUCTION_DEPTH) {
      throw new DenotateError("limit", "This term does not stop reducing, or grows too large as it does.");
    }
  }

  /** Puts the first `count` arguments for the variables of the `count` lambdas that stood `depth` above the term. */
  private instantiate(term: Term, args: readonly Term[], count: number, depth: number): Term {
    if (term.reach <= depth) return term;
    if (term.kind !== "lambda" && term.kind !== "application") {
      const { index } = term as Bound;
      if (index - depth >= count) return bound(index - count);
      const value = args[count - 1 - (index - depth)];
      if (depth > 0 && value.reach > 0) this.steps += value.size;
      return shift(value, depth);
    }
    this.enter();
    let result: Term;
    if (term.kind === "lambda") result = this.finishLambda(this.instantiate(term.body, args, count, depth + 1));
    else {
      const parts: Term[] = [];
      for (const part of term.args) parts.push(this.instantiate(part, args, count, depth));
      this.steps += parts.length;
      result = this.apply(this.instantiate(term.head, args, count, depth), parts);
    }
    this.nesting--;
    return result;
  }
}

/** Beta-reduces a term and changes nothing else, so it still reads in the order written. */
export function reduce(term: Term): Term {
  return new Reducer().run(term);
}

/** The names of a term's free variables, in order of first appearance. */
export function freeVariables(term: Term): string[] {
  return [...new Set(subterms(term).flatMap((part) => (part.kind === "variable" ? [part.name] : [])))];
}

/** Puts `value` for a free variable. Nothing is captured, and nothing is reduced. */
export function substitute(term: Term, name: string, value: Term): Term {
  return mapLeaves(term, (leaf, depth) =>
    leaf.kind === "variable" && leaf.name === name ? shift(value, depth) : leaf,
  );
}
