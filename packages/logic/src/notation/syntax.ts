import type { Span } from "../errors.js";
import type { OperatorName } from "../operators.js";
import type { Literal } from "../terms.js";

/**
 * A form as it was written: variables keep their names, and each part knows its place in the text.
 * It has the shape of the term it stands for, so `all x.p(x)` is the built-in `forall` applied to a lambda.
 */
export type Syntax = NameSyntax | BuiltInSyntax | LiteralSyntax | LambdaSyntax | ApplicationSyntax;

interface Placed extends Span {
  readonly height: number;
}

/** What a plain `name` refers to depends on the binders around it and on the signature. */
export interface NameSyntax extends Placed {
  readonly kind: "name" | "quoted" | "variable";
  readonly name: string;
}

export interface BuiltInSyntax extends Placed {
  readonly kind: "builtIn";
  readonly name: OperatorName;
}

export interface LiteralSyntax extends Placed {
  readonly kind: "literal";
  readonly literal: Literal;
  readonly written: string;
}

export interface LambdaSyntax extends Placed {
  readonly kind: "lambda";
  readonly name: string;
  readonly body: Syntax;
}

export interface ApplicationSyntax extends Placed {
  readonly kind: "application";
  readonly head: Syntax;
  readonly args: readonly Syntax[];
}

/** NLTK's convention: one letter and any digits. Lower case stands for an individual, upper case for a function. */
export function isVariableName(name: string): boolean {
  return (name.length === 1 || name.charCodeAt(1) <= 57) && /^[A-Za-z]\d*$/.test(name);
}

export function mentions(syntax: Syntax, name: string): boolean {
  if (syntax.kind === "lambda") return syntax.name !== name && mentions(syntax.body, name);
  if (syntax.kind !== "application") return syntax.kind === "name" && syntax.name === name;
  return mentions(syntax.head, name) || syntax.args.some((arg) => mentions(arg, name));
}

/** The part that a `TypeCheckError`'s path leads to. */
export function syntaxAt(syntax: Syntax, path: readonly number[]): Syntax {
  return path.reduce((part, step) => {
    if (part.kind === "application") return step === 0 ? part.head : (part.args[step - 1] ?? part);
    return part.kind === "lambda" ? part.body : part;
  }, syntax);
}
