import { apply, bound, lambda, mapLeaves, shift } from "./build.js";
import { DenotateError } from "./errors.js";
import type { Bound, Term } from "./terms.js";

/** Well-typed terms always stop reducing. These limits stop the others, such as (λx.x(x))(λx.x(x)). */
export const MAX_REDUCTION_STEPS = 1_000_000;
const MAX_REDUCTION_DEPTH = 1500;

/**
 * Hereditary substitution: a term is reduced while it is rebuilt, so no unreduced term is ever made.
 * A subclass adds rewrite rules by overriding the two `finish` methods.
 */
export class Reducer {
  private steps = 0;
  private nesting = 0;

  /** Reduces any term. */
  run(term: Term): Term {
    if (term.kind === "lambda") return this.finishLambda(this.run(term.body));
    if (term.kind !== "application") return term;
    const args = term.args.map((arg) => this.run(arg));
    return this.apply(this.run(term.head), args);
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
      return index - depth < count ? shift(args[count - 1 - (index - depth)], depth) : bound(index - count);
    }
    this.enter();
    const result =
      term.kind === "lambda"
        ? this.finishLambda(this.instantiate(term.body, args, count, depth + 1))
        : this.apply(
            this.instantiate(term.head, args, count, depth),
            term.args.map((arg) => this.instantiate(arg, args, count, depth)),
          );
    this.nesting--;
    return result;
  }
}

/** Beta-reduces a term and changes nothing else, so it still reads in the order written. */
export function reduce(term: Term): Term {
  return new Reducer().run(term);
}

/** Puts `value` for a free variable. Nothing is captured, and nothing is reduced. */
export function substitute(term: Term, name: string, value: Term): Term {
  return mapLeaves(term, (leaf, depth) =>
    leaf.kind === "variable" && leaf.name === name ? shift(value, depth) : leaf,
  );
}
