import type { Cell, Limits, Rows } from "@denotate/core";
import {
  type Application,
  abstract,
  apply,
  bound,
  call,
  constant,
  DenotateError,
  dateLiteral,
  freeVariables,
  lambda,
  numberLiteral,
  operatorOf,
  parseTerm,
  printTerm,
  reduce,
  substitute,
  type Term,
  TRUTH,
  type Type,
  textLiteral,
  timeLiteral,
  truthLiteral,
  typeOf,
  uncurry,
} from "@denotate/logic";
import { createEvaluator, type Evaluator, memoryExecutor } from "../executor/executor.js";
import type { Model } from "./model.js";
import { sortFaultOf } from "./narrowing.js";
import type { ModelValue } from "./spec.js";

export interface CheckOptions extends Limits {
  /** Values for free variables: `{ x: "pat" }`. */
  readonly assignment?: Readonly<Record<string, ModelValue>>;
}

/** Why a formula has its truth value. */
export interface Reason {
  readonly formula: string;
  readonly value: boolean;
  /** The value that makes an existential true or a universal false. */
  readonly instance?: Cell;
  readonly because: readonly Reason[];
}

export interface Verdict {
  /** Null when the formula speaks of "the" something, and nothing or several things fit. */
  readonly value: boolean | null;
  /** If it is true, the values that show it, outermost quantifier first. */
  readonly witness?: readonly Cell[];
  /** If it is false, the values that show it. */
  readonly counterexample?: readonly Cell[];
  /** The reasons as indented lines. */
  readonly explanation: string;
  readonly reason?: Reason;
}

/** An explanation stops descending after this many steps. */
const MAX_REASONS = 100;

function termFor(value: Cell, type: Type): Term {
  if (typeof value === "boolean") return truthLiteral(value);
  if (typeof value === "number" && type.kind !== "entity") return numberLiteral(value);
  const write =
    type.kind === "text"
      ? textLiteral
      : type.kind === "date"
        ? dateLiteral
        : type.kind === "time"
          ? timeLiteral
          : constant;
  return write(String(value));
}

/** The formula, reduced and type-checked, with the assigned variables replaced by their values. */
function assigned(formula: Term | string, model: Model, { assignment = {} }: CheckOptions, expected?: Type): Term {
  const { signature } = model;
  let term = typeof formula === "string" ? parseTerm(formula, { signature, expected }) : formula;
  for (const name of freeVariables(term).filter((free) => Object.hasOwn(assignment, free))) {
    const [type] = uncurry(typeOf(abstract(name, term), signature)).parameters;
    term = substitute(term, name, termFor(assignment[name], type));
  }
  typeOf(term, signature, { expected });
  const reduced = reduce(term);
  const fault = sortFaultOf(reduced, model);
  if (fault !== undefined) throw new DenotateError("type", fault);
  return reduced;
}

/** Thrown out of an explanation when a description fails. */
class NoValue extends DenotateError {}

function rowsOf(form: Term, evaluator: Evaluator): Rows["rows"] {
  const outcome = evaluator.evaluate(form);
  if (outcome.ok) return memoryExecutor.view(outcome.denotation).rows;
  if (outcome.code === "undefined") throw new NoValue("input", outcome.reason);
  throw new DenotateError(outcome.code === "limit" ? "limit" : "usage", outcome.reason);
}

class Explainer {
  private steps = 0;

  constructor(
    private readonly model: Model,
    private readonly evaluator: Evaluator,
  ) {}

  holds(formula: Term): boolean {
    return rowsOf(formula, this.evaluator)[0]?.[0] === true;
  }

  explain(formula: Term, value = this.holds(formula)): Reason {
    const own = { formula: printTerm(formula, { signature: this.model.signature }), value };
    const name = operatorOf(formula);
    if (++this.steps > MAX_REASONS || name === undefined) return { ...own, because: [] };
    const { args } = formula as Application;
    if (name === (value ? "exists" : "forall")) return { ...own, ...this.instance(args[0], value) };
    // One part settles a false conjunction or a true disjunction; otherwise every part has a say.
    const settles = (arg: Term, i: number): boolean => this.holds(arg) === (name === "implies" ? i === 1 : value);
    const settled = name === "and" ? !value : (name === "or" || name === "implies") && value;
    const parts = settled
      ? [args.find(settles) ?? []].flat()
      : ["and", "or", "implies", "iff", "not"].includes(name)
        ? args
        : [];
    return { ...own, because: parts.map((part) => this.explain(part)) };
  }

  private instance(predicate: Term, value: boolean): Pick<Reason, "instance" | "because"> {
    const wanted = value ? predicate : lambda(call("not", reduce(apply(predicate, [bound(0)]))));
    const [type = TRUTH] = uncurry(typeOf(predicate, this.model.signature)).parameters;
    const [row] = rowsOf(call("take", wanted, numberLiteral(1)), this.evaluator);
    if (row?.length !== 1 || ["function", "collection", "tuple"].includes(type.kind)) return { because: [] };
    return { instance: row[0], because: [this.explain(reduce(apply(predicate, [termFor(row[0], type)])), value)] };
  }
}

function instancesOf({ instance, because }: Reason): Cell[] {
  return [...(instance === undefined ? [] : [instance]), ...because.flatMap(instancesOf)];
}

function linesOf({ formula, value, instance, because }: Reason, indent = ""): string[] {
  const shown = instance === undefined ? "" : `: ${value ? "witness" : "counterexample"} ${instance}`;
  return [`${indent}${formula} is ${value}${shown}`, ...because.flatMap((reason) => linesOf(reason, `${indent}  `))];
}

/** Whether a formula is true in a model, and why. A misspelt name or a wrong arity throws a type error. */
export function checkFormula(formula: Term | string, model: Model, options: CheckOptions = {}): Verdict {
  const term = assigned(formula, model, options, TRUTH);
  const [free] = freeVariables(term);
  if (free !== undefined) {
    throw new DenotateError("usage", `"${free}" is a free variable. Bind it with a quantifier, or assign it a value.`);
  }
  const explainer = new Explainer(model, createEvaluator(model, options));
  let reason: Reason | undefined;
  try {
    reason = { formula: printTerm(term, { signature: model.signature }), value: explainer.holds(term), because: [] };
    reason = explainer.explain(term, reason.value);
  } catch (error) {
    if (!(error instanceof NoValue)) throw error;
    // An instance may hold a description that the verdict never needed, and then the verdict stands unexplained.
    if (reason === undefined) return { value: null, explanation: error.message };
  }
  const instances = instancesOf(reason);
  const shown = instances.length === 0 ? {} : reason.value ? { witness: instances } : { counterexample: instances };
  return { value: reason.value, ...shown, explanation: linesOf(reason).join("\n"), reason };
}

/** The values that make a formula true: a column for each unassigned free variable, then for each argument it takes. */
export function satisfiers(formula: Term | string, model: Model, options: CheckOptions = {}): Rows {
  const term = assigned(formula, model, options);
  const free = freeVariables(term);
  const predicate = free.reduceRight((body, name): Term => abstract(name, body), term);
  const { parameters, result } = uncurry(typeOf(predicate, model.signature));
  if (result.kind !== "variable" && (parameters.length === 0 || result.kind !== "truth")) {
    throw new DenotateError("type", "Satisfiers need a predicate, or a formula with a free variable.");
  }
  const columns = Array.from(
    { length: Math.max(parameters.length, 1) },
    (_, i) => free[i] ?? `argument ${i + 1 - free.length}`,
  );
  return { columns, rows: rowsOf(predicate, createEvaluator(model, options)) };
}
