import ts from "typescript";
import { targetOf } from "./surface.js";

/** A declaration as users need to see it, with no bodies and nothing private. */
export interface Shown {
  readonly text: string;
  /** The types that it names. */
  readonly uses: ReadonlySet<ts.Symbol>;
}

/** Longer inferred types are tables of data, which are better read in the source. */
const LONGEST_INFERRED = 200;

export function statementOf(declaration: ts.Declaration): ts.Node {
  return ts.isVariableDeclaration(declaration) ? declaration.parent.parent : declaration;
}

export function hasDocComment(symbol: ts.Symbol): boolean {
  return (symbol.declarations ?? []).some((one) => ts.getJSDocCommentsAndTags(one).length > 0);
}

function isHidden(node: ts.Node): boolean {
  if (ts.isClassStaticBlockDeclaration(node)) return true;
  if (!ts.isClassElement(node)) return false;
  const flags = ts.getCombinedModifierFlags(node);
  return (flags & ts.ModifierFlags.NonPublicAccessibilityModifier) !== 0 || node.name?.getText()[0] === "#";
}

export function showDeclaration(declaration: ts.Declaration, checker: ts.TypeChecker): Shown {
  const source = declaration.getSourceFile().text;
  const uses = new Set<ts.Symbol>();

  /** The node's text, in which each child is shown in turn, and what is left out takes its comments with it. */
  function show(node: ts.Node, from: number): string {
    const named = ts.isTypeReferenceNode(node)
      ? node.typeName
      : ts.isExpressionWithTypeArguments(node) && node.expression;
    const symbol = named ? checker.getSymbolAtLocation(named) : undefined;
    if (symbol && !(symbol.flags & ts.SymbolFlags.TypeParameter)) uses.add(targetOf(symbol, checker));

    const isVariable = ts.isVariableDeclaration(node) || ts.isPropertyDeclaration(node);
    let [text, at] = ["", from];
    for (const child of node
      .getChildren()
      .flatMap((one) => (one.kind === ts.SyntaxKind.SyntaxList ? one.getChildren() : one))) {
      if (ts.isJSDoc(child)) continue;
      if (isVariable && child.kind === ts.SyntaxKind.EqualsToken)
        return text + (node.type ? "" : inferred(node)) + (ts.isPropertyDeclaration(node) ? ";" : "");
      if (ts.isBlock(child)) return `${text};`;
      if (!isHidden(child)) text += show(child, at);
      at = child.end;
    }
    return text + source.slice(at, node.end);
  }

  function inferred(node: ts.VariableDeclaration | ts.PropertyDeclaration): string {
    const written = node.initializer?.getText() ?? "";
    if (ts.isVariableDeclaration(node) && written.length < 100 && !/[\n(]/.test(written)) return ` = ${written}`;
    const type = checker.typeToString(checker.getTypeAtLocation(node), node, ts.TypeFormatFlags.NoTruncation);
    return type.length > LONGEST_INFERRED ? " = /* see the source */" : `: ${type}`;
  }

  const statement = statementOf(declaration);
  const text = show(statement, statement.getStart(undefined, true))
    .replaceAll("\r\n", "\n")
    .replace(/^export /m, "")
    .replace(/\b(?:async|private readonly|private) (?=[\w*])/g, (word, at, all) => (inComment(all, at) ? word : ""))
    .replace(/\n{2,}/g, "\n");
  return { text, uses };
}

function inComment(text: string, at: number): boolean {
  return /^\s*(?:\/[/*]|\*)/.test(text.slice(text.lastIndexOf("\n", at) + 1, at));
}
