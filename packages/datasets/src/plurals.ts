import { abstract, apply, call, type Term, variable } from "@denotate/logic";

/**
 * GeoQuery and Overnight both let several things stand where one is expected: "the population of the largest states".
 * A plural is such things: some listed terms, or a set's members, each taken `through` a function if there is one.
 */
export type Plural = { readonly terms: readonly Term[] } | { readonly set: Term; readonly through?: Term };

/** Builds terms from plurals. It holds the counter that keeps the variables of one form apart. */
export class Plurals {
  private count = 0;

  /** λx.body(x). */
  bind(body: (x: Term) => Term): Term {
    const name = String(this.count++);
    return abstract(name, body(variable(name)));
  }

  /** The test holds of at least one of them. */
  some(plural: Plural, test: (one: Term) => Term): Term {
    if ("terms" in plural)
      return plural.terms.length === 1 ? test(plural.terms[0]) : call("or", ...plural.terms.map(test));
    const { set, through } = plural;
    return call(
      "exists",
      this.bind((x) => call("and", call("member", x, set), test(through ? apply(through, [x]) : x))),
    );
  }

  includes(plural: Plural, one: Term): Term {
    if ("set" in plural && plural.through === undefined) return call("member", one, plural.set);
    return this.some(plural, (other) => call("eq", one, other));
  }

  image(plural: Plural, of: Term): Plural {
    if ("terms" in plural) return { terms: plural.terms.map((term) => apply(of, [term])) };
    const { set, through } = plural;
    return { set, through: through ? this.bind((x) => apply(of, [apply(through, [x])])) : of };
  }

  /** As a predicate or collection. */
  collect(plural: Plural): Term {
    if ("terms" in plural) return call("list", ...plural.terms);
    return plural.through ? call("map", plural.set, plural.through) : plural.set;
  }

  /** As a whole form, where one thing stands for itself. */
  answer(plural: Plural): Term {
    return "terms" in plural && plural.terms.length === 1 ? plural.terms[0] : this.collect(plural);
  }
}
