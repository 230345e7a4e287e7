import {
  BoundedCache,
  DenotateError,
  type EntityType,
  type OperatorName,
  type Term,
  TermMap,
  type Type,
  type TypedTerm,
  typeCheck,
} from "@denotate/logic";
import type { Module, Modules, Value } from "../modules.js";
import * as soft from "./steps.js";
import { type Axis, all, type Operand, type Range, type Step } from "./steps.js";

/** A part of a form, with the step that computes it. */
export interface Part {
  readonly term: Term;
  readonly step: Step;
}

/** A form as soft operations. It fits any picture. */
export interface Program {
  /** A truth value's step has no axis. A value's is a distribution along its axis, and a set's an attention. */
  readonly kind: "truth" | "value" | "set";
  readonly result: Step;
  /** For each definite description, that just one thing fits it. */
  readonly presuppositions: readonly Part[];
  /** The form's parts, each after those inside it. */
  readonly parts: readonly Part[];
}

/** The axes of the variables in scope, the innermost last. */
type Scope = readonly Axis[];

/** The members of a set are the places on an axis where every factor holds. */
interface Members {
  readonly axis: Axis;
  readonly factors: readonly Step[];
}

const ORDERS: Partial<Record<OperatorName, (a: Value, b: Value) => boolean>> = {
  lt: (a, b) => a < b,
  le: (a, b) => a <= b,
  gt: (a, b) => a > b,
  ge: (a, b) => a >= b,
};

const ARITHMETIC: Partial<Record<OperatorName, (a: number, b: number) => number>> = {
  add: (a, b) => a + b,
  subtract: (a, b) => a - b,
  multiply: (a, b) => a * b,
};

function unsupported(what: string): never {
  throw new DenotateError("usage", `A module network cannot compute ${what}.`);
}

function split(typed: TypedTerm): { head: Term; operator?: OperatorName; args: readonly TypedTerm[] } {
  const [{ term: head }, ...args] = typed.term.kind === "application" ? typed.children : [typed];
  return { head, args, operator: head.kind === "operator" ? head.name : undefined };
}

function refuse({ head, operator }: ReturnType<typeof split>): never {
  return unsupported(operator === undefined ? `this use of a ${head.kind} term` : `"${operator}" here`);
}

class Compiler {
  readonly presuppositions: Part[] = [];
  readonly parts: Part[] = [];
  private readonly descriptions = new TermMap<{ axis: Axis; weights: Step }>();
  private readonly lookups = new Map<Axis, Map<Module, Step>>();
  private readonly guards = new Map<Axis, readonly Step[]>();
  private readonly ranges = new Map<Module, Range>();

  constructor(private readonly modules: Modules) {}

  /** The factors of a formula, or of a predicate on the variable `given`. */
  formula(typed: TypedTerm, scope: Scope, given?: Axis): Step[] {
    const { term } = typed;
    if (term.kind === "lambda") return this.formula(typed.children[0], [...scope, given ?? unsupported("a relation")]);
    const factors = this.connected(typed, scope, given);
    // A module means nothing outside its sort, so a part is shown only within the sorts of its variables.
    const guards = soft.axesOf(factors).flatMap((axis) => this.guards.get(axis) ?? []);
    if (factors.length > 0) this.parts.push({ term, step: all([...guards, ...factors]) });
    return factors;
  }

  private connected(typed: TypedTerm, scope: Scope, given?: Axis): Step[] {
    const { head, operator, args } = split(typed);
    if (head.kind === "literal") return head.value ? [] : [soft.not(all([]))];
    if (head.kind === "constant") {
      const module = this.modules.byName.get(head.name);
      // A lone sort has no module when every region is of it.
      return module === undefined ? [] : [this.applied(module, this.operands(args, scope, given))];
    }
    const whole = (part: TypedTerm): Step => all(this.formula(part, scope));
    switch (operator === "eq" && args[0].type.kind === "truth" ? "iff" : operator) {
      case "and":
        return args.flatMap((arg) => this.formula(arg, scope));
      case "or":
        return [soft.junction("any", args.map(whole))];
      case "not":
        return this.denial(args[0], scope);
      case "implies":
        return [soft.not(all(this.denial(typed, scope)))];
      case "iff": {
        const sides = args.map(whole);
        return [soft.junction("any", [all(sides), soft.junction("none", sides)])];
      }
      case "exists": {
        const { axis, factors } = this.members(args[0], scope);
        return soft.exists(axis, factors);
      }
      case "forall": {
        const { axis, factors } = this.variable(args[0].type);
        return [soft.not(all(soft.exists(axis, [...factors, ...this.denial(args[0], scope, axis)])))];
      }
      case "eq":
        return [soft.equal(this.value(args[0], scope), this.value(args[1], scope))];
      case "member":
        return this.isAmong(this.value(args[0], scope), this.members(args[1], scope));
      default:
        return [soft.tested(this.operands(args, scope), ORDERS[operator as OperatorName] ?? refuse(split(typed)))];
    }
  }

  /** The factors of a formula's negation. */
  private denial(typed: TypedTerm, scope: Scope, given?: Axis): Step[] {
    if (typed.term.kind === "lambda") return this.denial(typed.children[0], [...scope, given as Axis]);
    const { operator, args } = split(typed);
    if (operator === "implies") return [...this.formula(args[0], scope), ...this.denial(args[1], scope)];
    return operator === "not" ? this.formula(args[0], scope) : [soft.not(all(this.formula(typed, scope, given)))];
  }

  private isAmong(value: Operand, { axis, factors }: Members): Step[] {
    return soft.exists(axis, [...factors, soft.equal(value, { axis })]);
  }

  /** A term of any other type, or a function of the variable `given`. */
  value(typed: TypedTerm, scope: Scope, given?: Axis): Operand {
    const { term } = typed;
    if (term.kind === "lambda") return this.value(typed.children[0], [...scope, given ?? unsupported("a function")]);
    if (term.kind === "literal") return { constant: term.value };
    if (term.kind === "bound") return { axis: scope[scope.length - 1 - term.index] };
    const known = this.descriptions.get(term);
    if (known !== undefined) {
      const axis = { range: known.axis.range };
      return { axis, weights: soft.rename(known.weights, known.axis, axis) };
    }
    const found = this.distribution(typed, scope, given);
    if (term.reach === 0 && given === undefined) this.parts.push({ term, step: found.weights as Step });
    return found;
  }

  private distribution(typed: TypedTerm, scope: Scope, given?: Axis): soft.Varying {
    const { head, operator, args } = split(typed);
    if (head.kind === "constant") {
      const module = this.modules.byName.get(head.name);
      if (!module?.picksOne && !module?.values) return unsupported("a truth value used as a value");
      const operands = this.operands(args, scope, given);
      if (module.picksOne) {
        const axis = {};
        return { axis, weights: soft.choose(axis, this.applied(module, [...operands, { axis }])).choice };
      }
      const { values = [] } = module;
      if (!this.ranges.has(module)) this.ranges.set(module, () => values);
      const axis = { range: this.ranges.get(module) };
      return { axis, weights: this.applied(module, operands, axis) };
    }
    if (operator === "the") return this.description(typed.term, this.members(args[0], scope));
    if (operator === "count") {
      // Mapping keeps repeats, so it changes no count.
      const inner = split(args[0]);
      const { axis, factors } = this.members(inner.operator === "map" ? inner.args[0] : args[0], scope, true);
      return soft.count(axis, all(factors));
    }
    const compute = ARITHMETIC[operator as OperatorName] ?? refuse(split(typed));
    return soft.computed(this.value(args[0], scope), this.value(args[1], scope), compute);
  }

  private description(term: Term, { axis, factors }: Members): soft.Varying {
    if (term.reach > 0) return unsupported("a description that depends on a variable");
    const { choice, unique } = soft.choose(axis, all(factors));
    this.presuppositions.push({ term, step: unique });
    this.descriptions.set(term, { axis, weights: choice });
    return { axis, weights: choice };
  }

  /** A predicate or a collection, as a set. Where `repeatsCount`, a collection that may have repeats is refused. */
  members(typed: TypedTerm, scope: Scope, repeatsCount = false): Members {
    if (typed.type.kind === "function") {
      const { axis, factors: guards } = this.variable(typed.type);
      const factors = [...guards, ...this.formula(typed, scope, axis)];
      // An axis that nothing constrains must still be there.
      const step = all(
        soft.axesOf(factors).includes(axis) ? factors : [...factors, soft.tested([{ axis }], () => true)],
      );
      this.parts.push({ term: typed.term, step });
      return { axis, factors: step.kind === "all" && step.over === undefined ? step.inputs : [step] };
    }
    const { operator, args } = split(typed);
    if (operator === "distinct") return this.members(args[0], scope);
    if (!["filter", "map", "argmax", "argmin"].includes(operator ?? "")) return refuse(split(typed));
    const { axis, factors } = this.members(args[0], scope, repeatsCount);
    if (operator === "filter") return { axis, factors: [...factors, ...this.formula(args[1], scope, axis)] };
    const own = this.value(args[1], scope, axis);
    if (operator === "map") {
      if (repeatsCount || "constant" in own) return unsupported("a list with repeats");
      const image = { range: own.axis.range };
      return { axis: image, factors: soft.exists(axis, [...factors, soft.equal(own, { axis: image })]) };
    }
    const rival = this.members(args[0], scope);
    const order = ORDERS[operator === "argmax" ? "gt" : "lt"] as (a: Value, b: Value) => boolean;
    const beats = soft.tested([this.value(args[1], scope, rival.axis), own], order);
    return { axis, factors: [...factors, soft.not(all(soft.exists(rival.axis, [...rival.factors, beats])))] };
  }

  /** A new axis for the parameter of a predicate, with the factors that keep it to its sort. */
  private variable(predicate: Type): Members {
    const type = predicate.kind === "function" ? predicate.parameter : predicate;
    const { byName, nothing } = this.modules;
    if (type.kind === "text") {
      const values = [...new Set([...byName.values()].flatMap((module) => module.values ?? []))];
      return { axis: { range: () => values.filter((value) => typeof value === "string") }, factors: [] };
    }
    if (type.kind !== "entity" && type.kind !== "variable") return unsupported(`a variable of type ${type.kind}`);
    const axis = {};
    const factors: Step[] = [];
    for (let sort = type as EntityType; sort.parent !== undefined; sort = sort.parent) {
      const module = byName.get(sort.sort);
      if (module !== undefined) factors.push(this.applied(module, [{ axis }]));
    }
    if (factors.length === 0 && nothing !== undefined)
      factors.push(soft.not(this.applied({ table: 1, column: nothing }, [{ axis }])));
    this.guards.set(axis, factors);
    return { axis, factors };
  }

  private operands(args: readonly TypedTerm[], scope: Scope, given?: Axis): Operand[] {
    return [...args.map((arg) => this.value(arg, scope)), ...(given === undefined ? [] : [{ axis: given }])];
  }

  private applied(module: Module, operands: readonly Operand[], value?: Axis): Step {
    const regions = operands.map((operand) => ("axis" in operand ? operand.axis : unsupported("a value as a region")));
    if (regions.length !== module.table) return unsupported("a relation");
    const axes = [...new Set([...regions, ...(value === undefined ? [] : [value])])];
    const step: Step = { kind: "module", module, regions, value, axes };
    if (value !== undefined || regions.length > 1) return soft.expected(step, operands);
    // One step for one atom, so that saying a thing twice does not square its probability.
    const known = this.lookups.get(regions[0]) ?? new Map<Module, Step>();
    this.lookups.set(regions[0], known.set(module, known.get(module) ?? step));
    return soft.expected(known.get(module) as Step, operands);
  }
}

/** Compiles a form in normal form. It throws if the form is ill typed, or is not first-order with counts. */
export function compile(form: Term, modules: Modules): Program {
  const typed = typeCheck(form, modules.signature);
  const compiler = new Compiler(modules);
  const { presuppositions, parts } = compiler;
  const { type } = typed;
  if (type.kind === "truth") return { kind: "truth", result: all(compiler.formula(typed, [])), presuppositions, parts };
  if (type.kind === "collection" || (type.kind === "function" && type.result.kind === "truth"))
    return { kind: "set", result: all(compiler.members(typed, [], true).factors), presuppositions, parts };
  if (type.kind === "function") return unsupported("a function");
  const value = compiler.value(typed, []);
  const result =
    "axis" in value ? value.weights : soft.tested([{ axis: { range: () => [value.constant] } }], () => true);
  return { kind: "value", result: result as Step, presuppositions, parts };
}

/** `compile`, remembering the programs of the latest forms. */
export function compiler(modules: Modules, capacity: number): (form: Term) => Program {
  const programs = new BoundedCache<Term, Program>(capacity, TermMap);
  return (form) => programs.get(form) ?? programs.set(form, compile(form, modules));
}
