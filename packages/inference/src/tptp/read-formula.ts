import {
  abstract,
  allOf,
  anyOf,
  apply,
  bound,
  call,
  constant,
  lambda,
  numberLiteral,
  type Term,
  textLiteral,
  truthLiteral,
  variable,
} from "@denotate/logic";
import { clashOfUses, type Sign } from "../formula.js";
import type { Token, Tokens } from "./tokens.js";

export type Uses = Map<string, Pick<Sign, "kind" | "arity">>;

const MAX_NESTING = 400;
const MAX_ARGUMENTS = 100;

const BINARY: ReadonlyMap<string, (left: Term, right: Term) => Term> = new Map([
  ["=>", (left: Term, right: Term): Term => call("implies", left, right)],
  ["<=", (left, right) => call("implies", right, left)],
  ["<=>", (left, right) => call("iff", left, right)],
  ["<~>", (left, right) => call("not", call("iff", left, right))],
  ["~|", (left, right) => call("not", call("or", left, right))],
  ["~&", (left, right) => call("not", call("and", left, right))],
]);

/** Reads one FOF or CNF formula. */
export class FormulaReader {
  private readonly scope: string[] = [];
  private readonly free = new Set<string>();
  private depth = 0;

  constructor(
    private readonly tokens: Tokens,
    private readonly uses: Uses,
    private readonly isClause: boolean,
  ) {}

  /** A clause's variables are universal. */
  read(): Term {
    const body = this.formula();
    return [...this.free].reduceRight((inner, name) => call("forall", abstract(name, inner)), body);
  }

  private nested<Result>(read: () => Result): Result {
    if (++this.depth > MAX_NESTING) {
      throw this.tokens.fault(`A formula may nest at most ${MAX_NESTING} deep.`, undefined, "limit");
    }
    const result = read();
    this.depth--;
    return result;
  }

  private formula(): Term {
    const { tokens } = this;
    const parts = [this.unit()];
    const mark = tokens.next.kind === "mark" ? tokens.next.text : "";
    const binary = BINARY.get(mark);
    if (binary !== undefined && tokens.accept(mark)) parts.push(this.unit());
    else if (mark === "&" || mark === "|") while (tokens.accept(mark)) parts.push(this.unit());
    if (tokens.at("&") || tokens.at("|") || (tokens.next.kind === "mark" && BINARY.has(tokens.next.text))) {
      throw tokens.fault(`Add brackets to show how "${mark}" and "${tokens.next.text}" group.`);
    }
    return binary?.(parts[0], parts[1]) ?? (mark === "&" ? allOf : anyOf)(parts);
  }

  private unit(): Term {
    const { tokens } = this;
    return this.nested(() => {
      if (tokens.accept("~")) return call("not", this.unit());
      if (tokens.at("!") || tokens.at("?")) return this.quantified(tokens.take().text === "!" ? "forall" : "exists");
      if (!tokens.accept("(")) return this.atom();
      const inner = this.formula();
      tokens.expect(")");
      return inner;
    });
  }

  private quantified(quantifier: "forall" | "exists"): Term {
    const { tokens, scope } = this;
    const outer = scope.length;
    tokens.expect("[");
    do {
      if (tokens.next.kind !== "variable") throw tokens.expected("a variable");
      scope.push(tokens.take().text);
    } while (tokens.accept(","));
    tokens.expect("]");
    tokens.expect(":");
    const body = this.unit();
    return scope.splice(outer).reduce((inner) => call(quantifier, lambda(inner)), body);
  }

  private atom(): Term {
    const { tokens } = this;
    const head = this.head("a formula");
    if (head.kind === "defined" && (head.text === "$true" || head.text === "$false")) {
      return truthLiteral(head.text === "$true");
    }
    const args = this.argumentsOf(head);
    if (head.kind === "defined" && head.text === "$distinct") {
      const pairs = args.flatMap((one, i) => args.slice(0, i).map((other) => call("not", call("eq", other, one))));
      return allOf(pairs);
    }
    if (tokens.at("=") || tokens.at("!=")) {
      const left = this.individualOf(head, args);
      const isEqual = tokens.take().text === "=";
      const equation = call("eq", left, this.individual());
      return isEqual ? equation : call("not", equation);
    }
    if (head.kind === "variable" || head.kind === "number" || head.kind === "object") throw tokens.expected('"="');
    return this.applied(head, args, "predicate");
  }

  private head(wanted: string): Token {
    const { kind } = this.tokens.next;
    if (kind === "mark" || kind === "end") throw this.tokens.expected(wanted);
    return this.tokens.take();
  }

  private argumentsOf({ kind, start }: Token): Term[] {
    const args: Term[] = [];
    if ((kind !== "word" && kind !== "quoted" && kind !== "defined") || !this.tokens.accept("(")) return args;
    do {
      if (args.push(this.individual()) > MAX_ARGUMENTS) {
        throw this.tokens.fault(`A name may take at most ${MAX_ARGUMENTS} arguments.`, start, "limit");
      }
    } while (this.tokens.accept(","));
    this.tokens.expect(")");
    return args;
  }

  private individual(): Term {
    return this.nested(() => {
      const head = this.head("a term");
      return this.individualOf(head, this.argumentsOf(head));
    });
  }

  private individualOf(head: Token, args: readonly Term[]): Term {
    const { kind, text, start } = head;
    if (kind === "object") return textLiteral(text);
    if (kind === "number") {
      if (/^[+-]?\d+$/.test(text) && Number.isSafeInteger(Number(text))) return numberLiteral(Number(text));
      throw this.tokens.fault("The only numbers supported are integers below 2^53.", start, "unsupported");
    }
    if (kind !== "variable") return this.applied(head, args, "function");
    const position = this.scope.lastIndexOf(text);
    if (position >= 0) return bound(this.scope.length - 1 - position);
    if (!this.isClause) throw this.tokens.fault(`No quantifier binds ${text}.`, start);
    this.free.add(text);
    return variable(text);
  }

  private applied({ kind, text, start }: Token, args: readonly Term[], use: "predicate" | "function"): Term {
    if (kind === "defined") throw this.tokens.fault(`${text} is not supported here.`, start, "unsupported");
    const next = { kind: use, arity: args.length };
    const clash = clashOfUses(text, this.uses.get(text) ?? next, next);
    if (clash !== undefined) throw this.tokens.fault(clash, start, "type");
    this.uses.set(text, next);
    return apply(constant(text), args);
  }
}
