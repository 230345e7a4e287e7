import {
  abstract,
  apply,
  argumentsOf,
  call,
  constant,
  freeVariables,
  lambda,
  mapLeaves,
  parseTerm,
  type Term,
  variable,
} from "@denotate/logic";

export function conjunctsOf(form: Term): Term[] {
  if (form.kind === "literal" && form.value === true) return [];
  return argumentsOf(form, "and")?.flatMap(conjunctsOf) ?? [form];
}

function closed(quantifier: "forall" | "exists", form: Term): Term {
  return freeVariables(form).reduceRight((body, name) => call(quantifier, abstract(name, body)), form);
}

/** A formula whose free variables stand for anything. */
export function law(text: string): Term {
  return closed("forall", parseTerm(text));
}

/** The form said of everything, or of something, in place of the constants picked. */
export function generalised(quantifier: "forall" | "exists", form: Term, isPicked: (name: string) => boolean): Term {
  const freed = (leaf: Term): Term => (leaf.kind === "constant" && isPicked(leaf.name) ? variable(leaf.name) : leaf);
  return closed(quantifier, mapLeaves(form, freed));
}

/** For "every A is B", that there is an A. */
export function restrictorOf(form: Term): Term | undefined {
  const [inner] = argumentsOf(form, "forall") ?? [];
  if (inner?.kind !== "lambda") return undefined;
  const found = argumentsOf(inner.body, "implies")?.[0] ?? restrictorOf(inner.body);
  return found && call("exists", lambda(found));
}

/** The same law, inside any one belief, wish or possibility: there each predicate has "_in" and one more argument. */
export function embedded(form: Term): Term {
  const inside = (term: Term): Term => {
    if (term.kind === "lambda") return lambda(inside(term.body));
    if (term.kind !== "application") return term;
    if (term.head.kind !== "constant") return apply(term.head, term.args.map(inside));
    return apply(constant(`${term.head.name}_in`), [...term.args, variable("content")]);
  };
  return closed("forall", inside(form));
}
