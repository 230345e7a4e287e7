import { apply, bound, call, lambda, shift, truthLiteral } from "./build.js";
import { OPERATORS, type OperatorName } from "./operators.js";
import { Reducer } from "./reduce.js";
import type { Signature } from "./signature.js";
import { argumentsOf, compareTerms, operatorOf, sameTerm, type Term, usesBound } from "./terms.js";

const MIRRORED: Partial<Record<OperatorName, OperatorName>> = {
  eq: "eq",
  iff: "iff",
  add: "add",
  multiply: "multiply",
  lt: "gt",
  gt: "lt",
  le: "ge",
  ge: "le",
};

/** Constants are never collections, so a constant or a relation with some arguments given is a predicate. */
function isPredicate(set: Term): boolean {
  return set.kind === "lambda" || (set.kind === "application" ? set.head : set).kind === "constant";
}

/** The rewrite rules that give one meaning one term, whichever notation or parser it came from. */
class Normalizer extends Reducer {
  /** A conjunction of predicates applies each of them, so that an untyped "and" can join verbs. */
  override apply(head: Term, args: readonly Term[]): Term {
    const name = operatorOf(head);
    const parts = args.length > 0 && (name === "and" || name === "or") ? argumentsOf(head, name) : undefined;
    if (name === undefined || parts === undefined || parts.length < 2) return super.apply(head, args);
    return this.call(name, ...parts.map((part) => this.apply(part, args)));
  }

  /** Gives a built-in the arguments it lacks, so that `map(s, abs)` is `map(s, λx.abs(x))`. */
  protected override finishPart(term: Term): Term {
    const head = term.kind === "application" ? term.head : term;
    if (head.kind !== "operator") return term;
    let lacking = term.kind === "application" ? -term.args.length : 0;
    for (let { type } = OPERATORS[head.name]; type.kind === "function"; type = type.result) lacking++;
    if (lacking <= 0) return term;
    const variables = Array.from({ length: lacking }, (_, i) => bound(lacking - 1 - i));
    return variables.reduce((body) => this.finishLambda(body), this.apply(shift(term, lacking), variables));
  }

  protected override finishLambda(body: Term): Term {
    // Eta. A built-in keeps all its arguments, so that executors never meet a partly applied one.
    if (body.kind === "application" && body.head.kind !== "operator") {
      const last = body.args[body.args.length - 1];
      if (last.kind === "bound" && last.index === 0) {
        const rest = apply(body.head, body.args.slice(0, -1));
        if (!usesBound(rest, 0)) return shift(rest, -1);
      }
    }
    return lambda(body);
  }

  protected override finishApplication(head: Term, args: readonly Term[]): Term {
    if (head.kind !== "operator") return apply(head, args);
    const { name } = head;
    if (args.length === 1) return this.rewriteUnary(name, args[0]) ?? apply(head, args);
    if (name === "and" || name === "or") return junction(head, name, args);
    return (args.length === 2 ? this.rewriteBinary(name, args[0], args[1]) : undefined) ?? apply(head, args);
  }

  private call(name: OperatorName, ...args: Term[]): Term {
    return this.apply(call(name), args);
  }

  private rewriteUnary(name: OperatorName, arg: Term): Term | undefined {
    if (name === "not" && arg.kind === "literal")
      return arg.type.kind === "truth" ? truthLiteral(!arg.value) : undefined;
    if (name === "not") return argumentsOf(arg, "not")?.[0];
    if (name === "distinct" && (isPredicate(arg) || operatorOf(arg) === "distinct")) return arg;
    return undefined;
  }

  private rewriteBinary(name: OperatorName, left: Term, right: Term): Term | undefined {
    const mirrored = MIRRORED[name];
    if (mirrored !== undefined) {
      const order = compareTerms(left, right);
      return order > 0 || (order === 0 && mirrored < name) ? call(mirrored, right, left) : undefined;
    }
    switch (name) {
      case "member":
        return isPredicate(right) ? this.apply(right, [left]) : undefined;
      case "filter":
        return this.rewriteFilter(left, right);
      case "union":
      case "intersect":
      case "except":
        if (!isPredicate(left) || !isPredicate(right)) return undefined;
        return this.combine(name === "union" ? "or" : "and", left, right, name === "except");
      case "map":
      case "sum":
      case "mean":
      case "median":
      case "stdev":
      case "min":
      case "max": {
        const mapped = argumentsOf(left, "map");
        return mapped?.length === 2 ? call(name, mapped[0], this.compose(right, mapped[1])) : undefined;
      }
      default:
        return undefined;
    }
  }

  /** A filter joins the predicate or filter beneath it, passing through any sort. */
  private rewriteFilter(set: Term, test: Term): Term | undefined {
    if (isPredicate(set)) return this.combine("and", set, test);
    if (set.kind !== "application" || set.args.length !== 2) return undefined;
    const name = operatorOf(set);
    const [source, inner] = set.args;
    if (name === "filter") return call("filter", source, this.combine("and", inner, test));
    return name === "sort" || name === "sortDown" ? call(name, this.call("filter", source, test), inner) : undefined;
  }

  private combine(connective: "and" | "or", left: Term, right: Term, negateRight = false): Term {
    const [first, second] = [left, right].map((predicate) => this.apply(shift(predicate, 1), [bound(0)]));
    return this.finishLambda(this.call(connective, first, negateRight ? this.call("not", second) : second));
  }
}

/** Flat, sorted, without repeats, and without the truth value that changes nothing. */
function junction(head: Term, name: "and" | "or", args: readonly Term[]): Term {
  const neutral = name === "and";
  const parts: Term[] = [];
  for (const arg of args) {
    const nested = argumentsOf(arg, name);
    if (nested !== undefined) for (const part of nested) parts.push(part);
    else if (arg.kind !== "literal" || typeof arg.value !== "boolean") parts.push(arg);
    else if (arg.value !== neutral) return arg;
  }
  const kept = parts.sort(compareTerms).filter((part, i) => i === 0 || !sameTerm(part, parts[i - 1]));
  return kept.length === 0 ? truthLiteral(neutral) : kept.length === 1 ? kept[0] : apply(head, kept);
}

/** The one normal form. Two forms are an exact match when their normal forms are the same term. */
export function normalize(term: Term): Term {
  return new Normalizer().run(term);
}

/** The normal form of `head(args)`, for terms that are already normal. It visits only what the arguments change. */
export function applyNormal(head: Term, args: readonly Term[]): Term {
  return new Normalizer().apply(head, args);
}

/** The normal form of λx.outer(inner(x)), for terms that are already normal. */
export function composeNormal(outer: Term, inner: Term): Term {
  return new Normalizer().compose(outer, inner);
}

/**
 * Keeps a normal form that is meant as a set from passing for a formula. If `hates` is empty and of unknown arity,
 * eta reduction leaves `hates(pat)` with nothing to show that an argument is still to come.
 */
export function markedAsSet(set: Term, signature: Signature): Term {
  const head = set.kind === "application" ? set.head : undefined;
  if (head?.kind !== "constant" || signature.get(head.name)?.type.kind !== "variable") return set;
  return normalize(lambda(call("and", apply(set, [bound(0)]), call("eq", bound(0), bound(0)))));
}
