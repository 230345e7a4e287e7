import { call, constant, numberLiteral, truthLiteral, variable } from "../build.js";
import type { Span } from "../errors.js";
import { markedAsSet, normalize } from "../normalize.js";
import type { OperatorName } from "../operators.js";
import type { Term } from "../terms.js";
import { TypeCheckError, typeOf } from "../type-check.js";
import { uncurry } from "../types.js";
import {
  type Binary,
  contains,
  DcsAlgebra,
  isUnary,
  MEASURED,
  type Meaning,
  relates,
  type Unary,
} from "./dcs-meaning.js";
import { spellings } from "./parse-syntax.js";
import { namesIndividual, type ParseOptions, unknownNameReason } from "./parse-term.js";
import { Scanner } from "./scanner.js";

const MAX_DCS_DEPTH = 100;

const SIGNS = spellings<"or" | "and" | "not" | "lambda" | "mu">(
  ["⊔ ∪ | or", "or"],
  ["⊓ ∩ & and", "and"],
  ["¬ - ! ~ not", "not"],
  ["λ \\ lambda", "lambda"],
  ["μ mu", "mu"],
);
const COMPARISONS = spellings<OperatorName | "differs">(
  ["<", "lt"],
  ["<= ≤", "le"],
  [">", "gt"],
  [">= ≥", "ge"],
  ["=", "eq"],
  ["!= ≠", "differs"],
);

export function isDcsKeyword(word: string): boolean {
  return SIGNS.has(word);
}

/** A meaning and the text behind it. A bare name with no signature is an entity or a relation, as its place needs. */
interface Part extends Span {
  readonly meaning: Meaning;
  readonly undeclared?: boolean;
}

class DcsReader {
  private readonly algebra = new DcsAlgebra();
  private readonly scope: [written: string, fresh: string][] = [];
  /** Every part, inner ones first, so that a type error can be put on the smallest part that has it. */
  private readonly parts: Part[] = [];
  private depth = 0;

  constructor(
    private readonly tokens: Scanner,
    private readonly options: ParseOptions,
  ) {}

  whole(): Term {
    const part = this.junction("or");
    if (this.tokens.kind !== "end") this.tokens.unexpected("an operator or the end of the form");
    const { signature, expected } = this.options;
    const term = this.termOf(part.meaning);
    const fault = signature === undefined && expected === undefined ? undefined : this.fault(term, this.options);
    if (fault === undefined) return signature ? markedAsSet(normalize(term), signature) : normalize(term);
    const faulty = this.parts.find(({ meaning }) => this.fault(meaning.term, { signature }) !== undefined);
    return this.tokens.fail(
      (faulty && this.fault(faulty.meaning.term, { signature })) ?? fault,
      faulty ?? part,
      "type",
    );
  }

  private termOf(meaning: Meaning): Term {
    if (meaning.kind !== "inverse") return meaning.term;
    return this.algebra.relationOf((x, y) => relates(meaning, x, y)).term;
  }

  private fault(term: Term, { signature, expected }: ParseOptions): string | undefined {
    try {
      typeOf(term, signature, { expected });
      return undefined;
    } catch (error) {
      if (error instanceof TypeCheckError) return error.message;
      throw error;
    }
  }

  private part(meaning: Meaning, start: number, undeclared?: boolean): Part {
    const part = { meaning, start, end: this.tokens.previousEnd, undeclared };
    this.parts.push(part);
    return part;
  }

  private unary(part: Part): Unary {
    if (isUnary(part.meaning)) return part.meaning;
    return this.tokens.fail("A set is needed here, but this is a relation. Join it to a set with a dot.", part, "type");
  }

  private binary(part: Part): Binary {
    if (part.undeclared) return { kind: "relation", term: part.meaning.term };
    if (!isUnary(part.meaning)) return part.meaning;
    return this.tokens.fail("A relation is needed here, but this is a set.", part, "type");
  }

  private sign(): string | undefined {
    const { kind, value } = this.tokens;
    return kind === "symbol" || kind === "name" ? SIGNS.get(value) : undefined;
  }

  private junction(name: "or" | "and"): Part {
    const operand = (): Part => (name === "or" ? this.junction("and") : this.join());
    const parts = [operand()];
    while (this.sign() === name) {
      this.tokens.next();
      parts.push(operand());
    }
    if (parts.length === 1) return parts[0];
    const sets = parts.map((part) => this.unary(part));
    return this.part(
      this.algebra.setOf((x) => call(name, ...sets.map((set) => contains(set, x)))),
      parts[0].start,
    );
  }

  private join(): Part {
    const { tokens, algebra } = this;
    if (++this.depth > MAX_DCS_DEPTH)
      tokens.fail(`Lambda DCS may nest at most ${MAX_DCS_DEPTH} deep.`, tokens, "limit");
    tokens.takeSign();
    const { start } = tokens;
    let part: Part;
    if (this.sign() === "not") {
      tokens.next();
      const set = this.unary(this.join());
      part = this.part(
        algebra.setOf((x) => call("not", contains(set, x))),
        start,
      );
    } else {
      const compares = tokens.kind === "symbol" && COMPARISONS.has(tokens.value);
      part = this.primary();
      const dotless = compares && tokens.kind !== "end" && !tokens.at(")") && !tokens.at("]");
      if (tokens.accept(".") || dotless)
        part = this.part(algebra.join(this.binary(part), this.unary(this.join())), start);
    }
    this.depth--;
    return part;
  }

  private primary(): Part {
    const { tokens, algebra } = this;
    const { kind, value, start, literal } = tokens;
    const sign = this.sign();
    if (sign === "lambda" || sign === "mu") return this.binder(sign);
    if (tokens.at("(") || tokens.at("[")) return { ...this.bracketed(1)[0], start, end: tokens.previousEnd };
    const comparison = kind === "symbol" ? COMPARISONS.get(value) : undefined;
    const named = kind === "quoted" || (kind === "name" && sign === undefined);
    if (!named && kind !== "literal" && comparison === undefined && !tokens.at("⊤") && !tokens.at("*")) {
      tokens.unexpected("a name, a value or a bracket");
    }
    tokens.next();
    if (comparison === "differs")
      return this.part(
        algebra.relationOf((x, y) => call("not", call("eq", x, y))),
        start,
      );
    if (comparison !== undefined)
      return this.part(
        algebra.relationOf((x, y) => call(comparison, x, y)),
        start,
      );
    if (kind === "symbol")
      return this.part(
        algebra.setOf(() => truthLiteral(true)),
        start,
      );
    if (kind === "literal" && literal && !namesIndividual(value, this.options.signature)) {
      const hasUnit = literal.type.kind === "number" && !literal.type.unit && tokens.kind === "name" && !this.sign();
      const term = hasUnit ? numberLiteral(Number(literal.value), tokens.value) : literal;
      if (hasUnit) tokens.next();
      return this.part({ kind: "value", term }, start);
    }
    if (kind === "name" && (tokens.at("(") || tokens.at("["))) return this.part(this.operation(value, start), start);
    const held = kind === "name" ? this.scope.findLast(([written]) => written === value) : undefined;
    if (held !== undefined) return this.part({ kind: "value", term: variable(held[1]) }, start);
    const isOpen = (this.options.signature?.get(value)?.type.kind ?? "variable") === "variable";
    return this.part(this.declared(value, start), start, isOpen);
  }

  private declared(name: string, start: number): Meaning {
    const { signature } = this.options;
    const term = constant(name);
    if (signature === undefined) return { kind: "value", term };
    const span = { start, end: this.tokens.previousEnd };
    const { type } = signature.get(name) ?? this.tokens.fail(unknownNameReason(name, signature), span, "type");
    const { parameters, result } = uncurry(type);
    const holds = result.kind === "truth";
    // An empty relation of unknown arity is a set, unless its place needs a relation.
    if (type.kind === "variable") return { kind: "set", term };
    if (parameters.length === 0) return { kind: "value", term };
    if (parameters.length === 1) return { kind: holds ? "set" : "function", term };
    if (parameters.length === 2 && holds) return { kind: "relation", term };
    return this.tokens.fail(`"${name}" relates more than two things, which lambda DCS cannot say.`, span, "type");
  }

  private operation(written: string, start: number): Meaning {
    const name = written === "avg" ? "mean" : written;
    if (name === "R") return this.algebra.reverse(this.binary(this.bracketed(1)[0]));
    if (name === "count" || name === "the") {
      return { kind: "value", term: call(name, this.algebra.members(this.unary(this.bracketed(1)[0]))) };
    }
    if (!MEASURED.has(name)) {
      const reason = `"${written}" is not an operation of lambda DCS. To join a relation to a set, put a dot between them.`;
      this.tokens.fail(reason, { start, end: this.tokens.previousEnd });
    }
    const [set, measure] = this.bracketed(2);
    return this.algebra.measured(name as OperatorName, this.unary(set), measure && this.binary(measure));
  }

  private bracketed(most: number): Part[] {
    const close = this.tokens.at("(") ? ")" : "]";
    this.tokens.next();
    const parts = [this.junction("or")];
    while (parts.length < most && this.tokens.accept(",")) parts.push(this.junction("or"));
    this.tokens.expect(close);
    return parts;
  }

  private binder(binder: "lambda" | "mu"): Part {
    const { tokens } = this;
    const { start } = tokens;
    tokens.next();
    if (tokens.kind !== "name") tokens.unexpected("a variable to bind");
    const fresh = this.algebra.freshName();
    this.scope.push([tokens.value, fresh]);
    tokens.next();
    if (!tokens.at("[")) tokens.expect(".");
    const body = this.unary(tokens.at("[") ? this.bracketed(1)[0] : this.junction("or"));
    this.scope.pop();
    return this.part(this.algebra[binder](fresh, body), start);
  }
}

/**
 * Reads lambda DCS as a term in normal form. The signature tells sets from entities and functions from relations;
 * with none, a name before a dot is a relation and any other name is an entity.
 */
export function parseDcs(text: string, options: ParseOptions = {}): Term {
  return new DcsReader(new Scanner(text), options).whole();
}
