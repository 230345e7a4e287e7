import type { Signature } from "../signature.js";
import { type Constant, type Literal, type Operator, subterms, type Term, type Variable } from "../terms.js";
import { isKeyword } from "./parse-syntax.js";
import { freeName, namesIndividual } from "./parse-term.js";
import { isPlainName, quote } from "./scanner.js";
import { latexText } from "./styles.js";
import { isVariableName } from "./syntax.js";

export type Leaf = Variable | Constant | Operator | Literal;

/** A name or literal, marked only where the reader would otherwise take it for something else. */
export function printLeaf(leaf: Leaf, signature: Signature | undefined): string {
  if (leaf.kind === "literal") return printLiteral(leaf, signature);
  const { kind, name } = leaf;
  const plain = isPlainName(name);
  if (plain && !isKeyword(name) && freeName(name, signature).kind === kind) return name;
  if (kind === "operator") return `#${name}`;
  return kind === "variable" ? `$${plain ? name : quote(name, "`")}` : quote(name, "`");
}

function printLiteral({ type, value }: Literal, signature: Signature | undefined): string {
  const text = String(value);
  switch (type.kind) {
    case "truth":
      return signature?.get(text) === undefined ? text : `#${text}`;
    case "number":
      if (type.unit !== undefined) return text + quote(type.unit, "[", "]");
      return namesIndividual(text, signature) ? `${text}e0` : text;
    case "text":
      return quote(text, '"');
    default:
      return /^\d{4}-\d\d-\d\d|^\d\d:/.test(text) ? text : type.kind + quote(text, '"');
  }
}

export function latexName(name: string): string {
  return isVariableName(name) ? name.replace(/\d+/, "_{$&}") : latexText(name);
}

export function latexLeaf(leaf: Leaf): string {
  if (leaf.kind !== "literal") return latexName(leaf.name);
  const { type, value } = leaf;
  if (type.kind === "number") {
    const digits = String(value).replace(/e\+?(.*)/, " \\times 10^{$1}");
    return type.unit === undefined ? digits : `${digits}\\,${latexText(type.unit)}`;
  }
  if (type.kind === "truth") return value ? "\\top" : "\\bot";
  return latexText(type.kind === "text" ? `\`\`${value}''` : String(value));
}

/** Names for the bound variables of one term. None is the name of anything free in it, or of a variable in scope. */
export class VariableNames {
  private readonly taken = new Set<string>();
  private readonly scope: string[] = [];

  constructor(term: Term) {
    for (const part of subterms(term)) if ("name" in part) this.taken.add(part.name);
  }

  bind(letters = "xyzwuv"): string {
    for (let i = 0; ; i++) {
      const name = letters[i % letters.length] + (Math.floor(i / letters.length) || "");
      if (this.taken.has(name)) continue;
      this.taken.add(name);
      this.scope.push(name);
      return name;
    }
  }

  release(count = 1): void {
    for (const name of this.scope.splice(-count)) this.taken.delete(name);
  }

  /** A variable whose lambda lies outside the term has no name, and shows as its index. */
  nameOf(index: number): string {
    return this.scope[this.scope.length - 1 - index] ?? `#${index - this.scope.length}`;
  }
}
