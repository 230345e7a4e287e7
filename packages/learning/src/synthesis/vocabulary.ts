import {
  abstract,
  apply,
  call,
  constant,
  type Signature,
  type Term,
  type Type,
  uncurry,
  variable,
} from "@denotate/logic";

/** `over(x => body)` is λx.body. The names keep nested variables apart. */
export function over(name: string, body: (bound: Term) => Term): Term {
  return abstract(name, body(variable(name)));
}

/** ∃y ∈ set. test(y) */
export function some(set: Term, test: (member: Term) => Term): Term {
  return call(
    "exists",
    over("y", (y) => call("and", call("member", y, set), test(y))),
  );
}

/** A function of one entity or a relation of two places, seen alike, so that each rule is written once for both. */
export interface Property {
  readonly name: string;
  readonly value: Type;
  /** Whether an entity has at most one value. */
  readonly functional: boolean;
  /** The subject has this value. */
  has(subject: Term, value: Term): Term;
  /** Some value of the subject passes a test. */
  passes(subject: Term, test: (value: Term) => Term): Term;
  /** The values of a set's members. */
  valuesOf(set: Term): Term;
  /** A function from an entity to its value; to its least or greatest, if it may have several. */
  measure(extreme: "min" | "max"): Term;
}

function functionProperty(name: string, value: Type): Property {
  const head = constant(name);
  return {
    name,
    value,
    functional: true,
    has: (subject, other) => call("eq", apply(head, [subject]), other),
    passes: (subject, test) => test(apply(head, [subject])),
    valuesOf: (set) => call("map", set, head),
    measure: () => head,
  };
}

function relationProperty(name: string, value: Type): Property {
  const has = (subject: Term, other: Term): Term => apply(constant(name), [subject, other]);
  return {
    name,
    value,
    functional: false,
    has,
    passes: (subject, test) =>
      call(
        "exists",
        over("v", (v) => call("and", has(subject, v), test(v))),
      ),
    valuesOf: (set) => over("v", (v) => some(set, (y) => has(y, v))),
    measure: (extreme) =>
      over("m", (m) =>
        call(
          extreme,
          apply(constant(name), [m]),
          over("v", (v) => v),
        ),
      ),
  };
}

/** A signature's constants, by the part that their types let them play. */
export interface Vocabulary {
  /** Predicates of one entity. */
  readonly classes: readonly string[];
  /** Properties whose values are entities. */
  readonly links: readonly Property[];
  /** Properties whose values are numbers, dates, times or text. */
  readonly attributes: readonly Property[];
}

export function vocabularyOf(signature: Signature): Vocabulary {
  const classes: string[] = [];
  const properties: Property[] = [];
  for (const { name, type } of signature.declarations) {
    const { parameters, result } = uncurry(type);
    if (parameters[0]?.kind !== "entity") continue;
    if (parameters.length === 1 && result.kind === "truth") classes.push(name);
    else if (parameters.length === 1) properties.push(functionProperty(name, result));
    else if (parameters.length === 2 && result.kind === "truth") properties.push(relationProperty(name, parameters[1]));
  }
  const links = properties.filter(({ value }) => value.kind === "entity");
  return { classes, links, attributes: properties.filter((property) => !links.includes(property)) };
}

export function isMeasurable({ value: { kind } }: Property): boolean {
  return kind === "number" || kind === "date" || kind === "time";
}
