import {
  allOf,
  argumentsOf,
  bodyOf,
  conjunctsOf,
  lambda,
  type OperatorName,
  operatorOf,
  sameTerm,
  subterms,
  type Term,
  type TypedTerm,
} from "@denotate/logic";
import { memberType } from "../executor/view.js";
import type { Database, DeclaredColumn, DeclaredTable } from "../relational/database.js";

/** Some rows of a table that a form works on. In `tests` and `key`, the bound variable 0 is one such row. */
export interface Selection {
  readonly table: DeclaredTable;
  readonly rows: Term;
  /** The conditions that chose them, as far as the form spells them out. */
  readonly tests: readonly Term[];
  /** What they are grouped or told apart by. */
  readonly key?: Term;
  /** One more of them would change a count, a statistic or a list. */
  readonly counted: boolean;
}

const COUNTING: readonly (OperatorName | undefined)[] = ["count", "sum", "mean", "median", "stdev"];
const ROW_FOR_ROW: readonly (OperatorName | undefined)[] = ["map", "filter", "sort", "sortDown", "take", "drop"];

export function selectionsIn(form: TypedTerm, { tables }: Database): Selection[] {
  const found: Selection[] = [];
  const grouped: number[] = [];
  let countsMembers = false;

  const select = ({ term, type }: TypedTerm, counted: boolean, key?: Term): boolean => {
    const isSet = type.kind === "collection" || (type.kind === "function" && type.result.kind === "truth");
    const member = isSet ? memberType(type) : undefined;
    const table = tables.find(({ sort }) => member?.kind === "entity" && sort.sort === member.sort);
    if (table === undefined || (term.kind !== "lambda" && term.reach > 0)) return false;
    // Inside a loop, such as "orders of each customer", the rows of all its turns are taken together.
    const tests = term.kind === "lambda" ? conjunctsOf(term.body).filter(({ reach }) => reach <= 1) : [];
    found.push({ table, rows: term.reach > 0 ? lambda(allOf(tests)) : term, tests, key, counted });
    return true;
  };

  const visit = (node: TypedTerm, counted: boolean, key?: Term): void => {
    const name = operatorOf(node.term);
    const isRows = select(node, counted, key);
    if (name === "membersOf") countsMembers ||= counted;
    const [, source, each] = node.children;
    const mapped = name === "distinct" && argumentsOf(source.term, "map")?.[1];
    const by = name === "group" ? each.term : name === "map" && key;
    if (name === "group") grouped.push(found.length);
    for (const child of node.children.slice(node.term.kind === "application" ? 1 : 0)) {
      if (child !== source) visit(child, false);
      else if (mapped) visit(child, false, mapped);
      else visit(child, COUNTING.includes(name) || (counted && !isRows && ROW_FOR_ROW.includes(name)), by || undefined);
    }
  };
  visit(form, true);
  return found.map((one, at) => ({
    ...one,
    key: one.key && bodyOf(one.key),
    counted: one.counted || (countsMembers && one.key !== undefined && grouped.includes(at)),
  }));
}

function isOfRow(term: Term): boolean {
  if (term.kind !== "application") return term.kind === "bound" && term.index === 0;
  return term.head.kind === "constant" && isOfRow(term.args[0]);
}

/** The cells that a selection tests or groups by, such as `city(x)` and `city(customer(x))`, with their columns. */
export function cellsRead({ tests, key }: Selection, { signature }: Database): Map<Term, DeclaredColumn> {
  const cells = new Map<Term, DeclaredColumn>();
  for (const part of [...tests, key ?? []].flat().flatMap((term) => subterms(term))) {
    if (part.kind !== "application" || part.head.kind !== "constant" || !isOfRow(part)) continue;
    const declared = signature.get(part.head.name);
    if (declared && "data" in declared && !("columns" in declared)) cells.set(part, declared as DeclaredColumn);
  }
  return cells;
}

export function mentions(term: Term | undefined, part: Term): boolean {
  return term !== undefined && subterms(term).some((other) => sameTerm(other, part));
}
