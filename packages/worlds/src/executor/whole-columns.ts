// Groups and aggregates that read a table's columns in place. Copying out the members' values first costs more than the work.
import type { OperatorName } from "@denotate/logic";
import { type Aggregate, aggregate } from "./aggregates.js";
import { type Indices, pickInts, tally } from "./indices.js";
import { keysOf } from "./keys.js";
import { fillTable, fitsTable } from "./numbering.js";
import { isCall, type Plan, type Slot } from "./plan.js";
import { isOfDay, unary } from "./scalars.js";
import { type Bags, bags, gather, missingIn, type PickedBags, tuples, type Vector } from "./vectors.js";

/** Below this share of a table's rows, it is cheaper to copy their values than to work on whole columns. */
const MIN_SHARE = 1 / 8;

/** The plan's value for every row, if it is a column of the first table, or a part of its dates, read at `slot`. */
function wholeColumn({ step, parts, fallible }: Plan, slot: Slot, members: number): Vector | undefined {
  if (fallible || parts.length !== 1) return undefined;
  if (step.kind === "call" && isOfDay(step.name)) {
    const dates = wholeColumn(parts[0], slot, members);
    return dates && unary(step.name, dates);
  }
  const [{ step: argument }] = parts;
  if (step.kind !== "lookup" || step.meaning.kind !== "column" || argument.kind !== "variable") return undefined;
  const { extent, values } = step.meaning;
  return argument.slot === slot && extent.start === 0 && members >= MIN_SHARE * values.length ? values : undefined;
}

function areWithin(rows: Indices, count: number): boolean {
  for (let i = 0; i < rows.length; i++) if (rows[i] >>> 0 >= count) return false;
  return true;
}

/** Where the members are in a column: at their own positions (no `rows`), or at `rows`. Undefined if some are not. */
function placesIn({ length }: Vector, { members }: Bags): { readonly rows?: Indices } | undefined {
  if (members.kind !== "entities") return undefined;
  if (members.consecutive && members.length === length && members.codes[0] === 0) return {};
  return areWithin(members.codes, length) ? { rows: members.codes } : undefined;
}

/** A column's values as numbers from -1 up to `range`. */
function codesOf(column: Vector): { readonly codes: Int32Array; readonly range: number } {
  if (column.kind === "texts") return { codes: column.codes, range: column.dictionary.length };
  const { ids, firsts } = keysOf(column);
  return { codes: ids, range: firsts.length };
}

function appendDigit(numbers: Int32Array, base: number, codes: Int32Array, rows: Indices | undefined): void {
  for (let i = 0; i < numbers.length; i++) numbers[i] = numbers[i] * base + codes[rows === undefined ? i : rows[i]] + 1;
}

/** One collection of rows, grouped by whole columns that have few enough combinations of values. */
export function groupInPlace(source: Bags, key: Plan, slot: Slot): Bags | undefined {
  const { members, owners, length } = source;
  if (length !== 1) return undefined;
  const isTuple = isCall(key, "tuple");
  const columns = (isTuple ? key.parts : [key]).map((part) => wholeColumn(part, slot, members.length));
  if (!columns.every((column) => column !== undefined)) return undefined;
  const places = columns.every((column) => column.length === columns[0].length) && placesIn(columns[0], source);
  // All the rows by one column need no work at all: its keys are kept as an index.
  if (!places || (!isTuple && places.rows === undefined)) return undefined;
  const digits = columns.map(codesOf);
  const range = digits.reduce((product, digit) => product * (digit.range + 1), 1);
  if (!fitsTable(range, members.length)) return undefined;

  const ids = new Int32Array(members.length);
  for (const digit of digits) appendDigit(ids, digit.range + 1, digit.codes, places.rows);
  const found = new Int32Array(Math.min(range, members.length));
  const firsts = found.subarray(0, fillTable(ids, new Int32Array(range + 1), ids, found));
  const keys = columns.map((column) => gather(column, places.rows ? pickInts(places.rows, firsts) : firsts));
  const groups = tuples([isTuple ? tuples(keys) : keys[0], bags(firsts.length, members, ids)]);
  return bags(1, groups, pickInts(owners, firsts));
}

interface Known extends Aggregate {
  readonly name: OperatorName;
  readonly column: Vector;
  /** How many values each collection skipped, if any did. */
  readonly skippedIn: Int32Array | undefined;
}

/** A form often ranks groups by a total and then shows it for some of them. */
const knownByGroups = new WeakMap<Bags, Known[]>();

/** An aggregate of a whole column over collections. For picked ones, it is worked out once for all they are picked from. */
export function aggregateInPlace(
  name: OperatorName,
  of: Bags | PickedBags,
  each: Plan,
  slot: Slot,
): Aggregate | undefined {
  const source = of.kind === "picked" ? of.source : of;
  const column = wholeColumn(each, slot, source.members.length);
  if (column === undefined) return undefined;
  const known = knownByGroups.get(source) ?? [];
  let all = known.find((one) => one.name === name && one.column === column);
  if (all === undefined) {
    const places = placesIn(column, source);
    if (places === undefined) return undefined;
    const computed = aggregate(name, column, source.owners, source.length, places.rows);
    const missing = computed.skipped === 0 ? undefined : missingIn(places.rows ? gather(column, places.rows) : column);
    all = { ...computed, name, column, skippedIn: missing && tally(pickInts(source.owners, missing), source.length) };
    knownByGroups.set(source, [...known, all]);
  }
  if (of.kind === "bags") return all;
  const skipped = all.skippedIn ? pickInts(all.skippedIn, of.pick).reduce((sum, count) => sum + count, 0) : 0;
  return { value: gather(all.value, of.pick), skipped };
}
