import { join, sep } from "node:path";
import ts from "typescript";
import { type ExportTarget, type Package, readPackages } from "../workspace.js";

/** A name that users can import. */
export interface Export {
  readonly name: string;
  readonly isValue: boolean;
  /** What the name stands for, which may be declared in another package. */
  readonly symbol: ts.Symbol;
}

export interface Entry {
  readonly specifier: string;
  readonly file: ts.SourceFile;
  readonly exports: readonly Export[];
}

/** Everything that the workspace's libraries promise. */
export interface Surface {
  readonly checker: ts.TypeChecker;
  readonly packages: readonly (Package & { readonly entries: readonly Entry[] })[];
}

export function targetOf(symbol: ts.Symbol, checker: ts.TypeChecker): ts.Symbol {
  return symbol.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(symbol) : symbol;
}

function sourceOf(target: ExportTarget): string | undefined {
  const source = typeof target === "object" ? target["@denotate/source"] : undefined;
  return typeof source === "string" ? source : undefined;
}

function entryFiles({ name, folder, exports = {} }: Package): [specifier: string, file: string][] {
  return Object.entries(exports).flatMap(([subpath, target]) => {
    const source = sourceOf(target);
    return source === undefined ? [] : [[name + subpath.slice(1), join(folder, source)]];
  });
}

/** Follows only the workspace's own imports: loading its dependencies' types would take most of the time. */
function programOf(entries: ReadonlyMap<string, string>): ts.Program {
  const options = { strict: true, target: ts.ScriptTarget.ES2023, lib: ["lib.es2023.d.ts"], types: [] };
  const host = ts.createCompilerHost(options, true);
  host.resolveModuleNameLiterals = (literals, from) =>
    literals.map(({ text }) => {
      const file = /^\..*\.js$/.test(text) ? join(from, "..", text.replace(/js$/, "ts")) : entries.get(text);
      const resolvedFileName = file?.replaceAll(sep, "/");
      return { resolvedModule: resolvedFileName ? { resolvedFileName, extension: ts.Extension.Ts } : undefined };
    });
  return ts.createProgram([...entries.values()], options, host);
}

/** False of a class that is passed on with `export type`. */
function isValue(symbol: ts.Symbol, checker: ts.TypeChecker): boolean {
  if (!(symbol.flags & ts.SymbolFlags.Alias)) return (symbol.flags & ts.SymbolFlags.Value) !== 0;
  if (symbol.declarations?.some(ts.isTypeOnlyImportOrExportDeclaration)) return false;
  const next = checker.getImmediateAliasedSymbol(symbol);
  return next !== undefined && isValue(next, checker);
}

export function readSurface(root: string): Surface {
  const libraries = readPackages(root).filter(({ exports }) => exports !== undefined);
  const program = programOf(new Map(libraries.flatMap(entryFiles)));
  const checker = program.getTypeChecker();
  const readEntry = ([specifier, path]: [string, string]): Entry => {
    const file = program.getSourceFile(path) as ts.SourceFile;
    const exports = checker
      .getExportsOfModule(checker.getSymbolAtLocation(file) as ts.Symbol)
      .map((one) => ({ name: one.name, isValue: isValue(one, checker), symbol: targetOf(one, checker) }));
    return { specifier, file, exports: exports.sort((a, b) => a.name.localeCompare(b.name, "en")) };
  };
  const packages = libraries.map((one) => ({
    ...one,
    entries: entryFiles(one)
      .filter(([specifier]) => !specifier.endsWith("/internal"))
      .map(readEntry),
  }));
  return { checker, packages: packages.sort((a, b) => a.folder.localeCompare(b.folder, "en")) };
}
