import { subterms, type Term } from "@denotate/logic";
import { append } from "@denotate/logic/internal";

export interface RelevanceOptions {
  /** The most items to choose. The default is 200. */
  readonly limit?: number;
  /** How many items may lie on the way from a given symbol to a chosen item, that one included. The default is 6. */
  readonly depth?: number;
}

/** Chooses the items that bear on some symbols, the nearest first. */
export type Relevance<Item> = (symbols: Iterable<string>, options?: RelevanceOptions) => Item[];

/** The names and literals in a form. */
export function symbolsOf(form: Term): string[] {
  const names = subterms(form).flatMap((term) =>
    term.kind === "constant" || term.kind === "variable" ? term.name : term.kind === "literal" ? `${term.value}` : [],
  );
  return [...new Set(names)];
}

/**
 * Premise selection after SInE: an axiom is about its rarest symbols. A step from a symbol to an axiom costs more the
 * commoner that symbol is than the axiom's rarest, so "in" leads to a rule about "in" long before it leads to every town.
 */
export function indexByRelevance<Item>(
  items: readonly Item[],
  symbolsIn: (item: Item) => readonly string[],
): Relevance<Item> {
  const symbols = items.map((item) => [...new Set(symbolsIn(item))]);
  const users = new Map<string, number[]>();
  for (const [position, names] of symbols.entries()) {
    for (const name of names) append(users, name, position);
  }
  const countOf = (name: string): number => users.get(name)?.length ?? 0;
  const rarest = symbols.map((names) => names.reduce((least, name) => Math.min(least, countOf(name)), items.length));
  for (const positions of users.values()) positions.sort((one, other) => rarest[other] - rarest[one]);

  return (given, { limit = 200, depth = 6 } = {}) => {
    const chosen = new Set<number>();
    const reached = new Set<string>();
    // Items wait by their cost, which is a small whole number.
    const waiting: (readonly [position: number, depth: number])[][] = [];
    const reach = (name: string, cost: number, steps: number): void => {
      if (reached.has(name) || steps > depth) return;
      reached.add(name);
      for (const position of users.get(name)?.slice(0, limit) ?? []) {
        const total = cost + 1 + Math.floor(2 * Math.log2(countOf(name) / rarest[position]));
        waiting[total] ??= [];
        waiting[total].push([position, steps]);
      }
    };
    for (const name of given) reach(name, 0, 1);
    for (let cost = 0; cost < waiting.length; cost++) {
      for (const [position, steps] of waiting[cost] ?? []) {
        if (chosen.size >= limit || chosen.has(position)) continue;
        chosen.add(position);
        for (const name of symbols[position]) reach(name, cost, steps + 1);
      }
    }
    return Array.from(chosen, (position) => items[position]);
  };
}
