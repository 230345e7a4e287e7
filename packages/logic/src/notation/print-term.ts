import { apply, bound, shift } from "../build.js";
import { DenotateError } from "../errors.js";
import type { OperatorName } from "../operators.js";
import type { Signature } from "../signature.js";
import { type Application, argumentsOf, operatorOf, type Term } from "../terms.js";
import { latexLeaf, latexName, printLeaf, VariableNames } from "./print-leaf.js";
import { type PrintStyle, SPELLINGS, type Spelling } from "./styles.js";

export interface PrintOptions {
  /** The default is "ascii". `parseTerm` reads "ascii" and "unicode" back. */
  readonly style?: PrintStyle;
  /** The signature that the text will be read with. It decides which names need marking. */
  readonly signature?: Signature;
}

// How firmly printed text holds together. Text goes in brackets where a firmer kind is needed.
const CONNECTIVE = 0;
const BINDER = 1;
const COMPARISON = 2;
const SUM = 3;
const PRODUCT = 4;
const REDEX = 5;
const ATOM = 6;

/** A negation is as firm as a comparison, but needs no brackets as the body of a binder. */
type Printed = readonly [text: string, firmness: number, prefixed?: true];

function firmnessOf(name: OperatorName): number {
  if (name === "and" || name === "or" || name === "implies" || name === "iff") return CONNECTIVE;
  if (name === "add" || name === "subtract") return SUM;
  return name === "multiply" || name === "divide" ? PRODUCT : COMPARISON;
}

/** Whether a bound variable is used as a function, and so reads better as P than as x. */
function isApplied(term: Term, index: number): boolean {
  if (term.reach <= index) return false;
  if (term.kind === "lambda") return isApplied(term.body, index + 1);
  if (term.kind !== "application") return false;
  const name = operatorOf(term);
  const head = name === "exists" || name === "forall" ? term.args[0] : term.head;
  if (head.kind === "bound" && head.index === index) return true;
  return isApplied(term.head, index) || term.args.some((arg) => isApplied(arg, index));
}

/** The body of the lambda that a binder applies to. Normal forms drop that lambda, as in `exists(man)`. */
function bodyUnder(binder: OperatorName | "lambda", term: Term): Term | undefined {
  if (binder === "lambda") return term.kind === "lambda" ? term.body : undefined;
  const args = argumentsOf(term, binder);
  if (args?.length !== 1) return undefined;
  const [predicate] = args;
  if (predicate.kind === "lambda") return predicate.body;
  const { kind } = predicate.kind === "application" ? predicate.head : predicate;
  const expands = kind === "constant" || (binder !== "the" && (kind === "variable" || kind === "bound"));
  return expands ? apply(shift(predicate, 1), [bound(0)]) : undefined;
}

class Printer {
  private readonly names: VariableNames;

  constructor(
    term: Term,
    private readonly spelling: Spelling,
    private readonly signature: Signature | undefined,
  ) {
    this.names = new VariableNames(term);
  }

  print(term: Term): Printed {
    if (term.kind === "lambda") return this.binder("lambda", this.spelling.lambda, term.body);
    if (term.kind === "application") return this.special(term) ?? this.application(term);
    if (term.kind === "bound") return [this.variable(this.names.nameOf(term.index)), ATOM];
    return [this.spelling === SPELLINGS.latex ? latexLeaf(term) : printLeaf(term, this.signature), ATOM];
  }

  private variable(name: string): string {
    return this.spelling === SPELLINGS.latex ? latexName(name) : name;
  }

  private atLeast(firmness: number, term: Term): string {
    const [text, actual] = this.print(term);
    return actual >= firmness ? text : `(${text})`;
  }

  private application({ head, args }: Application): Printed {
    let callee = this.atLeast(ATOM, head);
    if (head.kind === "variable" && this.signature !== undefined && /^[a-z]/.test(callee)) callee = `$${callee}`;
    return [`${callee}(${args.map((arg) => this.print(arg)[0]).join(",")})`, head.kind === "lambda" ? REDEX : ATOM];
  }

  private special(term: Application): Printed | undefined {
    const name = operatorOf(term);
    if (name === undefined) return undefined;
    const { args } = term;
    if (name === "not" && args.length === 1) return this.negation(args[0]);
    const binder = this.spelling.binders[name];
    const body = binder === undefined ? undefined : bodyUnder(name, term);
    if (binder !== undefined && body !== undefined) return this.binder(name, binder, body);
    const symbol = this.spelling.infixes[name];
    const fits = args.length === 2 || (args.length > 2 && (name === "and" || name === "or"));
    return symbol !== undefined && fits ? this.infix(symbol, firmnessOf(name), args) : undefined;
  }

  private infix(symbol: string, firmness: number, args: readonly Term[]): Printed {
    const needed = (i: number): number => {
      if (firmness === CONNECTIVE) return i === args.length - 1 ? BINDER : COMPARISON;
      return i === 0 && firmness !== COMPARISON ? firmness : firmness + 1;
    };
    return [args.map((arg, i) => this.atLeast(needed(i), arg)).join(` ${symbol} `), firmness];
  }

  private negation(term: Term): Printed {
    const sides = argumentsOf(term, "eq");
    if (sides?.length === 2) return this.infix(this.spelling.differs, COMPARISON, sides);
    const [text, firmness, prefixed] = this.print(term);
    // A minus sign before a digit would make a negative number.
    const bare = (firmness === ATOM || prefixed) && !/^\d/.test(text);
    return [this.spelling.not + (bare ? text : `(${text})`), bare && firmness === BINDER ? BINDER : COMPARISON, true];
  }

  private binder(name: OperatorName | "lambda", symbol: string, first: Term): Printed {
    const variables: string[] = [];
    let body = first;
    for (let inner: Term | undefined = first; inner !== undefined; inner = bodyUnder(name, inner)) {
      body = inner;
      variables.push(this.variable(this.names.bind(isApplied(body, 0) ? "PQR" : undefined)));
    }
    const [text, firmness, prefixed] = this.print(body);
    this.names.release(variables.length);
    const shown = firmness === ATOM || prefixed ? text : `(${text})`;
    return [`${symbol}${variables.join(this.spelling.gap)}.${shown}`, BINDER, true];
  }
}

/** Writes a term in lambda notation. */
export function printTerm(term: Term, { style = "ascii", signature }: PrintOptions = {}): string {
  if (!Object.hasOwn(SPELLINGS, style)) {
    throw new DenotateError("usage", `"${style}" is not a style. Use ascii, unicode or latex.`);
  }
  return new Printer(term, SPELLINGS[style], signature).print(term)[0];
}
