import type { OperatorName } from "../operators.js";
import { isPlainName, quote } from "./scanner.js";
import { SPELLINGS } from "./styles.js";
import type { ApplicationSyntax, Syntax } from "./syntax.js";

function argumentsIn(syntax: Syntax, name: OperatorName): readonly Syntax[] | undefined {
  const applies = syntax.kind === "application" && syntax.head.kind === "builtIn" && syntax.head.name === name;
  return applies ? syntax.args : undefined;
}

function binder(symbol: string, first: Syntax, inner: (body: Syntax) => Syntax | undefined): string {
  const names: string[] = [];
  let body = first;
  for (let next: Syntax | undefined = first; next?.kind === "lambda"; next = inner(body)) {
    names.push(next.name);
    body = next.body;
  }
  return `${symbol}${names.join(" ")}.${printNltk(body)}`;
}

function operands(syntax: Syntax, name: OperatorName): readonly Syntax[] {
  return argumentsIn(syntax, name)?.flatMap((arg) => operands(arg, name)) ?? [syntax];
}

function builtIn(syntax: ApplicationSyntax, name: OperatorName): string | undefined {
  const { args } = syntax;
  const { binders, infixes } = SPELLINGS.ascii;
  if (name === "not" && args.length === 1) return `-${printNltk(args[0])}`;
  if (binders[name] !== undefined && args.length === 1 && args[0].kind === "lambda") {
    return binder(binders[name], args[0], (body) => argumentsIn(body, name)?.[0]);
  }
  const joins = name === "and" || name === "or";
  if (infixes[name] === undefined || args.length < 2 || (args.length > 2 && !joins)) return undefined;
  return `(${(joins ? operands(syntax, name) : args).map(printNltk).join(` ${infixes[name]} `)})`;
}

function application(syntax: ApplicationSyntax): string {
  const { head, args } = syntax;
  const special = head.kind === "builtIn" ? builtIn(syntax, head.name) : undefined;
  if (special !== undefined) return special;
  if (head.kind !== "lambda") return `${printNltk(head)}(${args.map(printNltk).join(",")})`;
  const bare = closesItself(head.body);
  return args.reduce((text, arg, i) => `${i === 0 && bare ? text : `(${text})`}(${printNltk(arg)})`, printNltk(head));
}

/** NLTK leaves an applied lambda without brackets when its body is a connective, or a name with one argument. */
function closesItself(body: Syntax): boolean {
  if (body.kind !== "application") return false;
  const { head, args } = body;
  if (head.kind === "builtIn") return ["and", "or", "implies", "iff"].includes(head.name);
  return head.kind !== "lambda" && args.length === 1;
}

/** Writes a syntax tree as NLTK's `str` does, with the names that it was written with. */
export function printNltk(syntax: Syntax): string {
  switch (syntax.kind) {
    case "application":
      return application(syntax);
    case "lambda":
      return binder("\\", syntax, (body) => body);
    case "literal":
      return syntax.written;
    case "builtIn":
      return `#${syntax.name}`;
    case "quoted":
      return quote(syntax.name, "`");
    case "variable":
      return `$${isPlainName(syntax.name) ? syntax.name : quote(syntax.name, "`")}`;
    case "name":
      return syntax.name;
  }
}
