import { apply, bound, constant, lambda, operator, truthLiteral, variable } from "../build.js";
import { isOperatorName, OPERATORS } from "../operators.js";
import type { Signature } from "../signature.js";
import type { Term } from "../terms.js";
import { TypeCheckError, typeOf } from "../type-check.js";
import type { Type } from "../types.js";
import { NotationError } from "./caret.js";
import { nearestName } from "./nearest.js";
import { parseSyntax } from "./parse-syntax.js";
import { isVariableName, type Syntax, syntaxAt } from "./syntax.js";

export interface ParseOptions {
  /** Says which names are constants. With one, the form is type-checked. */
  readonly signature?: Signature;
  /** The type that the form must have. With one, the form is type-checked. */
  readonly expected?: Type;
}

/** What a name means where no binder holds it. */
export function freeName(name: string, signature: Signature | undefined): Term {
  if (signature?.get(name) !== undefined) return constant(name);
  if (isVariableName(name)) return variable(name);
  if (isOperatorName(name)) return operator(name);
  return name === "true" || name === "false" ? truthLiteral(name === "true") : constant(name);
}

/** Whether a world has an individual whose name is this numeral. */
export function namesIndividual(numeral: string, signature: Signature | undefined): boolean {
  return signature?.get(numeral)?.type.kind === "entity";
}

function resolve(syntax: Syntax, scope: string[], signature: Signature | undefined): Term {
  switch (syntax.kind) {
    case "name": {
      const position = scope.lastIndexOf(syntax.name);
      return position < 0 ? freeName(syntax.name, signature) : bound(scope.length - 1 - position);
    }
    case "application": {
      let head = resolve(syntax.head, scope, signature);
      // An individual variable cannot be applied, so beside a signature it is a predicate that was never declared.
      if (signature !== undefined && head.kind === "variable" && syntax.head.kind === "name" && head.name >= "a") {
        head = constant(head.name);
      }
      const args: Term[] = [];
      for (const arg of syntax.args) args.push(resolve(arg, scope, signature));
      return apply(head, args);
    }
    case "lambda": {
      scope.push(syntax.name);
      const body = resolve(syntax.body, scope, signature);
      scope.pop();
      return lambda(body);
    }
    case "literal":
      return syntax.literal.type.kind === "number" && namesIndividual(syntax.written, signature)
        ? constant(syntax.written)
        : syntax.literal;
    case "builtIn":
      return operator(syntax.name);
    case "quoted":
      return constant(syntax.name);
    case "variable":
      return variable(syntax.name);
  }
}

export function unknownNameReason(name: string, signature: Signature): string {
  const known = [...signature.declarations.map((declaration) => declaration.name), ...Object.keys(OPERATORS)];
  const nearest = nearestName(name, known);
  return `"${name}" is not a known name.${nearest === undefined ? "" : ` Did you mean "${nearest}"?`}`;
}

function check(term: Term, syntax: Syntax, text: string, { signature, expected }: ParseOptions): void {
  try {
    typeOf(term, signature, { expected });
  } catch (error) {
    if (!(error instanceof TypeCheckError)) throw error;
    const part = syntaxAt(syntax, error.path);
    const unknown = signature !== undefined && "name" in part && error.message.endsWith("is not a known name.");
    const reason = unknown ? unknownNameReason(part.name, signature) : error.message;
    // With no signature to say otherwise, a user's own `member` or `take` is read as the built-in.
    const head = syntaxAt(syntax, [...error.path.slice(0, -1), 0]);
    const hint =
      signature === undefined && head.kind === "name" && isOperatorName(head.name)
        ? ` "${head.name}" is a built-in: for a constant of that name, write \`${head.name}\`.`
        : "";
    throw new NotationError("type", reason + hint, text, { start: part.start, end: part.end });
  }
}

/** Reads a term in Unicode, ASCII or NLTK's notation. The term is as written: it is not reduced. */
export function parseTerm(text: string, options: ParseOptions = {}): Term {
  const syntax = parseSyntax(text);
  const term = resolve(syntax, [], options.signature);
  if (options.signature !== undefined || options.expected !== undefined) check(term, syntax, text, options);
  return term;
}
