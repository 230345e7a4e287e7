import type { Clause, Operation, Query } from "../grammar.js";
import { refuse } from "./terms.js";
import { hasAggregate, isOperation, readsRow } from "./value.js";

export interface Order {
  readonly value: Query;
  readonly high: boolean;
  /** It sorts the whole answer, and picks nothing out. */
  readonly lists?: boolean;
}

/** A `select`, clause by clause. */
export interface Clauses {
  readonly shown: readonly Query[];
  readonly distinct: boolean;
  readonly where: readonly Query[];
  readonly group: readonly Query[];
  readonly having: readonly Query[];
  /** `most` and `least`. */
  readonly ranking: readonly Order[];
  readonly sorts: readonly Order[];
  readonly per: readonly Query[];
  readonly take?: number;
  readonly nth?: number;
  readonly with: readonly Query[];
  readonly via: readonly Query[];
}

export function readClauses({ args: [first, ...rest] }: Operation): Clauses {
  const clauses = rest.map((clause) => (clause.kind === "operation" ? clause : refuse("A clause is needed here.")));
  const of = (name: Clause): Query[] => clauses.flatMap(({ op, args }) => (op === name ? args : []));
  const orders = (high: Clause, low: Clause): Order[] =>
    clauses
      .filter(({ op }) => op === high || op === low)
      .map(({ op, args }) => ({ value: args[0], high: op === high }));
  const count = (name: Clause): number | undefined => {
    const [said] = of(name);
    if (said === undefined) return undefined;
    const isCount = said.kind === "number" && Number.isInteger(said.value) && said.value > 0;
    return isCount ? said.value : refuse(`"${name}" needs a whole number above 0.`);
  };
  const [ranking, sorts, take, nth] = [orders("most", "least"), orders("down", "up"), count("take"), count("nth")];
  if ([...ranking, ...sorts].some(({ value }) => !readsRow(value) && !hasAggregate(value))) {
    refuse("An order needs a value that differs between rows.");
  }
  const picks = ranking.length > 0 || take !== undefined || nth !== undefined;
  return {
    shown: [first, ...of("also")],
    distinct: clauses.some((clause) => isOperation(clause, "distinct")),
    // A test that needs no aggregate holds of a group just if it holds of its rows.
    where: [...of("where"), ...of("having").filter((test) => !hasAggregate(test))],
    having: of("having").filter(hasAggregate),
    group: picks ? of("group") : [...of("group"), ...of("per")],
    per: picks ? of("per") : [],
    ranking,
    sorts: sorts.map((sort) => ({ ...sort, lists: !picks })),
    take,
    nth,
    with: of("with"),
    via: of("via"),
  };
}
