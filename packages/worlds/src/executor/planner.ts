import {
  type Literal,
  OPERATORS,
  type OperatorName,
  printType,
  type Type,
  type TypedTerm,
  uncurry,
} from "@denotate/logic";
import { dateValue, decimalsOf, timeValue } from "./cells.js";
import { Stop } from "./failure.js";
import { goalsOf, isCall, junction, negation, type Plan, plan, type Slot } from "./plan.js";
import type { Store } from "./store.js";
import { numbers, texts, type Vector } from "./vectors.js";

/** Built-ins that take a collection and a function of its members. */
const LOOPS: ReadonlySet<OperatorName> = new Set<OperatorName>([
  "filter",
  "map",
  "sum",
  "mean",
  "median",
  "stdev",
  "min",
  "max",
  "argmin",
  "argmax",
  "sort",
  "sortDown",
  "group",
]);

function literalVector({ value, type: { kind } }: Literal): Vector {
  if (kind === "text") return texts(new Int32Array(1), [value as string]);
  const stored =
    kind === "date" ? dateValue(value as string) : kind === "time" ? timeValue(value as string) : Number(value);
  if (Number.isNaN(stored)) throw new Stop("unsupported", `"${value}" is not a ${kind}.`);
  return numbers(new Float64Array(1).fill(stored), kind, kind === "number" ? decimalsOf(stored) : undefined);
}

function falsehood(): Plan {
  return plan({ kind: "value", value: numbers(new Float64Array(1), "truth") });
}

function variable(slot: Slot): Plan {
  return plan({ kind: "variable", slot });
}

/** Turns a beta-reduced, typed term into a plan. */
export class Planner {
  /** The closed uses of `the`. They are presupposed: if one fails the form does, whether or not it is needed. */
  readonly presupposed: Plan[] = [];
  private readonly scope: Plan[] = [];

  constructor(private readonly store: Store) {}

  /** A term as a value. A predicate is the collection of its satisfiers. */
  value(typed: TypedTerm): Plan {
    const planned = typed.type.kind === "function" ? this.satisfiers(typed) : this.applied(typed, []);
    if (typed.term.reach === 0 && planned.parts.length > 0) planned.source = typed;
    return planned;
  }

  private satisfiers(typed: TypedTerm): Plan {
    const { parameters, result } = uncurry(typed.type);
    if (result.kind !== "truth" && result.kind !== "variable") {
      throw new Stop(
        "unsupported",
        `A function of type ${printType(typed.type)} is not an answer: apply it to something.`,
      );
    }
    const slots = parameters.map((type) => ({ type }));
    return plan({ kind: "satisfiers", slots }, goalsOf(this.applied(typed, slots.map(variable))));
  }

  /** A term with `extra` arguments after its own. */
  private applied(typed: TypedTerm, extra: readonly Plan[]): Plan {
    const { term, children } = typed;
    if (term.kind === "lambda") {
      this.scope.push(extra[0]);
      const body = extra.length === 1 ? this.value(children[0]) : this.applied(children[0], extra.slice(1));
      this.scope.pop();
      return body;
    }
    const head = term.kind === "application" ? term.head : term;
    const args = children.slice(1);
    if (head.kind === "operator") return this.builtIn(head.name, children[0] ?? typed, args, extra);
    if (head.kind === "constant") return this.constant(head.name, [...args.map((arg) => this.value(arg)), ...extra]);
    if (head.kind === "literal") return plan({ kind: "value", value: literalVector(head) });
    if (head.kind === "variable") throw new Stop("unsupported", `The variable ${head.name} has no value.`);
    if (head.kind !== "bound" || args.length > 1 - extra.length)
      throw new Stop("unsupported", "A variable may not stand for a relation or a function.");
    const bound = this.scope[this.scope.length - 1 - head.index];
    const [argument] = args.length > 0 ? [this.value(args[0])] : extra;
    return argument === undefined ? bound : plan({ kind: "call", name: "member" }, [argument, bound]);
  }

  private constant(name: string, args: readonly Plan[], yearOnly = false): Plan {
    const meaning = this.store.meaningOf(name);
    switch (meaning.kind) {
      case "empty":
        return falsehood();
      case "column":
      case "function":
        if (meaning.kind === "column" && meaning.ambiguity !== undefined && !yearOnly)
          throw new Stop("ambiguous", meaning.ambiguity);
        return plan({ kind: "lookup", name, meaning }, args);
      default:
        return plan(meaning, args);
    }
  }

  private builtIn(name: OperatorName, head: TypedTerm, args: readonly TypedTerm[], extra: readonly Plan[]): Plan {
    if (name === "exists" || name === "forall" || LOOPS.has(name)) {
      if (extra.length > 0) throw new Stop("unsupported", `"${name}" needs all its arguments.`);
      return name === "exists" || name === "forall"
        ? this.quantifier(name, head, args[0])
        : this.loop(name, head, args[0], args[1]);
    }
    if (OPERATORS[name].variadic && args.length === 0) throw new Stop("unsupported", `"${name}" needs arguments.`);
    const parts = [
      ...args.map((arg) => (name === "yearOf" || name === "missing" ? this.certain(arg) : this.value(arg))),
      ...extra,
    ];
    const [first, second] = parts;
    switch (name) {
      case "and":
      case "or":
        return junction(name, parts);
      case "not":
        return negation(first, true);
      case "implies":
        return junction("or", [negation(first), second]);
      case "take":
        // Mapping afterwards lets a top-k see the sort, and maps fewer members.
        return this.take(first, second);
      default: {
        const planned = plan({ kind: "call", name }, parts);
        if (name === "the" && planned.free.length === 0) this.presupposed.push(planned);
        return planned;
      }
    }
  }

  private take(source: Plan, count: Plan): Plan {
    if (!isCall(source, "map") || source.parts[1].fallible)
      return plan({ kind: "call", name: "take" }, [source, count]);
    return plan(source.step, [this.take(source.parts[0], count), source.parts[1]]);
  }

  /** An argument of which only the year or the presence matters: these are certain even when day and month are not. */
  private certain(typed: TypedTerm): Plan {
    const { term, children } = typed;
    if (term.kind !== "application" || term.head.kind !== "constant" || typed.type.kind === "function")
      return this.value(typed);
    return this.constant(
      term.head.name,
      children.slice(1).map((arg) => this.value(arg)),
      true,
    );
  }

  private quantifier(name: "exists" | "forall", head: TypedTerm, predicate: TypedTerm): Plan {
    const slot = { type: parameterOf(predicate.type.kind === "function" ? predicate.type : parameterOf(head.type)) };
    const body = this.applied(predicate, [variable(slot)]);
    const search = plan({ kind: "exists", slots: [slot] }, goalsOf(name === "exists" ? body : negation(body)));
    return name === "exists" ? search : negation(search);
  }

  private loop(name: OperatorName, head: TypedTerm, source: TypedTerm, each: TypedTerm): Plan {
    const slot = { type: parameterOf(uncurry(head.type).parameters[1]) };
    const members = this.value(source);
    const partial = each.term.kind !== "lambda" && uncurry(each.type).parameters.length > 1;
    if (partial) throw new Stop("unsupported", `The function given to "${name}" should take one argument.`);
    return plan({ kind: "loop", name, slot }, [members, this.applied(each, [variable(slot)])]);
  }
}

function parameterOf(type: Type): Type {
  return type.kind === "function" ? type.parameter : type;
}
