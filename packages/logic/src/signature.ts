import { DenotateError } from "./errors.js";
import type { Type } from "./types.js";

/** Everything known about a constant. Lexicon entries, decoder actions and canonical English all derive from it. */
export interface Declaration {
  readonly name: string;
  /** Never a collection: a set is a predicate. */
  readonly type: Type;
  /** The phrases that name it. The first is the one to show. */
  readonly phrases: readonly string[];
  /** If a noun names this relation, `mother(x, y)` says that x is the mother of y, and not that x has the mother y. */
  readonly ownerLast?: boolean;
}

/** The constants that forms may use. */
export interface Signature {
  readonly declarations: readonly Declaration[];
  get(name: string): Declaration | undefined;
}

/** The constants that forms may use. It throws if a name is declared twice. */
export function createSignature(declarations: readonly Declaration[]): Signature {
  const byName = new Map<string, Declaration>();
  for (const declaration of declarations) {
    if (byName.has(declaration.name)) throw new DenotateError("type", `"${declaration.name}" is declared twice.`);
    byName.set(declaration.name, declaration);
  }
  return { declarations, get: (name) => byName.get(name) };
}
