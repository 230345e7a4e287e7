import {
  abstract,
  apply,
  call,
  constant,
  dateLiteral,
  normalize,
  numberLiteral,
  type OperatorName,
  type Term,
  variable,
} from "@denotate/logic";
import type { FormGrammar, Role, Value } from "./grammar.js";
import { covers } from "./ranges.js";
import type { Comparison, FormTree } from "./tree.js";

type Test = (term: Term) => Term;

/** A number takes the unit of what it is compared with. */
function inUnit({ term, part }: Value, unit: string | undefined): Term {
  const isAmount = term.kind === "literal" && typeof term.value === "number" && part === undefined;
  return isAmount && unit !== undefined ? numberLiteral(Number(term.value), unit) : term;
}

/** With no date to be a part of, a year is a date itself. */
function standingAlone(value: Value, unit: string | undefined): Term {
  const { term, part } = value;
  return part === "yearOf" && term.kind === "literal" ? dateLiteral(String(term.value)) : inUnit(value, unit);
}

function valuesIn({ rule, head, parts }: FormTree): Value[] {
  return rule === "value" ? [head as Value] : rule === "either" ? parts.flatMap(valuesIn) : [];
}

function either(tests: readonly Term[]): Term {
  return tests.length === 1 ? tests[0] : call("or", ...tests);
}

function relates({ property, reversed }: Role, subject: Term, object: Term): Term {
  return reversed ? property.has(object, subject) : property.has(subject, object);
}

function isFunction({ property, reversed }: Role): boolean {
  return property.functional && !reversed;
}

class Writer {
  /** Keeps the variables of one form apart. */
  private count = 0;

  constructor(private readonly grammar: FormGrammar) {}

  private bind(body: Test): Term {
    const name = String(this.count++);
    return abstract(name, body(variable(name)));
  }

  private exists(first: Test, second: Test): Term {
    return call(
      "exists",
      this.bind((x) => call("and", first(x), second(x))),
    );
  }

  /** The test holds of something that the tree denotes. */
  private some(tree: FormTree, test: Test): Term {
    const listed = valuesIn(tree);
    if (listed.length > 0) return either(listed.map(({ term }) => test(term)));
    if (tree.rule === "values" && isFunction(tree.head as Role)) {
      return this.some(tree.parts[0], (x) => test(apply(constant((tree.head as Role).name), [x])));
    }
    return this.exists((x) => call("member", x, this.set(tree)), test);
  }

  private passes(role: Role, subject: Term, test: Test): Term {
    if (isFunction(role)) return test(apply(constant(role.name), [subject]));
    return this.exists((value) => relates(role, subject, value), test);
  }

  private compare(x: Term, role: Role, sign: Exclude<Comparison, "ne">, object: FormTree): Term {
    const against = (other: Term, part?: OperatorName): Term =>
      sign === "eq" && part === undefined
        ? relates(role, x, other)
        : this.passes(role, x, (own) => call(sign, part === undefined ? own : call(part, own), other));
    const listed = valuesIn(object);
    if (listed.length > 0) return either(listed.map((value) => against(inUnit(value, role.object.unit), value.part)));
    if (sign === "eq") return this.some(object, against);
    return this.passes(role, x, (own) => this.some(object, (other) => call(sign, own, other)));
  }

  private tally(x: Term, role: Role): Term {
    return call(
      "count",
      this.bind((y) => relates(role, x, y)),
    );
  }

  private test(x: Term, { rule, head, operation, parts: [object] }: FormTree): Term {
    const sign = (operation === "ne" ? "eq" : operation) as Exclude<Comparison, "ne">;
    const test =
      rule === "flag"
        ? apply(constant(head?.name ?? ""), [x])
        : rule === "tally"
          ? call(sign, this.tally(x, head as Role), (object.head as Value).term)
          : this.compare(x, head as Role, sign, object);
    return operation === "not" || operation === "ne" ? call("not", test) : test;
  }

  private things({ head, parts }: FormTree): Term {
    const [only] = parts;
    const { name, range } = head ?? this.grammar.thing;
    // "The attendees of the standup" need not say that they are people.
    const isImplied =
      parts.length === 1 &&
      only.rule === "compare" &&
      only.operation === "eq" &&
      (only.head as Role).voice === "is" &&
      covers(range, only.range);
    return this.bind((x) => {
      const noun = name === "" ? (parts.length > 0 ? [] : [call("eq", x, x)]) : [apply(constant(name), [x])];
      const tests = [...(isImplied ? [] : noun), ...parts.map((part) => this.test(x, part))];
      return tests.length === 1 ? tests[0] : call("and", ...tests);
    });
  }

  private set(tree: FormTree): Term {
    const { rule, operation, parts } = tree;
    const role = tree.head as Role;
    const best = (measure: Term): Term => call(operation === "max" ? "argmax" : "argmin", this.set(parts[0]), measure);
    switch (rule) {
      case "things":
        return this.things(tree);
      case "best":
        return best(role.property.measure(operation === "max" ? "max" : "min"));
      case "most":
        return best(this.bind((x) => this.tally(x, role)));
      case "values":
        return this.bind((value) => this.some(parts[0], (x) => relates(role, x, value)));
      default:
        return call("list", ...valuesIn(tree).map((value) => standingAlone(value, tree.range.unit)));
    }
  }

  private shown(tree: FormTree): Term {
    if (tree.rule !== "values" || !isFunction(tree.head as Role)) return this.set(tree);
    const [[owner], property] = [tree.parts, constant((tree.head as Role).name)];
    if (owner.rule === "value") return apply(property, [(owner.head as Value).term]);
    const values = call("map", this.set(owner), property);
    // A table shows a value for each row, and a knowledge base each value once.
    return this.grammar.complete && owner.rule === "things" ? call("distinct", values) : values;
  }

  private aggregate({ head, operation, parts: [things] }: FormTree): Term {
    const { property } = head as Role;
    const [set, itself] = [this.set(things), this.bind((value) => value)];
    if (operation === "max" || operation === "min") return call(operation, set, property.measure(operation));
    const name = operation === "sum" || operation === "sumOfDistinct" ? "sum" : "mean";
    if (name !== operation) return call(name, call("distinct", property.valuesOf(set)), itself);
    const own = (x: Term): Term => call(name, apply(constant(property.name), [x]), itself);
    return call(name, set, property.functional ? constant(property.name) : this.bind(own));
  }

  form(tree: FormTree): Term {
    const [first, second] = tree.parts;
    if (tree.rule === "count") return call("count", this.set(first));
    if (tree.rule === "whether") return this.test((first.head as Value).term, second);
    return tree.rule === "aggregate" ? this.aggregate(tree) : this.shown(tree.rule === "list" ? first : tree);
  }
}

/** The normal form that a tree derives. */
export function termOf(tree: FormTree, grammar: FormGrammar): Term {
  return normalize(new Writer(grammar).form(tree));
}
