import {
  allOf,
  apply,
  argumentsOf,
  bound,
  call,
  constant,
  lambda,
  mapLeaves,
  normalize,
  operatorOf,
  sameTerm,
  shift,
  subterms,
  type Term,
} from "@denotate/logic";
import type { ColumnSchema } from "@denotate/worlds";
import { item, tupleOf } from "../resolve/operands.js";
import { type Path, startsWith } from "./graph.js";
import type { Fact, Tally, View } from "./view.js";

// A form on a view speaks of its own table's rows alone. These functions turn it into a form on the world.

function follow(path: Path, row: Term): Term {
  return path.reduce((from, { reference }) => apply(constant(reference.name), [from]), row);
}

function replaced(term: Term, replace: (part: Term) => Term | undefined): Term {
  const found = replace(term);
  if (found !== undefined) return found;
  if (term.kind === "lambda") return lambda(replaced(term.body, replace));
  if (term.kind !== "application") return term;
  return apply(
    replaced(term.head, replace),
    term.args.map((arg) => replaced(arg, replace)),
  );
}

function tallyTerm({ back, onward }: Tally): Term {
  const rows = lambda(
    call("and", apply(constant(back.from.name), [item()]), call("eq", follow([back], item()), bound(1))),
  );
  return lambda(call("count", onward ? call("distinct", call("map", rows, constant(onward.reference.name))) : rows));
}

/** The term with the view's columns spelled out, as read from the row that the first `skipped` references lead to. */
function spelledOut(term: Term, { facts, tallies }: View, skipped = 0): Term {
  return mapLeaves(term, (leaf) => {
    if (leaf.kind !== "constant") return leaf;
    const [fact, tally] = [facts.get(leaf.name), tallies.get(leaf.name)];
    if (tally !== undefined) return tallyTerm(tally);
    if (fact === undefined || (fact.own && skipped === 0)) return leaf;
    const row = follow(fact.path.slice(skipped), item());
    return lambda(tupleOf(fact.columns.map(({ name }) => apply(constant(name), [row]))));
  });
}

/** What each constant in a term is a fact of, with `undefined` for those of the view's own rows. */
export function factsIn(term: Term, { facts }: View): (Fact | undefined)[] {
  return subterms(term).flatMap((part) => (part.kind === "constant" ? [facts.get(part.name)] : []));
}

/** The longest path that all the term's columns are read through, if there is one. */
export function sharedPath(term: Term, view: View): Path | undefined {
  const facts = factsIn(term, view);
  const isShared = (path: Path): boolean => facts.every((fact) => fact !== undefined && startsWith(fact.path, path));
  return facts[0]?.path.map((_, at, path) => path.slice(0, at + 1)).findLast(isShared);
}

/** The tests that the rows of a plain set pass, besides being rows. */
function testsOf(set: Term, { name }: View): readonly Term[] | undefined {
  if (set.kind === "constant") return set.name === name ? [] : undefined;
  const tests = set.kind === "lambda" && set.reach === 0 ? (argumentsOf(set.body, "and") ?? []) : [];
  const others = tests.filter((test) => !sameTerm(test, apply(constant(name), [item()])));
  return others.length < tests.length ? others : undefined;
}

/** A set of orders as seen from their customers: which customers it allows, and the orders in it of a given customer. */
function splitAt(
  tests: readonly Term[],
  path: Path,
  view: View,
): { owners(active: boolean): Term; rowsOf(owner: Term): Term } {
  const theirs = tests.filter((test) => startsWith(sharedPath(test, view) ?? [], path));
  const ours = tests.filter((test) => !theirs.includes(test));
  const rowsOf = (owner: Term): Term =>
    lambda(allOf([apply(constant(view.name), [item()]), call("eq", follow(path, item()), shift(owner, 1)), ...ours]));
  const owners = (active: boolean): Term =>
    lambda(
      allOf([
        apply(constant(path[path.length - 1].to.name), [item()]),
        ...theirs.map((test) => spelledOut(test, view, path.length)),
        ...(active ? [call("exists", rowsOf(item()))] : []),
      ]),
    );
  return { owners, rowsOf };
}

function isCount(term: Term): boolean {
  return operatorOf(term) === "count" && term.reach > 0;
}

/** Whether a group with no rows could be in the answer: it asks for the fewest, for fewer than some number, or for none. */
function admitsEmptyGroups(form: Term): boolean {
  return subterms(form).some((part) => {
    const name = operatorOf(part);
    const [first, second] = part.kind === "application" ? part.args : [];
    const least = name === "argmin" ? second : name === "take" ? argumentsOf(first, "sort")?.[1] : undefined;
    if (least?.kind === "lambda") return isCount(least.body);
    if (name === "lt" || name === "le") return isCount(first);
    return name === "eq" && isCount(first) && second.kind === "literal" && second.value === 0;
  });
}

/** Orders grouped by their customer's name leave out the customers with none, and merge two who share a name. */
function overOwners(form: Term, view: View): Term | undefined {
  const [group, ...others] = subterms(form).filter((part) => operatorOf(part) === "group");
  if (group?.kind !== "application" || others.some((other) => !sameTerm(other, group))) return undefined;
  const [set, key] = group.args;
  const [path, tests] = [sharedPath(key, view), testsOf(set, view)];
  if (path === undefined || tests === undefined) return undefined;
  const columns = factsIn(key, view).flatMap((fact) => (fact?.path.length === path.length ? fact.columns : []));
  const { to, reference } = path[path.length - 1];
  const isKey = ({ name, profile }: ColumnSchema): boolean => profile.unique || name === reference.targetColumn;
  const isNamed = to.label.length > 0 && to.label.every((part) => columns.includes(part));
  const keepsEmpty = admitsEmptyGroups(form);
  if (columns.some(isKey) ? !keepsEmpty : !isNamed) return undefined;
  const { owners, rowsOf } = splitAt(tests, path, view);
  return replaced(form, (part) => {
    if (sameTerm(part, group)) return owners(!keepsEmpty);
    const [name, [of]] = [operatorOf(part), part.kind === "application" ? part.args : []];
    if (name === "membersOf") return rowsOf(of);
    return name === "keyOf" ? apply(spelledOut(key, view, path.length), [of]) : undefined;
  });
}

/** Whether the form looks for groups with few rows by a joined column, and cannot see those that have none. */
export function missesEmptyGroups(form: Term, view: View): boolean {
  const keys = subterms(form).flatMap((part) => argumentsOf(part, "group")?.[1] ?? []);
  const isJoined = keys.some((key) => factsIn(key, view).some((fact) => fact !== undefined));
  return isJoined && admitsEmptyGroups(form) && overOwners(form, view) === undefined;
}

const WEIGHS_REPEATS: ReadonlySet<string | undefined> = new Set(["sum", "mean", "median", "stdev", "take"]);

/** "The average age of the customers who ordered" may count each customer once, and not once for each order. */
export function overEachOwnerOnce(form: Term, view: View): Term | undefined {
  const parts = subterms(form);
  const set = parts.find((part) => testsOf(part, view) !== undefined);
  if (set === undefined || !parts.some((part) => WEIGHS_REPEATS.has(operatorOf(part)))) return undefined;
  const hole = call("list");
  const rest = replaced(form, (part) => (sameTerm(part, set) ? hole : undefined));
  const path = sharedPath(rest, view);
  const countsOwners = (part: Term): boolean => {
    const [rows, shown] =
      argumentsOf(argumentsOf(argumentsOf(part, "count")?.[0] ?? part, "distinct")?.[0] ?? part, "map") ?? [];
    const fact = operatorOf(part) === "count" && shown?.kind === "constant" ? view.facts.get(shown.name) : undefined;
    return fact?.identifies === true && fact.path.length === path?.length && sameTerm(rows, hole);
  };
  if (
    path === undefined ||
    factsIn(rest, view).every((fact) => fact?.own) ||
    subterms(rest).some((part) => operatorOf(part) === "count" && !countsOwners(part))
  )
    return undefined;
  const owners = splitAt(testsOf(set, view) as Term[], path, view).owners(true);
  const counted = replaced(rest, (part) => (countsOwners(part) ? call("count", hole) : undefined));
  return replaced(spelledOut(counted, view, path.length), (part) => (sameTerm(part, hole) ? owners : undefined));
}

/** Two customers who share a name are two customers. */
function countingOwners(form: Term, view: View): Term {
  return replaced(form, (part) => {
    const [set, shown] =
      argumentsOf(argumentsOf(argumentsOf(part, "count")?.[0] ?? part, "distinct")?.[0] ?? part, "map") ?? [];
    const fact = operatorOf(part) === "count" && shown?.kind === "constant" ? view.facts.get(shown.name) : undefined;
    if (!fact?.identifies || fact.own) return undefined;
    return call("count", call("distinct", call("map", set, lambda(follow(fact.path, item())))));
  });
}

/** A count of a row's own rows that is only compared with zero says whether it has any. */
function withExists(form: Term): Term {
  return replaced(form, (part) => {
    const [count, limit] = argumentsOf(part, "gt") ?? argumentsOf(part, "eq") ?? [];
    const rows = limit?.kind === "literal" && limit.value === 0 ? argumentsOf(count, "count")?.[0] : undefined;
    if (rows?.kind !== "lambda" || rows.reach === 0) return undefined;
    return operatorOf(part) === "gt" ? call("exists", rows) : call("not", call("exists", rows));
  });
}

/** "The customers with pending orders" lists each once, however many orders they have. */
export function listingOwnersOnce(form: Term, view: View): Term {
  const [set, shown] = argumentsOf(form, "map") ?? [];
  const fact = shown?.kind === "constant" ? view.facts.get(shown.name) : undefined;
  const tests = fact?.identifies && !fact.own ? testsOf(set, view) : undefined;
  if (fact === undefined || tests === undefined) return form;
  return call("map", splitAt(tests, fact.path, view).owners(true), spelledOut(shown, view, fact.path.length));
}

export function lowerForm(form: Term, view: View): Term {
  const counted = countingOwners(form, view);
  return normalize(withExists(normalize(spelledOut(overOwners(counted, view) ?? counted, view))));
}
