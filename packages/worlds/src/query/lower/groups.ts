import { apply, call, constant, freeVariables, sameTerm, type Term } from "@denotate/logic";
import { itemsOf } from "../../executor/cell-text.js";
import type { TableSchema } from "../../relational/schema.js";
import type { Query } from "../grammar.js";
import type { Clauses, Order } from "./clauses.js";
import { arrangedPer } from "./ordering.js";
import { ordered } from "./readings.js";
import type { Rows } from "./rows.js";
import { current, filtered, type Items, isFilled, mapped, over, refuse, tupleOf } from "./terms.js";
import { lowerTest } from "./tests.js";
import { isAggregate, isOperation, isPlain, mayLack, ownParts, type Scope, titleOf, type Value } from "./value.js";
import { lowerValue } from "./values.js";

/** Groups in their final order, with what is shown of each. */
export interface Groups {
  readonly items: Items;
  readonly values: readonly Value[];
  /** The same values, in which a whole key of several parts is one term. */
  readonly terms: readonly Term[];
}

function replaced(term: Term, part: Term, by: Term): Term {
  if (sameTerm(term, part)) return by;
  return term.kind === "application"
    ? apply(
        term.head,
        term.args.map((arg) => replaced(arg, part, by)),
      )
    : term;
}

function isOfGroup(term: Term): boolean {
  return freeVariables(term).every((name) => name === "group");
}

function withoutRepeats(values: readonly Value[]): Value[] {
  return values.filter(({ term }, i) => values.findIndex((other) => sameTerm(other.term, term)) === i);
}

/** The joined row that a key column picks out, if it picks one. */
function rowKeyedBy({ column, term }: Value, { rows, root, lowering }: Scope): Value | undefined {
  if (column === undefined || term.kind !== "application" || !sameTerm(term.head, constant(column.name)))
    return undefined;
  const { table } = lowering.names.get({ kind: "column", name: column.name });
  const reference = table.references.find((one) => one.column === column.name);
  const target = reference && apply(constant(reference.name), term.args);
  for (const [other, row] of rows) if (target && sameTerm(row, target)) return { term: row, kind: "row", table: other };
  const isTarget = ({ references }: TableSchema): boolean =>
    references.some(({ targetColumn }) => targetColumn === column.name);
  const isKey =
    table !== root && ((column.profile.unique && !column.profile.hasMissing) || lowering.world.tables.some(isTarget));
  return isKey ? { term: term.args[0], kind: "row", table } : undefined;
}

/** What to group by: the keys and the plain values shown, or else the one row that settles them all. */
function keysOf(stated: readonly Value[], shown: readonly Value[], scope: Scope): Value[] {
  const keys = withoutRepeats([...shown, ...stated]);
  const others = stated.length === 1 ? keys.filter(({ term }) => !sameTerm(term, stated[0].term)) : [];
  const row = others.length === 0 ? undefined : stated[0].kind === "row" ? stated[0] : rowKeyedBy(stated[0], scope);
  return row && others.every(({ term }) => isOfGroup(replaced(term, row.term, current("group")))) ? [row] : keys;
}

/** Each item's rows are looked for among all the rows, so their product is limited. */
const MAX_ITEM_TESTS = 20_000_000;
const SAMPLE_LISTS = 2000;

/** The rows times the different items, or at least so many. */
function costOfItems({ column }: Value): number {
  if (column?.data.kind !== "text") return 0;
  const { codes, dictionary } = column.data;
  return codes.length * new Set(dictionary.slice(0, SAMPLE_LISTS).flatMap(itemsOf)).size;
}

/** How the groups are formed, and how to read the key and the members of the current one. */
function formGroups(
  rows: Items,
  keys: readonly Value[],
  figures: readonly Query[],
  scope: Scope,
): [groups: Term, key: Term, members: Items] {
  const [key, members] = [call("keyOf", current("group")), call("membersOf", current("group"))];
  if (scope.items === undefined) {
    return [over("group", rows, tupleOf(keys.map(({ term }) => term))), key, { ...rows, set: members }];
  }
  if (keys.length > 1 || !keys[0].isItem) refuse("The items of a list can be grouped only by themselves.");
  const items: Items = { set: over("flatMap", rows, scope.items), loop: "item" };
  const countsRows = (part: Query): boolean =>
    isOperation(part, "count") && (part.args[0].kind === "table" || isOperation(part.args[0], "item"));
  if (
    figures
      .flatMap((query) => ownParts(query))
      .filter(isAggregate)
      .every(countsRows)
  ) {
    return [over("group", items, current("item")), key, { set: members, loop: "item" }];
  }
  if (costOfItems(keys[0]) > MAX_ITEM_TESTS)
    refuse(`${titleOf(keys[0])} lists too many different items to give more than a count for each.`);
  return [
    call("distinct", items.set),
    current("group"),
    filtered(rows, [call("member", current("group"), scope.items)]),
  ];
}

function isTime({ kind, part, column }: Value): boolean {
  return part ? part.op !== "weekday" : kind === "date" || column?.profile.role === "time";
}

export function lowerGroups(clauses: Clauses, { items: rows, scope: rowScope, shown: shownScope }: Rows): Groups {
  const { shown, group, having, ranking, sorts, per, take, nth } = clauses;
  const stated = [...group, ...per].map((key) =>
    isPlain(key) ? lowerValue(key, rowScope) : refuse("Rows are grouped by a value of each."),
  );
  const plain = shown.map((query) => (isPlain(query) ? lowerValue(query, shownScope) : undefined));
  const plainValues = plain.filter((value) => value !== undefined);
  const keys = keysOf(withoutRepeats(stated), plainValues, shownScope);
  if (keys.length === 0) refuse("There is nothing to group the rows by.");

  // Rows with no key are nobody's, so they cannot win.
  const competes = ranking.length + having.length > 0 || (take ?? nth) !== undefined;
  const lacking =
    competes && keys[0].kind !== "row"
      ? (group.length > 0 ? stated : keys).filter((key) => mayLack(key) && !key.isItem)
      : [];
  const keyed = filtered(
    rows,
    lacking.map(({ term }) => isFilled(term)),
  );
  const figures = [...shown, ...having, ...[...ranking, ...sorts].map(({ value }) => value)];
  const [set, key, members] = formGroups(keyed, keys, figures, rowScope);

  const ofGroup = (value: Value, extreme: "min" | "max" = "min"): Value => {
    const place = value.place && over(extreme, members, value.place);
    const term = keys.length === 1 ? replaced(value.term, keys[0].term, key) : value.term;
    if (isOfGroup(term)) return { ...value, term, place, part: undefined };
    const isOrdered = value.kind !== "row" && value.kind !== "truth";
    const shared = isOrdered ? over(extreme, members, value.term) : call("the", mapped(members, value.term));
    return { ...value, term: shared, place, part: undefined };
  };
  const scope: Scope = { ...rowScope, range: members, ofGroup };
  const keyOf = ({ value, high, lists }: Order): Value =>
    isPlain(value)
      ? ofGroup(ordered(lowerValue(value, rowScope), lists), high ? "max" : "min")
      : ordered(lowerValue(value, scope));
  const passing = filtered(
    { set, loop: "group" },
    having.map((test) => lowerTest(test, scope)),
  );
  let items = arrangedPer(
    passing,
    per.map((query) => lowerValue(query, scope)),
    clauses,
    keyOf,
  );
  if (keys.length === 1 && isTime(keys[0]) && !competes && sorts.length === 0)
    items = { ...items, set: over("sort", items, key) };

  const values = shown.map((query, i) => (plain[i] ? ofGroup(plain[i]) : lowerValue(query, scope)));
  const terms = values.map(({ term }) => term);
  const first = plain.findIndex(Boolean);
  const showsKey = keys.length > 1 && keys.every(({ term }, i) => sameTerm(term, plain[first + i]?.term ?? key));
  return { items, values, terms: showsKey ? terms.toSpliced(first, keys.length, key) : terms };
}
