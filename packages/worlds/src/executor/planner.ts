import {
  type Literal,
  OPERATORS,
  type OperatorName,
  operatorOf,
  printType,
  type Term,
  TRUTH,
  type Type,
  type TypedTerm,
  uncurry,
} from "@denotate/logic";
import { headOf } from "@denotate/logic/internal";
import { dateValue, decimalsOf, timeValue } from "./cells.js";
import { Stop } from "./failure.js";
import { withLookUps } from "./one-of.js";
import { goalsOf, isCall, junction, negation, type Plan, plan, type Slot } from "./plan.js";
import { Relation, type Scalars, type Store } from "./store.js";
import { entities, numbers, texts, type Vector } from "./vectors.js";
import { memberType } from "./view.js";

/** Built-ins that take a collection and a function of its members. */
const LOOPS: ReadonlySet<OperatorName> = new Set<OperatorName>([
  "filter",
  "map",
  "flatMap",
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

const IGNORES_DAY_AND_MONTH: ReadonlySet<OperatorName> = new Set<OperatorName>([
  "yearOf",
  "timeOf",
  "hourOf",
  "missing",
]);

const ORDERS: ReadonlySet<OperatorName> = new Set<OperatorName>([
  "min",
  "max",
  "argmin",
  "argmax",
  "sort",
  "sortDown",
  "lt",
  "le",
  "gt",
  "ge",
]);

/** Stops a form that would put texts such as "100", "9" and "on request" in the order of the alphabet. */
function checkOrder(values: Plan): void {
  const { step, parts } = values;
  if (isCall(values, "map") || isCall(values, "group")) checkOrder(parts[1]);
  else if (isCall(values, "distinct") || isCall(values, "filter")) checkOrder(parts[0]);
  if (step.kind !== "lookup" || step.meaning.kind !== "column") return;
  const doubt = step.meaning.doubts?.find(({ only }) => only === "order");
  if (doubt !== undefined) throw new Stop("ambiguous", doubt.reason);
}

function literalVector({ value, type: { kind } }: Literal): Vector {
  if (kind === "text") return texts(new Int32Array(1), [value as string]);
  const stored =
    kind === "date" ? dateValue(value as string) : kind === "time" ? timeValue(value as string) : Number(value);
  if (Number.isNaN(stored)) throw new Stop("unsupported", `"${value}" is not a ${kind}.`);
  return numbers(new Float64Array(1).fill(stored), kind, kind === "number" ? decimalsOf(stored) : undefined);
}

/** The argument types of a relation, where a collection stands for a predicate of its members. */
function argumentTypes(type: Type): Type[] {
  if (type.kind === "function") return [type.parameter, ...argumentTypes(type.result)];
  if (type.kind === "truth" || (type.kind === "variable" && type.within === undefined)) return [];
  if (type.kind === "collection") return [type.element];
  throw new Stop("unsupported", `A relation is true or false, not of type ${printType(type)}.`);
}

function noValues(type: Type): Scalars {
  const { kind } = type;
  if (kind === "variable" && type.within !== undefined) return numbers(new Float64Array(0));
  if (kind === "entity" || kind === "variable") return entities(new Int32Array(0));
  if (kind === "text") return texts(new Int32Array(0), []);
  if (kind === "number" || kind === "date" || kind === "time" || kind === "truth")
    return numbers(new Float64Array(0), kind);
  throw new Stop("unsupported", `A relation cannot hold a value of type ${printType(type)}.`);
}

/** Whether a comparison only asks which side of a new year a date is on. */
function splitsAtNewYear(name: OperatorName, limit: Term | undefined): boolean {
  if ((name !== "ge" && name !== "lt") || limit?.kind !== "literal" || limit.type.kind !== "date") return false;
  return dateValue(limit.value as string) === dateValue((limit.value as string).slice(0, 4));
}

function searchSlot(type: Type): Slot {
  if (type.kind === "function") throw new Stop("unsupported", "A variable may not range over relations or functions.");
  return { type };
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

  /** A whole form. A relation of no known arity is, on its own, the empty set. */
  form(typed: TypedTerm): Plan {
    return typed.term.kind === "constant" && typed.type.kind === "variable"
      ? this.satisfiers(typed)
      : this.value(typed);
  }

  /** A term as a value. A predicate is the collection of its satisfiers. */
  value(typed: TypedTerm): Plan {
    const { term, type } = typed;
    // Only a relation of no known arity can be typed as a collection.
    const head = headOf(term);
    const open = head.kind === "constant" && type.kind === "collection";
    const planned =
      (type.kind === "function" && term.kind !== "bound") || open ? this.satisfiers(typed) : this.applied(typed, []);
    if (typed.term.reach === 0 && planned.parts.length > 0) planned.source = typed;
    return planned;
  }

  private satisfiers(typed: TypedTerm): Plan {
    const { parameters, result } =
      typed.type.kind === "function" ? uncurry(typed.type) : { parameters: [memberType(typed.type)], result: TRUTH };
    if (result.kind !== "truth" && result.kind !== "variable") {
      throw new Stop(
        "unsupported",
        `A function of type ${printType(typed.type)} is not an answer: apply it to something.`,
      );
    }
    const slots = parameters.map(searchSlot);
    return plan({ kind: "satisfiers", slots }, goalsOf(this.applied(typed, slots.map(variable))));
  }

  /** A term with `extra` arguments after its own. With `certain`, it may be a column whose days are in doubt. */
  private applied(typed: TypedTerm, extra: readonly Plan[], certain = false): Plan {
    const { term, children } = typed;
    if (term.kind === "lambda") {
      this.scope.push(extra[0]);
      const body = extra.length === 1 ? this.value(children[0]) : this.applied(children[0], extra.slice(1));
      this.scope.pop();
      return body;
    }
    const head = headOf(term);
    const args = children.slice(1);
    if (args.some((arg) => arg.type.kind === "variable" && headOf(arg.term).kind === "constant"))
      throw new Stop("unsupported", "An empty relation needs types to be used as a value.");
    if (head.kind === "operator") return this.builtIn(head.name, children[0] ?? typed, args, extra);
    if (head.kind === "constant")
      return this.constant(
        head.name,
        (children[0] ?? typed).type,
        [...args.map((arg) => this.value(arg)), ...extra],
        certain,
      );
    if (head.kind === "literal") return plan({ kind: "value", value: literalVector(head) });
    if (head.kind === "variable") throw new Stop("unsupported", `The variable ${head.name} has no value.`);
    if (head.kind !== "bound" || args.length > 1 - extra.length)
      throw new Stop("unsupported", "A variable may not stand for a relation or a function.");
    const bound = this.scope[this.scope.length - 1 - head.index];
    const [argument] = args.length > 0 ? [this.value(args[0])] : extra;
    return argument === undefined ? bound : plan({ kind: "call", name: "member" }, [argument, bound]);
  }

  private constant(name: string, type: Type, args: readonly Plan[], certain: boolean): Plan {
    const meaning = this.store.meaningOf(name);
    switch (meaning.kind) {
      case "empty": {
        const types = argumentTypes(type);
        if (args.some(({ step }, i) => types[i]?.kind === "variable" && step.kind !== "variable")) {
          throw new Stop("unsupported", `Nothing gives the arguments of "${name}" a type.`);
        }

        if (args.length === 0) return plan({ kind: "value", value: numbers(new Float64Array(1), "truth") });
        return plan({ kind: "relation", relation: new Relation(args.map((_, i) => noValues(types[i] ?? type))) }, args);
      }
      case "column":
        for (const { only, reason } of meaning.doubts ?? []) {
          if (only === undefined || (only === "day" && !certain)) throw new Stop("ambiguous", reason);
        }
        return plan({ kind: "lookup", name, meaning }, args);
      case "function":
      case "computed":
        return plan({ kind: "lookup", name, meaning }, args);
      default:
        return plan(meaning, args);
    }
  }

  private builtIn(name: OperatorName, head: TypedTerm, args: readonly TypedTerm[], extra: readonly Plan[]): Plan {
    const { type, variadic } = OPERATORS[name];
    if (!variadic && args.length + extra.length > uncurry(type).parameters.length) {
      throw new Stop("unsupported", `"${name}" has too many arguments.`);
    }
    if (name === "exists" || name === "forall" || LOOPS.has(name)) {
      if (args.length < (LOOPS.has(name) ? 2 : 1)) throw new Stop("unsupported", `"${name}" needs all its arguments.`);
      return name === "exists" || name === "forall"
        ? this.quantifier(name, head, args[0])
        : this.loop(name, head, args[0], args[1]);
    }
    if (variadic && (args.length === 0 || extra.length > 0))
      throw new Stop("unsupported", `"${name}" needs all its arguments.`);
    const certain = IGNORES_DAY_AND_MONTH.has(name) || splitsAtNewYear(name, args[1]?.term);
    const parts = [...args.map((arg) => (certain ? this.certain(arg, name) : this.value(arg))), ...extra];
    if (ORDERS.has(name)) parts.forEach(checkOrder);
    const [first, second] = parts;
    switch (name) {
      case "and":
        return junction(name, parts);
      case "or":
        return junction(name, withLookUps(args, parts));
      case "not":
        return negation(first);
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

  /** An argument of which `reader` uses only what is certain even when day and month are not. */
  private certain(typed: TypedTerm, reader: OperatorName): Plan {
    const { term, type, children } = typed;
    const name = operatorOf(term);
    // The year of the latest date is the latest year, however each day is read.
    if ((name === "min" || name === "max") && reader !== "timeOf" && reader !== "hourOf" && type.kind !== "function") {
      return this.loop(name, children[0], children[1], children[2], true);
    }
    const plain = term.kind === "application" && term.head.kind === "constant" && type.kind !== "function";
    return plain ? this.applied(typed, [], true) : this.value(typed);
  }

  private quantifier(name: "exists" | "forall", head: TypedTerm, predicate: TypedTerm): Plan {
    const slot = searchSlot(parameterOf(predicate.type.kind === "function" ? predicate.type : parameterOf(head.type)));
    const body = this.applied(predicate, [variable(slot)]);
    const search = plan({ kind: "exists", slots: [slot] }, goalsOf(name === "exists" ? body : negation(body, true)));
    return name === "exists" ? search : negation(search);
  }

  private loop(name: OperatorName, head: TypedTerm, source: TypedTerm, each: TypedTerm, certain = false): Plan {
    const slot = { type: parameterOf(uncurry(head.type).parameters[1]) };
    const members = this.value(source);
    const partial = each.term.kind !== "lambda" && uncurry(each.type).parameters.length > 1;
    if (partial) throw new Stop("unsupported", `The function given to "${name}" should take one argument.`);
    const body = this.applied(each, [variable(slot)], certain);
    // A body that reads no column itself, such as a group's key, orders what the members were made from.
    if (ORDERS.has(name)) checkOrder(body.step.kind === "variable" || isCall(body, "keyOf") ? members : body);
    return plan({ kind: "loop", name, slot }, [members, body]);
  }
}

function parameterOf(type: Type): Type {
  return type.kind === "function" ? type.parameter : type;
}
