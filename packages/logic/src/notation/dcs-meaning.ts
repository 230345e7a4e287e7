import { abstract, bound, call, lambda, variable } from "../build.js";
import { applyNormal } from "../normalize.js";
import type { OperatorName } from "../operators.js";
import type { Term } from "../terms.js";

/** Lambda DCS has only sets and relations. These finer kinds give the term that a person would write. */
export interface Unary {
  /** A `value` stands for the set of that one value. A `set` is a predicate. */
  readonly kind: "value" | "set" | "collection";
  readonly term: Term;
}

export interface Binary {
  /** A `function` relates x to term(x), and an `inverse` relates term(y) to y. */
  readonly kind: "relation" | "function" | "inverse";
  readonly term: Term;
}

export type Meaning = Unary | Binary;

export function identity(): Term {
  return lambda(bound(0));
}

/** The built-ins that take a set and a measure, with how each reads a member that has several values. */
export const MEASURED: ReadonlyMap<string, "sum" | "min" | "max" | "the"> = new Map([
  ["sum", "sum"],
  ["mean", "the"],
  ["median", "the"],
  ["stdev", "the"],
  ["min", "min"],
  ["max", "max"],
  ["argmin", "min"],
  ["argmax", "max"],
] as const);

export function isUnary(meaning: Meaning): meaning is Unary {
  return meaning.kind === "value" || meaning.kind === "set" || meaning.kind === "collection";
}

export function contains({ kind, term }: Unary, member: Term): Term {
  if (kind === "set") return applyNormal(term, [member]);
  return call(kind === "value" ? "eq" : "member", member, term);
}

export function relates({ kind, term }: Binary, from: Term, to: Term): Term {
  if (kind === "relation") return applyNormal(term, [from, to]);
  return kind === "function" ? call("eq", applyNormal(term, [from]), to) : call("eq", from, applyNormal(term, [to]));
}

/** The operations of lambda DCS (Liang 2013), each as the term it stands for. */
export class DcsAlgebra {
  private count = 0;

  /** λx.body(x). */
  bind(body: (x: Term) => Term): Term {
    const name = this.freshName();
    return abstract(name, body(variable(name)));
  }

  freshName(): string {
    return String(this.count++);
  }

  setOf(test: (x: Term) => Term): Unary {
    return { kind: "set", term: this.bind(test) };
  }

  relationOf(test: (x: Term, y: Term) => Term): Binary {
    return { kind: "relation", term: this.bind((x) => this.bind((y) => test(x, y))) };
  }

  reverse(binary: Binary): Binary {
    if (binary.kind === "relation") return this.relationOf((x, y) => relates(binary, y, x));
    return { kind: binary.kind === "function" ? "inverse" : "function", term: binary.term };
  }

  /** Whatever the relation relates to some member of the set. */
  join(binary: Binary, unary: Unary): Unary {
    if (binary.kind === "function") return this.setOf((x) => contains(unary, applyNormal(binary.term, [x])));
    if (unary.kind !== "value") {
      return this.setOf((x) =>
        call(
          "exists",
          this.bind((y) => call("and", relates(binary, x, y), contains(unary, y))),
        ),
      );
    }
    if (binary.kind === "inverse") return { kind: "value", term: applyNormal(binary.term, [unary.term]) };
    return this.setOf((x) => relates(binary, x, unary.term));
  }

  /** λname.body relates each member of the body to the value of the variable. */
  lambda(name: string, body: Unary): Binary {
    if (body.kind === "value") return { kind: "inverse", term: abstract(name, body.term) };
    return { kind: "relation", term: this.bind((x) => abstract(name, contains(body, x))) };
  }

  /** μname.body holds whatever is in the body when the variable stands for it. */
  mu(name: string, body: Unary): Unary {
    return { kind: "set", term: abstract(name, contains(body, variable(name))) };
  }

  members(unary: Unary): Term {
    return unary.kind === "value" ? this.bind((x) => contains(unary, x)) : unary.term;
  }

  measured(name: OperatorName, unary: Unary, measure: Binary | undefined): Unary {
    const term = call(name, this.members(unary), measure === undefined ? identity() : this.degree(name, measure));
    return { kind: name === "argmin" || name === "argmax" ? "collection" : "value", term };
  }

  private degree(name: OperatorName, measure: Binary): Term {
    if (measure.kind === "function") return measure.term;
    const pick = MEASURED.get(name) ?? "the";
    return this.bind((x) => {
      const values = this.bind((y) => relates(measure, x, y));
      return pick === "the" ? call(pick, values) : call(pick, values, identity());
    });
  }
}
