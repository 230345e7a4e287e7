import type { Binder } from "./scope.js";

/** A set in words, in parts, so that an operation on the set can reword it: "the 3 | rows | with the highest Price". */
export interface Many {
  /** The noun, singular and plural. Both are empty for a set that has only an `alias`. */
  readonly one: string;
  readonly many: string;
  readonly binder: Binder;
  /** Spoken of as one, though there may be ties. */
  readonly single?: boolean;
  /** Before the noun: "3 ", "first ", "different ". */
  readonly before?: string;
  /** After the noun: " where City is…". */
  readonly after?: string;
  /** Sort keys, the main one first. */
  readonly order?: readonly { readonly by: string; readonly end: string; readonly direction: string }[];
  /** The rows that groups or values were drawn from. It always comes last. */
  readonly source?: string;
  /** A better wording for the set as it stands, dropped by any operation on it. */
  readonly alias?: string;
  /** Set to the plain plural noun when the context already tells which set this is. Dropped like `alias`. */
  readonly understood?: string;
  /** For the rows that refer to the row being spoken of: `after`, without saying so. Dropped like `alias`. */
  readonly owned?: string;
  /** Rows of a world's only table. */
  readonly onlyTable?: boolean;
}

/** Everything that the noun names, in no particular order. */
export function isWhole(set: Many): boolean {
  return !(set.before || set.after || set.order || set.source || set.alias);
}

/** Everything after the noun. */
export function qualifiers({ after = "", order = [], source = "" }: Many): string {
  const keys = order.map(({ by, direction }) => `by ${by} (${direction})`).join(", then ");
  return `${after}${keys && `, sorted ${keys}`}${source}`;
}

export function withoutArticle(set: Many): string {
  return `${set.before ?? ""}${set.single ? set.one : set.many}${qualifiers(set)}`;
}

export function nounPhrase(set: Many): string {
  return set.alias ?? `${set.before || set.after || set.source ? "the" : "all"} ${withoutArticle(set)}`;
}

/** The set as the start of another: the same members and noun, with any special wording dropped. */
export function derive(set: Many): Many {
  const { alias, understood: _, owned: __, ...rest } = set;
  return set.many === "" ? { one: "item", many: "items", binder: set.binder, source: `, among ${alias}` } : rest;
}

/** Narrows a set by words that follow its noun. What already narrowed it becomes "among…". */
export function narrow(wider: Many, words: string, change: Partial<Many> = {}): Many {
  const set = derive(wider);
  const inner = { ...set, source: undefined };
  const those = set.before || set.single || !set.after ? nounPhrase(inner) : `those${qualifiers(inner)}`;
  const after = isWhole(inner) ? words : `${words}, among ${those}`;
  return { ...set, single: false, before: undefined, order: undefined, after, ...change };
}
