import type { Problem } from "@denotate/core";
import { type Application, bodyOf, DenotateError, operatorOf, printTerm, reduce, type Term } from "@denotate/logic";

/** A predicate, a function or a constant. A literal is a constant that differs from every other literal. */
export interface Sign {
  /** Its place among the problem's signs. */
  readonly id: number;
  readonly name: string;
  readonly kind: "predicate" | "function" | "literal";
  readonly arity: number;
}

/** A variable's number, which no other binder in the problem has, or a function of individuals. */
export type Individual = number | { readonly sign: Sign; readonly args: readonly Individual[] };

/** A term known to be first-order, with its variables numbered: what each prover translates from. */
export type Formula =
  | { readonly kind: "atom"; readonly sign: Sign; readonly args: readonly Individual[] }
  | { readonly kind: "eq"; readonly args: readonly Individual[] }
  /** An empty "and" is truth, and an empty "or" is falsehood. */
  | { readonly kind: "and" | "or" | "not" | "implies" | "iff"; readonly parts: readonly Formula[] }
  | { readonly kind: "forall" | "exists"; readonly variable: number; readonly body: Formula };

export interface FirstOrder {
  readonly signs: readonly Sign[];
  /** The premises in order and then, if there is a goal, its negation. A proof shows that these cannot all be true. */
  readonly formulas: readonly Formula[];
}

const ARITIES: Readonly<Record<string, number>> = { not: 1, implies: 2, iff: 2, eq: 2, forall: 1, exists: 1 };

function isFormula(term: Term): boolean {
  const name = operatorOf(term);
  if (name !== undefined) return name === "and" || name === "or" || Object.hasOwn(ARITIES, name);
  return term.kind === "literal" && typeof term.value === "boolean";
}

function describe({ kind, arity }: Pick<Sign, "kind" | "arity">): string {
  if (arity === 0) return kind === "predicate" ? "a proposition" : "an individual";
  return `a ${kind} of ${arity} argument${arity === 1 ? "" : "s"}`;
}

/** One name has one use in a problem. */
export function clashOfUses(name: string, first: Pick<Sign, "kind" | "arity">, next: typeof first): string | undefined {
  if (first.kind === next.kind && first.arity === next.arity) return undefined;
  return `"${name}" is used as ${describe(first)} and as ${describe(next)}.`;
}

class Reader {
  readonly signs = new Map<string, Sign>();
  /** The variables in scope, the innermost last. */
  private readonly scope: number[] = [];
  private variables = 0;
  private place = "";

  read(place: string, form: Term): Formula {
    this.place = place;
    if (form.reach > 0) throw this.fault("It has a bound variable with no binder.");
    return this.formula(reduce(form));
  }

  private fault(reason: string): DenotateError {
    return new DenotateError("type", `In ${this.place}: ${reason}`);
  }

  private sign(name: string, kind: Sign["kind"], arity: number): Sign {
    const sign = this.signs.get(name) ?? { id: this.signs.size, name, kind, arity };
    const clash = clashOfUses(name, sign, { kind, arity });
    if (clash !== undefined) throw this.fault(clash);
    this.signs.set(name, sign);
    return sign;
  }

  private applied(term: Term, kind: "predicate" | "function"): Exclude<Individual, number> {
    const { head, args } = term.kind === "application" ? term : { head: term, args: [] };
    if (head.kind === "constant" || head.kind === "variable") {
      return { sign: this.sign(head.name, kind, args.length), args: args.map((arg) => this.individual(arg)) };
    }
    const wanted = kind === "predicate" ? "a formula" : "an individual";
    if (head.kind === "operator" && !isFormula(term)) {
      const hint = `For a name of your own, write \`${head.name}\` in backticks.`;
      throw this.fault(`The built-in "${head.name}" is outside first-order logic. ${hint}`);
    }
    if (head.kind === "bound") throw this.fault("A quantifier may bind only an individual.");
    throw this.fault(`${head.kind === "literal" ? printTerm(head) : "A part of it"} is not ${wanted}.`);
  }

  private individual(term: Term): Individual {
    if (term.kind === "bound") return this.scope[this.scope.length - 1 - term.index];
    if (term.kind !== "literal" || isFormula(term)) return this.applied(term, "function");
    return { sign: this.sign(printTerm(term), "literal", 0), args: [] };
  }

  private formula(term: Term): Formula {
    if (!isFormula(term)) return { kind: "atom", ...this.applied(term, "predicate") };
    if (term.kind === "literal") return { kind: term.value ? "and" : "or", parts: [] };
    const { args } = term as Application;
    const kind = operatorOf(term) as Exclude<Formula["kind"], "atom">;
    if (args.length !== (ARITIES[kind] ?? args.length))
      throw this.fault(`"${kind}" has the wrong number of arguments.`);
    if (kind === "forall" || kind === "exists") {
      const variable = this.variables++;
      this.scope.push(variable);
      const body = this.formula(bodyOf(args[0]));
      this.scope.pop();
      return { kind, variable, body };
    }
    if (kind === "eq" && !args.some(isFormula)) return { kind, args: args.map((arg) => this.individual(arg)) };
    return { kind: kind === "eq" ? "iff" : kind, parts: args.map((arg) => this.formula(arg)) };
  }
}

/** Throws a type error that names the premise if a form is not first-order, or if a name has two uses. */
export function firstOrder({ premises, goal }: Problem): FirstOrder {
  const reader = new Reader();
  const formulas = premises.map(({ name, form }) => reader.read(name, form));
  if (goal !== undefined) formulas.push({ kind: "not", parts: [reader.read("the goal", goal)] });
  return { signs: [...reader.signs.values()], formulas };
}

/** The names of the premises among some of a problem's formulas. */
export function namesAt({ premises }: Problem, positions: Iterable<number>): string[] {
  const wanted = new Set(positions);
  return premises.filter((_, position) => wanted.has(position)).map(({ name }) => name);
}
