import {
  abstract,
  apply,
  applyNormal,
  argumentsOf,
  call,
  constant,
  freeVariables,
  lambda,
  normalize,
  type OperatorName,
  operatorOf,
  sameTerm,
  type Term,
  typeOf,
  variable,
} from "@denotate/logic";
import type { TableWorld } from "@denotate/worlds";

// A form taken apart, so that one part can be changed. The parts are terms with these free variables.
export const ROW = variable("row");
export const KEY = variable("key");
/** The rows that a figure is computed from: all that pass the tests, or one group's. */
export const ITEMS = variable("items");
const GROUP = variable("group");

export interface RowSet {
  readonly table: string;
  /** Of `ROW`. */
  readonly tests: readonly Term[];
}

/** Sorting, ranking, filtering or cutting short, with its second argument. */
export interface Step {
  readonly name: OperatorName;
  readonly by: Term;
}

export interface Shape extends RowSet {
  /** In a figure, `shown` speaks of `ITEMS`. In groups it and the steps speak of `KEY` too, and in rows of `ROW`. */
  readonly kind: "figure" | "groups" | "rows";
  /** Of `ROW`. */
  readonly key?: Term;
  /** In the order in which they apply. */
  readonly steps: readonly Step[];
  /** Empty for whole rows. */
  readonly shown: readonly Term[];
  readonly distinct?: boolean;
}

const STEPS: readonly (OperatorName | undefined)[] = ["sort", "sortDown", "argmax", "argmin", "filter", "take", "drop"];

export const isCut = (name: OperatorName): boolean => name === "take" || name === "drop";
export const ofRow = (body: Term): Term => abstract(ROW.name, body);
export const atRow = (fn: Term): Term => applyNormal(fn, [ROW]);
export const tupleOf = (parts: readonly Term[]): Term => (parts.length === 1 ? parts[0] : call("tuple", ...parts));
export const partsOf = (term: Term): readonly Term[] => argumentsOf(term, "tuple") ?? [term];

/** Replaces the outermost parts that `swap` gives a term for. The head of an application is not a part. */
export function replace(term: Term, swap: (part: Term) => Term | undefined): Term {
  const swapped = swap(term);
  if (swapped !== undefined) return swapped;
  if (term.kind === "lambda") return lambda(replace(term.body, swap));
  if (term.kind !== "application") return term;
  const args = term.args.map((arg) => replace(arg, swap));
  return apply(term.head, args);
}

export function replaceAll(term: Term, old: Term, fresh: Term): Term {
  return replace(term, (part) => (sameTerm(part, old) ? fresh : undefined));
}

function rowSetOf(term: Term, { tables }: TableWorld): RowSet | undefined {
  if (term.kind !== "constant" && term.kind !== "lambda") return undefined;
  const body = atRow(term);
  const parts = argumentsOf(body, "and") ?? [body];
  for (const { name } of tables) {
    const tests = parts.filter((part) => !sameTerm(part, apply(constant(name), [ROW])));
    if (tests.length < parts.length) return { table: name, tests };
  }
  return undefined;
}

export function setTerm({ table, tests }: RowSet): Term {
  return tests.length === 0 ? constant(table) : ofRow(call("and", apply(constant(table), [ROW]), ...tests));
}

/** Replaces each set of rows that is not inside another's test, as "the average" is in "above the average". */
export function replaceSets(form: Term, world: TableWorld, swap: (set: RowSet) => Term): Term {
  return replace(form, (part) => {
    const set = rowSetOf(part, world);
    return set && swap(set);
  });
}

export function setsOf(form: Term, world: TableWorld): RowSet[] {
  const sets: RowSet[] = [];
  replaceSets(form, world, (set) => {
    sets.push(set);
    return ITEMS;
  });
  return sets;
}

/** The members of a collection of rows that pass the tests. */
export function passing(rows: Term, tests: readonly Term[]): Term {
  return tests.length === 0 ? rows : call("filter", rows, ofRow(tests.reduce((a, b) => call("and", a, b))));
}

/** The tests that all of a figure's sets share are the figure's own, as the year is in "the share returned in 2023". */
function figureOf(form: Term, world: TableWorld): Shape | undefined {
  const sets = setsOf(form, world);
  if (sets.length === 0 || sets.some(({ table }) => table !== sets[0].table)) return undefined;
  const isShared = (test: Term): boolean => sets.every(({ tests }) => tests.some((one) => sameTerm(one, test)));
  const unshared = ({ tests }: RowSet): Term[] => tests.filter((test) => !isShared(test));
  const shown = partsOf(replaceSets(form, world, (set) => passing(ITEMS, unshared(set))));
  return { kind: "figure", table: sets[0].table, tests: sets[0].tests.filter(isShared), steps: [], shown };
}

/** Undefined for a form of any other build, such as a union of two lists. */
export function shapeOf(form: Term, world: TableWorld): Shape | undefined {
  const { kind } = typeOf(form, world.signature);
  if (kind !== "collection" && kind !== "function") return figureOf(form, world);
  const listing = argumentsOf(form, "distinct")?.[0] ?? form;
  let [source, show] = argumentsOf(listing, "map") ?? [listing];
  const outer: Step[] = [];
  for (let name = operatorOf(source); name && STEPS.includes(name); name = operatorOf(source)) {
    const [inner, by] = argumentsOf(source, name) as Term[];
    outer.unshift({ name, by });
    source = inner;
  }
  const [rows, key] = argumentsOf(source, "group") ?? [source];
  const set = rowSetOf(rows, world);
  if (set === undefined || (key && !show)) return undefined;
  const ofGroup = (fn: Term): Term =>
    replaceAll(replaceAll(applyNormal(fn, [GROUP]), call("keyOf", GROUP), KEY), call("membersOf", GROUP), ITEMS);
  const open = key ? ofGroup : atRow;
  const steps = outer.map(({ name, by }) => ({ name, by: isCut(name) ? by : open(by) }));
  const shown = show ? partsOf(open(show)) : [];
  return { ...set, kind: key ? "groups" : "rows", key: key && atRow(key), steps, shown, distinct: listing !== form };
}

function close({ kind }: Shape, body: Term): Term {
  if (kind !== "groups") return ofRow(body);
  const closed = replaceAll(replaceAll(body, KEY, call("keyOf", GROUP)), ITEMS, call("membersOf", GROUP));
  return abstract(GROUP.name, closed);
}

/** The rows or groups that are left after the steps. */
export function pickedBy(shape: Shape, rows: Term = setTerm(shape)): Term {
  const start = shape.kind === "groups" ? call("group", rows, ofRow(shape.key as Term)) : rows;
  return shape.steps.reduce((items, { name, by }) => call(name, items, isCut(name) ? by : close(shape, by)), start);
}

export function formOf(shape: Shape): Term {
  const { kind, shown, distinct } = shape;
  if (kind === "figure") return normalize(replaceAll(tupleOf(shown), ITEMS, setTerm(shape)));
  const listing = shown.length === 0 ? pickedBy(shape) : call("map", pickedBy(shape), close(shape, tupleOf(shown)));
  return normalize(distinct ? call("distinct", listing) : listing);
}

/** A statistic of the groups' own figures, such as the average of the monthly counts. */
export function overGroups(shape: Shape, statistic: OperatorName, figure: Term): Term {
  return call(statistic, pickedBy(shape), close(shape, figure));
}

export const isFigure = (part: Term): boolean => freeVariables(part).includes(ITEMS.name);
export const isCount = ({ shown }: Shape): boolean =>
  shown.filter(isFigure).length === 1 && shown.some((part) => sameTerm(part, call("count", ITEMS)));
