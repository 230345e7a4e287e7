import { call, variable } from "../build.js";
import { DenotateError } from "../errors.js";
import { applyNormal, normalize } from "../normalize.js";
import type { OperatorName } from "../operators.js";
import { freeVariables } from "../reduce.js";
import type { Signature } from "../signature.js";
import { argumentsOf, operatorOf, sameTerm, type Term, type Variable } from "../terms.js";
import { typeOf } from "../type-check.js";
import { uncurry } from "../types.js";
import { identity, MEASURED } from "./dcs-meaning.js";
import { isDcsKeyword, parseDcs } from "./parse-dcs.js";
import { printLeaf, VariableNames } from "./print-leaf.js";
import { isPlainName, quote } from "./scanner.js";

export interface DcsPrintOptions {
  readonly style?: "ascii" | "unicode";
  readonly signature?: Signature;
}

const SIGNS = {
  ascii: { and: " & ", or: " | ", not: "!", lambda: "\\", mu: "mu ", all: "*", le: "<=", ge: ">=" },
  unicode: { and: " ⊓ ", or: " ⊔ ", not: "¬", lambda: "λ", mu: "μ", all: "⊤", le: "≤", ge: "≥" },
};
const MIRRORS: Partial<Record<OperatorName, OperatorName>> = { eq: "eq", lt: "gt", gt: "lt", le: "ge", ge: "le" };

function outside(): never {
  throw new DenotateError("usage", "This term has no spelling in lambda DCS.");
}

function has(term: Term, { name }: Variable): boolean {
  return freeVariables(term).includes(name);
}

/** Every method returns text that can follow a dot as it stands. */
class DcsPrinter {
  private readonly names: VariableNames;
  /** The names of the variables that the text so far refers to. */
  private readonly referred = new Map<string, string>();
  private count = 0;

  constructor(
    term: Term,
    private readonly signs: (typeof SIGNS)["ascii"],
    private readonly signature: Signature | undefined,
  ) {
    this.names = new VariableNames(term);
  }

  whole(term: Term): string {
    const { parameters, result } = uncurry(typeOf(term, this.signature));
    const isSet = result.kind === "collection" || parameters.length > 0;
    return bare(isSet && term.kind !== "constant" ? this.set(term) : this.value(term));
  }

  private fresh(): Variable {
    return variable(String(this.count++));
  }

  private nameOf({ name }: Variable): string {
    const shown = this.referred.get(name) ?? this.names.bind();
    this.referred.set(name, shown);
    return shown;
  }

  private value(term: Term): string {
    if (term.kind === "variable") return this.nameOf(term);
    if (term.kind === "literal") return printLeaf(term, this.signature);
    if (term.kind === "constant")
      return isPlainName(term.name) && !isDcsKeyword(term.name) ? term.name : quote(term.name, "`");
    if (term.kind !== "application") return outside();
    const { head, args } = term;
    if (head.kind === "constant" && args.length === 1) return `R(${this.value(head)}).${this.value(args[0])}`;
    const name = operatorOf(term) ?? outside();
    if (name === "count" || name === "the") return `${name}(${bare(this.set(args[0]))})`;
    if (!MEASURED.has(name)) outside();
    const measure = sameTerm(args[1], identity()) ? "" : `, ${this.measure(name, args[1])}`;
    return `${name}(${bare(this.set(args[0]))}${measure})`;
  }

  private measure(name: OperatorName, degree: Term): string {
    if (degree.kind === "constant") return this.value(degree);
    const x = this.fresh();
    const body = applyNormal(degree, [x]);
    const [values, inner = identity()] = argumentsOf(body, MEASURED.get(name) ?? name) ?? [];
    if (values?.kind === "application" && values.head.kind === "constant" && sameTerm(inner, identity())) {
      if (sameTerm(values.args[0], x)) return this.value(values.head);
    }
    return `R(${this.signs.lambda}${this.nameOf(x)}.${this.value(body)})`;
  }

  private set(term: Term): string {
    if (operatorOf(term) !== undefined) return this.value(term);
    const x = this.fresh();
    return this.marked(applyNormal(term, [x]), x);
  }

  /** The set of the x for which `test` holds, under a μ if the text refers back to x. */
  private marked(test: Term, x: Variable): string {
    const name = operatorOf(test);
    // Alone, a value or a superlative would be read as itself, not as the predicate of being in it.
    const alone = (name === "eq" || name === "member") && argumentsOf(test, name)?.some((arg) => sameTerm(arg, x));
    const text = alone ? `(${this.signs.all}${this.signs.and}${this.those(test, x)})` : this.those(test, x);
    return this.referred.has(x.name) ? `(${this.signs.mu}${this.nameOf(x)}.${bare(text)})` : text;
  }

  private those(test: Term, subject: Variable): string {
    if (test.kind === "literal") return (test.value ? "" : this.signs.not) + this.signs.all;
    if (test.kind !== "application") return outside();
    const name = operatorOf(test);
    const { head, args } = test;
    if (name === "and" || name === "or")
      return `(${args.map((arg) => this.those(arg, subject)).join(this.signs[name])})`;
    if (name === "not") return this.signs.not + this.those(args[0], subject);
    if (name === "exists") return this.joined(args[0], subject);
    const paths = args.map((arg) => this.path(arg, subject));
    const side = paths.findIndex((path) => path !== undefined);
    if (side < 0 || args.length > 2) return outside();
    if (args.length === 1) return paths[0] + this.value(head);
    const other = args[1 - side];
    if (name === "member") return paths[side] + this.set(other);
    return `${paths[side]}${this.link(head, side)}${this.value(other)}`;
  }

  /** The joins that lead from x to a term such as f(g(x)). */
  private path(term: Term, x: Variable): string | undefined {
    if (sameTerm(term, x)) return "";
    if (term.kind !== "application" || term.head.kind !== "constant" || term.args.length !== 1) return undefined;
    const inner = this.path(term.args[0], x);
    return inner === undefined ? undefined : `${inner}${this.value(term.head)}.`;
  }

  /** A relation and its dot, read from the argument on `side`. */
  private link(head: Term, side: number): string {
    if (head.kind === "constant") return side === 0 ? `${this.value(head)}.` : `R(${this.value(head)}).`;
    if (head.kind !== "operator" || MIRRORS[head.name] === undefined) return outside();
    const name = side === 0 ? head.name : MIRRORS[head.name];
    if (name === "le" || name === "ge") return `${this.signs[name]}.`;
    return name === "eq" ? "" : name === "lt" ? "<." : ">.";
  }

  private joined(predicate: Term, x: Variable): string {
    const y = this.fresh();
    const body = applyNormal(predicate, [y]);
    const parts = argumentsOf(body, "and") ?? [body];
    for (const part of parts) {
      const link = this.linkBetween(part, x, y);
      if (link === undefined) continue;
      const rest = parts.filter((other) => other !== part);
      return (
        link + (rest.length === 0 ? this.signs.all : this.marked(rest.length > 1 ? call("and", ...rest) : rest[0], y))
      );
    }
    return outside();
  }

  private linkBetween(test: Term, x: Variable, y: Variable): string | undefined {
    if (test.kind !== "application" || test.args.length !== 2 || !has(test, y)) return undefined;
    const { head, args } = test;
    const side = args.findIndex((arg) => this.path(arg, x) !== undefined);
    if (side < 0 || (head.kind === "operator" && MIRRORS[head.name] === undefined)) return undefined;
    const other = args[1 - side];
    if (sameTerm(other, y)) return this.path(args[side], x) + this.link(head, side);
    if (operatorOf(test) !== "eq" || other.kind !== "application" || !sameTerm(other.args[0], y)) return undefined;
    return `${this.path(args[side], x)}R(${this.value(other.head)}).`;
  }
}

function bare(text: string): string {
  return text.startsWith("(") ? text.slice(1, -1) : text;
}

/** A set or value in lambda DCS, or undefined if the term is outside that fragment. `parseDcs` reads it back. */
export function printDcs(term: Term, { style = "ascii", signature }: DcsPrintOptions = {}): string | undefined {
  if (!Object.hasOwn(SIGNS, style)) throw new DenotateError("usage", "Lambda DCS prints as ascii or unicode.");
  const normal = normalize(term);
  try {
    const text = new DcsPrinter(normal, SIGNS[style], signature).whole(normal);
    // The fragment has no simple test, so the reader is the judge.
    return sameTerm(parseDcs(text, { signature }), normal) ? text : undefined;
  } catch (error) {
    if (error instanceof DenotateError) return undefined;
    throw error;
  }
}
