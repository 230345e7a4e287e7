import {
  apply,
  call,
  constant,
  lambda,
  normalize,
  type OperatorName,
  type Signature,
  sameTerm,
  subterms,
  type Term,
  type Type,
  TypeCheckError,
  truthLiteral,
  typeOf,
  uncurry,
} from "@denotate/logic";
import { readValue, tallyName, unreadable } from "./overnight-values.js";
import { type Plural, Plurals } from "./plurals.js";
import type { SExpression } from "./s-expressions.js";

type Scope = ReadonlyMap<string, Plural>;

interface Property {
  readonly name: string;
  readonly reversed: boolean;
  /** A property whose values are numbers, dates or times is a function, and one of entities is a relation. */
  readonly isFunction: boolean;
  readonly subject: Type;
  readonly object: Type | undefined;
}

const COMPARISONS: ReadonlyMap<string, OperatorName> = new Map([
  ["=", "eq"],
  ["<", "lt"],
  ["<=", "le"],
  [">", "gt"],
  [">=", "ge"],
] as const);

/** `(call a.b.filter x y)` as ["filter", x, y]. */
function callIn(form: SExpression | undefined): readonly SExpression[] {
  if (form === undefined || form[0] !== "call" || typeof form[1] !== "string") return [];
  return [form[1].slice(form[1].lastIndexOf(".") + 1), ...form.slice(2)];
}

/** Some copies of the data have a space after "!". */
function stringIn(form: SExpression | undefined): string {
  return form !== undefined && typeof form !== "string" && form[0] === "string"
    ? form.slice(1).join("")
    : unreadable(form);
}

function typePredicate(type: Type | undefined): Term | undefined {
  return type?.kind === "entity" ? constant(type.sort) : undefined;
}

class SempreReader {
  readonly plurals = new Plurals();

  constructor(private readonly signature: Signature) {}

  things(form: SExpression | undefined, scope: Scope): Plural {
    if (form === undefined) return unreadable(form);
    if (form[0] === "var") return scope.get(String(form[1])) ?? unreadable(form);
    if (typeof form !== "string" && form[0]?.[0] === "lambda") {
      const [[, name, body], argument] = form;
      return this.things(body, new Map(scope).set(String(name), this.things(argument, scope)));
    }
    const [operation, ...args] = callIn(form);
    if (operation === undefined) return { terms: [readValue(form)] };
    if (operation === "domain") return { set: typePredicate(this.property(args[0]).subject) ?? unreadable(form) };
    if (operation === "aggregate") {
      const name = stringIn(args[0]) === "sum" ? "sum" : "mean";
      return {
        terms: [
          call(
            name,
            this.distinct(this.things(args[1], scope)),
            this.plurals.bind((x) => x),
          ),
        ],
      };
    }
    return this.operate(operation, this.things(args[0], scope), args.slice(1), scope) ?? unreadable(form);
  }

  /** `getProperty` drops repeats, so even sums and averages are over distinct values. */
  distinct(things: Plural): Term {
    const all = this.plurals.collect(things);
    return "set" in things && things.through !== undefined ? call("distinct", all) : all;
  }

  private operate(
    operation: SExpression,
    things: Plural,
    args: readonly SExpression[],
    scope: Scope,
  ): Plural | undefined {
    const { plurals } = this;
    const keep = (test: (x: Term) => Term): Plural => ({
      set: plurals.bind((x) => call("and", plurals.includes(things, x), test(x))),
    });
    const best = (measure: Term): Plural => ({
      set: call(stringIn(args[0]) === "min" ? "argmin" : "argmax", plurals.collect(things), measure),
    });
    const among = (form: SExpression | undefined): Plural | undefined =>
      form === undefined ? form : this.things(form, scope);
    switch (operation) {
      case "listValue":
      case "singleton":
      case "ensureNumericEntity":
        return things;
      case "size":
        return { terms: [call("count", this.distinct(things))] };
      case "concat": {
        const more = this.things(args[0], scope);
        return "terms" in things && "terms" in more ? { terms: [...things.terms, ...more.terms] } : undefined;
      }
      case "getProperty":
        if (args[0]?.[0] === "string" && stringIn(args[0]) === "!type") return { set: plurals.answer(things) };
        return this.valuesOf(things, this.property(args[0]));
      case "filter":
        return this.orNothing(keep((x) => this.test(x, args, scope)));
      case "superlative":
        return best(constant(this.property(args[1]).name));
      case "countSuperlative":
        return best(plurals.bind((x) => this.tally(x, this.property(args[1]), among(args[2]))));
      case "countComparative":
        return keep((x) => {
          const tally = this.tally(x, this.property(args[0]), among(args[3]));
          return plurals.some(this.things(args[2], scope), (bound) => call(this.comparison(args[1]), tally, bound));
        });
      default:
        return undefined;
    }
  }

  /**
   * The set has filters such as "whose gender is a person", which SEMPRE let through because it checks types only on
   * the values that it meets, and met none. Nothing can pass them.
   */
  private orNothing(things: Plural): Plural {
    const set = this.plurals.collect(things);
    try {
      typeOf(set, this.signature);
      return things;
    } catch (error) {
      const unknown = subterms(set).some((part) => part.kind === "constant" && !this.signature.get(part.name));
      if (unknown || !(error instanceof TypeCheckError)) throw error;
      return { set: lambda(truthLiteral(false)) };
    }
  }

  private comparison(form: SExpression | undefined): OperatorName {
    return COMPARISONS.get(stringIn(form)) ?? unreadable(form);
  }

  private property(form: SExpression | undefined, reversed = false): Property {
    const [operation, inner] = callIn(form);
    if (operation === "reverse") return this.property(inner, !reversed);
    if (operation === "ensureNumericProperty") return this.property(inner, reversed);
    const written = stringIn(form);
    const name = written.replace(/^!/, "");
    const { parameters, result } = uncurry((this.signature.get(name) ?? unreadable(form)).type);
    const isFunction = result.kind !== "truth";
    const ends = [parameters[0], isFunction ? result : parameters[1]];
    const backwards = reversed !== (name !== written);
    const [subject, object] = backwards ? ends.reverse() : ends;
    return { name, reversed: backwards, isFunction, subject, object };
  }

  private holds({ name, reversed, isFunction }: Property, subject: Term, object: Term): Term {
    const [from, to] = reversed ? [object, subject] : [subject, object];
    return isFunction ? call("eq", apply(constant(name), [from]), to) : apply(constant(name), [from, to]);
  }

  private valuesOf(things: Plural, property: Property): Plural {
    const { plurals } = this;
    if (property.isFunction && !property.reversed) return plurals.image(things, constant(property.name));
    return { set: plurals.bind((y) => plurals.some(things, (x) => this.holds(property, x, y))) };
  }

  private test(x: Term, [name, sign, others]: readonly SExpression[], scope: Scope): Term {
    const property = this.property(name);
    const applied = apply(constant(property.name), [x]);
    if (sign === undefined) return applied;
    const values = this.things(others, scope);
    const differs = stringIn(sign) === "!=";
    const comparison = differs ? "eq" : this.comparison(sign);
    const test = this.plurals.some(values, (y) =>
      comparison === "eq" ? this.holds(property, x, y) : call(comparison, applied, y),
    );
    return differs ? call("not", test) : test;
  }

  private tally(x: Term, property: Property, among: Plural | undefined): Term {
    const { plurals } = this;
    // A restriction to the type that the values have anyway changes nothing.
    const everything = typePredicate(property.object);
    const restricts = among !== undefined && !("set" in among && everything && sameTerm(among.set, everything));
    const tally = this.signature.get(tallyName(property.name, property.reversed));
    if (tally !== undefined && !restricts) return apply(constant(tally.name), [x]);
    return call(
      "count",
      plurals.bind((y) =>
        restricts ? call("and", this.holds(property, x, y), plurals.includes(among, y)) : this.holds(property, x, y),
      ),
    );
  }
}

/** One of SEMPRE's Overnight forms as a normal term, checked against the domain's signature. */
export function convertSempreForm(source: SExpression, signature: Signature): Term {
  const reader = new SempreReader(signature);
  const things = reader.things(source, new Map());
  const form = normalize("set" in things ? reader.distinct(things) : reader.plurals.answer(things));
  typeOf(form, signature);
  return form;
}
