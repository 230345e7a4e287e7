import { type Application, OPERATORS, type Signature, type Term, type Type, uncurry } from "@denotate/logic";
import { headOf } from "@denotate/logic/internal";
import { singular } from "../words.js";
import type { Phrase } from "./phrase.js";
import { pluralOf } from "./predicates.js";

/** What a bound variable stands for. Without a `letter` it goes unsaid: "where City is…", not "where x's City is…". */
export interface Binder {
  /** "row", "girl", "City group". */
  readonly noun: string;
  readonly letter?: string;
  readonly temporal?: boolean;
  /** For a group: what its members share, and what one and several of them are called. */
  readonly group?: { readonly key: Phrase; readonly one: string; readonly many: string };
}

/** Where in a form a term stands. */
export interface Scope {
  readonly signature: Signature;
  /** Innermost first, so a de Bruijn index is a position. */
  readonly binders: readonly Binder[];
  /** A set that the surrounding words have already named. */
  readonly understood?: Term;
}

export function enter({ signature, binders }: Scope, binder: Binder): Scope {
  return { signature, binders: [binder, ...binders] };
}

export function freshLetter({ binders }: Scope): string {
  const taken = binders.filter(({ letter }) => letter !== undefined).length;
  return "xyz"[taken] ?? `x${taken + 1}`;
}

export function isBound(term: Term | undefined, index = 0): boolean {
  return term?.kind === "bound" && term.index === index;
}

export function argsOf(term: Term): Application["args"] {
  return term.kind === "application" ? term.args : [];
}

export function declaredType(term: Term, { signature }: Scope): Type | undefined {
  return term.kind === "constant" ? signature.get(term.name)?.type : undefined;
}

/** The phrase that shows a constant. One that is not declared is shown by its name. */
export function nameOf(name: string, { signature }: Scope): string {
  const declared = signature.get(name);
  const phrase = declared?.phrases[0] ?? name.replaceAll("_", " ");
  // The city `washington_dc` may be called "washington", which is another individual's own name.
  const rival = declared?.type.kind === "entity" ? signature.get(phrase.toLowerCase().replaceAll(" ", "_")) : undefined;
  return rival !== undefined && rival.name !== name && rival.phrases[0] === phrase ? `${phrase} (${name})` : phrase;
}

/** The name of the table whose rows a function takes. A table `t` has rows of the sort `t_row`. */
function tableTaken(type: Type | undefined): string | undefined {
  const sort = type?.kind === "function" && type.parameter.kind === "entity" ? type.parameter.sort : "";
  return sort.endsWith("_row") ? sort.slice(0, -"_row".length) : undefined;
}

export function relationalRole(term: Term, scope: Scope): "table" | "column" | undefined {
  const table = tableTaken(declaredType(term, scope));
  return table === undefined || term.kind !== "constant" ? undefined : table === term.name ? "table" : "column";
}

/** What to call a row of the table that a constant belongs to: just "row" when there is no other table. */
export function rowNoun(term: Term, scope: Scope): string {
  const table = tableTaken(declaredType(term, scope)) ?? "";
  const alone = scope.signature.declarations.every(({ type }) => tableTaken(type) === table);
  if (alone) return "row";
  const name = nameOf(table, scope).replaceAll("_", " ");
  // A row of `orders` is an order.
  const one = name.replace(/\p{L}+$/u, singular);
  return one !== name && pluralOf(one) === name ? one : `${name} row`;
}

/** How many more arguments a term takes, and what it then gives. Undefined when the type of its head is not known. */
export function remainder(term: Term, scope: Scope): { missing: number; result: Type } | undefined {
  const head = headOf(term);
  const builtIn = head.kind === "operator" ? OPERATORS[head.name] : undefined;
  const type = head.kind === "literal" ? head.type : (builtIn?.type ?? declaredType(head, scope));
  if (type === undefined || type.kind === "variable") return undefined;
  const { parameters, result } = uncurry(type);
  const missing = parameters.length - argsOf(term).length;
  return { missing: builtIn?.variadic ? Math.max(missing, 0) : missing, result };
}

/** Whether a term is true or false. An application of something undeclared is taken to be. */
export function isClause(term: Term, scope: Scope): boolean {
  const rest = remainder(term, scope);
  return rest === undefined ? term.kind === "application" : rest.missing === 0 && rest.result.kind === "truth";
}
