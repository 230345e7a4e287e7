import {
  apply,
  argumentsOf,
  bound,
  call,
  conjunctsOf,
  constant,
  type Declaration,
  functionType,
  lambda,
  type OperatorName,
  operatorOf,
  reduce,
  type Signature,
  type Term,
  uncurry,
} from "@denotate/logic";
import { headOf } from "@denotate/logic/internal";
import { comparisonWords } from "./clauses.js";
import { isNoun } from "./predicates.js";
import { argsOf, isBound } from "./scope.js";

// Before a form is put into words, its relations are turned to the shape that English gives them.

/** Begins the name of a relation to values when it is spoken of as a function: "the length of the Rhine". */
const AS_FUNCTION = "\u0000";

/** The aggregate that says nothing new about each member's own values, under a ranking or another aggregate. */
const IMPLIED: Partial<Record<OperatorName, OperatorName>> = {
  argmax: "max",
  argmin: "min",
  sortDown: "max",
  sort: "min",
  map: "max",
  max: "max",
  min: "min",
  sum: "sum",
  mean: "mean",
};

function asFunction(declared: Declaration | undefined): Declaration | undefined {
  if (declared?.type.kind !== "function") return undefined;
  const { parameters, result } = uncurry(declared.type);
  const isProperty = parameters.length === 2 && parameters[0].kind === "entity" && result.kind === "truth";
  return isProperty && ["number", "date", "time"].includes(parameters[1].kind)
    ? { ...declared, name: AS_FUNCTION + declared.name, type: functionType(parameters[0], parameters[1]) }
    : undefined;
}

class Rewording {
  constructor(private readonly signature: Signature) {}

  /** For `length(x)` or `length(x, v)`, the length of x. */
  ownValue(term: Term, arity: number): Term | undefined {
    const [head, args] = [headOf(term), argsOf(term)];
    const property = head.kind === "constant" && args.length === arity && asFunction(this.signature.get(head.name));
    return property ? apply(constant(property.name), [args[0]]) : undefined;
  }

  run(term: Term): Term {
    if (term.kind === "lambda") return lambda(this.run(term.body));
    if (term.kind === "constant") return this.ownerFirst(term.name) ?? term;
    if (term.kind !== "application") return term;
    const head = this.run(term.head);
    const args = term.args.map((arg) => this.run(arg));
    const name = operatorOf(term);
    if (name === "exists" && args[0].kind === "lambda") return this.compared(args[0].body) ?? apply(head, args);
    if (name === "and") return apply(head, args.flatMap(conjunctsOf));
    const implied = name && IMPLIED[name];
    if (implied && args[1]?.kind === "lambda")
      return apply(head, [args[0], lambda(this.without(implied, args[1].body))]);
    if (name === "member" || name === "yearOf") return apply(head, args.with(0, this.without("max", args[0])));
    return head.kind === "lambda" && head !== term.head ? reduce(apply(head, args)) : apply(head, args);
  }

  /** `max(length(x), λv.v)` as the length of x. */
  private without(aggregate: OperatorName, term: Term): Term {
    const [values, key] = argumentsOf(term, aggregate) ?? [];
    return (key?.kind === "lambda" && isBound(key.body) && this.ownValue(values, 1)) || term;
  }

  private ownerFirst(name: string): Term | undefined {
    const { ownerLast, phrases } = this.signature.get(name) ?? {};
    if (!ownerLast || !isNoun(phrases?.[0] ?? name, 2)) return undefined;
    return lambda(lambda(apply(constant(name), [bound(0), bound(1)])));
  }

  /** `exists v.(length(x, v) & v > 5)` is "the length of x is more than 5". */
  private compared(body: Term): Term | undefined {
    const [link, another] = conjunctsOf(body).filter((test) => comparisonWords(test, false) === undefined);
    const tests = conjunctsOf(body).filter((test) => test !== link);
    const own = link && !another && tests.length > 0 && isBound(argsOf(link)[1]) && this.ownValue(link, 2);
    if (!own) return undefined;
    const forValue = (part: Term, value: Term): Term => reduce(apply(lambda(part), [value]));
    const value = forValue(own, bound(0));
    const parts = tests.map((test) => forValue(test, value));
    return parts.length === 1 ? parts[0] : call("and", ...parts);
  }
}

/** A form that reads better and says the same, with the signature that it needs. */
export function reword(form: Term, original: Signature): { form: Term; signature: Signature } {
  const rewording = new Rewording(original);
  const signature: Signature = {
    get declarations() {
      return original.declarations;
    },
    get: (name) => (name.startsWith(AS_FUNCTION) ? asFunction(original.get(name.slice(1))) : original.get(name)),
  };
  const reworded = rewording.run(form);
  return { form: rewording.ownValue(reworded, 1) ?? reworded, signature };
}
