import { apply, applyNormal, argumentsOf, bound, printTerm, shift, type Term } from "@denotate/logic";
import { DIRECTIONS } from "./vocabulary.js";

/** A form that says nothing that an agent could do or check. It is caught inside the executor, and so has no stack. */
export class Unreadable {
  constructor(
    private readonly part: Term,
    private readonly wanted: string,
  ) {}

  get reason(): string {
    return `${this.part.reach > 0 ? "Part of the form" : `"${printTerm(this.part)}"`} is not ${this.wanted}.`;
  }
}

export interface Atom {
  readonly name: string;
  readonly args: readonly Term[];
}

/** A constant with its arguments. The name of anything else is empty. */
export function atomOf(term: Term): Atom {
  const [head, args] = term.kind === "application" ? [term.head, term.args] : [term, []];
  return { name: head.kind === "constant" ? head.name : "", args };
}

export function isVariable(term: Term | undefined): boolean {
  return term?.kind === "bound" && term.index === 0;
}

export function isYou(term: Term | undefined): boolean {
  return term?.kind === "constant" && term.name === "you";
}

/** The parts of a formula. A relation to `both(x, y)` is a relation to each. */
export function conjunctsOf(formula: Term): Term[] {
  const parts = argumentsOf(formula, "and");
  if (parts !== undefined) return parts.flatMap(conjunctsOf);
  if (formula.kind === "literal" && formula.value === true) return [];
  if (formula.kind !== "application") return [formula];
  const { head, args } = formula;
  const pair = args.findIndex((arg) => atomOf(arg).name === "both" && atomOf(arg).args.length === 2);
  if (pair < 0) return [formula];
  return atomOf(args[pair]).args.flatMap((one) => conjunctsOf(apply(head, args.with(pair, one))));
}

/** The events of a form, in order. `then(p, q)` is p and then q. */
export function sequenceOf(form: Term): Term[] {
  const { name, args } = atomOf(form);
  return name === "then" && args.length === 2 ? args.flatMap(sequenceOf) : [form];
}

/** What a predicate says of its variable. */
export function bodyOf(predicate: Term): Term {
  return predicate.kind === "lambda" ? predicate.body : applyNormal(shift(predicate, 1), [bound(0)]);
}

/** The predicate of `the(P)` or `an(P)`. */
export function predicateOf(term: Term): Term | undefined {
  const { name, args } = atomOf(term);
  const [predicate, extra] = name === "an" ? args : (argumentsOf(term, "the") ?? []);
  return extra === undefined ? predicate : undefined;
}

/** As quarter turns to the right. */
export function directionOf(term: Term): number {
  const quarters = term.kind === "constant" ? DIRECTIONS.get(term.name) : undefined;
  if (quarters === undefined) throw new Unreadable(term, "a direction");
  return quarters;
}

export function countOf(term: Term): number {
  if (term.kind === "literal" && Number.isInteger(term.value) && Number(term.value) > 0) return Number(term.value);
  throw new Unreadable(term, "a whole number above 0");
}
