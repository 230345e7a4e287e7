import {
  apply,
  argumentsOf,
  call,
  constant,
  DenotateError,
  lambda,
  normalize,
  numberLiteral,
  operator,
  type Signature,
  shift,
  type Term,
  textLiteral,
  typeOf,
} from "@denotate/logic";
import { usesBound } from "@denotate/logic/internal";
import { type Plural, Plurals } from "./plurals.js";
import { printSExpression, readSExpressions, type SExpression } from "./s-expressions.js";

type Scope = ReadonlyMap<string, Term>;

const RENAMED: ReadonlyMap<string, string> = new Map([
  ["in", "loc"],
  ["len", "length"],
  ["capital2", "capital_of"],
  ["named", "name"],
  ["high_point", "high_point_of"],
  // The corpus spells these two differently from its own ontology.
  ["new_york_city", "new_york_ny"],
  ["san_franciso_ca", "san_francisco_ca"],
]);
const COMPARISONS: ReadonlyMap<string, "eq" | "lt" | "gt"> = new Map([
  ["=", "eq"],
  ["equals", "eq"],
  ["<", "lt"],
  [">", "gt"],
] as const);
/** SPF has these both as functions and as relations to their value. */
const FUNCTIONS = new Set([
  "population",
  "elevation",
  "density",
  "area",
  "size",
  "length",
  "name",
  "capital_of",
  "high_point_of",
]);

function unreadable(form: SExpression): never {
  throw new DenotateError("input", `This is not a GeoQuery form: ${printSExpression(form).slice(0, 200)}`);
}

function nameOf(symbol: string): string {
  if (symbol.startsWith("capital:<s,")) return "capital_of";
  const name = symbol.split(":")[0];
  return RENAMED.get(name) ?? name;
}

class SpfReader {
  readonly plurals = new Plurals();

  /** SPF's superlatives and `the` promise one entity, but the data has ties, so each is read as a set. */
  things(form: SExpression, scope: Scope): Plural {
    if (typeof form === "string") return { terms: [scope.get(form) ?? atom(form)] };
    const [head, first, second] = form;
    if (typeof head !== "string" || first === undefined) return unreadable(form);
    const name = nameOf(head);
    if (name === "lambda") return { set: this.lambda(form, scope, (body, inner) => this.formula(body, inner)) };
    if (name === "the") return this.things(first, scope);
    if (name === "count") return { terms: [call("count", this.set(first, scope))] };
    if (name === "argmax" || name === "argmin" || name === "sum") {
      const term = call(name, this.set(first, scope), this.measure(second ?? form, scope, name));
      return name === "sum" ? { terms: [term] } : { set: term };
    }
    return FUNCTIONS.has(name) ? this.plurals.image(this.things(first, scope), constant(name)) : unreadable(form);
  }

  private set(form: SExpression, scope: Scope): Term {
    return this.plurals.collect(this.things(form, scope));
  }

  private lambda(form: SExpression, scope: Scope, read: (body: SExpression, scope: Scope) => Term): Term {
    const [head, parameter, body] = form;
    if (head !== "lambda" || typeof parameter !== "string" || body === undefined) return unreadable(form);
    return this.plurals.bind((x) => read(body, new Map(scope).set(nameOf(parameter), x)));
  }

  private measure(form: SExpression, scope: Scope, use: string): Term {
    return this.lambda(form, scope, (body, inner) => {
      const degrees = this.things(body, inner);
      if ("terms" in degrees) return degrees.terms[0];
      return call(use === "argmin" ? "min" : "max", degrees.set, degrees.through ?? unreadable(form));
    });
  }

  private formula(form: SExpression, scope: Scope): Term {
    const [head, ...args] = form;
    if (typeof form === "string" || typeof head !== "string" || args.length === 0) return unreadable(form);
    const name = nameOf(head);
    if (name === "and" || name === "or" || name === "not")
      return call(name, ...args.map((arg) => this.formula(arg, scope)));
    if (name === "exists" || name === "forall") return call(name, this.set(args[0], scope));

    const { plurals } = this;
    const [subject, object] = args.map((arg) => this.things(arg, scope));
    const comparison = COMPARISONS.get(name);
    if (object === undefined) return plurals.some(subject, (x) => apply(constant(name), [x]));
    if (FUNCTIONS.has(name)) return plurals.some(subject, (x) => plurals.includes(object, apply(constant(name), [x])));
    if (comparison === "eq") return plurals.some(subject, (x) => plurals.includes(object, x));
    const relation = comparison === undefined ? constant(name) : operator(comparison);
    return plurals.some(subject, (x) => plurals.some(object, (y) => apply(relation, [x, y])));
  }
}

function atom(symbol: string): Term {
  const name = nameOf(symbol);
  if (symbol.endsWith(":i")) return numberLiteral(Number(name));
  if (symbol.endsWith(":n")) return textLiteral(name.replaceAll("_", " "));
  return constant(symbol.endsWith(":l") ? `${name}_lake` : name);
}

/** λy.∃x.(p(x) ∧ f(x) = y) becomes map(p, f), which is how the same question reads with a superlative for p. */
function asMap(form: Term): Term {
  const [inner] = (form.kind === "lambda" && argumentsOf(form.body, "exists")) || [];
  const parts = (inner?.kind === "lambda" && argumentsOf(inner.body, "and")) || [];
  const [link, ...others] = parts.filter((part) => usesBound(part, 1));
  const [value, result] = (link && others.length === 0 && argumentsOf(link, "eq")) || [];
  if (result?.kind !== "bound" || result.index !== 1 || usesBound(value, 1)) return form;
  const rest = parts.filter((part) => part !== link);
  const set = lambda(rest.length === 1 ? rest[0] : call("and", ...rest));
  return normalize(shift(call("map", set, lambda(value)), -1));
}

/** One of SPF's typed lambda forms as a normal term, checked against the geobase's signature. */
export function readSpfForm(text: string, signature: Signature): Term {
  const forms = readSExpressions(text);
  if (forms.length !== 1) unreadable(forms);
  const reader = new SpfReader();
  const form = asMap(normalize(reader.plurals.answer(reader.things(forms[0], new Map()))));
  typeOf(form, signature);
  return form;
}
